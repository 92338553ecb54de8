"""Looking ahead for the player: the margin that a game is heading for, and a bird's ceiling."""

from itertools import pairwise, product
from statistics import fmean

from game.rivals.bandada.advice import cost_of
from game.rivals.bandada.forecast import Future, Kind, drift
from game.rivals.bandada.judge import Judge
from game.rivals.bandada.plans import Glance, best_of_row
from game.rivals.bandada.positions import THROWS, choices, position_of, slots
from game.rivals.bandada.worth import Worth, most_points
from game.rivals.thinking import Thought
from game.rules.bandada import RIVAL, BandadaMatch, Bird, Op, Pass, Phase, State, Table, view
from game.rules.bandada.track import rival_card_corners
from game.rules.core import other, with_item

_OVERLOOKED = {Kind.DRAFT: 2.5, Kind.WEATHER: 0.8}
"""The points that the expert makes of such a turn beyond the forecast, fitted to its games."""


def expected_margins(match: BandadaMatch, shared: bool = False) -> Thought[list[float]]:
    """The first seat's final margin, as expected at the start and after each move.

    Only luck, or the other seat's mistake, can raise it. So it is estimated afresh just before
    each roll or reveal, and worked backwards from there by what each move cost.
    """
    states = list(match.replay())
    margins = [(yield from _estimate(states[-1]))]
    for (before, after), move in reversed(list(zip(pairwise(states), match.moves, strict=True))):
        if _has_luck(before, after):
            margins.append((yield from _estimate(before)))
        else:
            seat = before.table.seat
            cost = yield from cost_of(view(before, seat), move, shared)
            margins.append(margins[-1] + (cost if seat == 0 else -cost))
    return margins[::-1]


def _has_luck(before: State, after: State) -> bool:
    table = after.table
    shows_rivals_card = table.is_over and table.setup.solo and not table.rival_card
    return before.chance != after.chance or before.pile != after.pile or shows_rivals_card


def _estimate(state: State) -> Thought[float]:
    first, second = state.table.totals
    if state.table.is_over:
        return first - second
    return first - second + (yield from _Onlooker(state).to_come())


class _Onlooker(Judge):
    """Sees both players' bonus cards, but no more of the pile or the rolls than they do."""

    def __init__(self, state: State) -> None:
        setup, seat = state.table.setup, state.table.seat
        super().__init__(view(state, seat), drift(setup.deck))
        self._hidden = view(state, other(seat)).bonus

    def to_come(self) -> Thought[float]:
        """What is still to be scored by the first seat, less the second's."""
        table = self.table
        total = max((yield from self.values()).values())
        if table.phase is Phase.SWAP:  # A swap's value is only what it adds to passing.
            total += yield from (yield from self.plan_after(Pass())).expect([self.position])
        for when, beat in enumerate(self.future):
            sign = 1 if beat.seat == table.seat else -1
            total += sign * _OVERLOOKED.get(beat.kind, 0)
            if beat.kind is Kind.DRAFT:
                total += sign * (yield from self._usual_draft(when))
        total += sum(map(self.if_kept, table.knacks))
        if table.setup.solo:
            return total - self._corners()
        return -total if table.seat else total

    def lead(self, future: Future, drafted: Bird | None = None) -> Thought[Worth]:
        lead = yield from super().lead(future, drafted)
        if self._hidden:
            lead -= yield from self.earnings(self._hidden, other(self.view.seat), future)
        return lead

    def _usual_draft(self, when: int) -> Thought[float]:
        """The best of a row that has yet to be dealt."""
        table, drafter = self.table, self.future[when].seat or 0
        pool = table.unseen if table.setup.solo else (*table.unseen, *table.discards, *table.row)
        values = []
        for bird in pool:
            earnings = yield from self.earnings(bird, drafter, self.future[when + 1 :])
            worth = earnings + (yield from self.draft_gain(bird))
            values.append(Glance(bird.action, worth)(self.position))
        return best_of_row((), values, table.setup.row_size)

    def _corners(self) -> float:
        """The solo rival's sum, with every corner that a draft's value has yet to win back."""
        table, setup = self.table, self.table.setup
        acting = [table.acting_bird] if table.acting_bird and not table.confirming else []
        known = sum(bird.corner for bird in (*table.flocks[RIVAL], *table.row, *acting))
        dealt = setup.row_size * sum(beat.kind is Kind.DRAFT for beat in self.future)
        unseen = dealt * fmean(bird.corner for bird in table.unseen) if dealt else 0
        card = fmean(rival_card_corners(self.view))
        return setup.head_start + known + unseen + card


def ceilings(table: Table) -> Thought[dict[Bird, int]]:
    """The most that each bird on offer could show after its steps, if every reroll fell well."""
    most = {}
    for bird in table.row if table.phase in (Phase.DRAFT, Phase.WEATHER) else ():
        most[bird] = yield from _ceiling(table, bird)
    return most


def _ceiling(table: Table, bird: Bird) -> Thought[int]:
    # A step changes one colour, so what can be reached is a set of throws for each colour. A step
    # of any colour branches, and so there may be several such triples.
    reached = {tuple(frozenset([throw]) for throw in position_of(table.dice))}
    for step in filter(None, (table.step, *bird.action)):
        before, reached = reached, set()
        for throws, slot in product(before, slots(step.colour)):
            after: set[int] = set()
            for throw in throws[slot]:
                fresh = step.every and step.op is Op.REROLL
                after.update(*([range(len(THROWS))] if fresh else choices(step)[throw]))
                yield
            reached.add(with_item(throws, slot, frozenset(after)))
    most = 0
    for throws in reached:
        most = max(most, (yield from most_points(bird.score, throws)))
    return most
