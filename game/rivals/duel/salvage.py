"""What is worth keeping on a board that somebody has been building on."""

from collections.abc import Callable, Iterator
from functools import cache

from game.rivals.solver import Placement, Step
from game.rivals.thinking import Thought
from game.rules.duel import Board, Cell, Grid, pieces_of, words_in


def salvage(board: Board, is_good: Callable[[str], bool]) -> Thought[tuple[Step, ...]]:
    """The biggest connected grid of good words found among the placed cubes, word by word."""
    grid, good = board.grid, cache(is_good)
    stretches = [cells for cells in _stretches(grid) if good("".join(map(grid.__getitem__, cells)))]
    stretches.sort(key=len, reverse=True)
    best: list[list[Cell]] = []
    for first in stretches:
        yield
        steps = yield from _grown(first, stretches, grid, good)
        best = max(best, steps, key=_size)
        if _size(best) == len(grid):
            break
    cubes = {cube.cell: index for index, cube in enumerate(board.cubes)}
    return tuple(tuple(Placement(cubes[cell], cell, grid[cell]) for cell in step) for step in best)


def _stretches(grid: Grid) -> Iterator[tuple[Cell, ...]]:
    """Every run and part of a run, so that the CAT in CATX is not lost."""
    for word in words_in(grid):
        for start in range(len(word.cells)):
            for end in range(start + 2, len(word.cells) + 1):
                yield word.cells[start:end]


def _grown(
    first: tuple[Cell, ...],
    stretches: list[tuple[Cell, ...]],
    grid: Grid,
    good: Callable[[str], bool],
) -> Thought[list[list[Cell]]]:
    steps = [list(first)]
    kept = {cell: grid[cell] for cell in first}
    while True:
        for cells in stretches:
            if not (new := [cell for cell in cells if cell not in kept]):
                continue
            bigger = kept | {cell: grid[cell] for cell in new}
            if len(pieces_of(bigger)) == 1 and all(good(word.text) for word in words_in(bigger)):
                steps.append(new)
                kept = bigger
                break
        else:
            return steps
        yield


def _size(steps: list[list[Cell]]) -> int:
    return sum(map(len, steps))
