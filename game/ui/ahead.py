"""Painting pieces before they are wanted, in the time that a frame has to spare."""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

from game.ui.cache import Caches, Picture, Pictures
from game.ui.canvas import Canvas, Look, Painter, scale_for


class _OutOfTimeError(Exception):
    pass


class _Rationed(Pictures):
    """Stops a piece half way. Its parts are kept, so the next try gets further."""

    def __init__(self, pictures: Pictures, deadline: float) -> None:
        self._pictures, self._deadline = pictures, deadline
        self.added = 0

    def find(self, key: Hashable) -> Picture | None:
        return self._pictures.find(key)

    def get(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self.find(key):
            return picture
        picture = self._pictures.get(key, make)
        self.added += picture.bytes
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        return picture


class Expected:
    """Drawings of the pieces that a scene may soon want, the likeliest first."""

    def __init__(self, painters: Iterable[Painter] = ()) -> None:
        self._painters, self._bytes = deque(painters), 0

    def __bool__(self) -> bool:
        return bool(self._painters)

    def paint(self, size: tuple[int, int], look: Look, caches: Caches, deadline: float) -> None:
        """Until this `time.perf_counter()`, on a canvas that nobody sees."""
        pieces = _Rationed(caches.pieces, deadline)
        rationed = caches._replace(pieces=pieces)
        with suppress(_OutOfTimeError):
            while self._painters and time.perf_counter() < deadline:
                self._painters[0](Canvas(size, scale_for(size), look, rationed))
                self._painters.popleft()
        self._bytes += pieces.added
        if self._bytes > caches.pieces.limit / 2:  # More would push out what is on show.
            self._painters.clear()
