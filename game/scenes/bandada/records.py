"""What Records shows of a person's games of Bandada, and of their journeys."""

from game.rules.bandada.route import STOPS
from game.rules.bandada.setup import MAX_STARS
from game.rules.bandada.wording import season_name
from game.scenes.app import App, Bests, Feat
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
        "Highest score",
        str(highest.most) if highest else "None yet",
        "Best solo scores",
        "star",
        "Finish a solo game to set a score.",
        [(mode_name(result), str(result.scores[0])) for result in ranked],
    )


def feats(app: App, person: Person) -> list[Feat]:
    records, matches = app.profile.records, app.profile.matches
    return [_feat(Travels.of(person, route, records, matches)) for route in ROUTES]


def _feat(travels: Travels) -> Feat:
    journey, seasons = travels.journey, travels.seasons
    stars = sum(sum(travels.best_stars(season)) for season in seasons)
    if not journey:
        note = "Not flown yet"
    elif journey.arrived:
        note = f"Arrived in {season_name(journey.season)}"
    elif journey.is_over:
        note = f"Blown back at stop {journey.stop + 1} of {STOPS}"
    else:
        note = f"At stop {journey.stop + 1} of {STOPS}, in {season_name(journey.season)}"
    bird = FIRST_FLIERS[travels.route_id]
    return Feat(bird, travels.route.name, note, stars, len(seasons) * STOPS * MAX_STARS)
