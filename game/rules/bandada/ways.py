"""The two ways in to a stop of Migration, and how much each asks of the player."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from game.rules.bandada.cards import WHOLE_COLOUR_OPS, Deck, Op, Place, Step
from game.rules.bandada.dice import COLOURS, roll
from game.rules.bandada.gifts import GiftKind
from game.rules.bandada.scoring import tally
from game.rules.bandada.seasons import Season
from game.rules.core import Chance

# docs/measurements.md has the win rates that these figures were tuned for.
DEMANDS = {
    Season.SPRING: (-15, -5, 20, 56, 80, 106),
    Season.SUMMER: (-10, 4, 34, 68, 96, 126),
    Season.AUTUMN: (-7, 10, 42, 80, 108, 145),
    Season.WINTER: (-4, 12, 40, 74, 108, 152),
}
"""What the gentle way asks at each stop, in points over the deal's par."""
HARDER_BY = (8, 12, 14, 20, 24, 20)
"""How much more the hard way asks, at each stop."""
THIRD_STARS = {
    Season.SPRING: (21, 43, 58, 63, 71, 82),
    Season.SUMMER: (16, 35, 44, 44, 49, 59),
    Season.AUTUMN: (12, 26, 32, 35, 36, 43),
    Season.WINTER: (12, 22, 26, 28, 30, 32),
}
"""The gentle way's margin for a third star, at each stop. A second star needs half as much."""

_USUAL_BIRD = 4.0
"""The figures above suit birds that average this many points on a fresh roll, as ours do."""
_ROLLS = 100

_BREEZES = tuple(
    Step(op, colour)
    for op in (Op.UP, Op.DOWN, Op.UP_TWO, Op.DOWN_TWO, Op.FLIP, Op.REROLL)
    for colour in COLOURS
)
_GALES = tuple(Step(op, colour, every=True) for op in WHOLE_COLOUR_OPS for colour in COLOURS)
WEATHERS = _BREEZES + _GALES
"""The weathers that can be drawn. A change to this list would change what seeds deal."""


@dataclass(frozen=True)
class Way:
    hard: bool
    weather: Step | None
    demand: int
    """The points that a win needs, over what `normal` makes of the deal without gifts."""
    star_margins: tuple[int, int]
    golden: GiftKind | None = None
    """A win by this way offers a golden gift of this kind."""


def ways_in(
    place: Place,
    stop: int,
    season: Season,
    deck: Deck,
    prizes: list[GiftKind],
    chance: Chance,
) -> tuple[Way, Way]:
    """The gentle way and the hard one, which promises one of the `prizes`.

    A third star needs about the same score by either way, except at the last stop. That has no
    gift to promise, so there the hard way brings the stars nearer.
    """
    gentle_weather, hard_weather = _weathers(place, season, chance)
    scale, third = _richness(deck), THIRD_STARS[season][stop]
    demand = round(DEMANDS[season][stop] * scale)
    gentle = Way(False, gentle_weather, demand, _star_margins(third * scale))
    harder_by = HARDER_BY[stop]
    # However much nearer the third star comes, a bare win should not reach it.
    hard_third = max(third / 4, third - (harder_by if prizes else 2 * harder_by))
    hard_demand = demand + max(1, round(harder_by * scale))
    golden = chance.pick(prizes) if prizes else None
    return gentle, Way(True, hard_weather, hard_demand, _star_margins(hard_third * scale), golden)


def _star_margins(third: float) -> tuple[int, int]:
    whole = max(2, round(third))
    return whole // 2, whole


def _weathers(place: Place, season: Season, chance: Chance) -> tuple[Step | None, Step | None]:
    """One way has the place's own weather, unless it is Autumn. A calm way is the gentle one."""
    if season is Season.AUTUMN:
        gentle, hard, *_ = chance.shuffled(_GALES)
        return gentle, hard
    drawn = chance.pick([step for step in WEATHERS if step != place.weather])
    if place.weather and chance.below(2):
        return drawn, place.weather
    return place.weather, drawn


@lru_cache(maxsize=4)
def _richness(deck: Deck) -> float:
    """How a deck's birds score beside ours. Gifts are made from them, so demands keep in step."""
    chance = Chance.of("richness")
    rolls = [roll(chance) for _ in range(_ROLLS)]
    usual = fmean(tally(bird.score, dice).points for bird in deck.birds for dice in rolls)
    return usual / _USUAL_BIRD
