"""The computer flies a whole route of Migration, to measure it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rivals.bandada.fitting import fit
from game.rivals.bandada.gifts import choose_gift, choose_way
from game.rivals.bandada.levels import play_out
from game.rivals.thinking import finish
from game.rules.bandada import BandadaMatch, Outcome
from game.rules.bandada.journey import Journey
from game.rules.bandada.ways import Way
from game.rules.core import Chance


class Leg(NamedTuple):
    """The game at one stop."""

    way: Way
    match: BandadaMatch
    stars: int


def fly(journey: Journey, level: str) -> Iterator[Leg]:
    """Each stop is played once, and is followed by its gift even if it was lost.

    A person who loses a stop tries it again, so they too reach each stop with every gift.
    """
    chance = Chance.of(journey.seed, "choices")
    while not journey.arrived:
        way = choose_way(level, journey, chance)
        match = play_out(finish(fit(journey.setup(way), journey.deal)), [level], journey.deal)
        table = match.state.table
        stars = Outcome.of(table).stars(way.star_margins)
        yield Leg(way, match, stars)
        journey = journey.won(stars, (bird.id for bird in table.drafted), way.golden)
        if journey.offer:
            journey = journey.with_gift(finish(choose_gift(level, journey, table.dice, chance)))
