"""The buttons under a seat's cubes. Only that seat's own device can press them."""

from collections.abc import Sequence
from functools import partial

from game.scenes.common.keys import cap, key_for
from game.scenes.duel.key_hands import PAD_ACTIONS
from game.scenes.duel.side import Side, Tool
from game.ui import KEYBOARD, LABEL, POINTER, Attention, Canvas, Control
from game.ui.colours import INK, MIST, PANEL, PAPER, RAISED, YELLOW
from game.ui.widgets import KEYCAP, slab

_BUTTONS = {action: button.title() for button, action in PAD_ACTIONS.items()}


def draw_toolbar(
    canvas: Canvas, side: Side, tools: Sequence[Tool], device: str, clickable: bool
) -> None:
    """The last tool is "Bananas!". Each shows its icon, or its key on the seat's `device`."""
    places = side.layout.tools.columns([1] * (len(tools) - 1) + [1.7], 6)
    for number, (tool, place) in enumerate(zip(tools, places, strict=True)):
        attention = Attention()
        if clickable and tool.use:
            key = ("tool", side.seat, tool.action or tool.label)
            rapid = tool.action == "undo"
            attention = canvas.controls.add(
                Control(key, place, partial(side.use, tool), focusable=False, rapid=rapid, sound="")
            )
        focused = side.tool is not None and side.tool % len(tools) == number
        last = tool is tools[-1]
        ready = last and not side.loose
        colour = YELLOW if ready else RAISED if tool.use else PANEL
        face = slab(canvas, place, colour, attention._replace(focused=focused), 10)
        ink = INK if ready else PAPER if tool.use else MIST
        label, note = face.inset(3, 2).cut_bottom(22)
        if device == POINTER and last:
            label = face.inset(6, 2)
        elif device == POINTER:
            canvas.icon(tool.icon, note.middle(17, 17), ink)
        else:
            canvas.text(_key_of(side, tool, device), note, KEYCAP, ink)
        canvas.text(tool.label, label, LABEL._replace(size=20 if last else 15), ink)


def _key_of(side: Side, tool: Tool, device: str) -> str:
    if device == KEYBOARD:
        return cap(key_for(side.umpire.app.settings, tool.action or "more"))
    return _BUTTONS.get(tool.action, _BUTTONS["more"])
