"""The menus that open from the title. Each is imported on first use, so the title need not wait."""

from pathlib import Path

from game.scenes.app import App, Game
from game.storage import Summary
from game.ui import Scene


def choose_language(app: App) -> Scene:
    from game.scenes.menus.language import ChooseLanguage

    return ChooseLanguage(app)


def credits_page(app: App) -> Scene:
    from game.scenes.menus.credits import Credits

    return Credits(app)


def daily(app: App) -> Scene:
    from game.scenes.menus.daily import Daily

    return Daily(app)


def look_up(app: App) -> Scene:
    from game.scenes.menus.look_up import LookUp

    return LookUp(app)


def records(app: App) -> Scene:
    from game.scenes.menus.records.screen import RecordsScreen

    return RecordsScreen(app)


def saved_matches(app: App) -> Scene:
    from game.scenes.menus.saved_matches import SavedMatches

    return SavedMatches(app)


def settings(app: App) -> Scene:
    from game.scenes.menus.settings.screen import SettingsScreen

    return SettingsScreen(app)


def rules_book(app: App, game: Game) -> Scene:
    from game.scenes.menus.rules_book import RulesBook

    return RulesBook(app, game)


def take_up(app: App, save: Summary) -> bool:
    from game.scenes.challenges import ending

    return ending.take_up(app, save)


def paste_code(app: App) -> None:
    from game.scenes.challenges import friend

    friend.paste_code(app)


def offer_file(app: App, path: Path) -> None:
    from game.scenes.menus import dropped_file

    dropped_file.offer_file(app, path)
