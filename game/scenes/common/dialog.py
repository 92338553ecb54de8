"""A question, or a message, over another scene."""

from collections.abc import Mapping
from functools import partial

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.ui import Action, Canvas
from game.ui.widgets import buttons

_WIDTH = 680


class Dialog(Screen):
    """The dialog closes before it acts. The first choice has the focus; Escape chooses none."""

    overlay = True

    def __init__(
        self, app: App, title: str, text: str, choices: Mapping[str, Action | None]
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.choices = title, text, choices

    def draw(self, canvas: Canvas) -> None:
        lines = min(12, len(canvas.wrap(self.text, _WIDTH - 56)))
        row, room = sheet(canvas, self.title, _WIDTH, 185 + 29 * lines).cut_bottom(54, 20)
        canvas.text(self.text, room)
        items = enumerate(self.choices.items())
        choices = {n: (label, partial(self._choose, action)) for n, (label, action) in items}
        buttons(canvas, row.spread(len(choices), 240, 14), choices)

    def _choose(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()
