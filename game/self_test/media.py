"""The part of `self-test` that needs pygame. Each function yields named trials, which may raise."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game.paths import ASSETS
from game.scenes.app import NAME
from game.self_test import tour
from game.self_test.sights import Sight
from game.storage.pictures import SUFFIXES, small_copy
from game.ui import BASE_SIZE, Face, NoDisplayError, Window, colours, desktop
from game.ui.fonts import render
from game.ui.shapes import art
from game.ui.sound import Speaker

# isort: split
import pygame  # It must follow `game.ui`, which keeps pygame's greeting out of the report.

Trials: TypeAlias = Iterator[tuple[str, Callable[[], object]]]


def drawings() -> Trials:
    def draw(name: str) -> None:
        _require_ink(art(name, (64, 64)))

    folder = ASSETS / "art"
    for path in sorted(folder.rglob("*.svg")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        yield name, partial(draw, name)


def fonts() -> Trials:
    def write(face: Face) -> None:
        _require_ink(render([NAME], face, 24, colours.WHITE, 0))

    pygame.font.init()
    for face in Face:
        yield face.value, partial(write, face)


def sounds() -> Trials:
    def load(path: Path) -> None:
        with path.open("rb") as file:
            if not pygame.mixer.Sound(file).get_length():
                raise ValueError("it is empty")

    speaker = Speaker()
    if not speaker.works:
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init()
    for name in sorted(speaker.names):
        yield name, partial(load, ASSETS / "sounds" / f"{name}.wav")


def pictures() -> Trials:
    """An executable leaves out most of Pillow, so try each format that players may bring."""

    def write_and_read(suffix: str) -> None:
        pygame.image.save(art("icon", (64, 64)), icon := io.BytesIO(), "png")
        png = small_copy(small_copy(icon.getvalue(), suffix))
        _require_ink(pygame.image.load(io.BytesIO(png)))

    for suffix in SUFFIXES:
        yield suffix, partial(write_and_read, suffix)


def window_system() -> Trials:
    def reach_sdl() -> None:
        with closing(_any_window()):
            if desktop.sdl().SDL_GetNumVideoDisplays() < 1:
                raise ValueError("the game has reached a second copy of SDL, which is not running")

    yield "SDL", reach_sdl


def screens() -> Trials:
    with closing(_any_window()) as window:
        for name, sight in tour.sights().items():
            yield name, partial(_visit, window, sight)


def _any_window() -> Window:
    try:
        return Window(NAME, BASE_SIZE, exact=True)
    except NoDisplayError:
        pygame.display.quit()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        return Window(NAME, BASE_SIZE, exact=True)


def _visit(window: Window, sight: Sight) -> None:
    with tour.visiting(window, sight) as app:
        if not app.writings:
            raise ValueError("nothing was written on it")


def _require_ink(picture: pygame.Surface) -> None:
    if not picture.get_bounding_rect():
        raise ValueError("it is blank")
