"""Buttons and the like. Each draws itself and adds its control.

A control's key must never be its label, which changes with the wording.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from game.speech import tr
from game.ui import colours
from game.ui.box import Box
from game.ui.canvas import BODY, LABEL, LEFT, SMALL, STRONG, Canvas, Style
from game.ui.controls import Action, Attention, Control
from game.ui.fonts import Face

T = TypeVar("T")

KEYCAP = Style(Face.BOLD, 13, grows=False)


def focus_ring(canvas: Canvas, box: Box, attention: Attention, radius: float = 12) -> None:
    if attention.focused:
        canvas.box(box.inset(-5), colours.PAPER, radius + 5, line=5)
        canvas.box(box.inset(-2), colours.INK, radius + 2, line=2)


def slab(
    canvas: Canvas, box: Box, colour: colours.Rgb, attention: Attention, radius: float = 12
) -> Box:
    """A piece with thickness, which lights up and sinks. Returns its top face."""
    colour = canvas.colour(colour)
    focus_ring(canvas, box, attention, radius)
    face = box._replace(h=box.h - 4).moved(0, 3 if attention.held else 0)
    canvas.box(box.cut_bottom(box.h - 4)[0], colours.mix(colour, colours.BLACK, 0.4), radius)
    canvas.box(face, colours.mix(colour, colours.WHITE, 0.09) if attention.lit else colour, radius)
    if canvas.look.high_contrast:
        canvas.box(face, colours.WHITE, radius, line=1.5)
    return face


def button(
    canvas: Canvas,
    box: Box,
    label: str,
    press: Action | None,
    *,
    key: Hashable,
    icon: str = "",
    primary: bool = False,
    focusable: bool = True,
    rapid: bool = False,
    style: Style = LABEL,
) -> None:
    """A `primary` button is yellow and starts with the focus. With no `press`, it is greyed out."""
    if press:
        attention = canvas.controls.add(Control(key, box, press, None, primary, focusable, rapid))
        face = slab(canvas, box, colours.YELLOW if primary else colours.RAISED, attention)
        ink = colours.INK if primary else colours.PAPER
    else:
        face, ink = box._replace(h=box.h - 4), colours.MIST
        canvas.box(face, colours.WELL)
        canvas.box(face, colours.RAISED, line=2)
    caption(canvas, face.inset(8, 1), label, icon, style, ink)


def buttons(
    canvas: Canvas, places: Sequence[Box], choices: Mapping[T, tuple[str, Action | None]]
) -> None:
    """A row of buttons, from a label and an action for each key. The first is primary."""
    for place, (key, (label, press)) in zip(places, choices.items(), strict=True):
        button(canvas, place, label, press, key=key, primary=place is places[0])


def caption(
    canvas: Canvas,
    box: Box,
    label: str,
    icon: str,
    style: Style = LABEL,
    colour: colours.Rgb = colours.PAPER,
) -> None:
    """An icon and its label, together in the middle of a box."""
    if icon:
        side = min(box.h, style.size * 1.2)
        width = min(box.w, side + (canvas.measure(label, style) + 10 if label else 0))
        mark, box = box.middle(max(side, width)).cut_left(side, 8)
        canvas.icon(icon, mark, colour)
    if label:
        canvas.text(label, box, style, colour)


def row(canvas: Canvas, control: Control, label: str, share: float = 0.5) -> Box:
    """A line of a form, with its label on the left. Returns the room for its value."""
    box, attention = control.box, canvas.controls.add(control)
    focus_ring(canvas, box, attention, 10)
    canvas.box(
        box,
        colours.mix(canvas.colour(colours.WELL), colours.WHITE, 0.07)
        if attention.lit
        else colours.WELL,
        10,
    )
    value, name = box.inset(0, 2).cut_right(box.w * share if label else box.w)
    if label:
        canvas.text(label, name.cut_left(14)[1], BODY, colours.PAPER, LEFT)
    return value


def toggle(
    canvas: Canvas, box: Box, label: str, on: bool, change: Callable[[bool], object], key: Hashable
) -> None:
    control = Control(key, box, partial(change, not on))
    track = row(canvas, control, label, 76 / box.w).middle(52, 26)
    slid = canvas.motion.value(control.key, float(on), speed=24)
    canvas.box(track, colours.YELLOW if on else colours.RAISED, 13)
    knob = Box.around((track.x + 13 + 26 * slid, track.centre[1]), 20)
    canvas.box(knob, colours.INK if on else colours.MIST, 10)
    canvas.icon("tick" if on else "cross", knob.inset(4), colours.YELLOW if on else colours.PANEL)


def chooser(
    canvas: Canvas,
    box: Box,
    label: str,
    options: Mapping[T, str],
    chosen: T,
    change: Callable[[T], object],
    key: Hashable,
    share: float = 0.55,
    wraps: bool = True,
) -> None:
    """One of several values, between two arrows."""
    values = list(options)

    def adjust(by: int) -> None:
        at = values.index(chosen) + by
        change(values[at % len(values) if wraps else max(0, min(len(values) - 1, at))])

    room = row(canvas, Control(key, box, partial(adjust, 1), adjust, rapid=True), label, share)
    canvas.text(options[chosen], _between_arrows(canvas, room, key, adjust), STRONG)


def slider(
    canvas: Canvas, box: Box, label: str, percent: int, change: Callable[[int], object], key: str
) -> None:
    def adjust(by: int) -> None:
        change(min(100, max(0, percent + 10 * by)))

    room = row(canvas, Control(key, box, None, adjust), label, 0.55)
    steps = _between_arrows(canvas, room, key, adjust).columns(10)
    for number, step in enumerate(steps, 1):
        press = partial(change, 10 * number)
        canvas.controls.add(Control((key, "at", number), step, press, adjust, focusable=False))
        bar = step.inset(2, 8)
        bar = bar.cut_bottom(bar.h * (0.25 + 0.075 * number))[0]
        canvas.box(bar, colours.YELLOW if 10 * number <= percent else colours.RAISED, 2)


def field(canvas: Canvas, box: Box, label: str, text: str, edit: Action, key: Hashable) -> None:
    """A player's text, which `edit` lets them change."""
    room = row(canvas, Control(key, box, edit), label, 0.7).inset(6, 4)
    canvas.box(room, colours.PAPER, 7)
    mark, room = room.inset(8, 0).cut_right(20, 6)
    canvas.icon("keyboard", mark, colours.INK)
    canvas.text(text, room, STRONG, colours.INK, LEFT)


def tabs(
    canvas: Canvas, box: Box, options: Mapping[T, str], chosen: T, change: Callable[[T], object]
) -> None:
    for (value, label), place in zip(options.items(), box.columns(len(options), 10), strict=True):
        control = Control(("tab", value), place, partial(change, value))
        picked = value == chosen
        face = slab(
            canvas, place, colours.PAPER if picked else colours.RAISED, canvas.controls.add(control)
        )
        canvas.text(label, face.inset(8, 1), LABEL, colours.INK if picked else colours.PAPER)


def pager(
    canvas: Canvas,
    box: Box,
    page: int,
    pages: int,
    turn: Callable[[int], object],
    key: str = "page",
) -> None:
    """Previous and next, for what does not fit on one screen."""
    if pages > 1:
        back, count, forward = box.columns((1, 1.6, 1), 8)
        for place, icon, by in ((back, "left", -1), (forward, "right", 1)):
            press = partial(turn, (page + by) % pages)
            button(canvas, place, "", press, icon=icon, key=(key, by), rapid=True)
        canvas.text(
            tr("{number} of {total}", number=page + 1, total=pages), count, SMALL, colours.MIST
        )


def keycap(canvas: Canvas, box: Box, name: str) -> None:
    canvas.box(box, colours.INK, 5)
    canvas.text(name, box, KEYCAP, colours.CREAM)


def _between_arrows(
    canvas: Canvas, room: Box, key: Hashable, adjust: Callable[[int], object]
) -> Box:
    before, room = room.cut_left(36)
    after, room = room.cut_right(36)
    for place, icon, by in ((before, "left", -1), (after, "right", 1)):
        control = Control(
            (key, by), place, partial(adjust, by), adjust, focusable=False, rapid=True
        )
        canvas.icon(
            icon,
            place.middle(20, 20),
            colours.YELLOW if canvas.controls.add(control).lit else colours.MIST,
        )
    return room
