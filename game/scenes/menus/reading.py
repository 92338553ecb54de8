"""A wait for what is long to read: a big theme, or a file that has been dropped."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import TypeVar

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.speech import tr
from game.storage.content.folder import LONG_READ
from game.ui import Action, Canvas
from game.ui.widgets import button

T = TypeVar("T")

_REST = 0.003
"""The main thread sleeps this many seconds at a time, so that the reading thread can run."""


def once_read(app: App, action: Action) -> None:
    if not app.profile.content.is_reading and app.profile.content.has_much_to_read:
        app.profile.content.read_ahead()
    if app.profile.content.is_reading:
        app.push(Reading(app, action))
    else:
        action()


def read_then(app: App, size: int, read: Callable[[], T], then: Callable[[T], object]) -> None:
    """Read a file of `size` bytes, on a thread if it is big. Going back skips `then`."""
    if size <= LONG_READ:
        then(read())
        return
    coming: Future[T] = Future()

    def run() -> None:
        try:
            coming.set_result(read())
        except Exception as fault:
            coming.set_exception(fault)

    app.profile.content.read_ahead(run)
    app.push(Reading(app, lambda: then(coming.result())))


class Reading(Screen):
    overlay = True

    def __init__(self, app: App, then: Action) -> None:
        super().__init__(app)
        self._then = then

    def open(self) -> None:
        self.think(self, self._wait(), self._go_on)

    def draw(self, canvas: Canvas) -> None:
        row, room = sheet(canvas, tr("One moment"), 600, 230).cut_bottom(54, 16)
        canvas.text(tr("Reading your own content."), room)
        button(canvas, row.middle(240), tr("Back"), self.back, key="back", primary=True)

    def _wait(self) -> Generator[None, None, None]:
        while self.app.profile.content.is_reading:
            time.sleep(_REST)
            yield

    def _go_on(self, _: None) -> None:
        self.app.pop()
        self._then()
