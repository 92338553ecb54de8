"""The solver's own grid, made for speed: a square is one integer, and a step is an addition."""

from collections.abc import Iterator
from typing import TypeAlias

Square: TypeAlias = int
Board: TypeAlias = dict[Square, str]

ACROSS, DOWN = 1, 64
ORIGIN: Square = 32 * DOWN + 32


def run_from(board: Board, square: Square, step: int) -> str:
    """The letters that follow `square` without a gap, nearest first."""
    letters = ""
    while (square := square + step) in board:
        letters += board[square]
    return letters


def words_on(board: Board) -> Iterator[tuple[str, Square, Square]]:
    """Each word, with the empty squares before and after it."""
    for square in board:
        for step in (ACROSS, DOWN):
            before = square - step
            if before not in board and len(word := run_from(board, before, step)) > 1:
                yield word, before, square + step * len(word)
