"""The title screen."""

from functools import partial

from game.scenes.common.frames import jungle
from game.scenes.common.screen import Screen
from game.scenes.games import TITLES, game_named
from game.ui import Canvas
from game.ui.widgets import button


class Title(Screen):
    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        places = canvas.area.middle(600, 80).columns(2, 20)
        for place, (name, title) in zip(places, TITLES.items(), strict=True):
            button(canvas, place, title, partial(self._set_up, name), key=name)

    def back(self) -> None:
        """There is nothing behind the title."""

    def _set_up(self, name: str) -> None:
        self.app.push(game_named(name).set_up(self.app))
