"""The menus that open from the title. Each is imported on first use, so the title need not wait."""

from pathlib import Path

from game.scenes.app import App, Game
from game.ui import Scene


def daily(app: App) -> Scene:
    from game.scenes.menus.daily import Daily

    return Daily(app)


def look_up(app: App) -> Scene:
    from game.scenes.menus.look_up import LookUp

    return LookUp(app)


def records(app: App) -> Scene:
    from game.scenes.menus.records.screen import RecordsScreen

    return RecordsScreen(app)


def settings(app: App) -> Scene:
    from game.scenes.menus.settings.screen import SettingsScreen

    return SettingsScreen(app)


def rules_book(app: App, game: Game) -> Scene:
    from game.scenes.menus.rules_book import RulesBook

    return RulesBook(app, game)


def paste_code(app: App) -> None:
    from game.scenes.challenges import friend

    friend.paste_code(app)


def offer_file(app: App, path: Path) -> None:
    from game.scenes.menus import dropped_file

    dropped_file.offer_file(app, path)
