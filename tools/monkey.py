"""Random input on every screen: python -m tools.monkey [--events 200000] [--seed 1]

It fails on any exception, a lost or doubled piece, a save that does not replay, a stale picture,
or memory that keeps growing. It uses a home folder of its own, and starts no other program.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from random import Random
from string import ascii_lowercase
from unittest import mock

import pygame

from game import paths
from game.paths import HOME_VARIABLE
from game.rules.core import Match
from game.scenes.app import App
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.duel.table.screen import DuelTable
from game.scenes.launch import opened
from game.scenes.menus.settings import file_manager
from game.scenes.menus.title import Title
from game.self_test.tour import sights
from game.storage import AnySitting, Profile
from game.ui import BASE_SIZE, Point
from game.ui.devices import FINGER_EVENTS
from game.ui.display import Display
from game.ui.pads import BUTTONS
from tools.driver import FRAME, Driver
from tools.memory import resident_megabytes
from tools.virtual_pad import VirtualPad

_KEYS = (
    *("up", "down", "left", "right", "return") * 4,
    *("space", "tab", "backspace", "delete", "shift+left", "shift+down", "ctrl+z", "ctrl+h") * 2,
    *("escape", "f1", "f11", "home"),
)
_TEXTS = ("a", "Zoë", "玩家", "7", " ", "\0", "שלום", "{0}%s", "../..", "\N{PARROT}")
_SIZES = ((800, 450), (1024, 600), (1280, 720), (900, 1000), (1500, 500))
_EVENTS_PER_VISIT = 250
_SHARE_OF_PICTURES = 0.05
"""Drawing from empty caches is slow, so only this share of the frames is checked."""
_GROWTH_MEGABYTES = 25
_WARMING_EVENTS = 25_000
"""Word data loads, and caches fill, as each screen is first visited. That takes this long."""


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self._app, self._driver, self._random = app, Driver(app), Random(seed)
        self._sights = list(sights().values())
        self._random.shuffle(self._sights)
        self._visits = 0
        self._pads: list[VirtualPad] = []
        self.events = 0
        self.scenes: Counter[str] = Counter()
        app.devices.pads.start()

    def run(self, events: int, per_visit: int = _EVENTS_PER_VISIT) -> None:
        gestures: dict[Callable[[], object], int] = {
            self._key: 30,
            self._letter: 14,
            self._click: 16,
            self._drag: 10,
            self._finger: 6,
            self._stray_button: 6,
            self._pad: 16,
            self._text: 2,
            self._upset: 1,
        }
        for _ in range(events):
            if not self._app.scenes or self.events % per_visit == 0:
                self._visit()
            self._random.choices(list(gestures), list(gestures.values()))[0]()
            self.events += 1
            self.scenes[type(self._app.scene).__name__] += 1
            if self._random.random() < 0.6:  # Otherwise several events share a frame.
                self._app.frame(self._random.choice((FRAME, FRAME, 0.1, 0.25, 0.25, 0.25)))
                _check_pieces(self._app)
                if self._random.random() < _SHARE_OF_PICTURES:
                    check_picture(self._app)

    def close(self) -> None:
        for pad in self._pads:
            pad.unplug()

    def _visit(self) -> None:
        for sitting in _sittings(self._app):
            match = sitting.match
            assert Match(match.rules, match.setup, match.seed, match.moves).state == match.state
        self._app.show(Title(self._app))
        self._sights[self._visits % len(self._sights)](self._app)
        self._visits += 1

    def _point(self) -> Point:
        """Mostly on something that is drawn; sometimes anywhere, even outside the window."""
        boxes = [control.box for control in self._app.scene.controls.all.values()]
        boxes += [writing.box for writing in self._app.writings]
        if boxes and self._random.random() < 0.7:
            return self._random.choice(boxes).centre
        return self._random.uniform(-50, 1330), self._random.uniform(-50, 770)

    def _key(self) -> None:
        kinds = self._random.choice(((pygame.KEYDOWN, pygame.KEYUP),) * 9 + ((pygame.KEYDOWN,),))
        self._driver.key(self._random.choice(_KEYS), kinds)

    def _letter(self) -> None:
        slot = self._random.random() < 0.4
        self._driver.key(
            self._random.randrange(12) if slot else self._random.choice(ascii_lowercase)
        )

    def _click(self) -> None:
        at, touch = self._point(), self._random.random() < 0.2
        for _ in range(self._random.choice((1, 1, 1, 2))):
            self._driver.down(at, touch=touch)
            self._driver.up(at, touch=touch)

    def _drag(self) -> None:
        self._driver.down(self._point())
        self._driver.move(end := self._point())
        if self._random.random() < 0.7:
            self._driver.up(end)

    def _finger(self) -> None:
        (x, y), (w, h) = self._point(), BASE_SIZE
        kind, finger = self._random.choice(list(FINGER_EVENTS)), self._random.randrange(3)
        self._driver.post(kind, touch_id=1, finger_id=finger, x=x / w, y=y / h)

    def _stray_button(self) -> None:
        press = self._random.choice((self._driver.down, self._driver.up))
        press(self._point(), self._random.randint(1, 3))
        self._driver.post(pygame.MOUSEWHEEL, y=self._random.choice((-1, 0, 0, 1)))

    def _pad(self) -> None:
        if not self._pads:
            self._pads.append(VirtualPad())
        pad = self._random.choice(self._pads)
        if self._random.random() < 0.1:
            pad.tilt(self._random.randrange(2), self._random.choice((-30_000, 0, 0, 0, 30_000)))
        else:
            pad.tap(self._random.choice((*BUTTONS.values(), "a", "a", "a", "lt", "rt")))

    def _text(self) -> None:
        self._driver.post(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))

    def _upset(self) -> None:
        match self._random.randrange(4):
            case 0:
                self._app.window.size = self._random.choice(_SIZES)
            case 1:
                self._driver.post(pygame.WINDOWFOCUSLOST)
            case 2:
                self._driver.post(pygame.WINDOWMINIMIZED)
                self._driver.post(pygame.WINDOWRESTORED)
            case _ if len(self._pads) < 2:
                self._pads.append(VirtualPad())
            case _:
                self._pads.pop(self._random.randrange(2)).unplug()


def _sittings(app: App) -> list[AnySitting]:
    duels = [scene.live.sitting for scene in app.scenes if isinstance(scene, DuelTable)]
    return [*duels, *(scene.sitting for scene in app.scenes if isinstance(scene, BandadaTable))]


def _check_pieces(app: App) -> None:
    for sitting in _sittings(app):
        state = sitting.match.state
        if sitting.match.rules.name == "bandada":
            table = state.table
            birds = [*state.pile, *table.row, *table.discards, *sum(table.flocks, ())]
            # A trained companion differs from its card in the deck, so the ids are compared.
            found, dealt = (Counter(b.id for b in each) for each in (birds, table.setup.deck.birds))
            assert found == dealt, "a bird is lost or doubled"
        elif state.round:
            cubes = [cube for board in state.round.boards for cube in board.cubes]
            assert [cube.faces for cube in cubes] == [*chain(*state.round.deal.cubes)]
            tops = zip(cubes, "".join(state.round.deal.rolled), strict=True)
            assert all(cube.top == top for cube, top in tops if cube.pinned), "a pin has turned"
            on_show = sum(len(board.grid) for board in state.round.boards)
            assert on_show == sum(cube.cell is not None for cube in cubes), "cubes are stacked"


def check_picture(app: App) -> None:
    """The window, as it stands, must match a drawing of the scene from empty caches."""
    if app.profile.content.is_reading:
        return  # Its thread could add a notice between the two drawings.
    if not app.scenes or app.scene.dirty or app.notices.has_news or app.window.minimised:
        return  # The game knows that the window is out of date.
    shown = pygame.image.tobytes(app.window.surface, "RGB")
    display, app.display = app.display, Display(app.window, app.photos, app.notices)
    app.draw()
    app.display = display  # A stale sprite may need its cache to have been filled long ago.
    fresh = pygame.image.tobytes(app.window.surface, "RGB")
    assert fresh == shown, f"the window shows a stale picture of {type(app.scene).__name__}"


def let_loose(folder: Path, seed: int, stack: ExitStack) -> Monkey:
    """A monkey at a game of its own, which `stack` closes."""
    homes = {HOME_VARIABLE: str(folder / "home"), "XDG_DATA_HOME": str(folder / "share")}
    stack.enter_context(mock.patch.dict(os.environ, homes))
    stack.enter_context(mock.patch.object(file_manager, "_open"))
    stack.enter_context(mock.patch("webbrowser.open"))
    stack.enter_context(mock.patch.object(paths, "documents", lambda: folder / "documents"))
    monkey = Monkey(stack.enter_context(opened(Profile.open(), _SIZES[0])), seed)
    stack.callback(monkey.close)
    return monkey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        monkey = let_loose(folder, options.seed, stack)
        try:
            memory = _run_and_weigh(monkey, options.events)
        except Exception as fault:
            traceback.print_exc()
            sys.exit(f"Failed after {monkey.events:,} events of seed {options.seed}: {fault!r}")
    print(f"{len(monkey.scenes)} kinds of scene: {dict(monkey.scenes.most_common())}")
    if options.events < 2 * _WARMING_EVENTS:
        print(f"Memory was not judged: that takes {2 * _WARMING_EVENTS:,} events.")
    elif (growth := max(memory[5:]) - max(memory[:5])) > _GROWTH_MEGABYTES:
        sys.exit(f"Failed: memory grew by {growth:.0f} MB in the second half of the run.")


def _run_and_weigh(monkey: Monkey, events: int) -> list[float]:
    """Returns the megabytes that are held after each tenth of the events."""
    memory = []
    for _ in range(10):
        monkey.run(events // 10)
        memory.append(resident_megabytes())
        print(f"{monkey.events:,} events, {memory[-1]:.0f} MB", flush=True)
    return memory


if __name__ == "__main__":
    main()
