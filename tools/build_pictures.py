"""Record the README's pictures from real play: uv run -m tools.build_pictures

Scripted players send input events to the game, and a pointer is drawn where theirs is.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.rules import bandada, duel
from game.rules.core import Match
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.duel.table.screen import DuelTable
from game.scenes.launch import opened
from game.self_test.tour import sights
from game.storage import Player, Profile, Sitting, standard_cubes
from game.storage.decks import standard_deck
from game.storage.matches.new_duel import duel_players
from game.ui import BASE_SIZE
from game.ui.colours import INK, PAPER
from tools.driver import Driver
from tools.duel_players import by_keyboard, by_pointer, plan_for

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_FRAME_SECONDS = 0.08
_FILM_SIZE = (960, 540)
_ARROW = ((0, 0), (0, 26), (7, 20), (12, 30), (17, 28), (12, 18), (20, 18))


def _pause(seconds: float) -> Iterator[None]:
    return iter([None] * round(seconds / _FRAME_SECONDS))


def _duel(driver: Driver) -> Iterator[str | None]:
    """Each step is a frame. One that yields a name is also kept as a still."""
    app = driver.app
    setup = duel.Setup(standard_cubes(), duel.MODES["themed"], themes=("birds",))
    setup = replace(setup, handicaps=(duel.Handicap(), duel.Handicap(pins=3)))
    app.play(Sitting(Match(duel.RULES, setup, 5), duel_players(app.seated, ("mouse", "keyboard"))))
    table = app.scene
    assert isinstance(table, DuelTable)
    while not table.racing:
        yield None
    mouse, keys = table.builders
    typing = (pause for _ in by_keyboard(driver, keys, plan_for(keys)) for pause in _pause(0.16))
    hands = zip_longest(by_pointer(driver, mouse, plan_for(mouse)[:11]), typing)
    for frame, _ in enumerate(hands):
        yield "duel" if frame == 32 else None
    driver.key("return")
    yield from _pause(3.4)


def _bandada(driver: Driver) -> Iterator[str | None]:
    setup = bandada.Setup(standard_deck(), bonus=True, pawns=True)
    players = (Player("Player 1", "computer:normal"), Player("Player 2", "computer:expert"))
    driver.app.play(Sitting(Match(bandada.RULES, setup, 3), players))
    table = driver.app.scene
    assert isinstance(table, BandadaTable)
    driver.until(lambda: table.moment.table.round == 3)
    yield from _pause(1.5)
    yield "bandada"
    yield from _pause(7)


def _stills() -> None:
    """The editor says whether it has saved, so these have a home folder."""
    with TemporaryDirectory() as home, opened(Profile.open(Path(home)), BASE_SIZE) as app:
        driver = Driver(app)
        app.change_settings(reduced_motion=True)
        driver.settle()
        for target in ("Cards", "Savanna", "Roller", "Copy deck", "Score"):
            driver.click(target)
        app.profile.flush()
        driver.move((0, 0))
        driver.wait(10)
        driver.settle()
        pygame.image.save(app.window.surface, PICTURES / "editor.png")
        app.go_home()
        sights()["migration-map-under-way"](app)
        driver.settle()
        pygame.image.save(app.window.surface, PICTURES / "migration.png")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    frames = []
    with opened(Profile.temporary(), BASE_SIZE) as app:
        driver = Driver(app)
        for script in (_duel, _bandada):
            for still in script(driver):
                app.frame(_FRAME_SECONDS)
                picture = app.window.surface.copy()
                x, y = app.scene.controls.pointer
                if script is _duel and x > 0:
                    arrow = [(x + dx, y + dy) for dx, dy in _ARROW]
                    pygame.draw.polygon(picture, PAPER, arrow)
                    pygame.draw.aalines(picture, INK, True, arrow)
                if still:
                    pygame.image.save(picture, PICTURES / f"{still}.png")
                small = pygame.transform.smoothscale(picture, _FILM_SIZE)
                frames.append(
                    Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB"))
                )
    _save_film(frames)
    _stills()


def _save_film(frames: list[Image.Image]) -> None:
    """One palette for all the frames, so that only what moves is stored again."""
    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (_FILM_SIZE[0], _FILM_SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * _FILM_SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    milliseconds = round(1000 * _FRAME_SECONDS)
    first.save(
        PICTURES / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


if __name__ == "__main__":
    main()
