"""The best way to carry out a bird's action, averaging over its rerolls."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb, inf, prod

from game.rivals.bandada.positions import FRESH, Position, Reach
from game.rivals.bandada.worth import Worth
from game.rivals.thinking import Thought
from game.rules.bandada import FACES, Bird, Op, Step, dice_of

BEAM = 3
"""How many choices at each step a `DeepPlan` follows."""


class Plan:
    """Tries every way through some steps, for the most `worth` at their end."""

    def __init__(self, steps: Sequence[Step], worth: Worth) -> None:
        self._steps = [Reach(step) for step in steps]
        self._worth = worth
        self._known: dict[tuple[Position, int], float] = {}

    def expect(self, outcomes: Sequence[Position], done: int = 0) -> Thought[float]:
        """The mean, over equally likely positions, of the best that the steps left can do."""
        total = 0.0
        for position in outcomes:
            if (position, done) not in self._known:
                self._known[position, done] = yield from self._best(position, done)
            total += self._known[position, done]
        return total / len(outcomes)

    def ends(self, outcomes: Sequence[Position]) -> Thought[dict[Position, float]]:
        """Where following the plan leaves the dice, each position with its chance."""
        odds = {position: outcomes.count(position) / len(outcomes) for position in outcomes}
        for done in range(len(self._steps)):
            before, odds = odds, defaultdict(float)
            for position, chance in before.items():
                ranked = []
                for choice in (yield from self._choices(position, done)):
                    ranked.append(((yield from self.expect(choice, done + 1)), choice))
                _, best = max(ranked)
                for after in best:
                    odds[after] += chance / len(best)
        return odds

    def _best(self, position: Position, done: int) -> Thought[float]:
        if done == len(self._steps):
            return (yield from self._judge(position))
        choices = yield from self._choices(position, done)
        if done + 1 == len(self._steps):
            return (yield from self._best_ending(choices))
        values = []
        for outcomes in choices:
            values.append((yield from self.expect(outcomes, done + 1)))
        return max(values)

    def _best_ending(self, choices: list[list[Position]]) -> Thought[float]:
        """The best choice at the last step. Most of a search is here, so it reads worths direct."""
        yield
        at = self._worth.at
        return max([sum(map(at, outcomes)) / len(outcomes) for outcomes in choices])

    def _choices(self, position: Position, done: int) -> Thought[list[list[Position]]]:
        yield
        return self._steps[done](position)

    def _judge(self, position: Position) -> Thought[float]:
        yield
        return self._worth.at(position)


class DeepPlan(Plan):
    """Follows only the choices that look best by `worth`, but judges their ends with care."""

    def __init__(
        self, steps: Sequence[Step], worth: Worth, judge: Callable[[Position], Thought[float]]
    ) -> None:
        super().__init__(steps, worth)
        self._guide = Plan(steps, worth)
        self._careful = judge

    def _choices(self, position: Position, done: int) -> Thought[list[list[Position]]]:
        ranked = []
        for outcomes in self._steps[done](position):
            ranked.append(((yield from self._guide.expect(outcomes, done + 1)), outcomes))
        return [outcomes for _, outcomes in sorted(ranked, reverse=True)[:BEAM]]

    def _best_ending(self, choices: list[list[Position]]) -> Thought[float]:
        values = []
        for outcomes in choices:
            values.append((yield from self.expect(outcomes, len(self._steps))))
        return max(values)

    def _judge(self, position: Position) -> Thought[float]:
        return self._careful(position)


class BestOf(Plan):
    """Whichever of some plans is best, chosen once the dice are known."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        super().__init__((), Worth())
        self._plans = plans

    def _judge(self, position: Position) -> Thought[float]:
        values = []
        for plan in self._plans:
            values.append((yield from plan.expect([position])))
        return max(values)


class Glance:
    """A quick estimate of a `Plan`: the best of each step in turn, with no looking ahead."""

    def __init__(self, steps: Sequence[Step], worth: Worth) -> None:
        self._steps = [Reach(step) for step in steps]
        self._at = worth.at

    def __call__(self, position: Position) -> float:
        at = self._at
        value = at(position)
        # A reroll adds its average gain to `luck`, and the next step starts from the old dice.
        luck = 0.0
        for step in self._steps:
            choices = step(position)
            if len(choices[0]) == 1:
                value, position = max([(at(after), after) for (after,) in choices])
            else:
                luck += max([sum(map(at, each)) for each in choices]) / len(choices[0]) - value
        return value + luck


def deep_work(birds: Sequence[Bird], replies: Sequence[Bird]) -> int:
    """At most how many positions `DeepPlan`s of `birds` would read, glancing at `replies`."""
    ends = sum(prod(min(BEAM, _ways(s)) * _luck(s) for s in bird.action) for bird in birds)
    return ends * sum(_ways(step) * _luck(step) for bird in replies for step in bird.action)


def _ways(step: Step) -> int:
    return 1 if step.every else len(dice_of(step.colour)) * len(step.changes)


def _luck(step: Step) -> int:
    if step.op is not Op.REROLL:
        return 1
    return len(FRESH if step.every else FACES)


def best_of_row(showing: Sequence[float], pool: Sequence[float], draws: int) -> float:
    """The mean of the best value in a row: those showing, and `draws` at random from `pool`."""
    if not draws:
        return max(showing)
    floor = max(showing, default=-inf)
    ways = (comb(rank, draws - 1) * max(value, floor) for rank, value in enumerate(sorted(pool)))
    return sum(ways) / comb(len(pool), draws)
