"""How many points each legal move is worth, to the seat that has to choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.rivals.bandada.forecast import Forecast, Future, Kind, future_of, steady
from game.rivals.bandada.plans import BestOf, DeepPlan, Glance, Plan, best_of_row, deep_work
from game.rivals.bandada.positions import Position, Reach, position_of
from game.rivals.bandada.worth import Worth, higher, highest, points
from game.rivals.thinking import Thought
from game.rules.bandada import (
    ROUNDS,
    Bird,
    Bonus,
    ChangeDie,
    Draft,
    Move,
    Pass,
    Phase,
    Place,
    Score,
    Step,
    Swap,
    Table,
    UseKnack,
    UsePawn,
    View,
    find_bird,
    legal_moves,
)
from game.rules.bandada.gifts import Knack
from game.rules.core import Seat, with_item

PAWN_WORTH = 3.0
"""What a swap gives up for each later round: the pawn's change, and a better time to swap."""

KNACK_WORTH = 1.0
"""What a knack's step gains for each round that is left, in counts of the best-paying card."""

MAX_WORK = 400_000
"""The most that looking ahead may cost. Only a deck of many rerolls would need more."""

Card: TypeAlias = Bird | Place | Bonus

Values: TypeAlias = dict[Move, float]
"""What each move is worth, in points. Only the differences between them mean anything."""


def later_step_worth(scores: Sequence[Score], this_round: int) -> float:
    """What a knack's step should gain for these scores, if it is taken after this round."""
    return KNACK_WORTH * max((score.points for score in scores), default=0) * (ROUNDS - this_round)


class Judge:
    """Weighs the moves of one decision, by both players' birds over the rounds left."""

    def __init__(self, view: View, forecast: Forecast) -> None:
        self.view = view
        self.table = view.table
        self.forecast = forecast
        self.position = position_of(view.table.dice)
        self.future = future_of(view.table)
        self._plans: dict[Bird | Knack | None, Plan] = {}

    def values(self) -> Thought[Values]:
        if self.table.phase is Phase.SWAP:
            return (yield from self._swaps())
        values: Values = {}
        for move in legal_moves(self.table):
            plan = yield from self.plan_after(move)
            values[move] = yield from plan.expect(self.outcomes(move))
            yield
        return values

    def plan_after(self, move: Move) -> Thought[Plan]:
        """What is left of the turn after a move. All of a step's moves share one."""
        taken_up: Bird | Knack | None = None
        if isinstance(move, Draft):
            taken_up = find_bird(self.table.row, move.bird)
        elif isinstance(move, UseKnack):
            taken_up = move.knack
        if taken_up not in self._plans:
            self._plans[taken_up] = yield from self._plan_for(taken_up)
        return self._plans[taken_up]

    def _plan_for(self, taken_up: Bird | Knack | None) -> Thought[Plan]:
        match taken_up:
            case Bird():
                return (yield from self.plan(taken_up, taken_up.action))
            case Knack():
                worth = yield from self._after_knack(taken_up)
                return Plan([taken_up.step], worth - Worth(constant=self.if_kept(taken_up)))
            case None:
                return (yield from self._rest_of_turn())

    def if_kept(self, knack: Knack) -> float:
        """What a knack is worth if it is kept for a later round."""
        table = self.table
        if table.round == ROUNDS:
            return 0
        scored = sum(line.tally.points for line in table.best_birds(knack.birds))
        scores = [card.score for card in table.scorers(self.view.seat)]
        return scored + later_step_worth(scores, table.round)

    def _after_knack(self, knack: Knack) -> Thought[Worth]:
        birds = []
        for bird in self.table.flocks[self.view.seat]:
            birds.append((yield from points(bird.score)))
        return (yield from self.lead(self.future)) + highest(birds, knack.birds)

    def plan(self, bird: Bird, steps: Sequence[Step]) -> Thought[Plan]:
        """How to finish the action of a bird that has been, or might be, drafted."""
        return Plan(steps, (yield from self._after_drafting(bird)))

    def _rest_of_turn(self) -> Thought[Plan]:
        table = self.table
        if (bird := table.acting_bird) and not table.confirming:
            return (yield from self.plan(bird, bird.action[table.steps_done + 1 :]))
        if table.knack_in_hand:
            return Plan((), (yield from self._after_knack(table.knack_in_hand)))
        if table.phase is not Phase.WEATHER:
            return Plan((), (yield from self.lead(self.future)))
        plans = []  # Each way to take the weather is worth the best draft that could follow.
        for bird in table.row:
            plans.append((yield from self.plan(bird, bird.action)))
        return BestOf(plans)

    def outcomes(self, move: Move) -> list[Position]:
        """The equally likely positions straight after a move."""
        if not isinstance(move, ChangeDie | UsePawn):
            return [self.position]
        dice, step = self.table.dice, self.table.step
        if step and step.every:
            return Reach(step)(self.position)[0]
        faces = move.change.outcomes(dice[move.die])
        return [position_of(with_item(dice, move.die, face)) for face in faces]

    def swap_earnings(self) -> Thought[tuple[dict[Bird, float], float]]:
        """With the pawn gone, what each of the flock would yet earn, and what a draw would."""
        table, seat = self.table, self.view.seat
        future = tuple(b for b in self.future if (b.kind, b.seat) != (Kind.PAWN, seat))
        pile = table.unseen or table.discards
        earns = {}
        for bird in (*pile, *table.flocks[seat]):
            earns[bird] = (yield from self.earnings(bird, seat, future)).at(self.position)
        drawn = sum(earns.pop(bird) for bird in pile) / len(pile)
        return earns, drawn

    def _swaps(self) -> Thought[Values]:
        earns, drawn = yield from self.swap_earnings()
        cost = PAWN_WORTH * (ROUNDS - self.table.round)
        swaps: Values = {Swap(bird.id): drawn - earns[bird] - cost for bird in earns}
        return {Pass(): 0.0, **swaps}

    def _after_drafting(self, bird: Bird) -> Thought[Worth]:
        lead = yield from self.lead(self.future, bird)
        return lead + (yield from self.draft_gain(bird))

    def lead(self, future: Future, drafted: Bird | None = None) -> Thought[Worth]:
        """What this seat's cards will earn in `future`, less what the opponent's birds will."""
        lead, me = Worth(), self.view.seat
        for seat in self.table.setup.players:
            flock = self.table.scorers(seat)
            if seat == me and drafted and drafted in self.table.row:
                flock += (drafted,)
            for bird in flock:
                earnings = yield from self.earnings(bird, seat, future)
                lead = lead + earnings if seat == me else lead - earnings
        if self.view.bonus and future[-1].kind is Kind.BONUS:
            lead += yield from self.earnings(self.view.bonus, me, future)
        return lead

    def earnings(self, card: Card, owner: Seat, future: Future) -> Thought[Worth]:
        yield
        if not isinstance(card, Bonus):
            return (yield from self.forecast(card.score, owner, future, Kind.SCORING))
        first, second = card.either
        return higher(
            (yield from self.forecast(first, owner, future, Kind.BONUS)),
            (yield from self.forecast(second, owner, future, Kind.BONUS)),
        )

    def draft_gain(self, bird: Bird) -> Thought[Worth]:
        """What drafting a bird brings: its score, and in solo a corner kept from the rival."""
        gain = Worth(constant=bird.corner if self.table.setup.solo else 0)
        if self.table.setup.scores_drafts:
            gain += yield from points(bird.score)
        return gain


class GreedyJudge(Judge):
    """Cares for nothing but what the drafted bird scores at once."""

    def __init__(self, view: View) -> None:
        super().__init__(view, steady)

    def values(self) -> Thought[Values]:
        if Pass() in legal_moves(self.table):
            return {Pass(): 0.0}
        return (yield from super().values())

    def plan(self, bird: Bird, steps: Sequence[Step]) -> Thought[Plan]:
        return Plan(steps, (yield from points(bird.score)))


class DeepJudge(Judge):
    """Also plays out the next draft, over every row that the unseen birds could make."""

    def plan(self, bird: Bird, steps: Sequence[Step]) -> Thought[Plan]:
        kinds = [beat.kind for beat in self.future]
        weighed = self.table.row if self.table.phase is Phase.DRAFT else (bird,)
        too_much = deep_work(weighed, self.table.setup.deck.birds) > MAX_WORK
        if too_much or Kind.DRAFT not in kinds or self.table.phase is Phase.WEATHER:
            return (yield from super().plan(bird, steps))
        worth = yield from self._after_drafting(bird)
        return DeepPlan(steps, worth, (yield from self._next_draft(bird, kinds.index(Kind.DRAFT))))

    def _next_draft(self, bird: Bird, when: int) -> Thought[Callable[[Position], Thought[float]]]:
        """A judge of the dice after `bird`'s action, given the best draft at beat `when`."""
        before, after = self.future[:when], self.future[when + 1 :]
        same_round = self.table.seat != self.table.order[-1]
        # Whoever drafts second in one round drafts first in the next, so is next either way.
        drafter = self.table.order[-1]
        sign = 1 if drafter == self.view.seat else -1
        banked = yield from self.draft_gain(bird)
        if before:
            banked += yield from self.lead(before, bird)
        drafters_lead = (yield from self.lead(after, bird)) * sign
        showing, pool, draws = _next_row(self.table, bird, same_round)
        glances, weather = [], [step for step in [self.table.setup.weather] if step]
        for option in (*showing, *pool):
            gain = yield from self.draft_gain(option)
            earnings = yield from self.earnings(option, drafter, after)
            glances.append(Glance([*weather, *option.action], drafters_lead + gain + earnings))

        def judge(position: Position) -> Thought[float]:
            values = []
            for glance in glances:
                values.append(glance(position))
                yield
            best = best_of_row(values[: len(showing)], values[len(showing) :], draws)
            return banked.at(position) + sign * best

        return judge


class _Row(NamedTuple):
    showing: tuple[Bird, ...]
    pool: tuple[Bird, ...]
    draws: int


def _next_row(table: Table, drafted: Bird, same_round: bool) -> _Row:
    """The birds that are sure to be in the next row, and those that the rest will come from."""
    left = tuple(bird for bird in table.row if bird is not drafted)
    showing, discards = (left, table.discards) if same_round else ((), table.discards + left)
    pile = table.unseen
    draws = table.setup.row_size - len(showing)
    if len(pile) > draws:
        return _Row(showing, pile, draws)
    draws -= len(pile)
    return _Row(showing + pile, discards if draws else (), draws)
