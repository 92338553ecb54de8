"""Migration, our own solo adventure: how far one flight along a route has come."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.bandada.cards import MAX_POINTS, Bird, Deck, Place
from game.rules.bandada.gifts import Gift, GiftKind, companions
from game.rules.bandada.offers import kinds_open, offer
from game.rules.bandada.route import STOPS, Route
from game.rules.bandada.seasons import Season
from game.rules.bandada.setup import Setup
from game.rules.bandada.ways import Way, ways_in
from game.rules.core import MAX_SEED, Chance, IllegalMoveError
from game.speech import tr

FEATHERS = 3


@dataclass(frozen=True)
class Journey:
    route: Route
    deck: Deck
    """The twelve birds and six bonus cards that it set out with."""
    seed: int
    season: Season = Season.SPRING
    stars: tuple[int, ...] = ()
    """The stars of each stop that has been won."""
    feathers: int = FEATHERS
    gifts: tuple[Gift, ...] = ()
    drafted: tuple[str, ...] = ()
    """The birds that were taken at the last win, which may be offered as companions."""
    golden: GiftKind | None = None
    """The kind of golden gift that the last win earned, until a gift is chosen."""
    deals: int = 0
    """How many games have ended."""

    @classmethod
    def begin(cls, route: Route, deck: Deck, seed: int, season: Season) -> "Journey":
        return cls(route, deck.drawn(seed), seed, season)

    @property
    def stop(self) -> int:
        """The stop that is next to be won, counting from 0."""
        return len(self.stars)

    @property
    def arrived(self) -> bool:
        return self.stop == STOPS

    @property
    def is_over(self) -> bool:
        return self.arrived or not self.feathers

    @property
    def flock(self) -> tuple[Bird, ...]:
        return companions(self.gifts, self.deck)

    @property
    def offer(self) -> tuple[Gift, ...]:
        """The gifts to choose from, if one is due. Every win but the last earns one.

        A journey from before there were gifts is owed several, and chooses them one by one.
        """
        if self.is_over or len(self.gifts) >= self.stop:
            return ()
        chance = Chance.of(self.seed, "gifts", len(self.gifts))
        return offer(self.gifts, self.deck, self.drafted, self.golden, chance)

    @property
    def ways(self) -> tuple[Way, Way]:
        """The gentle way in to the next stop, and the hard one."""
        prizes = kinds_open(self.gifts, self.deck) if self.stop + 1 < STOPS else []
        chance = Chance.of(self.seed, "ways", self.stop)
        return ways_in(self.place(self.stop), self.stop, self.season, self.deck, prizes, chance)

    @property
    def deal(self) -> int:
        """The seed of the game that is due. Leaving that game does not bring another."""
        return Chance.of(self.seed, "journey", self.deals).below(MAX_SEED + 1)

    def place(self, stop: int) -> Place:
        """A stop's place, as it scores in this season."""
        place = self.route.stops[stop].place
        if self.season is not Season.SUMMER:
            return place
        doubled = replace(place.score, points=min(MAX_POINTS, 2 * place.score.points))
        return replace(place, score=doubled)

    def setup(self, way: Way) -> Setup:
        """The game at the next stop. Its head start is only the demand, until it is fitted."""
        here = self.route.stops[self.stop]
        return Setup(
            self.deck,
            solo=True,
            bonus=here.bonus,
            pawns=here.pawn,
            head_start=way.demand,
            place=replace(self.place(self.stop), weather=way.weather),
            gifts=self.gifts,
            season=self.season,
            star_margins=way.star_margins,
        )

    def won(self, stars: int, drafted: Iterable[str], golden: GiftKind | None) -> "Journey":
        return replace(
            self,
            stars=(*self.stars, stars),
            feathers=min(FEATHERS, self.feathers + 1),
            drafted=tuple(drafted),
            golden=golden,
            deals=self.deals + 1,
        )

    def drawn(self) -> "Journey":
        """A draw is played again, as the rulebook says."""
        return replace(self, deals=self.deals + 1)

    def lost(self) -> "Journey":
        return replace(self, feathers=self.feathers - 1, deals=self.deals + 1)

    def with_cards_of(self, setup: Setup) -> "Journey":
        """This journey, with the deck and the gifts of a game that was played on it."""
        return replace(self, deck=setup.deck, gifts=setup.all_gifts)

    def with_gift(self, gift: Gift) -> "Journey":
        if gift not in self.offer:
            raise IllegalMoveError(tr("That gift is not on offer."))
        return replace(self, gifts=(*self.gifts, gift), golden=None)
