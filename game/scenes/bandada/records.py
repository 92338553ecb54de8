"""What Records shows of a person's games of Bandada, and of their journeys."""

from game.rules.bandada.route import STOPS
from game.rules.bandada.setup import MAX_STARS
from game.rules.bandada.wording import season_name
from game.scenes.app import App, Bests, Feat
from game.speech import tr, tr_content
from game.storage import Person
from game.storage.matches.games.bandada import SCORE, SOLO_SCORE
from game.storage.matches.games.catalogue import mode_name
from game.storage.matches.journeys import Travels
from game.storage.routes import ROUTES

FIRST_FLIERS = {"standard": "hummingbird", "shore": "arctic-tern", "savanna": "bee-eater"}
"""The bird that shows the way on each route until the player has a companion."""


def bests(app: App, person: Person) -> Bests:
    records = app.profile.records
    highest = records.totals(person.id, SCORE).get("")
    modes = records.totals(person.id, SOLO_SCORE)
    holders = filter(None, (records.holder(person.id, SOLO_SCORE, mode) for mode in modes))
    ranked = sorted(holders, key=lambda result: -result.scores[0])
    return Bests(
        tr("Highest score"),
        str(highest.most) if highest else tr("None yet"),
        tr("Best solo scores"),
        "star",
        tr("Finish a solo game to set a score."),
        [(mode_name(result), str(result.scores[0])) for result in ranked],
    )


def feats(app: App, person: Person) -> list[Feat]:
    records, matches = app.profile.records, app.profile.matches
    return [_feat(Travels.of(person, route, records, matches)) for route in ROUTES]


def _feat(travels: Travels) -> Feat:
    journey, seasons = travels.journey, travels.seasons
    stars = sum(sum(travels.best_stars(season)) for season in seasons)
    if not journey:
        note = tr("Not flown yet")
    elif journey.arrived:
        note = tr("Arrived in {season}", season=season_name(journey.season))
    elif journey.is_over:
        note = tr("Blown back at stop {stop} of {stops}", stop=journey.stop + 1, stops=STOPS)
    else:
        note = tr(
            "At stop {stop} of {stops}, in {season}",
            stop=journey.stop + 1,
            stops=STOPS,
            season=season_name(journey.season),
        )
    bird = FIRST_FLIERS[travels.route_id]
    return Feat(bird, tr_content(travels.route.name), note, stars, len(seasons) * STOPS * MAX_STARS)
