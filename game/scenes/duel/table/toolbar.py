"""The buttons under a seat's cubes. Only that seat's own device can press them."""

from collections.abc import Sequence
from functools import lru_cache, partial

from game.scenes.common.key_bindings import cap, key_for
from game.scenes.duel.input.pad import PAD_ACTIONS
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder, SeatAction
from game.ui import LABEL, POINTER, Attention, Box, Canvas, Control, Rgb
from game.ui.colours import INK, MIST, PANEL, PAPER, RAISED, YELLOW
from game.ui.widgets import KEYCAP, focus_ring, slab

_ROOMY = 7
"""So many buttons can be of one width. Any more share the room by their labels."""
_BUTTONS = {
    action: button.title() if len(button) > 2 else button.upper()
    for button, action in PAD_ACTIONS.items()
}


def draw_toolbar(
    canvas: Canvas, seat: SeatInputs, actions: Sequence[SeatAction], shown: bool
) -> None:
    """The last is "Bananas!". Each shows its icon, or its key on the seat's device."""
    builder, keys = seat.builder, seat.keys
    focus = keys.button if keys else None
    clickable = shown and builder.seat in builder.live.devices.seats_of(POINTER)
    widths, gap = [1.0] * (len(actions) - 1) + [1.7], 6
    if len(actions) > _ROOMY:  # No less than "Across", so that they keep still as that changes.
        least = canvas.measure("Across", LABEL)
        widths, gap = [max(least, canvas.measure(each.label, LABEL)) + 14 for each in actions], 3
        widths[-1] *= 1.1
    places = _places(builder.layout.tools, tuple(widths), gap)
    for action, place in zip(actions, places, strict=True):
        attention = Attention()
        if clickable and action.use:
            key, press = ("tool", builder.seat, action.key), partial(builder.use, action)
            control = Control(
                key, place, press, focusable=False, rapid=action.key == "undo", sound=""
            )
            attention = canvas.controls.add(control)
        focused = focus is not None and action is actions[focus % len(actions)]
        ready = action is actions[-1] and _looks_finished(builder)
        colour = YELLOW if ready else RAISED if action.use else PANEL
        looks = (action.label, action.icon, _key_of(seat, action.key), colour, attention)
        _draw_tool(canvas, place, focused, looks)


@lru_cache(maxsize=8)
def _places(row: Box, widths: tuple[float, ...], gap: float) -> list[Box]:
    return row.columns(widths, gap)


def _draw_tool(
    canvas: Canvas, box: Box, focused: bool, looks: tuple[str, str, str, Rgb, Attention]
) -> None:
    focus_ring(canvas, box, Attention(focused=focused), 10)
    canvas.sprite(box, _paint, *looks)


def _looks_finished(builder: Builder) -> bool:
    return not builder.loose and (not builder.player.mark_words or builder.verdict.valid)


def _paint(
    canvas: Canvas, label: str, icon: str, key: str, colour: Rgb, attention: Attention
) -> None:
    """The button with no icon is "Bananas!", which has bigger letters."""
    face = slab(canvas, canvas.area, colour, attention, 10)
    ink = {YELLOW: INK, PANEL: MIST}.get(colour, PAPER)
    words, above = face.inset(3, 2).cut_bottom(22)
    if key:
        canvas.text(key, above, KEYCAP, ink)
    elif icon:
        canvas.icon(icon, above.middle(17, 17), ink)
    else:
        words = face.inset(6, 2)
    canvas.text(label, words, LABEL._replace(size=15 if icon else 20), ink)


def _key_of(seat: SeatInputs, action: str) -> str:
    if not (keys := seat.keys):
        return ""
    action = action if action in keys.own_actions else "more"
    return (
        _BUTTONS[action]
        if keys is seat.pad
        else cap(key_for(seat.builder.live.app.settings, action))
    )
