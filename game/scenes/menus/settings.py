"""Settings."""

from game.scenes.common.frames import page
from game.scenes.common.screen import Screen
from game.ui import Canvas


class SettingsScreen(Screen):
    def draw(self, canvas: Canvas) -> None:
        page(canvas, self, "Settings")
