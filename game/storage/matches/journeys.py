"""A person's journeys and album. Like streaks, they follow from the records and the saves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.rules.bandada import RULES, Setup
from game.rules.bandada.gifts import GiftKind
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS, Route
from game.rules.bandada.seasons import SEASONS, Season
from game.rules.bandada.ways import Way
from game.rules.core import Match
from game.storage.matches.games.bandada import birds_of, companions_of, stars_in, stars_on
from game.storage.matches.match_file import Summary
from game.storage.matches.records import Records, Total
from game.storage.matches.result import Result
from game.storage.matches.saves import Matches
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import HUMAN, MIGRATION, AnySitting, Occasion, Person, Sitting, seated

_LOOKS_BACK = 60
"""A journey that is under way is looked for among this many of the latest stops."""
_GIFT_KINDS = {kind.value: kind for kind in GiftKind}


@dataclass(frozen=True)
class Travels:
    """What one person has done on one route."""

    person: Person
    route_id: str
    stars: Mapping[str, Total]
    """The stars of their wins at each `SEASON/STOP`, over every journey."""
    journey: Journey | None = None
    """The journey that is under way, or else the latest."""
    results: tuple[Result, ...] = ()
    """That journey's results, with the oldest first."""
    save: Summary | None = None
    """The stop of it that is being played."""

    @classmethod
    def of(cls, person: Person, route_id: str, records: Records, matches: Matches) -> "Travels":
        """Two journeys can be under way after a merge or an import. The further goes on."""
        stops = records.results(person.id, occasion=MIGRATION, series=route_id, limit=_LOOKS_BACK)
        saves = [save for save in matches.unfinished() if save.players[0].person == person.id]
        by_journey: dict[Journey, list[Result | Summary]] = {}
        latest_first: Sequence[Result | Summary] = (*saves, *stops)
        for match in latest_first:
            if match.occasion and route_of(match.occasion) == route_id:
                by_journey.setdefault(_as_it_set_out(match.occasion), []).insert(0, match)
        unflown = cls(person, route_id, records.totals(person.id, stars_on(route_id)))
        flown = (unflown._after(start, played) for start, played in by_journey.items())
        return max(flown, key=_progress, default=unflown)._with_flock(matches)

    @property
    def route(self) -> Route:
        return shipped_route(self.route_id)

    @property
    def seasons(self) -> Sequence[Season]:
        """Those that can be flown: each opens once the one before has been flown to the end."""
        flown = [number for number, season in enumerate(SEASONS) if self.best_stars(season)[-1]]
        return SEASONS[: max(flown, default=-1) + 2]

    def best_stars(self, season: Season) -> list[int]:
        """The most stars at each stop, over every journey."""
        wins = (self.stars.get(f"{SEASONS.index(season)}/{stop}") for stop in range(STOPS))
        return [won.most if won else 0 for won in wins]

    def sitting(self, journey: Journey, way: Way, setup: Setup) -> AnySitting:
        """The game that is due on a journey, given its `setup` with the target fitted."""
        flock = [bird.id for bird in journey.flock]
        occasion = Occasion(
            MIGRATION,
            self.route_id,
            SEASONS.index(journey.season),
            journey.stop,
            journey.seed,
            companion=flock[-1] if flock else None,
            older_companions=tuple(flock[:-1]),
            star_margins=setup.star_margins,
            golden=way.golden.value if way.golden else "",
        )
        players = seated([self.person], [HUMAN])
        return Sitting(Match(RULES, setup, journey.deal), players, occasion=occasion)

    def _after(self, journey: Journey, played: Sequence[Result | Summary]) -> "Travels":
        """These travels with a journey's matches counted. Only the deal that was due counts."""
        results = tuple(match for match in played if isinstance(match, Result))
        for result in results:
            if result.seed == journey.deal and not journey.is_over:
                journey = _flown_on(journey, result)
        due = (m for m in played if isinstance(m, Summary) and m.seed == journey.deal)
        return replace(self, journey=journey, results=results, save=next(due, None))

    def _with_flock(self, matches: Matches) -> "Travels":
        """Results hold no cards, so the deck and the gifts come from the latest game's set-up.

        If every game's moves are lost, the journey has its route's deck and is owed all its gifts.
        """
        latest_first = filter(None, (self.save, *reversed(self.results)))
        setup = next(filter(None, (matches.setup_of(match.id) for match in latest_first)), None)
        if self.journey and setup:
            return replace(self, journey=self.journey.with_cards_of(setup))
        return self


def _as_it_set_out(stop: Occasion) -> Journey:
    route = shipped_route(stop.route)
    return Journey(route, route.deck, stop.journey, SEASONS[stop.season])


def _flown_on(journey: Journey, result: Result) -> Journey:
    if result.occasion and (stars := stars_in(result)):
        drafted = (bird.id for bird in result.birds if bird.drafted)
        return journey.won(stars, drafted, _GIFT_KINDS.get(result.occasion.golden))
    return journey.drawn() if result.complete and result.winner is None else journey.lost()


def _progress(travels: Travels) -> int:
    """The stop that a journey is at, or -1 if it is over or its start is too long ago."""
    journey = travels.journey
    if not journey or journey.is_over or not (journey.deals or travels.save):
        return -1
    return journey.stop


def route_of(occasion: Occasion | None) -> str | None:
    """The id of the route, if the occasion is a stop of one that this version has."""
    if not occasion or occasion.kind != MIGRATION or occasion.route not in ROUTES:
        return None
    in_range = 0 <= occasion.stop < STOPS and 0 <= occasion.season < len(SEASONS)
    return occasion.route if in_range else None


@dataclass(frozen=True)
class Album:
    """What each bird has done for one player, by the bird's id."""

    games: Counter[str]
    points: Counter[str]
    places: dict[str, list[str]]
    """The names of the places to which it has flown as their companion."""

    @classmethod
    def of(cls, person: str, records: Records, own_deck: str = "") -> "Album":
        """A player's deck, given by its id, has an album of its own."""
        birds = records.totals(person, birds_of(own_deck))
        games = Counter({bird: total.count for bird, total in birds.items()})
        points = Counter({bird: total.sum for bird, total in birds.items()})
        places: dict[str, list[str]] = {}
        for flight in records.totals(person, companions_of(own_deck)):
            bird, route, stop = flight.rsplit("/", 2)
            if route_of(Occasion(MIGRATION, route, stop=int(stop))):
                places.setdefault(bird, []).append(shipped_route(route).stops[int(stop)].place.name)
        return cls(games, points, places)
