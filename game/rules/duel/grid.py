"""A crossword grid: letters on cells, the words that they make and the pieces that they form."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
"""(column, row). Rows grow downwards, and either may be negative."""

Grid: TypeAlias = Mapping[Cell, str]
Rows: TypeAlias = tuple[str, ...]
"""A grid as text, trimmed to its letters, with `GAP` for an empty cell."""

ACROSS: Cell = (1, 0)
DOWN: Cell = (0, 1)
GAP = "."


@dataclass(frozen=True)
class Word:
    text: str
    cells: tuple[Cell, ...]


def step(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def run_through(cells: Collection[Cell], cell: Cell, direction: Cell) -> tuple[Cell, ...]:
    """The unbroken line of filled cells that passes through `cell`, in reading order."""
    if cell not in cells:
        return ()
    while (before := step(cell, direction, -1)) in cells:
        cell = before
    run = [cell]
    while (cell := step(cell, direction)) in cells:
        run.append(cell)
    return tuple(run)


def words_in(grid: Grid) -> tuple[Word, ...]:
    """Every run of two or more cubes: those across, then those down, each in reading order."""
    in_order = sorted(grid, key=lambda cell: cell[::-1])
    runs = (
        run_through(grid, cell, direction)
        for direction in (ACROSS, DOWN)
        for cell in in_order
        if step(cell, direction, -1) not in grid and step(cell, direction) in grid
    )
    return tuple(Word("".join(grid[cell] for cell in run), run) for run in runs)


def pieces_of(grid: Grid) -> list[Grid]:
    """The connected parts, biggest first."""
    left = dict(sorted(grid.items()))
    pieces: list[Grid] = []
    while left:
        frontier = [next(iter(left))]
        piece = {}
        while frontier:
            if (cell := frontier.pop()) in left:
                piece[cell] = left.pop(cell)
                frontier.extend(_neighbours(cell))
        pieces.append(piece)
    return sorted(pieces, key=len, reverse=True)


def bounds(cells: Collection[Cell]) -> tuple[Cell, Cell]:
    """The top left and bottom right cells of the box around some cells."""
    columns, rows = zip(*cells, strict=True)
    return (min(columns), min(rows)), (max(columns), max(rows))


def to_rows(grid: Grid) -> Rows:
    if not grid:
        return ()
    (left, top), (right, bottom) = bounds(grid)
    return tuple(
        "".join(grid.get((column, row), GAP) for column in range(left, right + 1))
        for row in range(top, bottom + 1)
    )


def from_rows(rows: Iterable[str]) -> dict[Cell, str]:
    return {
        (column, row): letter
        for row, line in enumerate(rows)
        for column, letter in enumerate(line)
        if letter != GAP
    }


def _neighbours(cell: Cell) -> Iterator[Cell]:
    return (step(cell, direction, times) for direction in (ACROSS, DOWN) for times in (1, -1))
