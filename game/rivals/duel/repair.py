"""A board that is one cube away from being sound.

The solver builds only on a connected grid of good words, so it cannot see that one cube would join
two pieces or fill the hole in a word. Trying every cube in every cell can.
"""

from collections.abc import Callable, Iterator

from game.rivals.thinking import Thought
from game.rules.duel import (
    ACROSS,
    DOWN,
    Arrange,
    Board,
    Cell,
    Faces,
    Place,
    View,
    find_letter,
    findable,
    pieces_of,
    step,
    within_reach,
    words_in,
)
from game.rules.duel.board import Cube, lay_out


def repaired(
    view: View, is_good: Callable[[str], bool], may_suggest: Callable[[str], bool], may_trade: bool
) -> Thought[Board | None]:
    """The board with one more cube on it, if that makes it one grid of good words.

    A word through the new cube must pass `may_suggest`. With `may_trade`, cubes on the board may
    swap jobs to free a letter, as they do for Find my letters.
    """
    grid = view.board.grid
    beside = {step(cell, way, by) for cell in grid for way in (ACROSS, DOWN) for by in (1, -1)}
    for cell in sorted(beside - grid.keys()):
        yield
        if len(pieces_of({**grid, cell: ""})) > 1 or not within_reach([*grid, cell]):
            continue
        for board in _boards_with(cell, view, may_trade):
            words = words_in(board.grid)
            if all((may_suggest if cell in w.cells else is_good)(w.text) for w in words):
                return board
    return None


def _boards_with(cell: Cell, view: View, may_trade: bool) -> Iterator[Board]:
    """A board for each letter that could be put in the cell."""
    # The clock is left out, so that a cube which is still rolling can be tried too.
    board = Board(tuple(Cube(c.faces, c.top, c.cell, pinned=c.pinned) for c in view.board.cubes))
    moves: list[Place | Arrange]
    if may_trade and view.mode.faces is Faces.TURN:
        moves = [find_letter(view, cell, letter) for letter in findable(board, cell)]
    else:
        loose = [(index, cube) for index, cube in enumerate(board.cubes) if cube.cell is None]
        holders = {cube.top: index for index, cube in loose}
        if view.mode.faces is not Faces.FIXED:
            for index, cube in loose:
                for letter in cube.options:
                    holders.setdefault(letter, index)
        moves = [Place(view.seat, index, cell, letter) for letter, index in holders.items()]
    return (lay_out(board, move, Faces.TURN) for move in moves)
