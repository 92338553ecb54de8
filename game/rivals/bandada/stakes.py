"""A move's value, taken apart: what it does for each card, at once and in the end."""

from statistics import fmean
from typing import NamedTuple

from game.rivals.bandada.judge import Card, Judge
from game.rivals.bandada.positions import Position
from game.rivals.bandada.worth import Worth, higher, points
from game.rivals.thinking import Thought
from game.rules.bandada import Bonus, Draft, Move, View, find_bird
from game.rules.core import other


class Stake(NamedTuple):
    card: Card
    sign: int
    """1 if its points are the chooser's, and -1 if they are the opponent's."""


class Prospect(NamedTuple):
    """What a move does for each card.

    Every figure is an average over any rerolls, with the rest of the action played by the judge.
    """

    move: Move
    at_once: dict[Stake, float]
    """The change in what each card shows."""
    by_the_end: dict[Stake, float]
    """The change in what each card shows, once the whole action is over."""
    worth: dict[Stake, float]
    """Each card's share of the move's value."""
    rest: float
    """The part of the move's value that comes from later drafts, and in solo from a corner."""
    by_luck: bool


def stakes_at(view: View) -> list[Stake]:
    table = view.table
    return [
        Stake(card, 1 if seat == view.seat else -1)
        for seat in table.setup.players
        for card in table.scorers(seat)
    ] + ([Stake(view.bonus, 1)] if view.bonus else [])


def prospect(judge: Judge, move: Move, value: float) -> Thought[Prospect]:
    table, seat = judge.table, judge.view.seat
    outcomes = judge.outcomes(move)
    ends = yield from (yield from judge.plan_after(move)).ends(outcomes)
    stakes, drafted = stakes_at(judge.view), table.acting_bird
    if isinstance(move, Draft):
        drafted = find_bird(table.row, move.bird)
        stakes.append(Stake(drafted, 1))
    at_once, by_the_end, worth = {}, {}, {}
    for stake in stakes:
        shown = yield from _shown(stake.card)
        now = shown.at(judge.position)
        at_once[stake] = fmean(map(shown.at, outcomes)) - now
        by_the_end[stake] = (yield from _mean(shown, ends)) - now
        owner = seat if stake.sign > 0 else other(seat)
        earnings = yield from judge.earnings(stake.card, owner, judge.future)
        if stake.card is drafted and table.setup.scores_drafts:
            earnings += shown
        worth[stake] = stake.sign * (yield from _mean(earnings, ends))
    return Prospect(move, at_once, by_the_end, worth, value - sum(worth.values()), len(ends) > 1)


def _shown(card: Card) -> Thought[Worth]:
    if not isinstance(card, Bonus):
        return (yield from points(card.score))
    first, second = card.either
    return higher((yield from points(first)), (yield from points(second)))


def _mean(worth: Worth, odds: dict[Position, float]) -> Thought[float]:
    total = 0.0
    for position, chance in odds.items():
        total += chance * worth.at(position)
        yield
    return total
