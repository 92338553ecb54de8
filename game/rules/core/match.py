"""One owner of history, undo and replay for every game."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, Self, TypeVar

from game.rules.core.errors import IllegalMoveError
from game.speech import tr

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")


def _never_undoable(before: object, move: object, after: object) -> bool:
    return False


def _never_joined(first: object, second: object) -> None:
    return None


def _whole_setup(setup: SetupT, seed: int) -> SetupT:
    return setup


@dataclass(frozen=True)
class Rules(Generic[SetupT, StateT, MoveT]):
    """A game, as pure functions over frozen values."""

    name: str
    start: Callable[[SetupT, int], StateT]
    apply: Callable[[StateT, MoveT], StateT]
    is_over: Callable[[StateT], bool]
    undoable: Callable[[StateT, MoveT, StateT], bool] = _never_undoable
    """Whether a move may be taken back, given the states before and after it.

    By default none may, so that a forgotten case never lets a player peek at a roll and undo it.
    """
    narrow: Callable[[SetupT, int], SetupT] = _whole_setup
    """Cuts a set-up down to what a match with this seed uses, such as 12 birds of a big deck."""
    join: Callable[[MoveT, MoveT], MoveT | None] = _never_joined
    """Merges two moves in a row into one, such as two waits, or gives None to keep both."""


class Match(Generic[SetupT, StateT, MoveT]):
    """A set-up, a seed and the moves so far. Everything else follows from those three."""

    def __init__(
        self,
        rules: Rules[SetupT, StateT, MoveT],
        setup: SetupT,
        seed: int,
        moves: Iterable[MoveT] = (),
    ) -> None:
        self.rules = rules
        self.setup = rules.narrow(setup, seed)
        self.seed = seed
        self._state = rules.start(self.setup, seed)
        self._moves: list[MoveT] = []
        self._earlier: list[StateT] = []  # These are the states that undo can still reach.
        self._before_last: StateT | None = None
        for move in moves:
            self.play(move)

    @property
    def state(self) -> StateT:
        return self._state

    @property
    def moves(self) -> tuple[MoveT, ...]:
        return tuple(self._moves)

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def play(self, move: MoveT) -> StateT:
        """Make a move. An illegal one raises `IllegalMoveError` and changes nothing."""
        before, after = self._state, self.rules.apply(self._state, move)
        if self.rules.undoable(before, move, after):
            self._earlier.append(before)
        else:
            self._earlier.clear()
        if joined := self._joined_to_last(move, after):
            self._moves[-1] = joined
        else:
            self._moves.append(move)
            self._before_last = before
        self._state = after
        return after

    def _joined_to_last(self, move: MoveT, after: StateT) -> MoveT | None:
        """The last move merged with this one, if the merged move leads to the same state."""
        if self._before_last is None:
            return None
        joined = self.rules.join(self._moves[-1], move)
        if joined and self.rules.apply(self._before_last, joined) == after:
            return joined
        return None

    def branch(self) -> Self:
        """The same match so far, to be played on without changing this one."""
        twin = copy(self)
        twin._moves, twin._earlier = list(self._moves), list(self._earlier)
        return twin

    def undo(self) -> StateT:
        if not self._earlier:
            raise IllegalMoveError(tr("There is nothing to undo: rolls and reveals are final."))
        self._moves.pop()
        self._before_last = None
        self._state = self._earlier.pop()
        return self._state

    def replay(self) -> Iterator[StateT]:
        """The opening state, then the state after each move."""
        opening = self.rules.start(self.setup, self.seed)
        return accumulate(self.moves, self.rules.apply, initial=opening)
