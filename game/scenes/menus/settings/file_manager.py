"""Opening a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from game.ui import Action


def show_folder(folder: Path, failed: Action) -> None:
    """Returns at once, as some openers last until their window closes. `failed` may come later."""

    def attempt() -> None:
        try:
            _open(folder)
        except (OSError, subprocess.CalledProcessError):
            failed()

    Thread(target=attempt, name="file manager", daemon=True).start()


def _open(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
        return
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    quiet = subprocess.DEVNULL
    subprocess.run([opener, folder], stdin=quiet, stdout=quiet, stderr=quiet, check=True)
