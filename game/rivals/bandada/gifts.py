"""A journey's choices: what each gift would add is found by flying ahead many times, quickly."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.rivals.bandada.judge import later_step_worth
from game.rivals.bandada.plans import Glance
from game.rivals.bandada.positions import Position, Reach, position_of
from game.rivals.bandada.worth import Worth, highest, points
from game.rivals.thinking import Thought
from game.rules.bandada import COLOURS, ROUNDS, Dice, Op, Setup, Step, roll, tally
from game.rules.bandada.gifts import Gift
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS
from game.rules.bandada.ways import Way
from game.rules.core import Chance

FLIGHTS = 90
CLOSE_CALL = 2.5
"""So many flights cannot tell gifts apart whose worths are closer than this."""


def choose_gift(level: str, journey: Journey, dice: Dice, chance: Chance) -> Thought[Gift]:
    """One of the gifts on offer. `greedy` goes by the `dice` that the last game ended with."""
    if level == "easy":
        return chance.pick(journey.offer)
    if level == "greedy":
        return max(journey.offer, key=lambda gift: _shows(journey.with_gift(gift), dice))
    margins = yield from _margins_with_each(journey)
    return max(margins, key=margins.__getitem__)


def choose_way(level: str, journey: Journey, chance: Chance) -> Way:
    """The planners take the hard way early on, while a golden gift has many stops to pay for."""
    gentle, hard = journey.ways
    if level == "easy":
        return chance.pick(journey.ways)
    return hard if level != "greedy" and journey.stop < STOPS // 2 else gentle


def gift_worths(journey: Journey) -> Thought[dict[Gift, float]]:
    """The points that each gift on offer should add at a stop, over the rest of the route."""
    without = yield from _mean_margin(_games_ahead(journey))
    margins = yield from _margins_with_each(journey)
    return {gift: margin - without for gift, margin in margins.items()}


def edge(setup: Setup) -> Thought[float]:
    """The points that a player's gifts should add in a game, all together."""
    without = yield from _mean_margin([replace(setup, gifts=())])
    return (yield from _mean_margin([setup])) - without


def _shows(journey: Journey, dice: Dice) -> int:
    return sum(tally(bird.score, dice).points for bird in journey.flock)


def _margins_with_each(journey: Journey) -> Thought[dict[Gift, float]]:
    margins = {}
    for gift in journey.offer:
        margins[gift] = yield from _mean_margin(_games_ahead(journey.with_gift(gift)))
    return margins


def _games_ahead(journey: Journey) -> list[Setup]:
    """A game at each stop that is left, with today's gifts and by the gentle way."""
    games = []
    while not journey.arrived:
        games.append(journey.setup(journey.ways[0]))
        journey = journey.won(1, (), None)
    return games


def _mean_margin(games: Sequence[Setup]) -> Thought[float]:
    """Every call flies on the same dice and piles, so that two answers compare fairly."""
    margins = []
    for flight in range(FLIGHTS):
        margins.append((yield from _fly(games[flight % len(games)], Chance.of("flight", flight))))
    return round(fmean(margins), 6)


def _fly(setup: Setup, chance: Chance) -> Thought[float]:
    """A solo game by the best of each step in turn, with no swap or bonus card."""
    position = position_of(roll(chance))
    companions, knacks = setup.companions, list(setup.knacks)
    perched = {bird.id for bird in companions}
    pile = [bird for bird in chance.shuffled(setup.deck.birds) if bird.id not in perched]
    pawn = Step(Op.UP_OR_DOWN, chance.pick(COLOURS))
    scores = [card.score for card in (*companions, setup.place) if card]
    flock, margin = Worth(), 0.0
    for score in scores:
        flock += yield from points(score)
    shown = []
    for bird in companions:
        shown.append((yield from points(bird.score)))
    for number in range(1, ROUNDS + 1):
        scorings = sum(map(setup.scores_round, range(number, ROUNDS + 1)))
        if setup.weather:
            position = _step(setup.weather, flock, position, chance)
        row, flocks, values = (pile.pop(), pile.pop()), [], []
        for bird in row:
            flocks.append(flock + (yield from points(bird.score)))
            values.append(Glance(bird.action, flocks[-1])(position) * scorings + bird.corner)
        taken = values.index(max(values))
        flock = flocks[taken]
        scores.append(row[taken].score)
        shown.append((yield from points(row[taken].score)))
        for step in row[taken].action:
            position = _step(step, flock, position, chance)
        if setup.scores_drafts:
            margin += shown[-1].at(position)
        for knack in tuple(knacks):
            birds = highest(shown, knack.birds)
            worth = flock * scorings + birds
            after = _step(knack.step, worth, position, chance)
            gain = worth.at(after) - worth.at(position)
            if number == ROUNDS or gain > later_step_worth(scores, number):
                position = after
                margin += birds.at(position)
                knacks.remove(knack)
        if setup.pawns:
            position = max(position, _step(pawn, flock, position, chance), key=flock.at)
        if setup.scores_round(number):
            margin += flock.at(position)
        margin -= row[1 - taken].corner
        yield
    return margin


def _step(step: Step, worth: Worth, position: Position, chance: Chance) -> Position:
    return chance.pick(max(Reach(step)(position), key=lambda each: sum(map(worth.at, each))))
