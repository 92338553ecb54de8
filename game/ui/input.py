"""The one kind of event that scenes get, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

from game.ui.box import Point

POINTER = "mouse"
"""The mouse, or a finger."""
KEYBOARD = "keyboard"


def pad(number: int) -> str:
    """The name of a gamepad. Numbers start at 1, and a pad that comes back gets its own again."""
    return f"pad {number}"  # English: it is an id.


def is_pad(device: str) -> bool:
    return device.startswith("pad")


class Kind(Enum):
    PRESS = auto()
    RELEASE = auto()
    MOVE = auto()
    WHEEL = auto()
    """`button` is "up" or "down", the way that a page would scroll. A swipe is one step."""
    TEXT = auto()
    """Typed text, for a scene that asks for it."""
    COMPOSE = auto()
    """What an input method has so far, in place of what it had before."""
    CANCEL = auto()
    """The window lost the focus: whatever was held is let go, and does nothing."""
    PLUG = auto()
    UNPLUG = auto()
    DROP = auto()
    """A file was dropped on the window. `text` is its path, or empty if that cannot be read."""


class Nav(Enum):
    """What a key or a pad's button means in a menu."""

    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    NEXT = "next"
    CONFIRM = "confirm"
    BACK = "back"


ARROWS = {"up": Nav.UP, "down": Nav.DOWN, "left": Nav.LEFT, "right": Nav.RIGHT}
_KEYS = ARROWS | {"return": Nav.CONFIRM, "space": Nav.CONFIRM, "escape": Nav.BACK, "tab": Nav.NEXT}
_PAD_BUTTONS = ARROWS | {"a": Nav.CONFIRM, "b": Nav.BACK}


class Input(NamedTuple):
    kind: Kind
    device: str
    button: str = ""
    """A key, such as "return" or "ctrl+z"; "left" or "right" on a pointer; a pad's button."""
    at: Point = (-1, -1)
    """Where the pointer is, in layout units."""
    text: str = ""
    """For a key, the Latin letter on its cap, such as a or ñ."""
    slot: int | None = None
    """For a key in the top row, its place from 0 to 11, whatever the layout."""
    shift: bool = False
    repeat: bool = False
    """The button is being held. Only arrows and Backspace repeat."""
    touch: bool = False
    finger: int | None = None
    """Tells fingers apart. SDL also reports the first as a mouse, with `touch` but no `finger`."""
    flipped: bool = False
    """The system scrolls against the wheel, as a Mac does."""

    @property
    def turn(self) -> int:
        """For setting a level: 1 if the wheel itself went up, and -1 if down."""
        return 1 if (self.button == "up") != self.flipped else -1

    @property
    def nav(self) -> Nav | None:
        if self.device == POINTER:
            return None
        return (_KEYS if self.device == KEYBOARD else _PAD_BUTTONS).get(self.button)
