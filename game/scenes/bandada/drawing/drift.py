"""Small drawings scattered over scenery. One big drawing of them all would be slow to paint."""

from random import Random
from typing import NamedTuple

from game.ui import Box, Canvas, Rgb
from game.ui.colours import WHITE


class Drift(NamedTuple):
    """Many copies of one white drawing."""

    art: str
    copies: int
    widths: tuple[float, ...]
    colours: tuple[Rgb, ...] = (WHITE,)
    tilt: float = 0
    """The most that a copy is turned either way, in degrees."""


def scatter(canvas: Canvas, box: Box, drift: Drift) -> None:
    """The copies fall in the same places every time."""
    chance = Random(drift.art)
    for _ in range(drift.copies):
        at = chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)
        place = Box.around(at, chance.choice(drift.widths))
        colour, angle = chance.choice(drift.colours), drift.tilt * chance.uniform(-1, 1)
        canvas.art(drift.art, place, colour, angle)
