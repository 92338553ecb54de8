"""Spelling a word a letter at a time, from the keyboard or the strip of the alphabet.

Every letter takes exactly one cell, with a cube or else as a gap, so the board never comes to
read another word than the one that was spelt.
"""

from contextlib import suppress
from functools import lru_cache

from game.rules.core import IllegalMoveError
from game.rules.duel import (
    ACROSS,
    DOWN,
    Arrange,
    Board,
    Cell,
    Cube,
    Faces,
    Grid,
    Place,
    Shift,
    TakeBack,
    find_letter,
    findable,
    run_through,
    step,
    top_letter,
)
from game.scenes.duel.model.builder import Builder, Remark
from game.speech import tr


class Speller:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._before: int | None = None
        """The letters that lie before the cube that is to be crossed; None if there is no room."""
        self._edits = -1

    @property
    def crossing(self) -> str:
        """The letter under the cursor, if the word that is being spelt has yet to reach it."""
        builder = self._builder
        return builder.board.grid.get(builder.cursor, "") if builder.edits == self._edits else ""

    @property
    def letters(self) -> str:
        """The letters that can be picked next: those that the hand can make, or are there."""
        builder = self._builder
        at_cursor = builder.board.grid.get(builder.cursor, "")
        return _findable(builder.board.cubes, builder.free_cell) + at_cursor

    @property
    def _spelt(self) -> Grid:
        return {**self._builder.pencil.gaps, **self._builder.board.grid}

    def cross_at(self, cell: Cell) -> None:
        """The next word goes through this cube, wherever in the word its letter comes."""
        builder, grid = self._builder, self._spelt
        builder.point_at(cell)
        builder.say(None)
        if free := [way for way in (ACROSS, DOWN) if len(run_through(grid, cell, way)) == 1]:
            if builder.direction not in free:
                builder.switch_direction()
            self._before, self._edits = 0, builder.edits

    def spell(self, letter: str, cube: int | None = None) -> None:
        """With the `cube` that the player has chosen, or else one that is found for them."""
        builder, pencil = self._builder, self._builder.pencil
        if self.crossing and (self._before is None or letter != self.crossing):
            self._spell_before(letter, cube)
            return
        cell, there = builder.cursor, builder.board.grid.get(builder.cursor)
        if cube is None and pencil.reads_past(cell, letter):
            return
        if there and there != letter and pencil.wants(builder.free_cell, letter):
            cell, there = builder.free_cell, None  # Only the faint letters are being copied.
        if there != letter:
            self._write(letter, cell, cube)
        builder.point_at(step(cell, builder.direction), after=None if there == letter else cell)

    def pick(self, letter: str) -> None:
        """Spell a letter from the alphabet. One that cannot be had is refused, with no gap."""
        builder = self._builder
        if letter in self.letters:
            if not self.crossing and builder.board.grid.get(builder.cursor, letter) != letter:
                builder.point_at(builder.free_cell)  # Like a clicked cube, it replaces none.
            self.spell(letter)
        else:
            builder.say(Remark(tr("Your cubes have no {letter} to spare.", letter=letter.upper())))

    def fill_gap(self, cube: int, face: str | None = None) -> bool:
        """Put a loose cube in the first gap that it can fill, and leave the cursor alone."""
        builder, crossing = self._builder, self.crossing
        one = builder.board.cubes[cube]
        faces = face or (one.faces if builder.faces_of(cube) is Faces.TURN else one.top)
        gap = next((gap for gap in builder.pencil.gaps.items() if gap[1] in faces), None)
        if gap:
            builder.play(Place(builder.seat, cube, *gap))
            self._fill_forced_gaps()
            self._edits = builder.edits if crossing else -1
        return gap is not None

    def _spell_before(self, letter: str, cube: int | None) -> None:
        """What has been spelt so far slides back a cell, to keep its end against the crossing."""
        builder, anchor = self._builder, self._builder.cursor
        back = step((0, 0), builder.direction, -1)
        *spelt, room = (step(anchor, back, n + 1) for n in range((self._before or 0) + 1))
        clear = self._before is not None and room not in self._spelt and builder.reaches(room)
        cubes = builder.cubes_on(spelt)
        if clear and not any(map(builder.board.is_rolling, cubes)):
            builder.pencil.slide_gaps(spelt, back)
            if cubes:
                builder.play(Shift(builder.seat, cubes, back))
            self._write(letter, step(anchor, back), cube)
            builder.point_at(anchor, after=step(anchor, back))
            self._before = len(spelt) + 1
        else:
            self._before = None
            builder.say(
                Remark(
                    tr(
                        "There is no room for the word there. Cross another cube, or move the "
                        "cursor."
                    )
                )
            )
        self._edits = builder.edits

    def _write(self, letter: str, cell: Cell, cube: int | None) -> None:
        builder = self._builder
        move = self._find(letter, cell) if cube is None else Place(builder.seat, cube, cell, letter)
        if not (move and builder.play(move)):
            if in_the_way := builder.cubes_on([cell]):
                builder.play(TakeBack(builder.seat, in_the_way))
            builder.pencil.leave_gap(cell, letter)
            builder.sound("tick")
        self._fill_forced_gaps()

    def _fill_forced_gaps(self) -> None:
        """As cubes are used up, a gap may come to have only one that can fill it."""
        builder = self._builder
        for cell, letter in list(builder.pencil.gaps.items()):
            if len(cubes := holders(builder, letter, Faces.TURN)) == 1:
                if builder.play(Place(builder.seat, cubes[0], cell, letter)):
                    self._fill_forced_gaps()
                return

    def _find(self, letter: str, cell: Cell) -> Place | Arrange | None:
        builder = self._builder
        if builder.player.find_letters:
            with suppress(IllegalMoveError):
                return find_letter(builder.view, cell, letter)
        if on_top := top_letter(builder.view, cell, letter):
            return on_top
        cubes = holders(builder, letter, Faces.TURN)
        # With only one cube that has the letter, there is nothing for the player to choose.
        return Place(builder.seat, cubes[0], cell, letter) if len(cubes) == 1 else None


def holders(builder: Builder, letter: str, faces: Faces) -> list[int]:
    """The loose cubes that could come to show a letter in this way."""
    having = (cube for cube in builder.loose if letter in builder.board.cubes[cube].faces)
    return [cube for cube in having if builder.faces_of(cube) is faces]


@lru_cache(maxsize=4)
def _findable(cubes: tuple[Cube, ...], cell: Cell) -> str:
    return findable(Board(cubes), cell)
