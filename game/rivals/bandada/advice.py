"""The expert as a coach: a hint during a game, and a review after it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rivals.bandada.levels import best_moves, judge_for, moves_for
from game.rivals.bandada.move_words import describe, move_clause
from game.rivals.bandada.reasons import reason
from game.rivals.thinking import Thought
from game.rules.bandada import RIVAL, BandadaMatch, EndTurn, Move, Phase, Table, View, view
from game.rules.core import Seat, other
from game.speech import tr

WORTH_MENTIONING = 0.5
"""A review passes over a move that cost fewer points than this."""


@dataclass(frozen=True)
class Hint:
    move: Move
    what: str
    why: str

    @property
    def text(self) -> str:
        return tr("{move}: {reason}.", move=self.what, reason=self.why)


@dataclass(frozen=True)
class Slip:
    """A move that the expert would not have made, knowing only what the player knew."""

    table: Table
    """The table as it stood before the move."""
    played: Move
    better: Hint
    cost: float
    """The points that the expert expected the move to lose, however the luck then fell."""

    @property
    def text(self) -> str:
        played = move_clause(self.table, self.played)
        return tr("{better}, rather than {played}.", better=self.better.what, played=played)


@dataclass(frozen=True)
class Turn:
    """One seat's draft with its action, its pawn change, or its swap."""

    round: int
    seat: Seat
    phase: Phase
    lead: int
    """The reviewed seat's points less the other's, with all that the turn's end scored."""
    slips: tuple[Slip, ...]

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)


@dataclass(frozen=True)
class Gap:
    """How much better the expert finished on the same solo deal, and why."""

    choices: int
    """The part that the player's choices were expected to cost."""
    luck: int
    """The rest, which came of how the later cards and rerolls happened to fall."""

    @property
    def points(self) -> int:
        return self.choices + self.luck


def gap_to_expert(totals: Sequence[int], experts: Sequence[int], given_away: int) -> Gap | None:
    """The gap between two final margins over the rival, or None if the expert's is no better."""
    gap = (experts[0] - experts[RIVAL]) - (totals[0] - totals[RIVAL])
    if gap <= 0:
        return None
    choices = min(gap, given_away)
    return Gap(choices, gap - choices)


def hint(view: View) -> Thought[Hint]:
    """The expert's move. Where two people share a screen, pass `view.without_bonus()`."""
    if moves_for(view) == (EndTurn(),):
        return Hint(EndTurn(), describe(view.table, EndTurn()), tr("there is nothing left to do"))
    return (yield from _advise(view))


def review(match: BandadaMatch, seat: Seat, shared: bool = False) -> Thought[tuple[Turn, ...]]:
    """Every finished turn of both seats, in order. Only the turns of `seat` have slips.

    `shared` is for two people at one screen; see `cost_of`.
    """
    turns: list[Turn] = []
    slips: list[Slip] = []
    states = match.replay()
    state = next(states)
    opening = state.table
    for move, after in zip(match.moves, states, strict=True):
        yield
        if state.table.seat == seat:
            seen = view(state, seat)
            if (cost := (yield from cost_of(seen, move, shared))) >= WORTH_MENTIONING:
                slips.append(Slip(state.table, move, (yield from _advise(seen, move)), cost))
        state, table = after, after.table
        if table.phase is not Phase.ACTION and not table.confirming:
            totals = table.totals
            lead = totals[seat] - totals[other(seat)]
            turns.append(Turn(opening.round, opening.seat, opening.phase, lead, tuple(slips)))
            opening, slips = table, []
    return tuple(turns)


def cost_of(view: View, played: Move, shared: bool) -> Thought[float]:
    """The points that the expert expects a move to lose.

    On a `shared` screen a hint cannot use the player's bonus card, though the player can. So a
    move costs only what it loses both ways, and neither the hint nor the secret plan is faulted.
    """
    if len(moves_for(view)) == 1:
        return 0
    costs = []
    for each in {view, view.without_bonus()} if shared else {view}:
        values = yield from judge_for("expert", each).values()
        costs.append(max(values.values()) - values[played])
    return min(costs)


def _advise(view: View, played: Move | None = None) -> Thought[Hint]:
    judge = judge_for("expert", view)
    values = yield from judge.values()
    move = best_moves(values)[0]
    why = yield from reason(judge, values, move, played)
    return Hint(move, describe(view.table, move), why)
