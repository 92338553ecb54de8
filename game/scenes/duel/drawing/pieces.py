"""Cubes, their small faces and the banana cards."""

from collections.abc import Collection, Mapping
from enum import Enum

from game.rules.duel import MOST_STARS, Cell, Cube, Flaw, Grid, Verdict, bounds
from game.scenes.duel.drawing.layout import face_places
from game.ui import HEADING, Box, Canvas, Face, Rgb, Style, colours, has_art
from game.ui.canvas import SMALLEST_TEXT
from game.ui.motion import arch

_MARGIN = 0.14
"""The room around a cube for its shadow, as a share of its side."""

_SIDE_FACE = (0xDC, 0xC8, 0x98)
_STEEL, _STEEL_EDGE = (0xD3, 0xDE, 0xEA), (0x8C, 0x9F, 0xB5)


class Tone(Enum):
    """A cube's colour, and the mark that says the same without colour."""

    PLAIN = (colours.PAPER, "", colours.INK)
    BAD = (colours.RED, "cross", colours.WHITE)
    """The only dark one, as any tint would be the same grey as the theme's yellow."""
    GOOD = (colours.MINT, "tick", colours.FOREST)
    THEME = (colours.YELLOW, "star", colours.BROWN)
    RARE = (colours.CREAM, "question", colours.BROWN)
    NEW = (colours.MINT, "plus", colours.FOREST)


def tones_of(verdict: Verdict, good: Tone = Tone.PLAIN) -> dict[Cell, Tone]:
    """Mark the words of a grid. Where two cross, the worse news shows."""
    bad_words = [bad.word for bad in verdict.bad_words]
    tones: dict[Cell, Tone] = {}
    for words, tone in (
        (verdict.words, good),
        (verdict.theme_words, Tone.THEME),
        (bad_words, Tone.BAD),
    ):
        tones |= {cell: tone for word in words for cell in word.cells}
    faults = (problem for problem in verdict.problems if problem.flaw is not Flaw.PIECES)
    return tones | {cell: Tone.BAD for problem in faults for cell in problem.cells}


def cube(
    canvas: Canvas,
    box: Box,
    letter: str,
    tone: Tone = Tone.PLAIN,
    side: float | None = None,
    angle: float = 0,
    pinned: bool = False,
) -> None:
    """With no letter, it is face down. While it changes size, give the `side` that it will have."""
    whole = (side or box.w) * (1 + 2 * _MARGIN)
    room = box.scaled(1 + 2 * _MARGIN)
    canvas.sprite(room, _paint_cube, letter, tone, pinned, size=(whole, whole), angle=angle)


def tumbling(canvas: Canvas, box: Box, angle: float) -> None:
    """A face-down cube. Its angle goes in sixteen steps, so that each can be cached."""
    cube(canvas, box, "", angle=round(angle / 22.5) % 16 * 22.5)


def small_faces(canvas: Canvas, slot: Box, one: Cube) -> None:
    """A slot of the tray with a cube's other five faces, for a picture in the rules."""
    canvas.box(slot, colours.DARK_WOOD, 10)
    for letter, place in face_places(slot, one).items():
        face(canvas, place.inset(1.5), letter)


def _paint_blank(canvas: Canvas, colour: Rgb, edge: Rgb) -> None:
    body = canvas.area.scaled(1 / (1 + 2 * _MARGIN))
    side = body.w
    canvas.shadow(body, side * 0.09, side * 0.05)
    canvas.box(body, edge, side * 0.2)
    canvas.box(body._replace(h=side * 0.9), colour, side * 0.2)


def _paint_cube(canvas: Canvas, letter: str, tone: Tone, pinned: bool) -> None:
    colour, mark, mark_colour = tone.value
    edge = colours.mix(colour, colours.BLACK, 0.25)
    if tone is Tone.PLAIN:
        colour, edge = (_STEEL, _STEEL_EDGE) if pinned else (colour, colours.TAN)
    canvas.sprite(canvas.area, _paint_blank, colour, edge)
    body = canvas.area.scaled(1 / (1 + 2 * _MARGIN))
    side = body.w
    top = body._replace(h=side * 0.9)
    ink = colours.WHITE if tone is Tone.BAD else colours.INK
    if letter:
        size = max(side * 0.62, min(side * 0.8, SMALLEST_TEXT))
        canvas.text(letter.upper(), top, Style(Face.BOLD, size, grows=False), ink)
    else:
        canvas.art("banana", top.scaled(0.62))
    # The marks keep to the right-hand corners, clear of the letter.
    mark_side = side * 0.23
    column = Box(top.right - mark_side * 1.15, top.y + side * 0.03, mark_side, side * 0.84)
    if pinned:
        canvas.icon("pin", column.cut_top(mark_side)[0], ink)
    if mark:
        canvas.icon(mark, column.cut_bottom(mark_side)[0], mark_colour)


def face(canvas: Canvas, box: Box, letter: str, choosable: bool = True, lit: bool = False) -> None:
    """One of a cube's other faces. If it cannot be chosen, it lies flat."""
    canvas.sprite(box, _paint_face, letter, choosable, lit and choosable)


def _paint_face(canvas: Canvas, letter: str, choosable: bool, lit: bool) -> None:
    chip = canvas.area
    if choosable:
        canvas.box(chip, colours.YELLOW if lit else _SIDE_FACE, chip.w * 0.22)
    style = Style(Face.BOLD, chip.h * 0.68, grows=False)
    canvas.text(letter.upper(), chip, style, colours.INK if choosable else colours.CREAM)


def strip_letter(canvas: Canvas, box: Box, letter: str, free: bool, lit: bool = False) -> None:
    """A letter of the alphabet. It is small and lies flat unless it is `free`."""
    face(canvas, box.inset(1) if free else box.middle(22, 22), letter, free, lit)


def banana_card(canvas: Canvas, box: Box, theme: str | None = None, angle: float = 0) -> None:
    """A card that was won: its back, or the emblem of its theme."""
    canvas.sprite(box, _paint_banana_card, theme, angle=angle)


def _paint_banana_card(canvas: Canvas, theme: str | None) -> None:
    canvas.box(canvas.area, colours.PAPER if theme else colours.BROWN, canvas.area.w * 0.16)
    canvas.art(emblem(theme) if theme else "banana", canvas.area.scaled(0.84))


def theme_card(canvas: Canvas, box: Box, theme: str, name: str, turned: float = 1) -> None:
    """A big card, `turned` from 0, face down, to 1."""
    edge_on = box.middle(box.w * max(0.02, abs(1 - 2 * turned)))
    canvas.sprite(edge_on, _paint_theme_card, theme, name, turned > 0.5, size=(box.w, box.h))


def _paint_theme_card(canvas: Canvas, theme: str, name: str, face_up: bool) -> None:
    card = canvas.area
    canvas.box(card, colours.PAPER if face_up else colours.BROWN, 18)
    canvas.box(card.inset(8), colours.YELLOW, 12, line=3)
    if face_up:
        label, picture = card.inset(18).cut_bottom(card.h * 0.24)
        canvas.art(emblem(theme), picture.inset(8))
        canvas.text(name, label, HEADING._replace(size=card.w * 0.14), colours.INK)
    else:
        canvas.art("bunch", card.scaled(0.7))


def emblem(theme: str) -> str:
    return f"themes/{theme}" if has_art(f"themes/{theme}") else "themes/generic"


def still_grid(
    canvas: Canvas,
    box: Box,
    grid: Grid,
    tones: Mapping[Cell, Tone] | None = None,
    most: float = 54,
    pins: Collection[Cell | None] = (),
) -> None:
    """A grid that is only for looking at, as big as fits."""
    for cell, place in grid_places(box, grid, most).items():
        cube(
            canvas,
            place.scaled(0.94),
            grid[cell],
            (tones or {}).get(cell, Tone.PLAIN),
            pinned=cell in pins,
        )


def grid_places(box: Box, grid: Grid, most: float = 54) -> dict[Cell, Box]:
    if not grid:
        return {}
    (left, top), (right, bottom) = bounds(grid)
    columns, rows = right - left + 1, bottom - top + 1
    pitch = min(most, box.w / columns, box.h / rows)
    x, y, _, _ = box.middle(columns * pitch, rows * pitch)
    return {
        cell: Box(x + (cell[0] - left) * pitch, y + (cell[1] - top) * pitch, pitch, pitch)
        for cell in sorted(grid)
    }


def draw_stars(canvas: Canvas, box: Box, earned: int, one_by_one: bool = False) -> None:
    """Three stars, of which the earned ones are lit. They may light up `one_by_one`."""
    for number, place in enumerate(box.spread(MOST_STARS, box.h, 2)):
        canvas.icon("star", place, colours.RAISED)
        shown = canvas.motion.progress(("star", number), 0.25, 0.3 * number) if one_by_one else 1
        if number < earned and shown:
            canvas.icon("star", place.moved(0, -round(16 * arch(shown))), colours.YELLOW)


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"
