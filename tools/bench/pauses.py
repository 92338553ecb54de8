"""The worst frames on changes of screen: python -m tools.bench.pauses WxH

It prints what was visited and milliseconds of processor time, a line for each.
"""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.rivals.bandada import play_out
from game.rules import bandada, duel
from game.rules.core import Match
from game.scenes.app import NAME, App
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.duel.table.screen import DuelTable
from game.scenes.launch import at_title, settle
from game.self_test.sights.duel import SIGHTS as DUEL
from game.self_test.sights.editor import SIGHTS as EDITOR
from game.self_test.tour import sights
from game.storage import Occasion, Profile, Result, Sitting
from game.storage.decks import standard_deck
from game.storage.files.disk import Disk
from game.storage.files.formats import line_of, write_lines
from game.storage.matches.games import result_of
from game.storage.matches.new_duel import duel_players, duel_setup
from game.storage.matches.result import CLIMB
from game.storage.sitting import HUMAN, MIGRATION, seated
from game.ui import Window
from game.words import lexicon
from game.words.lexicon import LEVELS
from tools.driver import FRAME, Driver

Worst = tuple[float, str]
_FIRST_FRAMES = 6
_TABS = [("tab", number) for number in range(3)]
_RESULTS, _LIST_WORDS = (10_000, 100_000), 100_000


def _worst_frame(app: App, change: Callable[[], object], most: int = 100_000) -> float:
    """Of the one that makes a change, and those that follow until all is at rest."""
    started, worst = time.thread_time(), 0.0
    change()
    for _ in range(most):
        app.frame(0 if app.working else 0.25)
        worst, started = max(worst, time.thread_time() - started), time.thread_time()
        if app.profile.is_reading:
            time.sleep(FRAME)
        elif app.settled:
            break
    return 1000 * worst


def _sights(window: Window) -> Iterator[Worst]:
    """A sight may play a whole match to get there, so the clock starts at its first drawing."""
    for name, sight in sights().items():
        with closing(Profile.temporary()) as profile:
            profile.change_settings(muted=True)
            app = at_title(window, profile)
            app.frame(0)
            sight(app)
            yield _worst_frame(app, lambda: None, _FIRST_FRAMES), name
            yield _worst_frame(app, app.go_home, 1), f"the title after {name}"
            app.show()
        gc.collect()  # A player has one app. To free a hundred at once would take half a second.


def _history(window: Window, results: int) -> Iterator[Worst]:
    with TemporaryDirectory() as home, closing(Profile(Disk(Path(home)))) as profile:
        app = at_title(window, profile)
        lines = [line_of(Result, one) for one in _results(app, results)]
        Path(home, "records.jsonl").write_text(write_lines("records", None, lines))
        del lines
        yield from _read_ahead(app)
        assert len(profile.records.results) == results
        app.remember(duel_company="climb")
        ways: dict[str, list[object]] = {
            "Records": ["chart", ("tab", "duel"), ("tab", "bandada"), ("tab", "recent")],
            "Daily": ["calendar", ("day", -1)],
            "the album": ["cards"],
            "the Climb's set-up": ["duel"],
        }
        yield from _walks(app, ways)
        yield _worst_frame(app, lambda: app.push(RouteMap(app, "shore"))), "Migration's map"
        DUEL["result"](app)
        table = app.scenes[-2]
        assert isinstance(table, DuelTable)
        app.pop()
        yield _worst_frame(app, table.end_round), "a best time"
        yield _worst_frame(app, partial(app.play, _played(app))), "recording a result"
        app.show()


def _big_lists(window: Window) -> Iterator[Worst]:
    """A theme and a list to allow are dropped on the window. Another is put in the folder."""
    with TemporaryDirectory() as home, closing(Profile(Disk(Path(home)))) as profile:
        words = "\n".join(Random(1).sample(lexicon().vocabulary(max(LEVELS)), _LIST_WORDS))
        settle(app := at_title(window, profile))
        for name in ("big.txt", "allow.txt"):
            (path := Path(home, name)).write_text(words)
            drop = partial(Driver(app).post, pygame.DROPFILE, file=str(path))
            yield _worst_frame(app, drop), "dropping it"
            yield _worst_frame(app, partial(_press, app, "keep")), "keeping it"
        (profile.content_folder / "other.txt").write_text(words)
        ways: dict[str, list[object]] = {
            "Cards": ["cards"],
            "Settings": ["cog", ("tab", "words"), ("tab", "content"), "look"],
            "Look up a word": ["look up", ord("o"), ord("x"), "ruling"],
            "the set-up": ["duel"],
        }
        yield from _walks(app, ways)
        assert len(profile.content.themes) == 2
        setup = duel_setup(duel.MODES["themed"], (), ["big"])
        yield _worst_frame(app, partial(_deal, app, setup, 1)), "a round"
        app.show()


def _editing(window: Window) -> Iterator[Worst]:
    """Every control of the editor is pressed, on each of its tabs."""
    with closing(Profile.temporary()) as profile:
        app = at_title(window, profile)
        for name in ("look", "action", "score"):
            EDITOR[name](app)
            settle(app)
            for key in list((editor := app.scene).controls.all):
                if key in editor.controls.all and key not in _TABS:
                    yield _worst_frame(app, partial(_press, app, key), _FIRST_FRAMES), f"{key}"
                    app.show(app.scenes[0], editor)
                    settle(app)
        app.show()


def _pins(window: Window) -> Iterator[Worst]:
    with closing(Profile.temporary()) as profile:
        settle(app := at_title(window, profile))
        for seed, (name, mode) in enumerate(duel.MODES.items()):
            hard = duel.Handicap(5, pins=8 * (mode.faces is not duel.Faces.FIXED))
            setup = duel_setup(mode, profile.referee.themes, handicaps=(hard, hard))
            yield _worst_frame(app, partial(_deal, app, setup, seed)), name
        app.show()


def _walks(app: App, ways: dict[str, list[object]]) -> Iterator[Worst]:
    """From the title, by the keys of the controls."""
    for name, keys in ways.items():
        for key in keys:
            yield _worst_frame(app, partial(_press, app, key)), name
        yield _worst_frame(app, app.go_home), "the title"


def _read_ahead(app: App) -> Iterator[Worst]:
    settle(app)
    yield _worst_frame(app, app.profile.read_ahead), "the title"


def _press(app: App, key: object) -> None:
    driver = Driver(app)
    driver.down(at := driver.find(key))
    driver.up(at)
    app.now += 1  # Or it might be half of a double click.


def _deal(app: App, setup: duel.Setup, seed: int) -> None:
    players = duel_players(app.settings.names, ["mouse", "computer:expert"], pins=True)
    app.play(Sitting(Match(duel.RULES, setup, seed), players))


def _played(app: App) -> Sitting[bandada.Setup, bandada.State, bandada.Move]:
    match = play_out(bandada.Setup(standard_deck(), solo=True), ["easy"], 1)
    return Sitting(match, seated(app.settings.names, [HUMAN]))


def _results(app: App, count: int) -> Iterator[Result]:
    """One player's, of every kind that a screen asks about."""
    solo = result_of(_played(app), datetime.now().astimezone())
    race = replace(solo, game="duel", mode="Classic", birds=(), best_ms=(40_000, 50_000))
    for number in range(count):
        day = (date.today() - timedelta((count - number) // 30)).isoformat()
        stop = Occasion(MIGRATION, "shore", number % 3, number // 6 % 6, number // 36)
        kinds = (
            replace(race, players=seated((solo.names[0], f"Rival {number % 50}"), [HUMAN] * 2)),
            replace(race, mode=CLIMB),
            replace(race, daily=day),
            replace(solo, daily=day),
            replace(solo, occasion=stop),
            solo,
        )
        yield replace(kinds[number % len(kinds)], id=str(number), seed=number)


def main(width: int, height: int) -> None:
    with closing(Window(NAME, (width, height), exact=True)) as window:
        for title, visits in {
            "every sight": _sights(window),
            "the deal of 8 pins": _pins(window),
            "the editor": _editing(window),
            f"lists of {_LIST_WORDS:,} words": _big_lists(window),
            **{f"{count:,} results": _history(window, count) for count in _RESULTS},
        }.items():
            ms, where = max(visits)
            print(f"{title} ({where})\t{ms}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1].split("x")))
