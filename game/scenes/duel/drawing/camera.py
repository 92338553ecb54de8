"""Pans and zooms a board by itself, and as little as it can, so that all stays in reach."""

import math
from collections.abc import Collection, Iterator

from game.rules.duel import Cell, bounds
from game.ui import Box, Point
from game.ui.motion import Motion

GLIDE = 20
"""The speed of the board, and so of the cubes, which must keep to their cells."""
WIDEST_VIEW = 14
"""The cells that a word of twelve letters needs, with one to spare at each end."""

_LARGEST_CELL, _RIM = 64, 2
_VIEWS = (7, 9, 11, WIDEST_VIEW)
"""The cells along the well's shorter side, at each zoom. There are few, so that the board seldom
changes under the pointer."""


class Camera:
    def __init__(self) -> None:
        self.aim = Box(0, 0, 1, 1)
        """Where cell (0, 0) belongs."""
        self.origin = self.aim
        """Where cell (0, 0) is drawn now. Pointing goes by this, so it matches the picture."""
        self._centre: Point = (3, 1.5)

    def follow(
        self, motion: Motion, well: Box, needed: Collection[Cell], wanted: Collection[Cell] = ()
    ) -> None:
        """Show the `needed` cells, and the `wanted` ones too unless cubes would be too small."""
        well = well.inset(_RIM)
        pitches = [min(_LARGEST_CELL, min(well.w, well.h) / cells) for cells in _VIEWS]
        shown = [*needed, *wanted]
        if _fitting(well, shown) < pitches[-1]:
            shown = [*needed]
        fitting = _fitting(well, shown)
        pitch = next((each for each in pitches if each <= fitting), fitting)
        (left, top), (right, bottom) = bounds(shown)
        x = _nudged(self._centre[0], left, right + 1, well.w / pitch)
        y = _nudged(self._centre[1], top, bottom + 1, well.h / pitch)
        self._centre = x, y
        self.aim = Box(well.centre[0] - x * pitch, well.centre[1] - y * pitch, pitch, pitch)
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


def cell_box(origin: Box, cell: Cell) -> Box:
    x, y, w, h = origin
    return Box(x + cell[0] * w, y + cell[1] * h, w, h)


def with_room(cells: Collection[Cell]) -> list[Cell]:
    """Cells whose bounds are one wider on every side, so that there is room to build."""
    return [(x + out, y + out) for x, y in cells for out in (-1, 1)]


def span(cells: Collection[Cell]) -> tuple[int, int]:
    (left, top), (right, bottom) = bounds(cells)
    return right - left + 1, bottom - top + 1


def _fitting(well: Box, cells: Collection[Cell]) -> float:
    """The side of a cell at which all of these just fit."""
    across, down = span(cells)
    return min(well.w / across, well.h / down)


def _nudged(centre: float, low: int, high: int, cells: float) -> float:
    """The nearest centre from which so many cells cover `low` to `high`."""
    return min(max(centre, high - cells / 2), low + cells / 2)
