"""A person's journeys and album. Like streaks, they follow from the records and the saves."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.rules.bandada import RULES, BandadaMatch
from game.rules.bandada.migration import SEASONS, STOPS, Journey, Route
from game.rules.core import Match
from game.storage.matches.games.bandada import COMPANION, birds_of, margins_on
from game.storage.matches.match_file import Summary
from game.storage.matches.records import Records, Total
from game.storage.matches.result import Result
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import HUMAN, MIGRATION, AnySitting, Occasion, Person, Sitting, seated

_LOOKS_BACK = 100
"""A journey that is under way is looked for among this many of the latest stops."""


@dataclass(frozen=True)
class Travels:
    """What one person has done on one route."""

    person: Person
    route_id: str
    results: tuple[Result, ...] = ()
    """The results of the journey that goes on, or else of the latest. The oldest is first."""
    margins: Mapping[str, Total] | None = None
    """Their wins at each `SEASON/STOP`, over every journey."""
    save: Summary | None = None
    """The stop that is being played."""

    @classmethod
    def of(
        cls, person: Person, route_id: str, records: Records, saves: Iterable[Summary]
    ) -> "Travels":
        """Two journeys can be under way after a merge or an import. The further goes on."""
        results = records.results(person.id, occasion=MIGRATION, series=route_id, limit=_LOOKS_BACK)
        playing = [
            save
            for save in saves
            if save.players[0].person == person.id and route_of(save.occasion) == route_id
        ]
        margins = records.totals(person.id, margins_on(route_id))
        latest_first: Sequence[Result | Summary] = (*playing, *results)
        journeys = []
        for seed in dict.fromkeys(m.occasion.journey for m in latest_first if m.occasion):
            past = [r for r in reversed(results) if r.occasion and r.occasion.journey == seed]
            ours = (save for save in playing if save.occasion and save.occasion.journey == seed)
            save = next((s for s in ours if all(r.seed != s.seed for r in past)), None)
            journeys.append(cls(person, route_id, tuple(past), margins, save))
        return max(journeys, key=_progress, default=cls(person, route_id, margins=margins))

    @property
    def route(self) -> Route:
        return shipped_route(self.route_id)

    @property
    def journey(self) -> Journey | None:
        """It may be over."""
        steps = self.steps()
        return steps[-1] if steps else None

    def steps(self) -> list[Journey]:
        """The journey as it set out, and after each game and each choice of companion."""
        matches: Sequence[Result | Summary] = (*self.results, *filter(None, [self.save]))
        if not (first := next((m.occasion for m in matches if route_of(m.occasion)), None)):
            return []
        steps = [Journey(first.journey, first.season)]
        for match in matches:
            journey, occasion = steps[-1], match.occasion
            if not (occasion and route_of(occasion)) or match.seed != journey.deal:
                continue
            if journey.is_over:
                break
            if journey.offered:
                steps.append(replace(journey, companion=occasion.companion, offered=()))
            if isinstance(match, Result):
                steps.append(self._after(steps[-1], match))
        return steps

    def best_stars(self, season: int) -> list[int]:
        """The most stars at each stop, over every journey."""
        wins = [(self.margins or {}).get(f"{season}/{number}") for number in range(STOPS)]
        return [
            stop.stars_for((won.most, 0), 0) if won else 0
            for stop, won in zip(self.route.stops, wins, strict=True)
        ]

    @property
    def seasons(self) -> range:
        """Those that can be flown: each opens once the one before has been flown to the end."""
        flown = [season for season in range(len(SEASONS)) if self.best_stars(season)[-1]]
        return range(min(len(SEASONS), max(flown, default=-1) + 2))

    def stars_in(self, result: Result) -> int:
        if not (result.occasion and result.complete):
            return 0
        return self.route.stops[result.occasion.stop].stars_for(result.scores, result.winner)

    def sitting(self, journey: Journey) -> AnySitting:
        """The game that is due on a journey."""
        stop, season, companion = journey.stop, journey.season, journey.companion
        match: BandadaMatch = Match(RULES, self.route.setup(stop, season, companion), journey.deal)
        occasion = Occasion(MIGRATION, self.route_id, season, stop, journey.seed, companion)
        return Sitting(match, seated([self.person], [HUMAN]), occasion=occasion)

    def _after(self, journey: Journey, result: Result) -> Journey:
        if stars := self.stars_in(result):
            birds = {bird.id for bird in self.route.deck.birds}
            return journey.won(stars, (b.id for b in result.birds if b.drafted and b.id in birds))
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
    return (
        occasion.route if in_range and occasion.companion in _companions(occasion.route) else None
    )


@cache
def _companions(route_id: str) -> set[str | None]:
    return {None, *(bird.id for bird in shipped_route(route_id).deck.birds)}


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
        for flight in () if own_deck else records.totals(person, COMPANION):
            bird, route, stop = flight.rsplit("/", 2)
            if route_of(Occasion(MIGRATION, route, stop=int(stop))):
                places.setdefault(bird, []).append(shipped_route(route).stops[int(stop)].place.name)
        return cls(games, points, places)
