"""Choosing the language of the screens. It can be done without reading any but one's own."""

from functools import partial

from game.scenes.app import App, Screen
from game.scenes.screen_language import language_names
from game.ui import HEADING, Canvas
from game.ui.colours import PANEL, PAPER, RAISED
from game.ui.widgets import button

_ROW, _GAP = 64, 12


class ChooseLanguage(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = language_names()

    def draw(self, canvas: Canvas) -> None:
        panel = canvas.area.middle(420, 130 + len(self._names) * (_ROW + _GAP))
        canvas.box(panel, PANEL, 20)
        canvas.box(panel, RAISED, 20, line=2)
        globe, room = panel.inset(28, 22).cut_top(72, 18)
        canvas.icon("globe", globe, PAPER)
        places = room.stack(len(self._names), _ROW, _GAP)
        for (language, name), place in zip(self._names.items(), places, strict=True):
            press, is_spoken = partial(self._choose, language), language == self.app.language
            key = "language", language
            button(canvas, place, name, press, key=key, primary=is_spoken, style=HEADING)

    def _choose(self, language: str) -> None:
        self.app.change_settings(language=language)
        self.app.speak(language)
        self.back()
