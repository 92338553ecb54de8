"""The small controls that the editor's forms are made of."""

from collections.abc import Callable, Container, Hashable
from functools import partial

from game.rules.bandada import COLOURS, Bird, Bonus
from game.rules.bandada import Colour as DieColour
from game.rules.bandada.dice import FACES
from game.scenes.bandada.drawing.cards import draw_thumbnail
from game.scenes.bandada.drawing.pieces import SUITS, draw_die
from game.speech import to_tr, tr
from game.ui import LABEL, LEFT, SMALL, Action, Box, Canvas, Control
from game.ui.colours import INK, MIST, PAPER, RAISED, WELL, YELLOW
from game.ui.widgets import caption, focus_ring, slab

LINE = 46

_COLOURS = {
    DieColour.RED: to_tr("Red"),
    DieColour.BLUE: to_tr("Blue"),
    DieColour.GREEN: to_tr("Green"),
    None: to_tr("Any"),
}


def labelled(canvas: Canvas, box: Box, label: str) -> Box:
    """Gives the room beside the label."""
    name, room = box.cut_left(92, 8)
    canvas.text(label, name.cut_top(LINE)[0], SMALL._replace(size=16), MIST, LEFT)
    return room


def chip(canvas: Canvas, box: Box, label: str, picked: bool, press: Action, key: Hashable) -> None:
    attention = canvas.controls.add(Control(key, box, press))
    face = slab(canvas, box, PAPER if picked else RAISED, attention, 10)
    canvas.text(label, face.inset(4, 0), LABEL._replace(size=16), INK if picked else PAPER)


def colour_chips(
    canvas: Canvas,
    box: Box,
    picked: Container[DieColour | None],
    press: Callable[[DieColour], object],
) -> None:
    for colour, place in zip(COLOURS, box.columns(len(COLOURS), 6), strict=True):
        colour_chip(canvas, place, colour, colour in picked, partial(press, colour))


def colour_chip(
    canvas: Canvas, box: Box, colour: DieColour | None, picked: bool, press: Action
) -> None:
    suit, attention = SUITS[colour], canvas.controls.add(Control(("colour", colour), box, press))
    face = slab(canvas, box, suit.body if picked else RAISED, attention, 10)
    name = tr(_COLOURS[colour])
    caption(canvas, face.inset(6, 1), name, suit.icon, colour=suit.ink if picked else PAPER)
    if picked:
        canvas.box(face, PAPER, 10, line=2)
        _tick(canvas, face)


def face_chips(
    canvas: Canvas,
    box: Box,
    colour: DieColour | None,
    picked: Container[int | None],
    press: Callable[[int], object],
) -> None:
    for face, place in zip(FACES, box.columns(len(FACES), 6), strict=True):
        attention = canvas.controls.add(Control(("face", face), place, partial(press, face)))
        top = slab(canvas, place, PAPER if face in picked else RAISED, attention, 10)
        draw_die(canvas, top.middle(34, 34), colour, face)
        if face in picked:
            _tick(canvas, top)


def tile(
    canvas: Canvas, control: Control, card: Bird | Bonus, picked: bool, box: Box | None = None
) -> None:
    """A card's picture, to press. It fills its control, unless it has a `box` of its own."""
    attention = canvas.controls.add(control)
    box = (box or control.box).moved(
        0, -3 * canvas.motion.value(control.key, attention.lit, speed=22)
    )
    if picked:
        canvas.box(box.inset(-4), YELLOW, 13)
        canvas.box(box.inset(-1), WELL, 10)
    focus_ring(canvas, box, attention, 9)
    draw_thumbnail(canvas, box, card)


def _tick(canvas: Canvas, face: Box) -> None:
    mark = Box(face.right - 15, face.y - 4, 18, 18)
    canvas.box(mark, YELLOW, 9)
    canvas.icon("tick", mark.inset(3), INK)
