"""The expert as a coach: a hint during a game, and a review after it."""

from dataclasses import dataclass

from game.rivals.bandada.judge import Judge, Values
from game.rivals.bandada.levels import best_moves, judge_for, moves_for
from game.rivals.bandada.reasons import describe, reason
from game.rivals.thinking import Thought
from game.rules.bandada import BandadaMatch, EndTurn, Move, Phase, Table, View, view
from game.rules.core import Seat, other

WORTH_MENTIONING = 0.5
"""A review passes over a move that cost fewer points than this."""


@dataclass(frozen=True)
class Hint:
    move: Move
    what: str
    why: str

    @property
    def text(self) -> str:
        return f"{self.what}: {self.why}."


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
        played = describe(self.table, self.played)
        return f"{self.better.what}, rather than {played[0].lower()}{played[1:]}."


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


def hint(view: View) -> Thought[Hint]:
    """The expert's move. Where two people share a screen, pass `view.without_bonus()`."""
    if moves_for(view) == (EndTurn(),):
        return Hint(EndTurn(), describe(view.table, EndTurn()), "there is nothing left to do")
    judge = judge_for("expert", view)
    return (yield from _explain(judge, (yield from judge.values())))


def review(match: BandadaMatch, seat: Seat) -> Thought[tuple[Turn, ...]]:
    """Every finished turn of both seats, in order. Only the turns of `seat` have slips."""
    turns: list[Turn] = []
    slips: list[Slip] = []
    states = match.replay()
    state = next(states)
    opening = state.table
    for move, after in zip(match.moves, states, strict=True):
        yield
        if state.table.seat == seat and (slip := (yield from _slip(view(state, seat), move))):
            slips.append(slip)
        state, table = after, after.table
        if table.phase is not Phase.ACTION and not table.confirming:
            totals = table.totals
            lead = totals[seat] - totals[other(seat)]
            turns.append(Turn(opening.round, opening.seat, opening.phase, lead, tuple(slips)))
            opening, slips = table, []
    return tuple(turns)


def _slip(view: View, played: Move) -> Thought[Slip | None]:
    if isinstance(played, EndTurn):
        return None
    judge = judge_for("expert", view)
    values = yield from judge.values()
    cost = max(values.values()) - values[played]
    if cost < WORTH_MENTIONING:
        return None
    return Slip(view.table, played, (yield from _explain(judge, values, played)), cost)


def _explain(judge: Judge, values: Values, played: Move | None = None) -> Thought[Hint]:
    move = best_moves(values)[0]
    why = yield from reason(judge, values, move, played)
    return Hint(move, describe(judge.table, move), why)
