"""Start Birds & Bananas from a checkout or an executable."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
