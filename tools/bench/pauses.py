"""The worst frames on changes of screen: python -m tools.bench.pauses WxH

It prints what was visited and milliseconds of processor time, a line for each.
"""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.rules import duel
from game.rules.core import Match
from game.scenes.app import NAME, App
from game.scenes.launch import at_title, settle
from game.self_test.tour import sights
from game.storage import Profile, Sitting
from game.storage.matches.new_duel import duel_players, duel_setup
from game.ui import Window
from game.words import ENGLISH_WORDS
from game.words.lexicon import LEVELS
from tools.driver import FRAME, Driver

Worst = tuple[float, str]
_FIRST_FRAMES = 6
_LIST_WORDS = 100_000


def _worst_frame(app: App, change: Callable[[], object], most: int = 100_000) -> float:
    """The slowest of the frame that makes a change, and those that follow until all is still."""
    started, worst = time.thread_time(), 0.0
    change()
    for _ in range(most):
        app.frame(0 if app.working else 0.25)
        worst, started = max(worst, time.thread_time() - started), time.thread_time()
        if app.profile.content.is_reading:
            time.sleep(FRAME)
        elif app.settled:
            break
    return 1000 * worst


def _sights(window: Window) -> Iterator[Worst]:
    """A sight may play a whole match to get there, so the clock starts at its first drawing."""
    for name, sight in sights().items():
        with closing(Profile.temporary()) as profile:
            profile.settings.change(muted=True)
            app = at_title(window, profile)
            app.frame(0)
            sight(app)
            yield _worst_frame(app, lambda: None, _FIRST_FRAMES), name
            yield _worst_frame(app, app.go_home, 1), f"the title after {name}"
            app.show()
        gc.collect()  # A player has one app. To free a hundred at once would take half a second.


def _big_lists(window: Window) -> Iterator[Worst]:
    """A theme and a list to allow are dropped on the window. Another is put in the folder."""
    with TemporaryDirectory() as home, closing(Profile.open(Path(home))) as profile:
        words = "\n".join(
            Random(1).sample(ENGLISH_WORDS.lexicon.vocabulary(max(LEVELS)), _LIST_WORDS)
        )
        settle(app := at_title(window, profile))
        for name in ("big.txt", "allow.txt"):
            (path := Path(home, name)).write_text(words)
            drop = partial(Driver(app).post, pygame.DROPFILE, file=str(path))
            yield _worst_frame(app, drop), "dropping it"
            yield _worst_frame(app, partial(_press, app, "keep")), "keeping it"
        (profile.content.folder.open() / "other.txt").write_text(words)
        ways: dict[str, list[object]] = {
            "Cards": ["cards"],
            "Settings": ["cog", ("tab", "words"), ("tab", "content"), "look"],
            "Look up a word": ["look up", ord("o"), ord("x"), "ruling"],
            "the set-up": ["duel"],
        }
        yield from _walks(app, ways)
        assert len(profile.content.current.themes) == 2
        setup = duel_setup(duel.MODES["themed"], (), ["big"])
        yield _worst_frame(app, partial(_deal, app, setup, 1)), "a round"
        app.show()


def _pins(window: Window) -> Iterator[Worst]:
    with closing(Profile.temporary()) as profile:
        settle(app := at_title(window, profile))
        for seed, (name, mode) in enumerate(duel.MODES.items()):
            hard = duel.Handicap(5, pins=0 if mode.faces is duel.Faces.FIXED else 8)
            setup = duel_setup(mode, profile.content.referee().themes, handicaps=(hard, hard))
            yield _worst_frame(app, partial(_deal, app, setup, seed)), name
        app.show()


def _walks(app: App, ways: dict[str, list[object]]) -> Iterator[Worst]:
    """From the title, by the keys of the controls."""
    for name, keys in ways.items():
        for key in keys:
            yield _worst_frame(app, partial(_press, app, key)), name
        yield _worst_frame(app, app.go_home), "the title"


def _press(app: App, key: object) -> None:
    driver = Driver(app)
    driver.down(at := driver.find(key))
    driver.up(at)
    app.now += 1  # Or it might be half of a double click.


def _deal(app: App, setup: duel.Setup, seed: int) -> None:
    players = duel_players(app.seated, ["mouse", "computer:expert"], pins=True)
    app.play(Sitting(Match(duel.RULES, setup, seed), players))


def main(width: int, height: int) -> None:
    with closing(Window(NAME, (width, height), exact=True)) as window:
        for title, visits in {
            "every sight": _sights(window),
            "the deal of 8 pins": _pins(window),
            f"lists of {_LIST_WORDS:,} words": _big_lists(window),
        }.items():
            ms, where = max(visits)
            print(f"{title} ({where})\t{ms}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1].split("x")))
