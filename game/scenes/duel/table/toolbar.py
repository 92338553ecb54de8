"""The buttons under a seat's board. Only that seat's own device can press them."""

from collections.abc import Sequence
from functools import partial

from game.scenes.common.key_bindings import cap, key_for
from game.scenes.duel.input.pad import PAD_ACTIONS
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder, SeatAction
from game.speech import tr, tr_in
from game.ui import LABEL, POINTER, Attention, Box, Canvas, Control, Rgb
from game.ui.colours import INK, MIST, PAPER, RAISED, WELL, YELLOW
from game.ui.widgets import KEYCAP, focus_ring, slab

_TOOL, _BANANAS, _GAP = 96, 200, 4
_NARROWEST = 66
"""A button with a short label still needs room for its key's name."""
_BUTTONS = {action: button for button, action in PAD_ACTIONS.items()}


def draw_toolbar(
    canvas: Canvas, seat: SeatInputs, actions: Sequence[SeatAction], face_up: bool
) -> None:
    """The last action is "Bananas!". Each shows its icon, or its key on the seat's device."""
    builder, keys = seat.builder, seat.keys
    focused = actions[keys.button % len(actions)] if keys and keys.button is not None else None
    clickable = face_up and builder.seat in builder.live.devices.seats_of(POINTER)
    for action, place in zip(actions, _places(canvas, builder, actions), strict=True):
        attention = Attention()
        if clickable and action.use:
            key, press = ("tool", builder.seat, action.key), partial(builder.use, action)
            control = Control(
                key, place, press, focusable=False, rapid=action.key == "undo", sound=""
            )
            attention = canvas.controls.add(control)
        colour = RAISED if action.use else WELL
        if action is actions[-1] and _looks_finished(builder):
            colour = YELLOW
        focus_ring(canvas, place, Attention(focused=action is focused), 10)
        shortcut = _key_of(seat, action.key)
        canvas.sprite(place, _paint_tool, action.label, action.icon, shortcut, colour, attention)


def _places(canvas: Canvas, builder: Builder, actions: Sequence[SeatAction]) -> list[Box]:
    """The tools start at the left, and "Bananas!" keeps to the right, clear of a slip."""
    row, tools = builder.layout.tools, len(actions) - 1
    spare = row.w - tools * (_TOOL + _GAP)
    if spare >= _BANANAS * 0.6:
        places = row.cut_right(spare + _GAP)[1].columns(tools, _GAP)
        return [*places, row.cut_right(min(spare, _BANANAS))[0]]
    # In a crowded row each is as wide as its label. "Across" and "Down" are given one width, so
    # that the row keeps still as one changes to the other.
    ways = tr("Across"), tr_in("direction", "Down")
    widths = []
    for action in actions:
        labels = ways if action.label in ways else [action.label]
        widths.append(max(_NARROWEST, *(canvas.measure(label, LABEL) for label in labels)) + 14)
    return row.columns([*widths[:-1], 1.1 * widths[-1]], 2)


def _looks_finished(builder: Builder) -> bool:
    return not builder.loose and (not builder.player.mark_words or builder.verdict.valid)


def _paint_tool(
    canvas: Canvas, label: str, icon: str, key: str, colour: Rgb, attention: Attention
) -> None:
    """The button with no icon is "Bananas!", which has bigger letters."""
    face = slab(canvas, canvas.area, colour, attention, 10)
    ink = {YELLOW: INK, WELL: MIST}.get(colour, PAPER)
    words, above = face.inset(1, 2).cut_bottom(22)
    if key:
        canvas.text(key, above, KEYCAP, ink)
    elif icon:
        canvas.icon(icon, above.middle(17, 17), ink)
    else:
        words = face.inset(3, 2)
    canvas.text(label, words, LABEL._replace(size=15 if icon else 22), ink)


def _key_of(seat: SeatInputs, action: str) -> str:
    """An action with no key of its own is reached by the key for "more"."""
    if not (keys := seat.keys):
        return ""
    action = action if action in keys.own_actions else "more"
    if keys is seat.pad:
        button = _BUTTONS[action]
        return tr_in("pad button", "Back") if button == "back" else button.upper()
    return cap(key_for(seat.builder.live.app.settings, action))
