"""The work in each frame of one scenario: python -m tools.bench.frames SCENARIO WxH FRAMES

It prints milliseconds of processor time.
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple, TypeAlias
from unittest import mock

import pygame

from game.cli import main
from game.scenes.app import App
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.duel.table.screen import DuelTable
from game.ui.stage import FRAME_RATE
from tools.driver import FRAME, Driver
from tools.duel_players import by_keyboard, by_pointer, plan_for

Play: TypeAlias = Iterator[bool]
"""Yields before every frame: True if that frame is part of play, and False if it is a wait."""

_EXPERTS = "--seats computer:expert,computer:expert"


def _racers(app: App) -> Play:
    """Two brisk people: a drag takes half a second, and the typist makes six strokes a second."""
    driver, table = Driver(app), app.scene
    assert isinstance(table, DuelTable)
    while not table.racing:
        yield False
    mouse, keyboard = table.builders
    typing = by_keyboard(driver, keyboard, plan_for(keyboard))
    for frame, _ in enumerate(by_pointer(driver, mouse, plan_for(mouse), frames=30)):
        if frame % 10 == 0:
            next(typing, None)
        yield True


def _computers(app: App) -> Play:
    """Only the frames that draw or think count; the many idle ones would flatter the result."""
    table = app.scene
    while app.scene is table:
        if idle := app.settled:
            table.update(0.1)
        yield not idle


def _drafter(app: App) -> Play:
    """One person, who points about the table and clicks once a second."""
    driver, table = Driver(app), app.scene
    assert isinstance(table, BandadaTable)
    while app.scene is table:
        if turn := table.turn:
            for frame in range(40):
                controls = list(table.controls.all.values())
                x, y = controls[frame // 20 % len(controls)].box.centre
                driver.move((x + frame % 5, y))
                yield True
            at = driver.find(turn.button[0] if turn.button else turn.selection.offered[-1])
            for act in (driver.move, driver.down, driver.up):
                act(at)
                yield True
                yield from (not app.settled for _ in range(5))
        yield not app.settled


class Scenario(NamedTuple):
    title: str
    command: str
    play: Callable[[App], Play]


SCENARIOS = {
    "pins": Scenario("Duel, two people with pins", "duel --pins 4", _racers),
    "duel": Scenario("Duel, two computers", f"duel --mode themed {_EXPERTS}", _computers),
    "solo": Scenario("Bandada, one person", "bandada --solo --bonus --pawns", _drafter),
    "bandada": Scenario(
        "Bandada, two computers", f"bandada --bonus --pawns {_EXPERTS}", _computers
    ),
}


def frame_times(scenario: Scenario, size: str, frames: int) -> list[float]:
    times: list[float] = []

    def run(app: App) -> int:
        clock = pygame.Clock()
        app.frame(0)
        for in_play in scenario.play(app):
            started = time.thread_time()
            app.frame(FRAME)
            if in_play:
                times.append(1000 * (time.thread_time() - started))
                clock.tick(FRAME_RATE)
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
