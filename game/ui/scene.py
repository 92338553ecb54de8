"""A screen."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.input import Input
from game.ui.motion import Motion

T = TypeVar("T")


class Scene:
    """A scene is drawn from its state after any input, and for as long as anything moves."""

    overlay = False
    """Drawn over a dimmed picture of the scene below."""
    wants_text = False
    """Gets `Kind.TEXT` events. Other scenes keep input methods switched off."""
    wants_moves = False
    """Gets `Kind.MOVE`. Other scenes are drawn only when the pointer reaches another control."""
    wants_fingers = False
    """Gets each finger's own events, and must handle them all."""
    quiet_start = 0.0
    """Ignores keys and pads until they have been still for this many seconds."""

    def __init__(self) -> None:
        self.motion = Motion()
        self.controls = Controls()
        self.dirty = True
        """Set this when something other than input or `motion` changes the picture."""
        self.covered = self.opened = False
        self._thoughts: dict[
            object, tuple[Generator[None, None, Any], Callable[[Any], object]]
        ] = {}

    @property
    def opening(self) -> bool:
        """Play has yet to begin, as in a countdown, so a screenshot should wait."""
        return False

    def open(self) -> None:
        """The scene is on top for the first time. Saves and sounds belong here."""

    def lay_out(self, canvas: Canvas) -> None:
        """Called before each drawing, to measure and to note what input will need to know."""

    def draw(self, canvas: Canvas) -> None:
        """Show the state, and add the controls. Drawing changes nothing of the scene."""
        raise NotImplementedError

    def handle(self, event: Input) -> bool:
        """First look at an event. Unless this returns True, it goes on to the controls."""
        return False

    def update(self, seconds: float) -> None:
        """Time has passed with this scene on top."""

    def back(self) -> None:
        """The player has pressed Escape, or B on a pad."""

    def cover(self) -> None:
        """Another scene comes on top, or this one is closed."""
        self.covered = True
        self.controls.let_go()

    def uncover(self) -> None:
        self.covered = False
        if not self.opened:
            self.opened = True
            self.open()

    def think(
        self, key: object, thought: Generator[None, None, T], then: Callable[[T], object]
    ) -> None:
        """Run a search a little in each frame, in place of any other under the same key."""
        self._thoughts[key] = thought, then

    def is_thinking(self, key: object = None) -> bool:
        """Whether a search is running under this key, or by default under any."""
        return bool(self._thoughts) if key is None else key in self._thoughts

    def forget(self, key: object) -> None:
        self._thoughts.pop(key, None)

    def ponder(self, deadline: float) -> None:
        """Step the searches until this `time.perf_counter()`."""
        while self._thoughts and not self.covered:
            key = next(iter(self._thoughts))
            thought, then = self._thoughts.pop(key)
            try:
                next(thought)
            except StopIteration as done:
                self.dirty = True
                then(done.value)
            else:
                self._thoughts[key] = thought, then  # To the back, so that all get their turn.
            if time.perf_counter() >= deadline:
                return
