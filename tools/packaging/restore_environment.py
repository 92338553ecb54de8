"""Runs first in the executable, so that the programs it starts do not inherit its libraries.

The loader has already read LD_LIBRARY_PATH, so the game still finds its own. Left in place, the
variable would reach fc-list, xdg-open, the file manager and whatever is opened from there.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

# A second copy, started from that file manager, must unpack itself and not borrow our files.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
