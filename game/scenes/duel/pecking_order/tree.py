"""The picture of the tree, and the birds on it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rivals.duel import RivalBird
from game.scenes.common.backdrops import in_scenery, paint_dusk
from game.scenes.common.faces import draw_face
from game.speech import tr_content
from game.storage import Person
from game.ui import LABEL, Attention, Box, Canvas
from game.ui.colours import FELT, INK, MINT, MIST, PAPER, WELL, YELLOW
from game.ui.motion import arch, overshoot
from game.ui.widgets import caption, focus_ring

_TREE = (880, 720)
_FOREST, _GROUND = Box(0, 545, 1600, 100), Box(0, 640, 1600, 260)
_FOREST_GREEN, _SHADOW = (0x17, 0x49, 0x4D), (0x0D, 0x2E, 0x33)
_CROWN = (
    (300, 170, 70), (580, 150, 72), (440, 200, 110), (130, 330, 62), (770, 340, 60),
    (290, 330, 110), (440, 340, 110), (620, 330, 110), (660, 190, 52), (215, 450, 58),
    (668, 450, 58), (440, 430, 80),
)  # fmt: skip
"""The centre and radius of each disc of far leaves."""
_FAR_LEAVES = (0x1A, 0x5F, 0x40)
_CLUMPS = (
    (430, 92), (215, 256), (500, 246), (700, 262), (118, 420), (310, 430), (572, 428), (764, 416),
)  # fmt: skip
_POND, _TRUNK = Box(0, 555, 880, 165), Box(10, 78, 860, 538)
_FEET = (
    (122, 672), (330, 680), (552, 680), (760, 672),
    (764, 468), (572, 482), (310, 484), (118, 472),
    (215, 310), (500, 300), (700, 314),
    (430, 146),
)  # fmt: skip
"""Where each bird stands in the tree's drawing. The order winds up from the pond to the top."""
_BIRD = (156, 117)
_SHADE = (0x1A, 0x4F, 0x3C)
_MOST_FACES = 3


class Perch(NamedTuple):
    """How one bird stands with the person who is looking."""

    bird: RivalBird
    is_open: bool
    beaten: bool
    beaten_unaided: bool
    victors: Sequence[Person]
    """Everyone on this computer who has beaten the bird."""


def split_screen(area: Box) -> tuple[Box, Box]:
    """The tree's box, and the column beside it."""
    tree, column = area.middle(1280, _TREE[1]).cut_left(_TREE[0], 14)
    return tree.moved(6, 0), column.inset(12, 12)


def paint_scenery(canvas: Canvas) -> None:
    canvas.fill(FELT)
    if not canvas.look.high_contrast:
        paint_dusk(canvas)
        canvas.art("pecking-order/forest", in_scenery(canvas, _FOREST))
        canvas.gradient(in_scenery(canvas, _GROUND), _FOREST_GREEN, _SHADOW)
    left, top, _, _ = split_screen(canvas.area)[0]
    for x, y, radius in _CROWN:
        canvas.disc((left + x, top + y), radius, _FAR_LEAVES)
    for x, y in _CLUMPS:
        canvas.art("pecking-order/clump", Box.around((left + x, top + y), 236, 166))
    canvas.art("pecking-order/pond", _POND.moved(left, top))
    canvas.art("pecking-order/tree", _TRUNK.moved(left, top))


def place_of(tree: Box, number: int) -> Box:
    """The box of a bird, with its name plate."""
    x, y = _FEET[number]
    return Box(tree.x + x - _BIRD[0] / 2, tree.y + y - _BIRD[1], _BIRD[0], _BIRD[1] + 30)


def draw_bird(
    canvas: Canvas, box: Box, number: int, perch: Perch, chosen: bool, attention: Attention
) -> None:
    """A bird that is not open yet is only a shadow. The chosen bird hops."""
    plate, body = box.cut_bottom(30)
    art, faces_left = f"birds/{perch.bird.id}", _FEET[number][0] > _TREE[0] / 2
    if perch.is_open:
        landed = overshoot(canvas.motion.progress(("land", number), 0.35, 0.05 * number))
        hop = arch(canvas.motion.progress(("hop", number), 0.3)) if chosen else 0
        canvas.art(art, body.moved(0, -round(24 * (1 - landed) + 14 * hop)), mirrored=faces_left)
    else:
        canvas.art(art, body, _SHADE, mirrored=faces_left)
    _draw_plate(
        canvas, plate, f"{number + 1}. {tr_content(perch.bird.name)}", perch, chosen, attention
    )
    for index, person in enumerate(perch.victors[:_MOST_FACES]):
        draw_face(canvas, Box(box.right - 14, plate.y - 36 - 30 * index, 34, 34), person.face)


def _draw_plate(
    canvas: Canvas, plate: Box, name: str, perch: Perch, chosen: bool, attention: Attention
) -> None:
    if chosen:
        colour, ink = YELLOW, INK
    elif perch.is_open:
        colour, ink = MINT if perch.beaten else PAPER, INK
    else:
        colour, ink = WELL, MIST
    if perch.beaten:
        icon = "star" if perch.beaten_unaided else "tick"
    else:
        icon = "" if perch.is_open else "lock"
    focus_ring(canvas, plate, attention, 15)
    canvas.box(plate, colour, 15)
    canvas.box(plate, YELLOW if attention.hovered else INK, 15, line=2)
    caption(canvas, plate.inset(8, 1), name, icon, LABEL._replace(size=17, grows=False), ink)
