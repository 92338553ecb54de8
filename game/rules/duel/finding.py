"""Which cube should show a typed letter?"""

from collections import deque
from itertools import pairwise

from game.rules.core import IllegalMoveError
from game.rules.duel.board import Board
from game.rules.duel.grid import Cell
from game.rules.duel.moves import Arrange, Place
from game.rules.duel.setup import Faces
from game.rules.duel.state import View
from game.speech import tr


def top_letter(side: View, cell: Cell, letter: str) -> Place | None:
    """Place a loose cube that has the letter on top."""
    for index, cube in enumerate(side.board.cubes):
        if cube.cell is None and cube.top == letter and not side.board.is_rolling(index):
            return Place(side.seat, index, cell)
    return None


def find_letter(side: View, cell: Cell, letter: str) -> Place | Arrange:
    """The "find my letters" assist: any face will do, even one of a cube that is in use."""
    if on_top := top_letter(side, cell, letter):
        return on_top
    if side.mode.faces is not Faces.TURN:
        raise IllegalMoveError(tr("No loose cube shows {letter}.", letter=letter.upper()))
    cubes = side.board.cubes
    chain = _chain(side.board, cell, letter)
    if not chain:
        if any(letter in cube.options for cube in cubes):
            raise IllegalMoveError(
                tr("Your other letters need every cube with {letter}.", letter=letter.upper())
            )
        raise IllegalMoveError(tr("None of your cubes has {letter}.", letter=letter.upper()))
    if len(chain) == 1:
        return Place(side.seat, chain[0], cell, letter)
    tops = [cube.top for cube in cubes]
    cells = [None if cube.cell == cell else cube.cell for cube in cubes]
    tops[chain[0]], cells[chain[0]] = letter, cell
    for freed, stand_in in pairwise(chain):
        tops[stand_in], cells[stand_in] = cubes[freed].top, cubes[freed].cell
    return Arrange(side.seat, "".join(tops), tuple(cells))


def findable(board: Board, cell: Cell) -> str:
    """The letters that `find_letter` could put on a cell, where cubes turn."""
    letters: set[str] = set()
    freed = [cube for cube in board.cubes if cube.cell in (None, cell)]
    while more := set("".join([cube.options for cube in freed])) - letters:
        letters |= more
        freed = [cube for cube in board.cubes if cube.top in more]
    return "".join(sorted(letters))


def _chain(board: Board, cell: Cell, letter: str) -> tuple[int, ...]:
    """The shortest chain of cubes that frees a letter: an augmenting path, found breadth first.

    The first cube has the letter on a face. Each later cube can take over the letter that the one
    before it shows now, and the last cube is loose.
    """
    queue: deque[tuple[tuple[int, ...], str]] = deque([((), letter)])
    seen: set[int] = set()
    while queue:
        chain, wanted = queue.popleft()
        for index, cube in enumerate(board.cubes):
            if index not in seen and wanted in cube.options:
                if cube.cell in (None, cell):
                    return (*chain, index)
                seen.add(index)
                queue.append(((*chain, index), cube.top))
    return ()
