"""The fewest actions that each device needs for a grid: python -m tools.count_actions [--seeds 50]

An action is a key, a pad's button, or a click or tap; a drag aims twice, so it never saves one.
The grids are the `normal` computer's. For each device the cheapest order of words and choice of
cubes is searched for, and then played at a real table, where the round must be won.
"""

import argparse
import os
from dataclasses import replace
from statistics import mean
from string import ascii_lowercase

from game.rivals.duel import LEVELS
from game.rivals.duel.ideas import drafts
from game.rivals.thinking import finish
from game.rules.core import Chance, Match
from game.rules.duel import RULES, Cell, Contest, Grid, Mode, step, to_rows
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.table.screen import DuelTable
from game.scenes.launch import opened
from game.storage import Profile, Sitting
from game.storage.matches.new_duel import duel_players, duel_setup
from game.storage.sitting import ANY_DEVICE
from game.ui import Point
from tools.cheapest_way import ALPHABET, Stroke, cubes_for, keys_for, strokes_for
from tools.driver import Driver
from tools.duel_players import face_point
from tools.virtual_pad import VirtualPad

DEVICES = ("mouse", "touch", "keyboard", "pad")


class ActionCounter:
    """Plays a grid with one device, and counts."""

    def __init__(self, driver: Driver, seat: SeatInputs, device: str, pad: VirtualPad) -> None:
        self._driver, self._seat, self._device, self._pad = driver, seat, device, pad
        self._builder, self._cubes = seat.builder, seat.builder.board.cubes
        self.actions = 0

    def play(self, grid: Grid) -> None:
        builder = self._builder
        spells = builder.tray.finds and self._device in ("mouse", "touch")
        plan = strokes_for(grid, ALPHABET if spells else self._device)
        letters = dict(pair for stroke in plan for pair in stroke.letters)
        if self._device == "keyboard":
            self._type(plan)
        else:
            cost = self._buttons_for if self._device == "pad" else lambda *_: 0
            chosen = dict(
                zip(letters, cubes_for(self._cubes, "".join(letters.values()), cost), strict=True)
            )
            for stroke in plan:
                self._go_to(step(stroke.start, plan[0].start, -1), stroke)
                for cell, letter in stroke.letters:
                    self._enter(step(cell, plan[0].start, -1), letter, chosen[cell])
        if self._device in ("keyboard", "pad"):
            self._press("y" if self._device == "pad" else "return")
        else:
            self._tap(self._driver.find(("tool", builder.seat, "bananas")))

    def _go_to(self, cell: Cell, stroke: Stroke) -> None:
        builder = self._builder
        if self._device in ("keyboard", "pad"):
            if stroke.crosses:
                self._press(builder.cubes_on([cell])[0])
            self._walk(cell)
            if builder.direction != stroke.way:
                self._press("x" if self._device == "pad" else "space")
            return
        if stroke.crosses:
            self._tap(builder.camera.box_of(cell).centre)
        while builder.cursor != cell or (builder.direction != stroke.way):
            seen = (
                c
                for c in builder.camera.cells_in(
                    builder.layout.well.inset(builder.camera.aim.w / 2)
                )
                if c == cell or c not in (*builder.board.grid, builder.cursor)
            )
            nearest = min(seen, key=lambda c: abs(c[0] - cell[0]) + abs(c[1] - cell[1]))
            self._tap(builder.camera.box_of(nearest).centre)

    def _walk(self, cell: Cell) -> None:
        for axis, (back, forward) in enumerate((("left", "right"), ("up", "down"))):
            while self._builder.cursor[axis] != cell[axis]:
                self._press(forward if self._builder.cursor[axis] < cell[axis] else back)

    def _type(self, plan: list[Stroke]) -> None:
        builder, typed = self._builder, set[Cell]()
        keys = {} if builder.tray.finds else keys_for(self._cubes, plan)

        def fill_gaps() -> tuple[int, ...]:
            """Gives the key, if any, that chooses the cube for the next new letter."""
            waiting = keys.pop(len(typed), ())
            while waiting and set(builder.pencil.gaps.values()) & set(
                self._cubes[waiting[0]].faces
            ):
                self._press(waiting[0])
                waiting = waiting[1:]
            return waiting

        choice = fill_gaps()
        for stroke in plan:
            self._go_to(step(stroke.start, plan[0].start, -1), stroke)
            for cell, letter in stroke.letters:
                for key in () if cell in typed else choice:
                    self._press(key)
                self._press(letter)
                if cell not in typed:
                    typed.add(cell)
                    choice = fill_gaps()

    def _enter(self, cell: Cell, letter: str, cube: int) -> None:
        if self._device == "pad":
            self._walk(cell)
            self._with_the_pad(letter, cube)
        elif strip := self._builder.layout.strip:
            self._tap(strip[ascii_lowercase.index(letter)].centre)
        else:
            self._tap(face_point(self._builder, cube, letter))

    def _with_the_pad(self, letter: str, cube: int) -> None:
        pad, builder = self._seat.pad, self._builder
        while pad.letter and pad.letter != letter:
            ring = sorted({*self._seat.speller.letters, pad.letter})
            by = _round(ring.index(pad.letter), ring.index(letter), len(ring))
            forward, back = ("rb", "lb") if abs(by) > 2 else ("rt", "lt")
            self._press(back if by < 0 else forward)
        while not pad.letter and pad.held != cube:
            loose = builder.loose
            by = _round(loose.index(pad.held or 0), loose.index(cube), len(loose))
            self._press("lt" if by < 0 else "rt")
        while not pad.letter and (one := builder.board.cubes[cube]).top != letter:
            by = _round(one.faces.index(one.top), one.faces.index(letter), 6)
            self._press("lb" if by < 0 else "rb")
        self._press("a")

    def _buttons_for(self, used: tuple[int, ...], cube: int, letter: str) -> int:
        loose, one = [n for n in range(len(self._cubes)) if n not in used], self._cubes[cube]
        held = min(loose, key=lambda n: (n < (used or (0,))[-1], n))
        turns = _round(one.faces.index(one.top), one.faces.index(letter), len(one.faces))
        return abs(_round(loose.index(held), loose.index(cube), len(loose))) + abs(turns)

    def _press(self, name: str | int) -> None:
        self._pad.tap(str(name)) if self._device == "pad" else self._driver.key(name)
        self._done()

    def _tap(self, at: Point) -> None:
        self._driver.down(at, touch=self._device == "touch")
        self._driver.up(at, touch=self._device == "touch")
        self._done()

    def _done(self) -> None:
        self.actions += 1
        if self.actions > 300:
            raise RuntimeError(
                f"The {self._device} is lost at {to_rows(self._builder.board.grid)}."
            )
        self._driver.wait()


def _round(start: int, goal: int, ring: int) -> int:
    """The shorter way round, forwards or backwards."""
    return (goal - start + ring // 2) % ring - ring // 2


def count(driver: Driver, pad: VirtualPad, seed: int, device: str, assist: bool) -> int:
    app, setup = driver.app, duel_setup(Mode(), (), contest=Contest.PRACTICE)
    person = replace(duel_players(app.seated, [ANY_DEVICE])[0], find_letters=assist)
    app.play(Sitting(Match(RULES, setup, seed), (person,)))
    table = app.scene
    assert isinstance(table, DuelTable)
    driver.until(lambda: table.racing)
    assert table.race
    ideas = drafts(table.live.view(0), table.live.referee, LEVELS["normal"], Chance.of(seed))
    player = ActionCounter(driver, table.race.seats[0], device, pad)
    player.play(finish(ideas)[-1].grid)
    if not table.live.round.is_unaided_win(0):
        raise RuntimeError(f"Seed {seed} was not won by {device}. The screen says: {driver.text}")
    return player.actions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    seeds = range(parser.parse_args().seeds)
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with opened(Profile.temporary(), (1280, 720)) as app:
        app.change_settings(reduced_motion=True, muted=True)
        app.devices.pads.start()
        driver, pad = Driver(app), VirtualPad()
        for assist in (False, True):
            means = {
                d: mean(count(driver, pad, seed, d, assist) for seed in seeds) for d in DEVICES
            }
            print(
                "With" if assist else "Without",
                "the assist:",
                *(f"{d} {n:.1f}" for d, n in means.items()),
            )


if __name__ == "__main__":
    main()
