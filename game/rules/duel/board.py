"""One seat's cubes, and the moves that handle them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from game.rules.core import IllegalMoveError, with_item
from game.rules.duel.grid import Cell, Rows, bounds, step
from game.rules.duel.moves import Arrange, LayoutMove, Place, Shift, TakeBack, Turn
from game.rules.duel.setup import Faces
from game.speech import tr

MAX_SPAN = 16
"""Placed cubes stay within this many columns and rows, so that a board can show them all."""
ROLL_MS = 600
UNDO_DEPTH = 100


@dataclass(frozen=True)
class Cube:
    faces: str
    top: str
    cell: Cell | None = None
    """The cell is None while the cube is loose in the tray."""
    rolls: int = 0
    ready_at: int = 0
    """The time on its board's clock at which it stops rolling."""
    pinned: bool = False

    @property
    def options(self) -> str:
        """The letters that this cube could show, in a mode where cubes turn or roll."""
        return self.top if self.pinned else self.faces


Hand: TypeAlias = tuple[Cube, ...]


class Status(Enum):
    BUILDING = "building"
    CALLED = "called"
    STUCK = "stuck"
    GAVE_UP = "gave up"
    OUT_OF_TIME = "out of time"  # English: this is an id.
    ABSENT = "absent"
    CONCEDED = "conceded"


@dataclass(frozen=True)
class Board:
    cubes: Hand
    status: Status = Status.BUILDING
    ms: int = 0
    """This seat's clock. It runs only while the seat can build."""
    wants_deal: bool = False
    hinted: bool = False
    earlier: tuple[Hand, ...] = ()
    """The layouts that Undo goes back through, the newest last."""
    tried: tuple[Rows, ...] = ()
    """With fixed faces, every grid that the seat has counted. An overrule may make one valid."""
    best: Rows = ()
    """With fixed faces, the biggest valid grid that the seat has had."""

    @property
    def grid(self) -> dict[Cell, str]:
        return {cube.cell: cube.top for cube in self.cubes if cube.cell is not None}

    @property
    def count(self) -> int:
        """The number of cubes in the best grid."""
        return sum(map(str.isalpha, "".join(self.best)))

    def cube_at(self, cell: Cell) -> int | None:
        return next((index for index, cube in enumerate(self.cubes) if cube.cell == cell), None)

    def is_rolling(self, index: int) -> bool:
        return self.cubes[index].ready_at > self.ms


def lay_out(board: Board, move: LayoutMove, faces: Faces) -> Board:
    cubes = _moved(board, move)
    if cubes == board.cubes:
        return board
    _check(board, cubes, faces)
    return replace(board, cubes=cubes, earlier=(*board.earlier[1 - UNDO_DEPTH :], board.cubes))


def undo(board: Board, faces: Faces) -> Board:
    if not board.earlier:
        raise IllegalMoveError(tr("There is nothing to undo."))
    cubes = tuple(
        replace(now, cell=then.cell, top=then.top if faces is Faces.TURN else now.top)
        for now, then in zip(board.cubes, board.earlier[-1], strict=True)
    )
    _check(board, cubes, faces)
    return replace(board, cubes=cubes, earlier=board.earlier[:-1])


def roll(board: Board, index: int, side: int) -> Board:
    cube = cube_of(board, index)
    check_at_rest(board, [index])
    if cube.pinned:
        raise IllegalMoveError(
            tr("That {letter} is pinned: it cannot be rolled.", letter=cube.top.upper())
        )
    rolled = replace(cube, top=cube.faces[side], rolls=cube.rolls + 1, ready_at=board.ms + ROLL_MS)
    return replace(board, cubes=with_item(board.cubes, index, rolled))


def cube_of(board: Board, index: int) -> Cube:
    if not 0 <= index < len(board.cubes):
        raise IllegalMoveError(tr("There is no cube number {number}.", number=index))
    return board.cubes[index]


def check_at_rest(board: Board, indices: Iterable[int]) -> None:
    if any(map(board.is_rolling, indices)):
        raise IllegalMoveError(tr("Wait for the cube to stop rolling."))


def _moved(board: Board, move: LayoutMove) -> Hand:
    match move:
        case Place(_, index, cell, face):
            cube, cubes = cube_of(board, index), board.cubes
            if (other := board.cube_at(cell)) is not None:
                cubes = with_item(cubes, other, replace(cubes[other], cell=cube.cell))
            return with_item(cubes, index, replace(cube, cell=cell, top=face or cube.top))
        case Turn(_, index, face):
            return with_item(board.cubes, index, replace(cube_of(board, index), top=face))
        case TakeBack(_, indices):
            return _with_cells(board, dict.fromkeys(indices))
        case Shift(_, indices, by):
            return _with_cells(board, _shifted(board, indices, by))
        case Arrange(_, tops, cells):
            if not len(tops) == len(cells) == len(board.cubes):
                raise IllegalMoveError(
                    tr("An arrangement names all {cubes} cubes.", cubes=len(board.cubes))
                )
            spots = zip(board.cubes, tops, cells, strict=True)
            return tuple(replace(cube, top=top, cell=cell) for cube, top, cell in spots)


def _with_cells(board: Board, cells: dict[int, Cell | None]) -> Hand:
    moved = {index: replace(cube_of(board, index), cell=cell) for index, cell in cells.items()}
    return tuple(moved.get(index, cube) for index, cube in enumerate(board.cubes))


def _shifted(board: Board, indices: tuple[int, ...], by: Cell) -> dict[int, Cell | None]:
    cells: dict[int, Cell | None] = {}
    for index in indices:
        if (cell := cube_of(board, index).cell) is None:
            raise IllegalMoveError(tr("Only cubes on the board can slide."))
        cells[index] = step(cell, by)
    taken = set(cells.values())
    for index, cube in enumerate(board.cubes):
        if index not in indices and (cell := cube.cell) is not None:
            while cell in taken:
                cell = step(cell, by, -1)
            cells[index] = cell
    return cells


def _check(board: Board, cubes: Hand, faces: Faces) -> None:
    changes = enumerate(zip(board.cubes, cubes, strict=True))
    changed = {index: (old, new) for index, (old, new) in changes if old != new}
    check_at_rest(board, changed)
    for old, new in changed.values():
        if new.top != old.top and old.pinned:
            raise IllegalMoveError(
                tr("That {letter} is pinned: it cannot be turned.", letter=old.top.upper())
            )
        if new.top != old.top and faces is Faces.FIXED:
            raise IllegalMoveError(tr("You get what you get: the cubes cannot be turned."))
        if new.top != old.top and faces is Faces.REROLL:
            raise IllegalMoveError(tr("No turning in this game: roll the cube instead."))
        if len(new.top) != 1 or new.top not in new.faces:
            raise IllegalMoveError(tr("That cube has no {letter}.", letter=new.top.upper()))
    cells = [cube.cell for cube in cubes if cube.cell is not None]
    if len(set(cells)) < len(cells):
        raise IllegalMoveError(tr("Two cubes cannot share a cell."))
    if cells and not within_reach(cells):
        raise IllegalMoveError(tr("That is too far from your other cubes."))


def within_reach(cells: list[Cell]) -> bool:
    (left, top), (right, bottom) = bounds(cells)
    return max(right - left, bottom - top) < MAX_SPAN
