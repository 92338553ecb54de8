"""Drawn pieces are kept, up to a number of bytes, so that memory stays flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

import pygame

from game.ui.box import Box
from game.ui.photos import Photos
from game.ui.shapes import opaque

_BACKDROP_BYTES = 26_000_000
"""Three at 1080p. The latest is kept whatever its size."""


class Writing(NamedTuple):
    """Text that was drawn, so that tests can read a screen and check its layout."""

    text: str
    box: Box
    clipped: bool


class Picture(NamedTuple):
    surface: pygame.Surface
    writings: tuple[Writing, ...] = ()
    sharpening: Iterator[pygame.Rect | None] | None = None
    """For a backdrop: the steps that are left of `scenery.sharpening`."""
    stretch: tuple[int, int] | None = None
    """A size to which it is to be stretched, roughly, as it is painted."""

    @property
    def bytes(self) -> int:
        return 1024 + 4 * self.surface.width * self.surface.height


class Pictures:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._kept: OrderedDict[Hashable, Picture] = OrderedDict()
        self._bytes = 0

    def find(self, key: Hashable) -> Picture | None:
        if picture := self._kept.get(key):
            self._kept.move_to_end(key)
        return picture

    def get(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self.find(key):
            return picture
        picture = make()
        self._trim(self.limit - picture.bytes)
        self._kept[key] = picture
        self._bytes += picture.bytes
        return picture

    def make_room(self, size: tuple[int, int]) -> pygame.Surface:
        """An opaque surface for a big picture. It has the oldest one's pixels, if that must go.

        The system would be slow to give new memory, and to take the old back.
        """
        if not self._kept or self._bytes + 4 * size[0] * size[1] <= self.limit:
            return opaque(size)
        oldest = self._kept.popitem(last=False)[1]
        self._bytes -= oldest.bytes
        pixels = oldest.surface.get_abs_parent()
        return pixels.subsurface((0, 0), size) if pixels.size == size else opaque(size)

    def _trim(self, limit: int) -> None:
        while self._kept and self._bytes > limit:
            self._bytes -= self._kept.popitem(last=False)[1].bytes


class Caches(NamedTuple):
    """Backdrops are as big as the window, so they are kept apart from the pieces."""

    pieces: Pictures
    backdrops: Pictures
    photos: Photos | None = None

    @classmethod
    def for_window(cls, size: tuple[int, int], photos: Photos | None = None) -> "Caches":
        pieces = 14_000_000 + size[0] * size[1]
        return cls(Pictures(pieces), Pictures(_BACKDROP_BYTES), photos)
