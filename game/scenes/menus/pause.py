"""The pause menu of both tables."""

from collections.abc import Hashable, Mapping
from functools import partial

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.menus.settings.screen import SettingsScreen
from game.speech import tr
from game.storage import AnySitting
from game.ui import SMALL, Action, Canvas, Input, Kind, is_pad
from game.ui.colours import MIST
from game.ui.widgets import buttons


class Pause(Screen):
    """`extras` are the table's own choices. The menu closes before it acts on one."""

    overlay = True

    def __init__(
        self,
        app: App,
        sitting: AnySitting,
        note: str = "",
        extras: Mapping[str, Action] | None = None,
    ) -> None:
        super().__init__(app)
        self._sitting, self._note = sitting, note
        self._saving = app.profile.matches.saving_note(sitting)
        self._extras = extras or {}

    def update(self, seconds: float) -> None:
        before, self._saving = self._saving, self.app.profile.matches.saving_note(self._sitting)
        self.dirty |= self._saving != before

    def handle(self, event: Input) -> bool:
        if event.kind is Kind.PRESS and is_pad(event.device) and event.button == "start":
            self.back()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        extras = enumerate(self._extras.items())
        choices: dict[Hashable, tuple[str, Action]] = {
            "resume": (tr("Resume"), self.back),
            **{number: (label, partial(self._act, act)) for number, (label, act) in extras},
            "rules": (tr("Rules"), self.app.open_rules),
            "settings": (tr("Settings"), lambda: self.app.push(SettingsScreen(self.app))),
            "leave": (tr("Leave the table"), self.app.go_home),
        }
        note, room = sheet(canvas, tr("Paused"), 440, 156 + 62 * len(choices)).cut_bottom(52, 4)
        buttons(canvas, room.stack(len(choices), 52, 10), choices)
        canvas.text(self._note or self._saving, note, SMALL, MIST)

    def _act(self, action: Action) -> None:
        self.back()
        action()
