"""What is in the air in each season: petals, sunbeams, leaves or snow."""

from game.rules.bandada.seasons import Season
from game.scenes.bandada.drawing.drift import Drift, scatter
from game.ui import Box, Canvas
from game.ui.colours import PAPER, YELLOW

_SUNBEAMS = (320, 180)
"""The beams are painted this small and then stretched, which softens their edges."""
_PINKS = ((0xFF, 0xC2, 0xD9), (0xFF, 0x9F, 0xC4), (0xFF, 0xE3, 0xEE))
_RUSSETS = ((0xB5, 0x37, 0x1C), (0xFF, 0xC9, 0x3C), (0xF2, 0x9B, 0x2B), (0xD9, 0x53, 0x1E))
_DRIFTS = {
    Season.SPRING: [Drift("seasons/petal", 90, (12, 16, 20), _PINKS, 90)],
    Season.SUMMER: [
        Drift("seasons/butterfly", 12, (20, 24), (PAPER, YELLOW, (0xFF, 0x9B, 0x3D)), 35)
    ],
    Season.AUTUMN: [
        Drift("seasons/gust", 9, (90, 120)),
        Drift("seasons/leaf", 70, (16, 22, 28), _RUSSETS, 90),
    ],
    Season.WINTER: [
        Drift("seasons/snow", 170, (5, 8, 11)),
        Drift("seasons/snowflake", 26, (16, 22), tilt=30),
    ],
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
        for drift in _DRIFTS[season]:
            scatter(canvas, box, drift)


def paint_veil(canvas: Canvas, season: Season, box: Box) -> None:
    if season in _VEILS and not canvas.look.high_contrast:
        canvas.veil(box, *_VEILS[season])


def _paint_sunbeams(canvas: Canvas) -> None:
    # Stretching blends each beam with the clear pixels beside it, so they are given its colour.
    canvas.fill((0xFF, 0xF6, 0xC4), alpha=0)
    canvas.art("seasons/sunbeams", canvas.area)
