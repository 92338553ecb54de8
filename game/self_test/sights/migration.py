"""Migration's screens, at points of a journey."""

from dataclasses import replace
from functools import partial

from game.rivals.bandada import play_out
from game.rules.bandada import Outcome, Phase, legal_moves
from game.rules.bandada.migration import Journey
from game.rules.core import Match
from game.scenes.app import App
from game.scenes.bandada.gallery import Gallery
from game.scenes.bandada.migration.companion import ChooseCompanion
from game.scenes.bandada.migration.marks import travels_of
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.table.variants import table_for
from game.self_test.sights import Sight
from game.storage import AnySitting
from game.storage.matches.journeys import Travels


def _travels(app: App, route_id: str) -> Travels:
    return travels_of(app, app.seated[0], route_id)


def _due(app: App, route_id: str) -> AnySitting:
    travels = _travels(app, route_id)
    journey = travels.journey
    if not journey or journey.is_over:
        journey = Journey(1 + len(travels.results))
    return travels.sitting(
        journey.with_companion(journey.offered[0]) if journey.offered else journey
    )


def end_stop(app: App, route_id: str, margin: int) -> AnySitting:
    """Play the stop that is due, against whatever head start gives this margin, if any can."""
    sitting = _due(app, route_id)
    played = play_out(replace(sitting.match.setup, head_start=0), ["normal"], sitting.match.seed)
    mine, rivals = Outcome.of(played.state.table).totals
    setup = replace(played.setup, head_start=max(0, mine - rivals - margin))
    sitting.match = Match(played.rules, setup, played.seed, played.moves)
    app.profile.matches.finish(sitting)
    return sitting


def _win(app: App, route_id: str, stops: int) -> None:
    """So many stops of a new journey. The monkey may have left another under way."""
    while (travels := _travels(app, route_id)).journey and not travels.journey.is_over:
        if travels.save:
            app.profile.matches.discard(travels.save)
        else:
            app.profile.matches.finish(_due(app, route_id))
    won = 0
    while won < stops:
        end_stop(app, route_id, 1 + 13 * won % 40)
        won = (_travels(app, route_id).journey or Journey(0)).stop


def _map(route_id: str, stops: int, app: App) -> None:
    _win(app, route_id, stops)
    if stops == 3:
        app.profile.matches.keep(_due(app, route_id))
    app.push(RouteMap(app, route_id))


def _companion(app: App) -> None:
    _win(app, "shore", 5)
    app.push(ChooseCompanion(app, _travels(app, "shore")))


def _album(app: App) -> None:
    _win(app, "shore", 6)
    companion = _travels(app, "shore").steps()[-2].companion
    gallery = Gallery(app)
    gallery.show_deck("shore")
    gallery.shown = next(card for card in gallery.cards if card.id == companion)
    app.push(gallery)


def _table(stops: int, number: int, app: App) -> None:
    _win(app, "shore", stops)
    sitting = _due(app, "shore")
    while (table := sitting.match.state.table).round < number or table.phase is Phase.SWAP:
        sitting.match.play(legal_moves(table)[0])
    app.push(table_for(app, sitting))


def _result(stops: int, margin: int, app: App) -> None:
    _win(app, "standard", stops)
    app.push(StopResult(app, end_stop(app, "standard", margin), "standard"))


SIGHTS: dict[str, Sight] = {
    "map": partial(_map, "standard", 0),
    "map-under-way": partial(_map, "shore", 3),
    "map-flown": partial(_map, "savanna", 6),
    "companion": _companion,
    "album": _album,
    "first-stop": partial(_table, 0, 1),
    "last-stop": partial(_table, 5, 4),
    "won": partial(_result, 0, 12),
    "lost": partial(_result, 1, -3),
    "arrived": partial(_result, 5, 40),
}
