"""A Duel match as it stands, the seeded deal, and what one seat may know."""

from dataclasses import dataclass

from game.rules.core import SEATS, Chance, IllegalMoveError, Seat, other
from game.rules.duel.board import Board, Status
from game.rules.duel.lookup import Overrule
from game.rules.duel.moves import Deal
from game.rules.duel.round import STUCK_AFTER_MS, Round
from game.rules.duel.setup import HAND, Contest, Faces, Mode, Setup
from game.rules.duel.verdict import Demands


@dataclass(frozen=True)
class Duel:
    setup: Setup
    seed: int
    rounds: tuple[Round, ...] = ()
    """Those that are settled."""
    round: Round | None = None
    """None while the table waits for a deal."""
    deals: int = 0

    @property
    def cards(self) -> tuple[int, int]:
        won = [past.result.cards for past in self.rounds if past.result]
        return sum(cards[0] for cards in won), sum(cards[1] for cards in won)

    @property
    def winner(self) -> Seat | None:
        cards = self.cards
        return next((seat for seat in SEATS if cards[seat] >= self.setup.cards), None)

    @property
    def overruled(self) -> bool:
        return any(past.overrules for past in self.rounds)

    @property
    def current(self) -> Round:
        if self.round is None:
            raise IllegalMoveError("The cubes have not been dealt.")
        return self.round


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

    @property
    def can_be_stuck(self) -> bool:
        return self.can_build and self.mode.faces is Faces.FIXED and self.board.ms >= STUCK_AFTER_MS


def view(state: Duel, seat: Seat) -> View:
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
    )


def propose_deal(state: Duel, attempt: int = 0) -> Deal:
    """Mix and roll the cubes. A dealer that does not like the hands asks for the next attempt."""
    chance = Chance.of(state.seed, "deal", state.deals, attempt)
    cubes = chance.shuffled(state.setup.cubes)
    tops = "".join(chance.pick(cube) for cube in cubes)
    return Deal((cubes[:HAND], cubes[HAND:]), (tops[:HAND], tops[HAND:]), _theme_card(state))


def _theme_card(state: Duel) -> str | None:
    if not state.setup.mode.themed:
        return None
    pack, card = divmod(len(state.rounds), len(state.setup.themes))
    return Chance.of(state.seed, "themes", pack).shuffled(state.setup.themes)[card]
