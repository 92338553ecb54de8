"""One seat at work on one deal: its cursor, and the moves that its devices can ask for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.rules import duel
from game.rules.core import Chance, IllegalMoveError, Seat
from game.rules.duel import ACROSS, DOWN, Cell, Faces, Flaw, step
from game.scenes.common.spelling import did_you_mean
from game.scenes.duel.drawing.camera import WIDEST_VIEW, Camera, span, with_room
from game.scenes.duel.drawing.layout import Tray, layout_of
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.model.pencil import Pencil
from game.speech import tr
from game.storage import Player
from game.storage.sitting import ANY_DEVICE, TOUCH
from game.ui import KEYBOARD, POINTER, Box, Scene
from game.ui.motion import Motion
from game.words import Referee
from game.words.themes import word_on

_PAUSE_SECONDS = 1.2
_SOUNDS: dict[type, str] = {
    **dict.fromkeys((duel.Place, duel.Arrange, duel.Shift), "place"),
    **dict.fromkeys((duel.TakeBack, duel.Undo), "take-back"),
    duel.Turn: "turn",
    duel.Roll: "roll",
}


class SeatAction(NamedTuple):
    """One of the buttons under a seat's cubes."""

    key: str
    """It names the control and, if there is one, the rebindable key."""
    label: str
    icon: str
    use: Callable[[], object] | None
    fresh: bool = False
    """It has just been offered, so it is the first that Tab reaches."""


@dataclass(frozen=True, eq=False)
class Remark:
    """What the table has just told this seat."""

    text: str
    refusal: bool = True
    cubes: frozenset[int] = frozenset()
    """The cubes that it is about."""
    topic: str = ""
    """Lets a mode offer a button that answers it."""
    bad_word: duel.BadWord | None = None


class Builder:
    def __init__(self, table: Scene, live: LiveMatch, seat: Seat) -> None:
        self._table, self.live, self.seat = table, live, seat
        self._deal = live.state.deals
        self.layout = layout_of(Box(0, 0, 620, 640), self.tray)
        self.camera = Camera()
        self.cursor: Cell = (0, 0)
        self.direction = ACROSS
        self.remark: Remark | None = None
        self.pencil = Pencil()
        self.edits = 0
        """Goes up at every move of a cube or the cursor."""
        self._last_placed: Cell | None = None
        self._shuffles = 0
        self._still_for = 0.0
        """The seconds since this seat's last move."""

    @property
    def dealt(self) -> bool:
        """The deal that this builder works on is still on the table."""
        return self.live.state.round is not None and self.live.state.deals == self._deal

    @property
    def player(self) -> Player:
        return self.live.players[self.seat]

    @property
    def board(self) -> duel.Board:
        return self.live.round.boards[self.seat]

    @property
    def view(self) -> duel.View:
        return self.live.view(self.seat)

    @property
    def is_active(self) -> bool:
        """A person may build here now, so there is a cursor."""
        return self.seat in self.live.round.building and not self.player.level

    @property
    def device(self) -> str:
        """The device whose controls are shown."""
        return self.live.app.last_device if self.player.seat == ANY_DEVICE else self.player.seat

    @property
    def tray(self) -> Tray:
        cubes, faces = len(self.board.cubes), self.live.state.setup.mode.faces
        if self.player.find_letters and faces is Faces.TURN:
            alphabet = "" if self.device == KEYBOARD else self.live.language.letters.alphabet
            return Tray(cubes, side_faces=False, finds=True, strip=alphabet)
        return Tray(cubes, side_faces=faces is not Faces.FIXED)

    @property
    def spent_words(self) -> tuple[str, ...]:
        """With Fresh words, those that this seat may not use again, in the order of their use."""
        return self.live.round.spent[self.seat]

    @property
    def pencilled(self) -> str:
        """The faint letter that is to be placed next, if there is one."""
        cell = next(iter(self.pencil.gaps), self.cursor)
        return "" if cell in self.board.grid else self.pencil.marks.get(cell, "")

    @property
    def loose(self) -> list[int]:
        return [index for index, cube in enumerate(self.board.cubes) if cube.cell is None]

    @property
    def verdict(self) -> duel.Verdict:
        """The referee's verdict on the grid as it stands."""
        demands = self.live.round.demands(self.seat)
        return _verdict(tuple(self.board.grid.items()), demands, self.live.referee)

    @property
    def rare_words(self) -> list[duel.Word]:
        """The words that Mark my words gives a question mark, and not a tick."""
        words = self.verdict.words if self.player.mark_words else ()
        return [word for word in words if self.live.referee.is_rare(word.text)]

    @property
    def free_cell(self) -> Cell:
        """The cursor's cell, or the first after it that has no cube."""
        cell, grid = self.cursor, self.board.grid
        while cell in grid:
            cell = step(cell, self.direction)
        return cell

    def faces_of(self, cube: int) -> Faces:
        """How this cube comes to show another letter."""
        return Faces.FIXED if self.board.cubes[cube].pinned else self.live.state.setup.mode.faces

    def cubes_on(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return tuple(cube for cube in map(self.board.cube_at, cells) if cube is not None)

    def lay_out(self, panel: Box, on_right: bool, motion: Motion) -> None:
        self.layout = layout_of(panel, self.tray, on_right, bool(self.spent_words))
        if self._shuffles:
            slots = Chance.of("tray", self._shuffles).shuffled(self.layout.slots)
            self.layout = replace(self.layout, slots=slots)
        grid, wanted = self.board.grid, []
        needed = [*with_room(grid), *self.pencil.marks]
        if self.is_active or not grid:
            needed.append(self.cursor)
            clicked = self.device in (POINTER, TOUCH) and not self._last_placed
            if clicked and self.loose and self.cursor not in grid:
                wanted = with_room([self.cursor])  # The next click may need to be further out.
        self.camera.follow(motion, self.layout.well, needed, wanted)

    def shuffle_tray(self) -> None:
        self._shuffles += 1
        self.sound("shuffle")

    def sound(self, name: str) -> None:
        pan = 0 if len(self.live.players) == 1 else 1.2 * self.seat - 0.6
        self.live.app.speaker.play(name, pan)

    def use(self, action: SeatAction) -> None:
        if action.use and self.dealt and self.view.can_build:
            action.use()

    def say(self, remark: Remark | None) -> None:
        self.remark = remark
        if remark and remark.refusal:
            self.sound("refuse")

    def guide(self, word: str, cells: Sequence[Cell], shown: int) -> None:
        """Pencil a word in, with so many of its missing letters, and go to the first of those."""
        if missing := self.pencil.guide(word, cells, shown, self.board.grid):
            self.direction = step(cells[1], cells[0], -1)
            self.point_at(missing)

    def play(self, move: duel.Move) -> bool:
        """Try a move. If the rules refuse it, say why."""
        try:
            self.live.play(move)
        except duel.NotYetError as error:
            self._not_yet(error)
        except IllegalMoveError as error:
            self.say(Remark(str(error)))
        else:
            self.remark, self.edits, self._still_for = None, self.edits + 1, 0
            if sound := _SOUNDS.get(type(move)):
                self.sound(sound)
            if self.dealt:
                self.pencil.follow(self.board.grid)
                if not self.reaches(self.cursor):
                    self.point_at(min(self.board.grid))
            return True
        return False

    def reaches(self, cell: Cell) -> bool:
        return duel.within_reach([*self.board.grid, cell])

    def point_at(self, cell: Cell, after: Cell | None = None) -> None:
        """Put the cursor on a cell. `after` is the cell that has just been written in, if any."""
        if self.reaches(cell):
            self.cursor, self._last_placed, self.edits = cell, after, self.edits + 1

    def steer_to(self, cell: Cell) -> None:
        """Move the cursor, but never so far from the grid that its cubes would shrink further."""
        view = with_room(self.board.grid) or [cell]
        limits = (max(WIDEST_VIEW, cells) for cells in span([*view, self.cursor]))
        if all(cells <= most for cells, most in zip(span([*view, cell]), limits, strict=True)):
            self.point_at(cell)

    def place(self, cube: int, face: str | None = None, cell: Cell | None = None) -> bool:
        """Put a cube down, by default on the next free cell, and go on to the one after."""
        cell = cell or self.free_cell
        if not self.play(duel.Place(self.seat, cube, cell, face)):
            return False
        for way in (ACROSS, DOWN):  # A word that is being dragged downwards goes on downwards.
            if self._last_placed == step(cell, way, -1):
                self.direction = way
        self.cursor = cell
        self.point_at(self.free_cell, after=cell)
        return True

    def change_face(self, index: int, by: int = 1) -> None:
        """Turn a cube to its next face, or roll it, as the mode has it."""
        cube = self.board.cubes[index]
        if self.live.state.setup.mode.faces is not Faces.REROLL:
            face = cube.faces[(cube.faces.index(cube.top) + by) % len(cube.faces)]
            self.play(duel.Turn(self.seat, index, face))
        elif not self.board.is_rolling(index):
            self.play(duel.Roll(self.seat, index))

    def take_back(self) -> None:
        """Take back what was just written, or else what is under the cursor or before it."""
        written = {*self.board.grid, *self.pencil.gaps}
        cells = (self._last_placed, self.cursor, step(self.cursor, self.direction, -1))
        cell = next((cell for cell in cells if cell and cell in written), None)
        if cell is None:
            self.say(Remark(tr("Move the cursor to the cube that you want back.")))
        elif self.play(duel.TakeBack(self.seat, self.cubes_on([cell]))):
            self.pencil.rub_out([cell])
            self.point_at(cell)

    def slide_word(self, by: Cell) -> None:
        """Slide the word under the cursor, or else the one that ends before it."""
        grid = self.board.grid
        cell = self.cursor if self.cursor in grid else step(self.cursor, self.direction, -1)
        runs = [duel.run_through(grid, cell, way) for way in (self.direction, self.direction[::-1])]
        cubes = self.cubes_on(runs[0] if len(runs[0]) > 1 else runs[1])
        if not cubes:
            self.say(Remark(tr("Move the cursor to the word that you want to slide.")))
        elif self.play(duel.Shift(self.seat, cubes, by)):
            self.pencil.rub_out()
            self.point_at(step(self.cursor, by))

    def switch_direction(self) -> None:
        self.direction = DOWN if self.direction == ACROSS else ACROSS
        self.point_at(self.cursor)

    def clear(self) -> None:
        if self.play(duel.TakeBack(self.seat, self.cubes_on(self.board.grid))):
            self.point_at((0, 0))
            self.direction, self.pencil = ACROSS, Pencil()

    def undo(self) -> None:
        before = self.board.grid
        if self.play(duel.Undo(self.seat)):
            self.pencil.rub_out()
            if len(emptied := before.keys() - self.board.grid) == 1:
                self.point_at(emptied.pop())

    def call_bananas(self) -> None:
        self.play(duel.call(self.view, self.live.referee))

    def query_rare_words(self, seconds: float) -> None:
        """A rare word may be a slip for a common one. It is queried once the player pauses."""
        was_still, self._still_for = self._still_for, self._still_for + seconds
        if was_still < _PAUSE_SECONDS <= self._still_for and not self.remark and self.rare_words:
            word = self.rare_words[-1].text
            self.say(Remark(tr("{word} counts, but it is rare.", word=word.upper()), refusal=False))
            self._suggest_for(word)
            self._table.dirty = True

    def _suggest_for(self, word: str) -> None:
        question = did_you_mean(word, self.live.referee)
        self._table.think(("spelling", self.seat), question, partial(self._add_to, self.remark))

    def _not_yet(self, error: duel.NotYetError) -> None:
        verdict = error.verdict
        if not verdict.problems:
            bad = verdict.bad_words[0]
            self.say(
                Remark(str(error), True, frozenset(self.cubes_on(bad.word.cells)), bad_word=bad)
            )
            self._suggest_for(bad.word.text)
            return
        problem = verdict.problems[0]
        text = problem.message
        if problem.flaw is Flaw.THEME and word_on(self.view.demands.theme or ""):
            text = tr("Your grid needs the word {word}.", word=self.live.theme_name)
        elif problem.flaw is Flaw.THEME:
            text += " " + tr('If you think one does, choose "It fits!"')
        cubes = self.loose if problem.flaw is Flaw.UNFINISHED else self.cubes_on(problem.cells)
        self.say(Remark(text, True, frozenset(cubes), problem.flaw.value))

    def _add_to(self, remark: Remark | None, more: str) -> None:
        if remark and remark is self.remark and more:
            self.remark = replace(remark, text=remark.text + more)


@lru_cache(maxsize=4)
def _verdict(
    grid: tuple[tuple[Cell, str], ...], demands: duel.Demands, referee: Referee
) -> duel.Verdict:
    """The verdict is cached, as it is asked for in every frame and a grid seldom changes."""
    return duel.judge(dict(grid), demands, referee)
