"""Opening the window and keeping the game going, whatever happens in it."""

import logging
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Timer

import pygame

from game.scenes.app import NAME, App, Game
from game.scenes.catalogue import GAMES
from game.scenes.common.dialog import Dialog
from game.scenes.common.working import Working
from game.scenes.menus.catalogue import offer_file, rules_book
from game.scenes.menus.title import Title
from game.speech import tr
from game.storage import Profile
from game.storage.files import codec
from game.storage.log import log_file
from game.ui import Window

_GIVE_UP_SECONDS = 0.5
"""Two faults this close together mean that even the message cannot be shown."""
_LOAD_AFTER_SECONDS = 0.5
_THREADS_TURN = 0.0005
"""A frame waits this long for a thread that reads or writes, each time that it calls SDL."""

_log = logging.getLogger(__name__)


def at_title(window: Window, profile: Profile) -> App:
    app = App(window, profile, GAMES, rules_book, offer_file)
    app.push(Title(app))
    if profile.arriving:
        app.push(Working(app, tr("Bringing over your matches"), profile.arriving, can_stop=False))
    return app


@contextmanager
def opened(profile: Profile, size: tuple[int, int] | None = None) -> Iterator[App]:
    """The game at its title screen. On leaving, all is saved and the window closes."""
    window = Window(NAME, size or profile.settings.current.window_size, exact=size is not None)
    app = at_title(window, profile)
    try:
        yield app
    finally:
        app.show()
        if size is None:
            profile.settings.change(window_size=window.restored_size)
        profile.close()
        window.close()


def run(app: App) -> int:
    """Play until the player quits. Gives the exit status."""
    last_fault = None
    sys.setswitchinterval(_THREADS_TURN)
    while True:
        try:
            if last_fault is None:
                app.draw()  # The first picture comes before the threads, which would hold it up.
                app.display.flip()
                _start_threads(app)
            else:
                text = _where_details_are()
                if app.profile.matches.unfinished():
                    text = " ".join((tr("Continue takes you back to your match."), text))
                sorry = Dialog(app, tr("Sorry, something went wrong"), text, {tr("OK"): None})
                app.show(Title(app), sorry)
            app.run()
            return 0
        except Exception:
            _log.exception("Unexpected error")
            app.profile.flush()
            app.scenes.clear()  # The scene that failed is not asked to tidy up.
            if last_fault is not None and time.monotonic() - last_fault < _GIVE_UP_SECONDS:
                text = tr("Something went wrong, and the game must close.")
                app.window.alert(f"{text} {_where_details_are()}")
                return 1
            last_fault = time.monotonic()


def _start_threads(app: App) -> None:
    app.profile.content.read_ahead()
    app.profile.database.file.back_up_if_due()
    if app.table is None:
        loader = Timer(_LOAD_AFTER_SECONDS, _load_games, [app.games.values()])
        loader.daemon = True
        loader.start()


def _where_details_are() -> str:
    return tr("The details are in this file:\n{file}", file=log_file())


def _load_games(games: Iterable[Game]) -> None:
    """Import the games and the codec early, as each would delay a click."""
    codec.load()
    for game in games:
        with suppress(Exception):  # The click will meet it again, and it is reported then.
            game.screens()


def settle(app: App) -> None:
    """Run the clock, without waiting for it, to the first frame in which nothing moves."""
    app.frame(0)
    while app.scenes and not app.settled:
        app.frame(0 if app.working else 0.1)


def screenshot(app: App, path: Path) -> None:
    """Raises `OSError` or `ValueError` if the file cannot be written."""
    settle(app)
    try:
        pygame.image.save(app.window.surface, path)
    except pygame.error as error:
        raise ValueError(str(error)) from error
