"""Records: each player's bests in each game, and the recent matches."""

from game.scenes.menus.records.screen import RecordsScreen

__all__ = ["RecordsScreen"]
