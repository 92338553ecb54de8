"""People at a Duel table, made of input events: each builds a grid one gesture at a time.

They are generators, so that two can be interleaved. For tests and tools.
"""

from collections.abc import Callable, Iterator, Sequence

import pygame

from game.rivals.duel import could_have_made
from game.rivals.solver import Placement
from game.rivals.thinking import finish
from game.rules.duel import Cell
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.ui import Point
from game.ui.motion import ease_out
from tools.driver import Driver


def plan_for(builder: Builder) -> Sequence[Placement]:
    """A good grid. Each cube comes beside one before it, so that its cell is in view."""
    left = list(finish(could_have_made(builder.view, builder.live.referee)).placements)
    plan = [left.pop(0)]
    while left:
        plan.append(next(one for one in left if any(_touch(one.cell, old.cell) for old in plan)))
        left.remove(plan[-1])
    return plan


def face_point(builder: Builder, cube: int, letter: str | None = None) -> Point:
    """Where a loose cube, or one of its small faces, is."""
    layout, one = builder.layout, builder.board.cubes[cube]
    faces = layout.faces_of(cube, one) if layout.tray.side_faces else {}
    return faces.get(letter or "", layout.home_of(cube, one)).centre


def by_pointer(
    driver: Driver, builder: Builder, plan: Sequence[Placement], frames: int = 5
) -> Iterator[None]:
    """Each drag takes so many `frames`."""
    for cube, cell, letter in plan:
        start = face_point(builder, cube, letter)
        driver.move(start)
        while builder.tray.finds and builder.board.cubes[cube].top != letter:
            driver.post(pygame.MOUSEWHEEL, y=-1)  # It shows no side faces, so it is turned first.
            driver.wait(0.1)
        driver.down(start)
        yield
        for frame in range(1, frames + 1):
            share = ease_out(frame / frames)
            x, y = builder.camera.box_of(cell).centre
            at = (start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share)
            driver.move(at)
            yield
        driver.up(at)
        yield


def by_keyboard(driver: Driver, builder: Builder, plan: Sequence[Placement]) -> Iterator[None]:
    for cube, cell, letter in plan:
        yield from _steer(builder, cell, driver.key)
        for key in (cube, letter):
            driver.key(key)
            yield


def by_pad(
    tap: Callable[[str], object], seat: SeatInputs, plan: Sequence[Placement]
) -> Iterator[None]:
    builder = seat.builder
    for cube, cell, letter in plan:
        yield from _steer(builder, cell, tap)
        while seat.pad.held != cube or builder.board.cubes[cube].top != letter:
            if not builder.board.is_rolling(cube):
                tap("rb" if seat.pad.held == cube else "rt")
            yield
        while builder.board.is_rolling(cube):
            yield
        tap("a")
        yield


def _steer(builder: Builder, cell: Cell, tap: Callable[[str], object]) -> Iterator[None]:
    for axis, (back, forward) in enumerate((("left", "right"), ("up", "down"))):
        while builder.cursor[axis] != cell[axis]:
            tap(forward if builder.cursor[axis] < cell[axis] else back)
            yield


def _touch(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
