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
    Season.SPRING: (-15, -3, 20, 58, 85, 103),
    Season.SUMMER: (-15, -3, 20, 58, 85, 103),
    Season.AUTUMN: (-15, -3, 20, 58, 85, 103),
    Season.WINTER: (-15, -3, 20, 58, 85, 103),
}
"""What the gentle way asks at each stop, in points over the deal's par."""
HARDER_BY = (8, 12, 14, 20, 24, 20)
"""How much more the hard way asks, at each stop."""
STAR_MARGINS = {
    Season.SPRING: ((14, 22), (26, 46), (32, 56), (34, 60), (38, 68), (44, 80)),
    Season.SUMMER: ((14, 22), (26, 46), (32, 56), (34, 60), (38, 68), (44, 80)),
    Season.AUTUMN: ((14, 22), (26, 46), (32, 56), (34, 60), (38, 68), (44, 80)),
    Season.WINTER: ((14, 22), (26, 46), (32, 56), (34, 60), (38, 68), (44, 80)),
}
"""The gentle way's margins for a second and a third star, at each stop."""

_USUAL_BIRD = 4.0
"""The figures above suit birds that average this many points on a fresh roll, as ours do."""
_ROLLS = 100

_BREEZES = tuple(
    Step(op, colour)
    for op in (Op.UP, Op.DOWN, Op.UP_TWO, Op.DOWN_TWO, Op.FLIP, Op.REROLL)
    for colour in COLOURS
)
_GALES = tuple(Step(op, colour, every=True) for op in WHOLE_COLOUR_OPS for colour in COLOURS)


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

    A second or third star needs the same score by either way, except at the last stop. That has
    no gift to promise, so there the hard way brings the stars nearer.
    """
    gentle_weather, hard_weather = _weathers(place, season, chance)
    demand, harder_by = DEMANDS[season][stop], HARDER_BY[stop]
    second, third = STAR_MARGINS[season][stop]
    nearer = harder_by if prizes else 2 * harder_by
    golden = chance.pick(prizes) if prizes else None
    scale = _richness(deck)

    def scaled(second: int, third: int) -> tuple[int, int]:
        low = max(1, round(second * scale))
        return low, max(low + 1, round(third * scale))

    gentle = Way(False, gentle_weather, round(demand * scale), scaled(second, third))
    hard_demand = gentle.demand + max(1, round(harder_by * scale))
    return gentle, Way(
        True, hard_weather, hard_demand, scaled(second - nearer, third - nearer), golden
    )


def draw_weather(chance: Chance) -> Step:
    """Any weather that a way in can bring."""
    return chance.pick(_BREEZES + _GALES)


def _weathers(place: Place, season: Season, chance: Chance) -> tuple[Step | None, Step | None]:
    """One way has the place's own weather, unless it is Autumn. A calm way is the gentle one."""
    if season is Season.AUTUMN:
        gentle, hard, *_ = chance.shuffled(_GALES)
        return gentle, hard
    drawn = chance.pick([step for step in _BREEZES + _GALES if step != place.weather])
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
