"""Settings: a screen, and a module for each of its tabs."""

from game.scenes.menus.settings.screen import SettingsScreen

__all__ = ["SettingsScreen"]
