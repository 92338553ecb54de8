"""Drawn pieces are kept, up to a number of bytes, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from game.ui.box import Box


class Writing(NamedTuple):
    """Text that was drawn, so that tests can read a screen and check its layout."""

    text: str
    box: Box
    clipped: bool


class Picture(NamedTuple):
    surface: pygame.Surface
    writings: tuple[Writing, ...] = ()

    @property
    def bytes(self) -> int:
        return 1024 + 4 * self.surface.width * self.surface.height


class Pictures:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._kept: OrderedDict[Hashable, Picture] = OrderedDict()
        self._bytes = 0
        self._backdrop: pygame.Surface | None = None
        self._backdrop_key: Hashable = None

    def get(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self._kept.get(key):
            self._kept.move_to_end(key)
            return picture
        picture = self._kept[key] = make()
        self._bytes += picture.bytes
        while self._bytes > self.limit and len(self._kept) > 1:
            self._bytes -= self._kept.popitem(last=False)[1].bytes
        return picture

    def backdrop(
        self, key: Hashable, window: pygame.Surface, paint: Callable[[pygame.Surface], object]
    ) -> pygame.Surface:
        """Only the latest is kept, as each is as big as the window."""
        surface = self._backdrop = self._backdrop or pygame.Surface(window.size, 0, window)
        if self._backdrop_key != key:
            paint(surface)
            self._backdrop_key = key
        return surface

    def clear(self) -> None:
        self._kept.clear()
        self._backdrop = self._backdrop_key = None
        self._bytes = 0
