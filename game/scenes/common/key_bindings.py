"""The keys that a player can rebind. Letters and the top row belong to the cubes."""

from typing import NamedTuple

from game.storage import Settings
from game.ui import KEYBOARD, Input, Kind


class Binding(NamedTuple):
    label: str
    default: str


BINDINGS = {
    "up": Binding("Cursor up", "up"),
    "down": Binding("Cursor down", "down"),
    "left": Binding("Cursor left", "left"),
    "right": Binding("Cursor right", "right"),
    "direction": Binding("Across or down", "space"),
    "take back": Binding("Take a cube back", "backspace"),
    "clear": Binding("Clear the board", "delete"),
    "bananas": Binding("Bananas!", "return"),
    "undo": Binding("Undo", "ctrl+z"),
    "hint": Binding("Hint", "ctrl+h"),
    "deal": Binding("New deal", "ctrl+n"),
    "roll": Binding("Roll the loose cubes", "ctrl+r"),
    "stuck": Binding("I'm stuck", "ctrl+s"),
    "more": Binding("Your other buttons", "tab"),
}
_CAPS = {"return": "Enter", "delete": "Del", "escape": "Esc"}


def key_for(settings: Settings, action: str) -> str:
    return settings.keys.get(action, BINDINGS[action].default)


def shortcuts(settings: Settings, *actions: str) -> dict[str, str]:
    """These are for a table that is worked like a menu, so Enter, Tab and the arrows are taken."""
    keys = {action: key_for(settings, action) for action in actions}
    for action, key in keys.items():
        if Input(Kind.PRESS, KEYBOARD, key).nav:
            defaults = (BINDINGS[each].default for each in (action, *actions))
            keys[action] = next(free for free in defaults if free not in keys.values())
    return keys


def action_of(settings: Settings, event: Input) -> str | None:
    if event.device != KEYBOARD:
        return None
    return next((action for action in BINDINGS if key_for(settings, action) == event.button), None)


def cap(key: str) -> str:
    """A key's name, as it is shown."""
    return _CAPS.get(key, key.title())


def refusal(event: Input) -> str | None:
    """Why this key cannot be bound, if it cannot."""
    if event.text or event.slot is not None:
        return "Letters and the top row choose cubes. Try another key, or Ctrl with a letter."
    if event.button in ("escape", "f1", "f11", ""):
        return "That key has a job on every screen. Try another."
    return None


def rebound(settings: Settings, action: str, key: str) -> dict[str, str]:
    """The `keys` setting after a change. An action that had the key gets the old one instead."""
    keys = {name: key_for(settings, name) for name in BINDINGS}
    keys = {name: keys[action] if old == key else old for name, old in keys.items()} | {action: key}
    return {name: new for name, new in keys.items() if new != BINDINGS[name].default}
