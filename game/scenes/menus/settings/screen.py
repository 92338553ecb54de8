"""The settings screen. Every change holds at once, and is kept."""

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import page
from game.scenes.menus.settings.backup import BackupTab
from game.scenes.menus.settings.general import GeneralTab
from game.scenes.menus.settings.house_words import WordsTab
from game.scenes.menus.settings.own_content import ContentTab
from game.scenes.menus.settings.rebinding import KeysTab
from game.speech import tr
from game.ui import Canvas, Input
from game.ui.widgets import tabs

_TABS = {
    "general": GeneralTab,
    "keys": KeysTab,
    "words": WordsTab,
    "content": ContentTab,
    "backup": BackupTab,
}


class SettingsScreen(Screen):
    def __init__(self, app: App, tab: str = "general") -> None:
        super().__init__(app)
        self._show(tab)

    def handle(self, event: Input) -> bool:
        return self._tab.handle(event)

    def lay_out(self, canvas: Canvas) -> None:
        self._tab.lay_out()

    def draw(self, canvas: Canvas) -> None:
        top, room = page(canvas, self, tr("Settings")).cut_top(48, 18)
        titles = {key: tr(tab.title) for key, tab in _TABS.items()}
        tabs(canvas, top, titles, self._shown, self._show)
        self._tab.draw(canvas, room)

    def _show(self, key: str) -> None:
        self._shown, self._tab = key, _TABS[key](self.app)
        self.controls.focus = ("tab", key)
