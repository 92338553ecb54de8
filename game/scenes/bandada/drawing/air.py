"""What is in the air in each season: petals, sunbeams, leaves or snow.

Small drawings are scattered here, as one window-sized drawing of them all would be slow to paint.
"""

from random import Random
from typing import NamedTuple

from game.rules.bandada.seasons import Season
from game.ui import Box, Canvas, Rgb
from game.ui.colours import PAPER, WHITE, YELLOW

_SUNBEAMS = (320, 180)
"""The beams are painted this small and then stretched, which softens their edges."""


class _Drift(NamedTuple):
    """Many copies of one white drawing."""

    art: str
    copies: int
    widths: tuple[float, ...]
    colours: tuple[Rgb, ...] = (WHITE,)
    tilt: float = 0
    """The most that a copy is turned either way, in degrees."""


_PINKS = ((0xFF, 0xC2, 0xD9), (0xFF, 0x9F, 0xC4), (0xFF, 0xE3, 0xEE))
_RUSSETS = ((0xB5, 0x37, 0x1C), (0xFF, 0xC9, 0x3C), (0xF2, 0x9B, 0x2B), (0xD9, 0x53, 0x1E))
_DRIFTS = {
    Season.SPRING: [_Drift("petal", 90, (12, 16, 20), _PINKS, 90)],
    Season.SUMMER: [_Drift("butterfly", 12, (20, 24), (PAPER, YELLOW, (0xFF, 0x9B, 0x3D)), 35)],
    Season.AUTUMN: [_Drift("gust", 9, (90, 120)), _Drift("leaf", 70, (16, 22, 28), _RUSSETS, 90)],
    Season.WINTER: [_Drift("snow", 170, (5, 8, 11)), _Drift("snowflake", 26, (16, 22), tilt=30)],
}
_VEILS = {
    Season.SUMMER: (YELLOW, 0.1),
    Season.AUTUMN: ((0xE0, 0x76, 0x2A), 0.22),
    Season.WINTER: ((0xDF, 0xEA, 0xFF), 0.34),
}
"""The colour that a season lays over everything, and its opacity."""


def paint_air(canvas: Canvas, season: Season, box: Box) -> None:
    """It goes over all that has been painted in the box."""
    if canvas.look.high_contrast:
        return
    paint_veil(canvas, season, box)
    with canvas.clipped(box):
        if season is Season.SUMMER:
            canvas.sprite(box.covered_by(*_SUNBEAMS), _paint_sunbeams, size=_SUNBEAMS)
        scatter = Random(0)
        for drift in _DRIFTS[season]:
            for _ in range(drift.copies):
                at = scatter.uniform(box.x, box.right), scatter.uniform(box.y, box.bottom)
                place = Box.around(at, scatter.choice(drift.widths))
                colour, angle = scatter.choice(drift.colours), drift.tilt * scatter.uniform(-1, 1)
                canvas.art(f"seasons/{drift.art}", place, colour, angle)


def paint_veil(canvas: Canvas, season: Season, box: Box) -> None:
    if season in _VEILS and not canvas.look.high_contrast:
        colour, opacity = _VEILS[season]
        canvas.sprite(box, Canvas.fill, colour, opacity=opacity)


def _paint_sunbeams(canvas: Canvas) -> None:
    # Stretching blends each beam with the clear pixels beside it, so they are given its colour.
    canvas.fill((0xFF, 0xF6, 0xC4), alpha=0)
    canvas.art("seasons/sunbeams", canvas.area)
