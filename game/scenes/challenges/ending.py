"""Where a go at a challenge leads when it is over, or when it is taken up again."""

from game.challenges.standings import gathering_of
from game.scenes.app import App
from game.scenes.challenges.friend import comparison
from game.scenes.challenges.round_the_table import go_round
from game.storage import AnySitting, Summary
from game.storage.sitting import ROUND_THE_TABLE


def end_challenge(app: App, sitting: AnySitting) -> bool:
    """Go on from a match that is recorded. Returns False if it has its game's usual ending."""
    if sitting.occasion and sitting.occasion.kind == ROUND_THE_TABLE:
        go_round(app, gathering_of(app.profile, sitting.match.rules.name, sitting.occasion))
    elif sitting.dare:
        app.show(app.scenes[0], comparison(app, sitting, sitting.dare))
    else:
        return False
    return True


def take_up(app: App, save: Summary) -> bool:
    """Like `App.resume`, but a go round the table first asks the others to look away."""
    if save.occasion and save.occasion.kind == ROUND_THE_TABLE:
        go_round(app, gathering_of(app.profile, save.game, save.occasion), save.occasion.turn)
        return True
    return app.resume(save)
