"""The keys that a player can rebind. Letters and the top row belong to the cubes."""

from typing import NamedTuple

from game.speech import to_tr, tr, tr_in
from game.storage import Settings
from game.ui import KEYBOARD, Input, Kind


class Binding(NamedTuple):
    label: str
    """It is passed to `tr` when it is shown."""
    default: str


BINDINGS = {
    "up": Binding(to_tr("Cursor up"), "up"),
    "down": Binding(to_tr("Cursor down"), "down"),
    "left": Binding(to_tr("Cursor left"), "left"),
    "right": Binding(to_tr("Cursor right"), "right"),
    "direction": Binding(to_tr("Across or down"), "space"),
    "take back": Binding(to_tr("Take a cube back"), "backspace"),
    "clear": Binding(to_tr("Clear the board"), "delete"),
    "bananas": Binding(to_tr("Bananas!"), "return"),
    "undo": Binding(to_tr("Undo"), "ctrl+z"),
    "hint": Binding(to_tr("Hint"), "ctrl+h"),
    "deal": Binding(to_tr("New deal"), "ctrl+n"),
    "roll": Binding(to_tr("Roll the loose cubes"), "ctrl+r"),
    "stuck": Binding(to_tr("I'm stuck"), "ctrl+s"),
    "more": Binding(to_tr("Your other buttons"), "tab"),
}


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
    names = {
        "return": tr_in("key", "Enter"),
        "delete": tr_in("key", "Del"),
        "escape": tr_in("key", "Esc"),
        "backspace": tr_in("key", "Backspace"),
        "space": tr_in("key", "Space"),
        "tab": tr_in("key", "Tab"),
        "up": tr_in("key", "Up"),
        "down": tr_in("key", "Down"),
        "left": tr_in("key", "Left"),
        "right": tr_in("key", "Right"),
        "ctrl": tr_in("key", "Ctrl"),
    }
    return "+".join(names.get(part, part.title()) for part in key.split("+"))


def refusal(event: Input) -> str | None:
    """Why this key cannot be bound, if it cannot."""
    if event.text or event.slot is not None:
        return tr("Letters and the top row choose cubes. Try another key, or Ctrl with a letter.")
    if event.button in ("escape", "f1", "f11", ""):
        return tr("That key has a job on every screen. Try another.")
    return None


def rebound(settings: Settings, action: str, key: str) -> dict[str, str]:
    """The `keys` setting after a change. An action that had the key gets the old one instead."""
    keys = {name: key_for(settings, name) for name in BINDINGS}
    keys = {name: keys[action] if old == key else old for name, old in keys.items()} | {action: key}
    return {name: new for name, new in keys.items() if new != BINDINGS[name].default}
