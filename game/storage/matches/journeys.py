"""A player's journeys and album. Like streaks, they follow from the records and the saves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.rules.bandada import RULES, BandadaMatch
from game.rules.bandada.cards import MAX_NAME_LENGTH
from game.rules.bandada.migration import SEASONS, STOPS, Journey, Route
from game.rules.core import Match
from game.storage.matches.match_file import Summary
from game.storage.matches.records import Records
from game.storage.matches.result import Result
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import HUMAN, MIGRATION, AnySitting, Occasion, Player, Sitting


@dataclass(frozen=True)
class Travels:
    """All that one player has done on one route."""

    name: str
    route_id: str
    results: tuple[Result, ...]
    """Of its stops, oldest first."""
    bests: tuple[Result, ...]
    """Of each stop in each season, among others."""
    save: Summary | None
    """The stop that is being played."""

    @classmethod
    def of(cls, name: str, route_id: str, records: Records, saves: Iterable[Summary]) -> "Travels":
        def is_ours(match: Result | Summary) -> bool:
            return match.names == (name,) and route_of(match.occasion) == route_id

        standing = records.standing(name)
        results = tuple(r for r in standing.stops if r.occasion and r.occasion.route == route_id)
        bests = tuple(filter(is_ours, standing.best_stops.values()))
        # A kill may leave a save that has a result.
        playing = (s for s in saves if is_ours(s) and all(r.seed != s.seed for r in results))
        return cls(name, route_id, results, bests, next(playing, None))

    @property
    def route(self) -> Route:
        return shipped_route(self.route_id)

    @property
    def journey(self) -> Journey | None:
        """The latest, which may be over."""
        steps = self.steps()
        return steps[-1] if steps else None

    def steps(self) -> list[Journey]:
        """The latest journey as it set out, and after each game and each choice of companion."""
        matches: Sequence[Result | Summary] = (*self.results, *filter(None, [self.save]))
        if not (
            last := next((m.occasion for m in reversed(matches) if route_of(m.occasion)), None)
        ):
            return []
        steps = [Journey(last.journey, last.season)]
        for match in [m for m in matches if m.occasion and m.occasion.journey == last.journey]:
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
        """For each stop, over every journey."""
        best = [0] * STOPS
        for result in self.bests:
            if (at := result.occasion) and at.season == season:
                best[at.stop] = max(best[at.stop], self.stars_in(result))
        return best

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
        return Sitting(match, (Player(self.name, HUMAN),), occasion=occasion)

    def _after(self, journey: Journey, result: Result) -> Journey:
        if stars := self.stars_in(result):
            birds = {bird.id for bird in self.route.deck.birds}
            return journey.won(stars, (b.id for b in result.birds if b.drafted and b.id in birds))
        return journey.drawn() if result.complete and result.winner is None else journey.lost()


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
    def of(cls, name: str, records: Records, own_deck: str = "") -> "Album":
        """A player's deck, known by its title, has an album of its own: it may reuse our ids."""
        album, standing = cls(Counter(), Counter(), {}), records.standing(name)
        for (deck, bird), games in standing.bird_games.items():
            if deck == own_deck[:MAX_NAME_LENGTH]:
                album.games[bird] += games
                album.points[bird] += standing.bird_points[deck, bird]
        for at in () if own_deck else standing.best_stops:
            if at.companion and (route := route_of(at)):
                place = shipped_route(route).stops[at.stop].place.name
                flown = album.places.setdefault(at.companion, [])
                flown += [place] * (place not in flown)
        return album
