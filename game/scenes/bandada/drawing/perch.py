"""A flock on its branch: each bird, the points that it is worth, and how it scores."""

import math

from pygame import Surface

from game.rules.bandada import Bird, wording
from game.scenes.bandada.drawing.cards import bird_art
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.model.descriptions import signed
from game.scenes.common.furniture import draw_paper
from game.speech import tr, tr_content
from game.ui import HEADING, LABEL, SMALL, Box, Canvas
from game.ui.colours import CRIMSON, DARK_WOOD, FOREST, INK, PAPER, WHITE, WOOD
from game.ui.motion import arch, ease_out

_LABEL_HEIGHT = 78
_FEET = 0.82
"""A bird's drawing has its feet this far down."""
_ROOMY = 170
"""A roost this wide has room for the bird's name on its label."""


def draw_branch(canvas: Canvas, box: Box) -> None:
    branch = Box(box.x, box.bottom - _LABEL_HEIGHT - 24, box.w, 13)
    canvas.box(branch, DARK_WOOD, 6)
    canvas.box(branch._replace(h=8), WOOD, 4)


def body_of(roost: Box) -> Box:
    """Where a bird is drawn, so that its feet are on the branch."""
    feet = roost.bottom - _LABEL_HEIGHT - 20
    height = min((roost.w + 16) * 0.75, (feet - roost.y + 8) / _FEET)
    return Box(roost.centre[0] - height * 2 / 3, feet - _FEET * height, height * 4 / 3, height)


def label_of(roost: Box) -> Box:
    return roost.cut_bottom(_LABEL_HEIGHT)[0].inset(0, 2)


def points_place(roost: Box) -> Box:
    return Box(roost.right - 44, label_of(roost).y - 33, 42, 30)


def draw_bird(
    canvas: Canvas, roost: Box, bird: Bird, mirrored: bool, stir: float = 1, opacity: float = 1
) -> None:
    """As `stir` goes from 0 to 1, the bird hops and flutters."""
    body = body_of(roost).moved(0, -22 * arch(stir))
    angle = round(7 * math.sin(2 * math.pi * stir))
    photo = canvas.photo(bird.picture)
    canvas.sprite(body, _paint_bird, bird_art(bird), photo, mirrored, angle=angle, opacity=opacity)


def draw_label(canvas: Canvas, roost: Box, bird: Bird, points: int) -> None:
    label = label_of(roost)
    draw_paper(canvas, label, 10)
    room = label.inset(5, 2)
    if roost.w >= _ROOMY:
        name, room = room.cut_top(24)
        canvas.text(tr_content(bird.name), name, LABEL._replace(size=16), INK)
    canvas.text(wording.score_label(bird.score), room, SMALL, INK)
    pill(canvas, points_place(roost), str(points))


def draw_gain(canvas: Canvas, points: Box, gain: float, on_average: bool) -> None:
    """A tag above some points, with what the change that is being pointed at would do to them."""
    text, width = (
        (tr("{gain} average", gain=signed(gain)), 116) if on_average else (signed(gain), 52)
    )
    tag = Box(points.right - width, points.y - 32, width, 28)
    canvas.box(tag.inset(-2), WHITE, 16)
    pill(canvas, tag, text, FOREST if gain > 0 else CRIMSON, WHITE, CHIP)


def draw_award(canvas: Canvas, over: Box, points: int, risen: float) -> None:
    """Points that have just been scored spring up over whatever scored them."""
    badge = Box(over.x + 4, over.y + 2 + 22 * (1 - ease_out(risen)), 62, 34)
    canvas.box(badge.inset(-2), WHITE, 19)
    pill(canvas, badge, signed(points), FOREST, WHITE, HEADING._replace(grows=False))


def _paint_bird(canvas: Canvas, art: str, photo: Surface | None, mirrored: bool) -> None:
    if photo:  # A player's own picture stands on the branch in a frame.
        frame = canvas.area.cut_top(canvas.area.h * _FEET)[0].inset(canvas.area.w / 8, 2)
        canvas.box(frame, PAPER, 10)
        canvas.image(photo, frame.inset(5))
    else:
        canvas.art(art, canvas.area, mirrored=mirrored)
