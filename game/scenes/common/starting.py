"""Starting a match when there may be an unfinished one of the same game."""

from functools import partial

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.games import TITLES, play
from game.storage import AnySitting


def start(app: App, sitting: AnySitting, question: str = "Start a new match?") -> None:
    game, go = sitting.match.rules.name, partial(play, app, sitting)
    if any(save.game == game and not save.daily for save in app.profile.unfinished()):
        text = f"This replaces your unfinished match of {TITLES[game]}."
        app.push(Dialog(app, question, text, {"Cancel": None, "Play": go}))
    else:
        go()
