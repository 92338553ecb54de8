"""A bar that fills while a long job is done, a little in each frame."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.speech import tr
from game.storage import ContentError
from game.ui import Canvas
from game.ui.colours import WELL, YELLOW
from game.ui.widgets import button


class Working(Screen):
    """Each of the `steps` says how far the job is, from 0 to 1, or gives None if it cannot tell.

    The screen closes, and then `done` gets what the steps return, or `failed` their error.
    """

    overlay = True
    offers_rules = False

    def __init__(
        self,
        app: App,
        title: str,
        steps: Iterator[float | None],
        done: Callable[[Any], object] = lambda outcome: None,
        failed: Callable[[ContentError], object] = lambda error: None,
        can_stop: bool = True,
    ) -> None:
        super().__init__(app)
        self._title, self._steps, self._can_stop = title, steps, can_stop
        self._done, self._failed = done, failed
        self._percent = 0

    def open(self) -> None:
        self.think(self, self._work(), self._close)

    def back(self) -> None:
        if self._can_stop:
            if isinstance(self._steps, Generator):
                self._steps.close()
            super().back()

    def take_file(self, path: object) -> bool:
        self.app.notices.add(tr("The game is busy. Drop that file again in a moment."))
        return True

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, self._title, 620, 220 if self._can_stop else 150)
        bar = room.cut_top(44)[0].middle(h=20)
        canvas.box(bar, WELL, 10)
        canvas.box(bar.cut_left(max(bar.h, bar.w * self._percent / 100))[0], YELLOW, 10)
        if self._can_stop:
            button(canvas, room.cut_bottom(54)[0].middle(240), tr("Stop"), self.back, key="stop")

    def _work(self) -> Generator[None, None, Any]:
        while True:
            try:
                share = next(self._steps)
            except StopIteration as end:
                return end.value
            except ContentError as error:
                return error
            if share and round(100 * share) != self._percent:
                self._percent, self.dirty = round(100 * share), True
            yield

    def _close(self, outcome: Any) -> None:
        self.app.pop()
        if isinstance(outcome, ContentError):
            self._failed(outcome)
        else:
            self._done(outcome)
