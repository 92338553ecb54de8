"""Plays the game through pygame's own event queue, as devices do. For tests and tools."""

from collections.abc import Callable, Hashable

import pygame

from game.scenes.app import App
from game.ui import Box, Point
from game.ui.keyboard import TOP_ROW
from game.ui.spill import DOUBLE_PRESS_SECONDS

FRAME = 1 / 60


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        pygame.event.clear()

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def wait(self, seconds: float = FRAME, step: float = 0.25) -> None:
        """Let the game's clock run, in long frames."""
        while seconds > 1e-9 and self.app.scenes:
            self.app.frame(min(step, seconds))
            seconds -= step

    def until(self, condition: Callable[[], object], seconds: float = 600) -> None:
        """The game's clock all but stands still while it thinks, so any machine gets one result."""
        deadline = self.app.now + seconds
        while not condition():
            if self.app.now > deadline:
                raise TimeoutError(f"It never happened. The screen says: {self.text}")
            self.app.frame(1e-4 if self.app.working else 0.1)

    def settle(self) -> None:
        self.wait()
        self.until(lambda: self.app.settled, 30)

    @property
    def text(self) -> str:
        """All that the top scene shows."""
        return " | ".join(writing.text for writing in self.app.writings)

    def find(self, target: Hashable) -> Point:
        """The middle of a box, of the control with this key, or of the text that says this."""
        if isinstance(target, Box):
            return target.centre
        if control := self.app.scene.controls.all.get(target):
            return control.box.centre
        for writing in reversed(self.app.writings):
            if writing.text == target:
                return writing.box.centre
        raise LookupError(f"No {target!r} on the screen, which says: {self.text}")

    def move(self, at: Point, touch: bool = False) -> None:
        self._pointer(pygame.MOUSEMOTION, at, rel=(0, 0), buttons=(0, 0, 0), touch=touch)

    def down(self, at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> None:
        self._pointer(pygame.MOUSEBUTTONDOWN, at, button=button, touch=touch)

    def up(self, at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> None:
        self._pointer(pygame.MOUSEBUTTONUP, at, button=button, touch=touch)

    def click(
        self, target: Hashable, button: int = pygame.BUTTON_LEFT, touch: bool = False
    ) -> None:
        """One deliberate click, with the pause after it that tells it from a double one."""
        at = self.find(target)
        self.move(at, touch)
        self.down(at, button, touch)
        self.up(at, button, touch)
        self._pause()

    def drag(self, start: Point, end: Point, touch: bool = False) -> None:
        self.move(start, touch)
        self.down(start, touch=touch)
        self.move(end, touch)
        self.up(end, touch=touch)
        self.wait()

    def key(self, name: str | int, kinds: tuple[int, ...] = (pygame.KEYDOWN, pygame.KEYUP)) -> None:
        """Queue a key such as "a", "return" or "shift+left", or a place in the top row."""
        if isinstance(name, int):
            code, place, mod = ord("1234567890-="[name]), TOP_ROW[name], 0
        else:
            held, _, base = name.rpartition("+")
            mod = {"": 0, "shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}[held]
            code, place = pygame.key.key_code(base), 0
        for kind in kinds:
            self.post(kind, key=code, scancode=place, mod=mod)

    def press(self, *names: str | int) -> None:
        """Press keys one after another, unhurried."""
        for name in names:
            self.key(name)
            self._pause()

    def type(self, text: str) -> None:
        """Enter text, as into a name."""
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.wait()

    def _pause(self) -> None:
        self.wait()
        self.wait(DOUBLE_PRESS_SECONDS + FRAME, step=1)

    def _pointer(self, kind: int, at: Point, **fields: object) -> None:
        units = self.app.window.units_per_point
        self.post(kind, pos=(round(at[0] / units), round(at[1] / units)), **fields)
