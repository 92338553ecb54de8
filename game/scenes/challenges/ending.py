"""Where a go at a challenge leads when it is over."""

from game.challenges.standings import gathering_of
from game.scenes.app import App
from game.scenes.challenges.friend import comparison
from game.scenes.challenges.round_the_table import go_round
from game.storage import AnySitting
from game.storage.sitting import FROM_A_FRIEND, ROUND_THE_TABLE


def end_challenge(app: App, sitting: AnySitting) -> bool:
    """Go on from a match that is recorded. Returns False if it has its game's usual ending."""
    match sitting.occasion:
        case occasion if occasion and occasion.kind == ROUND_THE_TABLE:
            go_round(app, gathering_of(app.profile, sitting.match.rules.name, occasion))
        case occasion if occasion and occasion.kind == FROM_A_FRIEND:
            app.show(app.scenes[0], comparison(app, sitting, occasion.code))
        case _:
            return False
    return True
