"""A Duel match as it stands, and what one seat may know."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.core import SEATS, IllegalMoveError, Seat, other
from game.rules.duel.board import Board, Cube, Status
from game.rules.duel.courses import handicaps_after, has_run
from game.rules.duel.lookup import Overrule
from game.rules.duel.round import STUCK_AFTER_MS, Round
from game.rules.duel.setup import HAND, Contest, Course, Faces, Handicap, Mode, Setup
from game.rules.duel.verdict import Demands
from game.speech import tr


@dataclass(frozen=True)
class Duel:
    setup: Setup
    """The set-up as it stands, with any change that was agreed between rounds."""
    seed: int
    rounds: tuple[Round, ...] = ()
    """The rounds that have been settled."""
    round: Round | None = None
    """The round in play, or None while the table waits for a deal."""
    deals: int = 0

    @property
    def cards(self) -> tuple[int, int]:
        won = [past.result.cards for past in self.rounds if past.result]
        return sum(cards[0] for cards in won), sum(cards[1] for cards in won)

    @property
    def winner(self) -> Seat | None:
        if self.setup.course is not Course.MATCH:
            return 0 if self.setup.course is Course.DAILY and self.is_over else None
        cards = self.cards
        return next((seat for seat in SEATS if cards[seat] >= self.setup.cards), None)

    @property
    def is_over(self) -> bool:
        """Whether the match has ended. The Climb ends without a winner."""
        if self.setup.course is Course.MATCH:
            return self.winner is not None
        return has_run(self.setup, self.rounds)

    @property
    def handicaps(self) -> tuple[Handicap, Handicap]:
        """The handicaps for the round that follows the settled ones."""
        return handicaps_after(self.setup, self.rounds)

    @property
    def overruled(self) -> bool:
        return any(past.overrules for past in self.rounds)

    @property
    def current(self) -> Round:
        if self.round is None:
            raise IllegalMoveError(tr("The cubes have not been dealt."))
        return self.round

    def winning_words(self, seat: Seat) -> tuple[str, ...]:
        """Each word that the seat has won a settled round with, oldest first."""
        words = (word for past in self.rounds for word in past.winning_words(seat))
        return tuple(dict.fromkeys(words))

    def spent(self, seat: Seat) -> tuple[str, ...]:
        """The words that Fresh words forbids the seat in the next deal."""
        return self.winning_words(seat) if self.setup.fresh_words else ()

    @cached_property
    def _views(self) -> dict[Seat, "View"]:
        """A cache of each seat's view, because the table asks for them many times in a frame."""
        return {}


@dataclass(frozen=True)
class View:
    """One seat's side of a round. It holds neither the seed nor the other seat's cubes."""

    seat: Seat
    mode: Mode
    contest: Contest
    demands: Demands
    board: Board
    overrules: tuple[Overrule, ...]
    can_build: bool
    deadline: int | None
    rival_status: Status
    rival_wants_deal: bool
    rival_placed: tuple[Cube, ...] = ()
    """The other seat's placed cubes. They are shown only while that seat asks for a new deal."""
    rival_hand: int = HAND
    is_child: bool = False

    @property
    def can_be_stuck(self) -> bool:
        return self.can_build and self.mode.faces is Faces.FIXED and self.board.ms >= STUCK_AFTER_MS


def view(state: Duel, seat: Seat) -> View:
    if seat not in state._views:
        state._views[seat] = _view(state, seat)
    return state._views[seat]


def _view(state: Duel, seat: Seat) -> View:
    round_ = state.current
    rival = round_.boards[other(seat)]
    return View(
        seat,
        state.setup.mode,
        state.setup.contest,
        round_.demands(seat),
        round_.boards[seat],
        round_.overrules,
        seat in round_.building,
        round_.deadline(seat),
        rival.status,
        rival.wants_deal,
        tuple(cube for cube in rival.cubes if cube.cell is not None and rival.wants_deal),
        len(rival.cubes),
        round_.setup.handicaps[seat].is_child,
    )
