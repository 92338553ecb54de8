"""Dice, pawns, and the small marks that cards and the table share. No colour stands alone."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bandada import Colour, Count, Op, Score, Step, wording
from game.speech import tr_in
from game.ui import Box, Canvas, Face, Rgb, Style
from game.ui.colours import BLACK, BLUE, GREEN, INK, PENCIL, RED, WHITE, YELLOW, mix

CHIP = Style(Face.BOLD, 15)
NUMBER = Style(Face.BOLD, 18)

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Each face's cells in a grid of three by three."""
_SIGNS = {Count.SUM: "plus", Count.SPREAD: "minus"}
"""The icon between an example's dice."""


class Suit(NamedTuple):
    body: Rgb
    ink: Rgb
    icon: str


SUITS: dict[Colour | None, Suit] = {
    Colour.RED: Suit(RED, WHITE, "berry"),
    Colour.BLUE: Suit(BLUE, WHITE, "flower"),
    Colour.GREEN: Suit(GREEN, INK, "leaf"),
    None: Suit(PENCIL, WHITE, "dice"),
}


def draw_die(
    canvas: Canvas,
    box: Box,
    colour: Colour | None,
    face: int,
    *,
    side: float | None = None,
    angle: float = 0,
    opacity: float = 1,
) -> None:
    """`side` is its size at rest, when the box is squashed or stretched."""
    size = (side, side) if side else None
    canvas.sprite(box, _paint_die, SUITS[colour], face, size=size, angle=angle, opacity=opacity)


def draw_example(canvas: Canvas, box: Box, score: Score) -> None:
    """What a score looks for, in small dice. Each colour is led by its mark, as in the tray."""
    parts: list[Colour | wording.ExampleDie | str] = []
    for die in wording.example(score):
        if parts and score.count in _SIGNS:
            parts.append(_SIGNS[score.count])
        if die.colour and die.colour not in parts:
            parts.append(die.colour)
        parts.append(die)
    shares = [{Colour: 0.8, str: 0.5}.get(type(part), 1) for part in parts]
    gaps = 2 * (len(parts) - 1)
    side = min(box.h, (box.w - gaps) / sum(shares))
    width = side * sum(shares) + gaps
    line = box.middle(width, side)
    for part, place in zip(parts, line.columns(shares, 2), strict=True):
        if isinstance(part, Colour):
            canvas.icon(SUITS[part].icon, place, mix(SUITS[part].body, BLACK, 0.25))
        elif isinstance(part, str):
            canvas.icon(part, place, INK)
        else:
            draw_die(canvas, place, part.colour, part.face, opacity=1 if part.counted else 0.35)


def rows_of_steps(canvas: Canvas, width: float, steps: Sequence[Step]) -> list[Sequence[Step]]:
    """A card's steps, shared among as few rows as leave their words their full size."""
    rows: list[Sequence[Step]] = [()]
    for step in steps:
        if rows[-1] and sum(_chip_width(canvas, each) + 3 for each in (*rows[-1], step)) > width:
            rows.append(())
        rows[-1] = (*rows[-1], step)
    return rows


def _chip_width(canvas: Canvas, step: Step) -> float:
    return 26 + max(20, canvas.measure(_symbol(step), CHIP))


def draw_steps(canvas: Canvas, box: Box, steps: Sequence[Step]) -> None:
    """Chips side by side, the wordier ones wider."""
    shares = [_chip_width(canvas, step) for step in steps]
    for step, place in zip(steps, box.columns(shares, 3), strict=True):
        draw_step(canvas, place, step)


def draw_step(canvas: Canvas, box: Box, step: Step) -> None:
    """A chip that names the change, and the colour too where there is room."""
    suit, label = SUITS[step.colour], _symbol(step)
    canvas.box(box, suit.body, box.h / 2)
    if step.every:
        canvas.box(box.inset(2), suit.ink, box.h / 2 - 2, line=1)
    side = min(18, box.w / (5.6 if step.every else 4.6))
    longer = [_worded(step)] if box.w > 120 or not step.colour else []
    room = box.w - side - 14
    shortest = tr_in("chip", "roll all") if step.every and step.op is Op.REROLL else label
    label = next((s for s in (*longer, label) if canvas.measure(s, CHIP) < room), shortest)
    width = min(box.w - 2, side + 7 + canvas.measure(label, CHIP))
    mark, place = box.middle(width).cut_left(side, 1)
    canvas.icon(suit.icon, mark, suit.ink)
    canvas.text(label, place, CHIP, suit.ink)


def _symbol(step: Step) -> str:
    """The fewest words for a step. Its chip shows the colour."""
    if step.op is Op.SET:
        return tr_in("chip", "set {face}", face=step.face)
    change = _change(step.op)
    return tr_in("chip", "{change} all", change=change) if step.every else change


def _worded(step: Step) -> str:
    colour = wording.colour_of_one(step.colour) if step.colour else tr_in("chip", "any")
    if step.op is Op.SET:
        return tr_in("chip", "set {colour} to {face}", colour=colour, face=step.face)
    if step.every and step.colour:
        colours = wording.colour_of_many(step.colour)
        return tr_in("chip", "{change} all {colours}", change=_change(step.op), colours=colours)
    return tr_in("chip", "{change} {colour}", change=_change(step.op), colour=colour)


def _change(op: Op) -> str:
    if op is Op.FLIP:
        # Translators: a chip is a small label on a card, with room for about eight letters.
        return tr_in("chip", "flip")
    if op is Op.REROLL:
        return tr_in("chip", "reroll")
    return str(op.value).replace("+/-", "\N{PLUS-MINUS SIGN}").replace("-", "\N{MINUS SIGN}")


def draw_pawn(canvas: Canvas, box: Box, colour: Colour) -> None:
    suit = SUITS[colour]
    canvas.art("pawn", box, suit.body)
    canvas.icon(
        suit.icon, Box.around((box.centre[0], box.y + 0.73 * box.h), box.h * 0.22), suit.ink
    )


def pill(
    canvas: Canvas,
    box: Box,
    text: str,
    colour: Rgb = YELLOW,
    ink: Rgb = INK,
    style: Style = NUMBER,
) -> None:
    canvas.box(box, colour, box.h / 2)
    canvas.text(text, box, style, ink)


def _paint_die(canvas: Canvas, suit: Suit, face: int) -> None:
    box, body = canvas.area, canvas.colour(suit.body)
    top = box.cut_top(box.h * 0.94)[0]
    canvas.box(box, mix(body, BLACK, 0.35), box.w * 0.2)
    canvas.box(top, body, box.w * 0.2)
    cells = top.inset(box.w * 0.12, box.w * 0.09).grid(3, 3)
    for cell in (cells[int(number)] for number in _PIPS[face]):
        if box.w * canvas.scale < 32:  # In so few pixels, berries and flowers would be smudges.
            canvas.disc(cell.centre, box.w * 0.1, suit.ink)
        else:
            side = box.w * (0.42 if face == 1 else 0.25)
            canvas.icon(suit.icon, cell.middle(side, side), suit.ink)
