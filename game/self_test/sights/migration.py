"""Migration's screens, at points of a journey."""

from dataclasses import replace
from functools import partial

from game.rivals.bandada import play_out
from game.rules.bandada import Phase, legal_moves
from game.rules.bandada.gifts import MAX_COMPANIONS, GiftKind
from game.rules.bandada.journey import Journey
from game.rules.bandada.seasons import Season
from game.rules.core import Match
from game.scenes.app import App
from game.scenes.bandada.gallery import Gallery
from game.scenes.bandada.migration.arrival import Arrival
from game.scenes.bandada.migration.flight import Flight
from game.scenes.bandada.migration.gift import ChooseGift
from game.scenes.bandada.migration.outdoors import travels_of
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.migration.way import ChooseWay
from game.scenes.bandada.table.variants import table_for
from game.self_test.sights import Sight
from game.self_test.sights.bandada import wordy_deck
from game.storage import AnySitting
from game.storage.matches.journeys import Travels

_PICKS = (*[GiftKind.COMPANION] * MAX_COMPANIONS, GiftKind.TRAINING, GiftKind.KNACK)
"""The kind of gift that is taken from each offer, for the most crowded table."""


def _travels(app: App, route_id: str) -> Travels:
    return travels_of(app, app.seated[0], route_id)


def _journey(app: App, route_id: str, season: Season = Season.SPRING) -> Journey:
    """The journey that is under way, or a new one, with any gift that is due already taken."""
    travels = _travels(app, route_id)
    journey = travels.journey
    if not journey or journey.is_over:
        seed = journey.seed + 1 if journey else 1
        journey = Journey.begin(travels.route, travels.route.deck, seed, season)
    while journey.offer:
        kind = _PICKS[len(journey.gifts)]
        journey = journey.with_gift(next(gift for gift in journey.offer if gift.kind is kind))
    return journey


def _due(app: App, route_id: str, season: Season = Season.SPRING) -> AnySitting:
    """The next game, by the hard way. Fitting takes a moment, so its par is a usual one."""
    journey = _journey(app, route_id, season)
    way = journey.ways[-1]
    setup = replace(journey.setup(way), head_start=way.demand + 60, fitted=True)
    return _travels(app, route_id).sitting(journey, way, setup)


def end_stop(app: App, route_id: str, margin: int, season: Season = Season.SPRING) -> AnySitting:
    """Play the stop that is due, against whatever head start gives this margin."""
    sitting = _due(app, route_id, season)
    played = play_out(replace(sitting.match.setup, head_start=0), ["normal"], sitting.match.seed)
    own, rivals = played.state.table.totals
    setup = replace(played.setup, head_start=own - rivals - margin)
    sitting.match = Match(played.rules, setup, played.seed, played.moves)
    app.profile.matches.finish(sitting)
    return sitting


def _win(app: App, route_id: str, stops: int, season: Season = Season.SPRING) -> None:
    """So many stops of a new journey. The monkey may have left another under way."""
    while (travels := _travels(app, route_id)).journey and not travels.journey.is_over:
        if travels.save:
            app.profile.matches.discard(travels.save)
        else:
            app.profile.matches.finish(_due(app, route_id))
    for stop in range(stops):
        end_stop(app, route_id, 1 + 29 * stop % 70, season)


def _map(route_id: str, stops: int, season: Season, app: App) -> None:
    _win(app, route_id, stops, season)
    if stops == 3:
        app.profile.matches.keep(_due(app, route_id))
    app.push(RouteMap(app, route_id))


def _gift(route_id: str, stops: int, season: Season, app: App) -> None:
    _win(app, route_id, stops, season)
    travels = _travels(app, route_id)
    assert travels.journey
    app.push(ChooseGift(app, travels, travels.journey))


def _own_gift(app: App) -> None:
    """A player's own deck, with the longest names and rules, on one of our routes."""
    travels = _travels(app, "standard")
    journey = Journey.begin(travels.route, wordy_deck(), 1, Season.SPRING)
    for first in (0, 4):
        drafted = [bird.id for bird in journey.deck.birds[first:][:4]]
        if journey.offer:
            journey = journey.with_gift(journey.offer[0])
        journey = journey.won(1, drafted, GiftKind.COMPANION)
    app.push(ChooseGift(app, travels, journey))


def _way(route_id: str, stops: int, season: Season, app: App) -> None:
    _win(app, route_id, stops, season)
    app.push(ChooseWay(app, _travels(app, route_id), _journey(app, route_id)))


class _HoveringFlight(Flight):
    """It waits half way until it is hurried, or it would be over before it could be seen."""

    def update(self, seconds: float) -> None:
        if self.flown == 1:
            super().update(seconds)


def _flight(app: App) -> None:
    _win(app, "shore", 3, Season.AUTUMN)
    journey = _journey(app, "shore")
    flight = _HoveringFlight(app, _travels(app, "shore"), journey, journey.ways[0])
    app.push(flight)
    flight.flown = 0.5


def _album(app: App) -> None:
    _win(app, "shore", 3)
    companion = _journey(app, "shore").flock[0]
    gallery = Gallery(app)
    gallery.show_deck("shore")
    gallery.shown = next(card for card in gallery.cards if card.id == companion.id)
    app.push(gallery)


def _table(stops: int, number: int, phase: Phase, season: Season, app: App) -> None:
    _win(app, "shore", stops, season)
    sitting = _due(app, "shore")
    while (table := sitting.match.state.table).round < number or table.phase is not phase:
        sitting.match.play(legal_moves(table)[0])
    app.push(table_for(app, sitting))


def _result(stops: int, margin: int, season: Season, app: App) -> None:
    _win(app, "standard", stops, season)
    app.push(StopResult(app, end_stop(app, "standard", margin), "standard"))


def _arrival(app: App) -> None:
    _win(app, "standard", 6)
    travels = _travels(app, "standard")
    assert travels.journey
    app.push(Arrival(app, travels, travels.journey))


SIGHTS: dict[str, Sight] = {
    "map": partial(_map, "standard", 0, Season.SPRING),
    "map-under-way": partial(_map, "shore", 3, Season.SPRING),
    "map-winter": partial(_map, "standard", 5, Season.WINTER),
    "map-flown": partial(_map, "savanna", 6, Season.SUMMER),
    "first-gift": partial(_gift, "standard", 1, Season.SPRING),
    "last-gift": partial(_gift, "savanna", 5, Season.SUMMER),
    "own-gift": _own_gift,
    "first-way": partial(_way, "standard", 0, Season.SPRING),
    "last-way": partial(_way, "shore", 5, Season.WINTER),
    "flight": _flight,
    "album": _album,
    "first-stop": partial(_table, 0, 1, Phase.DRAFT, Season.SPRING),
    "last-stop": partial(_table, 5, 4, Phase.KNACK, Season.AUTUMN),
    "won": partial(_result, 0, 12, Season.SPRING),
    "lost": partial(_result, 4, -3, Season.AUTUMN),
    "arrival": _arrival,
}
