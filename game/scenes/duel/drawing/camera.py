"""Pans and zooms a board by itself, and as little as it can, so that all stays in reach."""

import math
from collections.abc import Collection, Iterator

from game.rules.duel import Cell, bounds
from game.ui import Box, Point
from game.ui.motion import Motion

GLIDE = 20
"""The speed of the board, and so of the cubes, which must keep to their cells."""

_ROWS = 6
_LARGEST_CELL, _RIM = 64, 4
_ZOOMS = (1, 6 / 8, 6 / 11, 6 / 14)
"""Few and far apart, so that the board seldom changes under the pointer."""


class Camera:
    def __init__(self) -> None:
        self.aim = Box(0, 0, 1, 1)
        """Where cell (0, 0) belongs."""
        self.origin = self.aim
        """Where cell (0, 0) is drawn now. Pointing goes by this, so it matches the picture."""
        self._centre: Point = (3, 1)

    def follow(
        self, motion: Motion, well: Box, cubes: Collection[Cell], others: Collection[Cell]
    ) -> None:
        """Show the cubes with room to build on, and other cells."""
        room = well.inset(_RIM)
        around = [(x + d, y + d) for x, y in cubes for d in (-1, 1)]
        (left, top), (right, bottom) = bounds([*around, *others])
        fitting = min(room.w / (right - left + 1), room.h / (bottom - top + 1))
        pitch = next((each for each in pitches(well) if each <= fitting + 1e-6), fitting)
        x = _nudged(self._centre[0], left, right + 1, room.w / pitch)
        y = _nudged(self._centre[1], top, bottom + 1, room.h / pitch)
        self._centre = x, y
        self.aim = Box(room.centre[0] - x * pitch, room.centre[1] - y * pitch, pitch, pitch)
        self.origin = motion.follow(self, self.aim, speed=GLIDE)

    def box_of(self, cell: Cell) -> Box:
        return cell_box(self.origin, cell)

    def cell_at(self, point: Point) -> Cell:
        x, y, pitch, _ = self.origin
        return math.floor((point[0] - x) / pitch), math.floor((point[1] - y) / pitch)

    def cells_in(self, box: Box) -> Iterator[Cell]:
        left, top = self.cell_at((box.x + 1, box.y + 1))
        right, bottom = self.cell_at((box.right - 1, box.bottom - 1))
        return ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


def pitches(well: Box) -> list[float]:
    """The side of a cell at each zoom, the nearest first."""
    full = min(_LARGEST_CELL, (well.h - 2 * _RIM) / _ROWS)
    return [full * zoom for zoom in _ZOOMS]


def cell_box(origin: Box, cell: Cell) -> Box:
    x, y, w, h = origin
    return Box(x + cell[0] * w, y + cell[1] * h, w, h)


def _nudged(centre: float, low: int, high: int, span: float) -> float:
    """The nearest centre from which `span` cells cover `low` to `high`."""
    return min(max(centre, high - span / 2), low + span / 2)
