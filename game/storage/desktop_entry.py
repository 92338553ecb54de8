"""The game's entry in a Linux desktop's applications menu."""

import os
import re
import sys
from pathlib import Path

from game.paths import ASSETS
from game.speech import tr

_ID = "birds-and-bananas"
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Birds & Bananas
Comment=Two table games for one screen
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;BoardGame;
StartupWMClass={window_class}
"""
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def is_possible() -> bool:
    """A user with no home folder has no menu to add to."""
    return sys.platform == "linux" and os.path.expanduser("~") != "~"  # noqa: PTH111


def name_windows_to_match() -> None:
    """Give the game's window the class by which a dock finds the entry, and so its icon."""
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = _ID


def is_added() -> bool:
    """Whether there is an entry, and it starts this copy of the game."""
    try:
        return _entry_file().read_bytes() == _entry()
    except (OSError, UnicodeError):
        return False


def add() -> str:
    """Write the entry and its icon. Returns a sentence that tells the player how it went."""
    try:
        icon = (ASSETS / "art" / "icon.svg").read_bytes()
        for path, data in ((_icon_file(), icon), (_entry_file(), _entry())):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        return tr(
            "The menu entry cannot be written in {data_folder}: {strerror}.",
            data_folder=_data_folder(),
            strerror=error.strerror,
        )
    except UnicodeError:
        return tr("A menu entry cannot name this folder, as its name is not valid Unicode.")
    return tr("Birds & Bananas is now in your applications menu, under Games.")


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    checkout = ASSETS.parent / "main.py"
    if checkout.is_file():
        return [sys.executable, str(checkout)]
    return [str(Path(sys.argv[0]).absolute())]


def _entry() -> bytes:
    command = " ".join(map(_quoted, _command()))
    # A desktop reads these escapes first and the quoting second, so backslashes double twice.
    values = {"command": command, "icon": str(_icon_file()), "window_class": _ID}
    return _ENTRY.format_map({k: text.translate(_ESCAPES) for k, text in values.items()}).encode()


def _quoted(argument: str) -> str:
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return f'"{escaped}"'


def _data_folder() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"


def _entry_file() -> Path:
    return _data_folder() / "applications" / f"{_ID}.desktop"


def _icon_file() -> Path:
    return _data_folder() / "icons" / "hicolor" / "scalable" / "apps" / f"{_ID}.svg"
