"""The logo and each game's cover. They are drawn here so that the title loads neither game."""

from game.speech import tr_in
from game.ui import Attention, Box, Canvas, Face, Rgb, Style, colours
from game.ui.motion import ease_out, overshoot
from game.ui.widgets import slab

_WORDMARK = Style(Face.HEADING, 84, grows=False)
_TILTS = (5, -3, 3, -4, 2, -3, 5)
_LOOSE = ((-182, -62, 16), (-160, 0, -12), (-180, 64, 9))
"""Where each loose cube lies on Duel's cover, and its tilt."""
_SKY: Rgb = (0x8F, 0xCF, 0xEC)
_FLOCK = (
    ("flamingo", colours.MINT, -1),
    ("peacock", colours.ROSE, 1),
    ("kingfisher", colours.mix(colours.YELLOW, colours.WHITE, 0.6), 0),
)
_DICE = (
    (colours.RED, "berry", colours.WHITE, 3),
    (colours.BLUE, "flower", colours.WHITE, 1),
    (colours.GREEN, "leaf", colours.INK, 2),
)
_COVER = (460, 220)


def logo(canvas: Canvas, box: Box) -> None:
    """`box` is 190 high. The cubes drop into place one by one."""
    words, cubes = box.cut_top(104, 4)
    name, bunch = words.middle(400).cut_left(306, 6)
    canvas.text("Birds &", name, _WORDMARK)  # English: the logo is the same in every language.
    canvas.art("bunch", bunch.middle(88, 88))
    for index, place in enumerate(cubes.middle(h=78).spread(len(_TILTS), 74, 6)):
        landed = overshoot(canvas.motion.progress(("logo", index), 0.4, 0.06 * index))
        place = place.moved(0, -40 * (1 - landed))
        _cube(canvas, place, "bananas"[index], _TILTS[index] * landed, min(1, landed))
    # The birds keep close to the name: further out is the backdrop's moon.
    away = 24 * (1 - ease_out(canvas.motion.progress("birds", 0.6)))
    flock = words.middle(760, 132).moved(0, -4)
    canvas.art("birds/macaw", flock.cut_left(176)[0].moved(-away, 0))
    canvas.art("birds/blue-jay", flock.cut_right(176)[0].moved(away, 0))


def _ground(canvas: Canvas, box: Box, colour: Rgb) -> float:
    """Gives the scale at which to draw the pieces on this ground."""
    canvas.box(box, colour, 12)
    return min(box.w / _COVER[0], box.h / _COVER[1])


def duel_cover(canvas: Canvas, box: Box, spread: float) -> None:
    scale = _ground(canvas, box, colours.YELLOW)
    board = box.middle(230 * scale, min(box.h - 16, 240 * scale))
    canvas.box(board, colours.PANEL, 14)
    cubes = board.inset(10 * scale)
    cubes = cubes.middle(min(cubes.w, cubes.h * 0.96), min(cubes.h, cubes.w / 0.96))
    # Translators: a word of four letters whose third is E, so that it crosses DUEL.
    crossword = ("..d.", "..u.", tr_in("cover", "peel").ljust(4, ".")[:4], "..l.")
    for letter, cell in zip("".join(crossword), cubes.grid(4, 4, 2), strict=True):
        canvas.box(cell.inset(1), colours.FELT, 8)
        if letter != ".":
            _cube(canvas, cell, letter)
    # Translators: any cheerful word of three letters.
    for letter, (x, y, tilt) in zip(tr_in("cover", "win"), _LOOSE, strict=False):
        loose = box.middle(46 * scale, 48 * scale).moved(x * scale, y * scale)
        _cube(canvas, loose, letter, tilt * (1 - 2 * spread))
    for y, tilt in ((-51, 8), (51, -8)):
        prize = box.middle(66 * scale, 88 * scale).moved(172 * scale, y * scale)
        canvas.sprite(prize, _paint_prize, angle=tilt * (1 + spread))


def bandada_cover(canvas: Canvas, box: Box, spread: float) -> None:
    scale = _ground(canvas, box, _SKY)
    for bird, ground, side in _FLOCK:
        card = box.middle(140 * scale, 158 * scale)
        card = card.moved(side * (128 + 8 * spread) * scale, (16 * abs(side) - 22) * scale)
        canvas.sprite(card, _paint_card, bird, ground, angle=-side * (9 + 4 * spread))
    for side, (colour, mark, ink, pips) in enumerate(_DICE, -1):
        die = box.middle(54 * scale, 56 * scale).moved(side * 62 * scale, 72 * scale)
        canvas.sprite(die, _paint_die, colour, mark, ink, pips, angle=side * 10 * (1 - 2 * spread))


def _cube(canvas: Canvas, box: Box, letter: str, tilt: float = 0, opacity: float = 1) -> None:
    canvas.sprite(box, _paint_cube, letter, angle=tilt, opacity=opacity)


def _room(canvas: Canvas, edge: Rgb) -> Box:
    """Tilting a piece blends its edge with the clear pixels round it, so give them its colour."""
    canvas.fill(edge, alpha=0)
    return canvas.area.inset(1)


def _paint_cube(canvas: Canvas, letter: str) -> None:
    side = canvas.area.w
    body = _room(canvas, colours.PAPER)
    face = body.cut_top(body.h * 0.92)[0]
    canvas.box(body, colours.TAN, side / 5)
    canvas.box(face, colours.PAPER, side / 5)
    canvas.text(letter.upper(), face, Style(Face.BOLD, side * 0.62, grows=False), colours.INK)


def _paint_prize(canvas: Canvas) -> None:
    face = slab(canvas, _room(canvas, colours.BROWN), colours.BROWN, Attention(), 8)
    canvas.art("banana", face.scaled(0.74))


def _paint_card(canvas: Canvas, bird: str, ground: Rgb) -> None:
    face = slab(canvas, _room(canvas, colours.PAPER), colours.PAPER, Attention(), 10).inset(
        canvas.area.w / 18
    )
    canvas.box(face, ground, 6)
    with canvas.clipped(face):
        canvas.art(f"birds/{bird}", face.scaled(1.04).moved(0, -4))


def _paint_die(canvas: Canvas, colour: Rgb, mark: str, ink: Rgb, pips: int) -> None:
    side = canvas.area.w
    face = slab(canvas, _room(canvas, colour), colour, Attention(), side / 5)
    for pip in range(pips):
        along = (pip - (pips - 1) / 2) * side * 0.5 / max(1.4, pips - 1)
        size = side * (0.56 - 0.1 * pips)
        canvas.icon(mark, face.middle(size, size).moved(along, -along), ink)
