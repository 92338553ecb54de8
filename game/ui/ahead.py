"""Painting pieces before they are wanted, in the time that a frame has to spare."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress

from game.ui.cache import Caches, Picture, Pictures
from game.ui.canvas import Canvas, Look, Painter, scale_for


class _OutOfTimeError(Exception):
    pass


class _Rationed(Pictures):
    """Stops a piece half way. Its parts are kept, so the next try gets further."""

    def __init__(self, pictures: Pictures, deadline: float) -> None:
        self._pictures, self._deadline = pictures, deadline

    def get(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        is_new = key not in self._pictures
        picture = self._pictures.get(key, make)
        if is_new and time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        return picture


def paint_ahead(
    painters: deque[Painter], size: tuple[int, int], look: Look, caches: Caches, deadline: float
) -> None:
    """Until this `time.perf_counter()`, on a canvas that nobody sees."""
    rationed = caches._replace(pieces=_Rationed(caches.pieces, deadline))
    with suppress(_OutOfTimeError):
        while painters and time.perf_counter() < deadline:
            painters[0](Canvas(size, scale_for(size), look, rationed))
            painters.popleft()
