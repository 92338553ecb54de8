"""One round: whose clock runs, when it ends, and who gets the cards."""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, reduce

from game.rules.core import SEATS, Seat, leader, other, with_item
from game.rules.duel.board import Board, Status
from game.rules.duel.grid import Rows, from_rows
from game.rules.duel.lookup import Lookup, Overrule
from game.rules.duel.moves import Deal
from game.rules.duel.setup import HAND, Contest, Course, Faces, Handicap, Setup
from game.rules.duel.verdict import Demands, Verdict, verdict_on

STUCK_AFTER_MS = 60_000
"""With fixed faces, nobody may be stuck before this."""
GRACE_MS = 60_000
"""How long the other seat may go on once one is stuck."""


class Ending(Enum):
    BANANAS = "bananas"
    BAD_WORD = "bad word"
    COUNT = "count"
    """Nobody finished with fixed faces, so the best grids are compared."""
    NOBODY = "nobody"
    CONCEDED = "conceded"


@dataclass(frozen=True)
class RoundResult:
    ending: Ending
    winner: Seat | None = None
    caller: Seat | None = None
    verdict: Verdict | None = None
    """The verdict on the caller's grid or, when cubes were counted, on the winner's best."""
    bonus: int = 0
    """The extra cards that the winner gets for rhymes."""

    @property
    def cards(self) -> tuple[int, int]:
        won = 1 + self.bonus
        return (won if self.winner == 0 else 0), (won if self.winner == 1 else 0)


@dataclass(frozen=True)
class Round:
    setup: Setup
    """The match's set-up, with the handicaps that hold for this round."""
    deal: Deal
    boards: tuple[Board, ...]
    starter: Seat = 0
    """Who goes first when taking turns."""
    answers: Lookup = field(default_factory=Lookup)
    overrules: tuple[Overrule, ...] = ()
    result: RoundResult | None = None
    time_limit: int | None = None
    spent: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """With Fresh words, the words that each seat may not use in this round, oldest first."""

    @property
    def lookup(self) -> Lookup:
        """The dictionary's answers so far, as the table has amended them."""
        return reduce(Lookup.overruled, self.overrules, self.answers)

    @cached_property
    def building(self) -> tuple[Seat, ...]:
        """The seats that may handle their cubes now."""
        if self.result:
            return ()
        order = (self.starter, other(self.starter))
        seats = tuple(seat for seat in order if self.boards[seat].status is Status.BUILDING)
        return seats[:1] if self.setup.contest is Contest.TURNS else seats

    @cached_property
    def ms(self) -> int:
        """The time that the table shows: the caller's once there is one, or else the longest."""
        if self.result and self.result.caller is not None:
            return self.boards[self.result.caller].ms
        return max(self.boards[seat].ms for seat in self.building or SEATS)

    def deadline(self, seat: Seat) -> int | None:
        """The time on a seat's clock at which it must stop, or None if it may take its time."""
        rival = self.boards[other(seat)]
        if rival.status is Status.STUCK:
            return rival.ms + GRACE_MS
        return rival.ms if rival.status is Status.CALLED else self.time_limit

    def rung(self, seat: Seat) -> Handicap:
        """A seat's handicap as it was dealt. The dealer may pin fewer cubes than were asked for."""
        wanted, pins = self.setup.handicaps[seat], len(self.deal.pinned[seat])
        return wanted if pins == wanted.pins else replace(wanted, pins=pins)

    def forgives(self, seat: Seat) -> bool:
        """Whether a call with a bad word costs this seat nothing."""
        return self.setup.contest is Contest.PRACTICE or self.setup.handicaps[seat].forgiven

    def allows_hints(self, seat: Seat) -> bool:
        if self.setup.course is Course.CLIMB:
            return False
        return self.setup.contest is Contest.PRACTICE or self.setup.handicaps[seat].hints

    def is_unaided_win(self, seat: Seat) -> bool:
        """Whether the seat won with a good grid and without help. Only such a win sets a record."""
        return bool(self.winning_words(seat)) and not self.was_helped(seat)

    def was_helped(self, seat: Seat) -> bool:
        """Whether the seat took a hint, or the table overruled the dictionary."""
        return bool(self.overrules) or self.boards[seat].hinted

    def winning_words(self, seat: Seat) -> tuple[str, ...]:
        """The words of the grid with which a seat won. A card from a rival's slip has none."""
        result = self.result
        if not (result and result.winner == seat and result.verdict and result.verdict.valid):
            return ()
        return tuple(word.text for word in result.verdict.words)

    def demands(self, seat: Seat) -> Demands:
        mode, handicap = self.setup.mode, self.setup.handicaps[seat]
        return Demands(
            self.deal.theme,
            handicap.min_length,
            handicap.familiar_only,
            mode.rhymes,
            mode.every_pair,
            handicap.hand,
            frozenset(self.spent[seat]),
        )

    def verdict(self, seat: Seat) -> Verdict:
        """The verdict on a seat's board, by what the dictionary and the table have said so far."""
        return verdict_on(self.boards[seat].grid, self.demands(seat), self.lookup)

    def partial_verdict(self, seat: Seat, rows: Rows) -> Verdict:
        """The verdict on a grid that need not use every cube."""
        grid = from_rows(rows)
        return verdict_on(grid, replace(self.demands(seat), cubes=len(grid)), self.lookup)

    def heard(self, answers: Lookup) -> "Round":
        return replace(self, answers=self.answers | answers)

    def with_board(self, seat: Seat, board: Board) -> "Round":
        return replace(self, boards=with_item(self.boards, seat, board))


def recounted(round_: Round, seat: Seat, grids: tuple[Rows, ...]) -> Round:
    """Take the biggest valid one of `grids` as the seat's best. A complete grid wins at once."""
    by_size = sorted(grids, key=lambda rows: len(from_rows(rows)), reverse=True)
    best = next((rows for rows in by_size if round_.partial_verdict(seat, rows).valid), ())
    board = replace(round_.boards[seat], best=best)
    if board.count == len(board.cubes) and seat in round_.building and round_.verdict(seat).valid:
        board = replace(board, status=Status.CALLED)
    return round_.with_board(seat, board)


def decided(round_: Round) -> Round:
    """Work the result out afresh, so that the card follows any overrule."""
    return replace(round_, result=_result(round_))


def _result(round_: Round) -> RoundResult | None:
    statuses = [board.status for board in round_.boards]
    if Status.CONCEDED in statuses:
        return RoundResult(Ending.CONCEDED, other(statuses.index(Status.CONCEDED)))
    callers = [seat for seat in SEATS if statuses[seat] is Status.CALLED]
    callers.sort(key=lambda seat: round_.boards[seat].ms)
    waiting = Status.BUILDING in statuses
    if not callers:
        return None if waiting else _unfinished(round_)
    caller, verdict = callers[0], round_.verdict(callers[0])
    if verdict.bad_words:
        rival = None if statuses[other(caller)] is Status.ABSENT else other(caller)
        return RoundResult(Ending.BAD_WORD, rival, caller, verdict)
    if waiting and round_.setup.contest is Contest.TURNS:
        return None
    return RoundResult(Ending.BANANAS, caller, caller, verdict, len(verdict.rhyme_pairs))


def _unfinished(round_: Round) -> RoundResult:
    setup = round_.setup
    counts = [0 if board.status is Status.GAVE_UP else board.count for board in round_.boards]
    if setup.mode.faces is not Faces.FIXED or setup.contest is Contest.PRACTICE or not any(counts):
        return RoundResult(Ending.NOBODY)
    # The fewest cubes left wins, but a small hand does not win with no grid at all.
    left = [len(b.cubes) - n if n else HAND for b, n in zip(round_.boards, counts, strict=True)]
    if (winner := leader([-cubes for cubes in left])) is None:
        return RoundResult(Ending.COUNT)
    verdict = round_.partial_verdict(winner, round_.boards[winner].best)
    return RoundResult(Ending.COUNT, winner, None, verdict, len(verdict.rhyme_pairs))
