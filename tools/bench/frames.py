"""The work in each frame of one scenario: frames.py SCENARIO WxH FRAMES

It plays whichever checkout is on the path, so it opens its matches by the command line, and
imports late whatever the baseline commit lacks. It prints milliseconds of processor time.
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple, TypeAlias
from unittest import mock

import pygame

from game.cli import main
from game.scenes.app import App
from game.ui.stage import FRAME_RATE
from tools.driver import FRAME, Driver
from tools.duel_players import by_keyboard, by_pointer, plan_for

Play: TypeAlias = Iterator[str]
"""Yields before every frame: what that frame shows, or nothing if it is only a wait."""

EXPERTS = "--seats computer:expert,computer:expert"


def _people(app: App) -> Play:
    """Brisk ones: a drag takes half a second, and the typist makes six strokes a second."""
    driver, table = Driver(app), _table(app)
    while table in app.scenes:
        while not table.racing:
            yield ""
        mouse, *others = getattr(table, "builders", None) or table.sides
        typists = [by_keyboard(driver, keys, plan_for(keys)) for keys in others]
        for frame, _ in enumerate(by_pointer(driver, mouse, plan_for(mouse), frames=30)):
            for typist in typists * (frame % 10 == 0):
                next(typist, None)
            yield "table"
        mouse.call_bananas()
        while app.scene is table:
            yield ""
        yield from _pointing(app, "result")
        driver.click("next")


def _climber(app: App) -> Play:
    from game.rules import duel
    from game.rules.core import Match
    from game.storage import Sitting
    from game.storage.matches.new_duel import duel_players, duel_setup

    setup = duel_setup(duel.Mode(), (), contest=duel.Contest.PRACTICE, course=duel.Course.CLIMB)
    app.play(Sitting(Match(duel.RULES, setup, 1), duel_players(app.settings.names, ["mouse"])))
    return _people(app)


def _computers(app: App) -> Play:
    """Only the frames that draw or think count; the many idle ones would flatter the result."""
    table = _table(app)
    while app.scene is table:
        if idle := app.settled:
            table.update(0.1)
        yield "" if idle else "table"


def _drafter(app: App) -> Play:
    """Points about the table, and clicks once a second."""
    driver, table = Driver(app), _table(app)
    while _table(app) is table:
        if turn := table.turn:
            yield from _pointing(app, "table", 40)
            offered = (getattr(turn, "selection", None) or turn.hand).offered
            at = driver.find(turn.button[0] if turn.button else offered[-1])
            for act in (driver.move, driver.down, driver.up):
                act(at)
                yield "table"
                yield from ("" if app.settled else "table" for _ in range(5))
        yield "" if app.settled else "table"


def _traveller(app: App) -> Play:
    yield ""
    yield from _pointing(app, "map", 400)
    Driver(app).click("go")
    yield from _drafter(app)


def _pointing(app: App, shown: str, frames: int = 150) -> Play:
    """The pointer never rests, and comes to another control three times a second."""
    driver = Driver(app)
    for frame in range(frames):
        controls = list(app.scene.controls.all.values())
        x, y = controls[frame // 20 % len(controls)].box.centre
        driver.move((x + frame % 5, y))
        yield shown


def _table(app: App) -> Any:
    """Its class differs from commit to commit."""
    return app.scene


class Scenario(NamedTuple):
    title: str
    command: str
    play: Callable[[App], Play]
    shown: str = "table"
    baseline: str = ""
    """The scenario that stands in for it at the baseline commit."""


_PINNED = "duel --pins 4"
_ROUTE = "bandada --route shore"
SCENARIOS = {
    "people": Scenario("Duel, both seats moving cubes", "duel", _people),
    "duel": Scenario("Duel, two computers", f"duel --mode themed {EXPERTS}", _computers),
    "bandada": Scenario("Bandada, two computers", f"bandada --bonus --pawns {EXPERTS}", _computers),
    "solo": Scenario("Bandada, one person", "bandada --solo --bonus --pawns", _drafter),
    "pins": Scenario("Duel with pins and the alphabet", _PINNED, _people, baseline="people"),
    "climb": Scenario("The Climb", "duel", _climber, baseline="people"),
    "result": Scenario("A round's result", "duel", _people, "result", "people"),
    "map": Scenario("Migration's map", _ROUTE, _traveller, "map", "bandada"),
    "stop": Scenario("Migration's table", _ROUTE, _traveller, baseline="solo"),
}


def frame_times(scenario: Scenario, size: str, frames: int) -> list[float]:
    times: list[float] = []

    def run(app: App) -> int:
        clock = pygame.Clock()
        app.frame(0)
        for shown in scenario.play(app):
            started = time.thread_time()
            app.frame(FRAME)
            if shown == scenario.shown:
                times.append(1000 * (time.thread_time() - started))
                clock.tick(FRAME_RATE)  # As in play, files are written between frames.
            if len(times) == frames:
                break
        return 0

    seeds = count(1)
    with mock.patch("game.scenes.launch.run", run):
        while len(times) < frames:
            if main([*scenario.command.split(), "--size", size, "--seed", str(next(seeds))]):
                raise SystemExit(f"{scenario.title} could not be played.")
    return times


if __name__ == "__main__":
    name, size, frames = sys.argv[1:]
    print(*frame_times(SCENARIOS[name], size, int(frames)))
