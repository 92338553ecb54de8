"""Start Birds & Bananas from a checkout or an executable."""

import gc
import sys
from contextlib import suppress

if __name__ == "__main__":
    gc.disable()  # Importing makes no garbage, and looking for it would slow the start.
    from game.cli import main

    if not sys.argv[1:]:
        with suppress(ImportError):  # `main` meets it again, and says what to do.
            import game.scenes.launch  # noqa: F401
    gc.freeze()
    gc.enable()
    sys.exit(main())
