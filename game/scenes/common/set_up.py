"""The parts that both games' set-up screens have."""

from collections.abc import Callable
from functools import partial

from game.rules.core import MAX_SEED
from game.scenes.app import App
from game.scenes.common.text_entry import DIGITS, TextEntry
from game.speech import tr, tr_in
from game.storage import AnySitting
from game.storage.sitting import new_seed
from game.ui import LEFT, SMALL, Action, Box, Canvas
from game.ui.colours import MIST
from game.ui.widgets import button


def level_name(level: str) -> str:
    """What one of the computer's levels is called."""
    names = {
        "easy": tr_in("level", "Easy"),
        "greedy": tr_in("level", "Greedy"),
        "normal": tr_in("level", "Normal"),
        "hard": tr_in("level", "Hard"),
        "expert": tr_in("level", "Expert"),
    }
    return names[level]


class StartRow:
    """The last row of a set-up screen: the lesson, the deal's number, and Start."""

    def __init__(self, app: App, game: str, sit_down: Callable[[int], AnySitting]) -> None:
        self._app, self._game, self._sit_down = app, app.games[game], sit_down
        self._seed: int | None = None

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        more: tuple[str, str, Action] | None = None,
        go: tuple[str, Action] | None = None,
    ) -> None:
        """`box` is 56 high. `more` takes the place of the deal's number, and `go` that of Start."""
        learn, seed, note, last = box.columns((200, 190, 380, 240), 14)
        button(
            canvas,
            learn,
            tr("Learn to play"),
            partial(self._app.teach, self._game),
            icon="cap",
            key="lesson",
        )
        if more:
            button(canvas, seed, more[0], more[2], icon=more[1], key="more")
        else:
            self.draw_seed(canvas, seed)
        taught = self._game.id in self._app.settings.taught
        advice = "" if taught else tr("New to this game? The lesson takes two minutes.")
        canvas.text(advice, note, SMALL, MIST, LEFT)
        label, press = go or (tr("Start"), self._start)
        button(canvas, last, label, press, icon="play", primary=True, key="start")

    def draw_seed(self, canvas: Canvas, box: Box) -> None:
        label = tr("Any deal") if self._seed is None else tr("Deal {number}", number=self._seed)
        button(canvas, box, label, self._ask_seed, icon="dice", key="seed")

    def _start(self) -> None:
        self._app.play(self._sit_down(new_seed() if self._seed is None else self._seed))

    def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            if text and not (text.isascii() and text.isdecimal()):
                raise ValueError(
                    tr("A deal's number is a whole number. Leave it empty for a new deal.")
                )
            self._seed = int(text) if text else None

        text = "" if self._seed is None else str(self._seed)
        title = tr("Type a past deal's number to play it again")
        self._app.push(TextEntry(self._app, title, text, accept, len(str(MAX_SEED)), DIGITS))
