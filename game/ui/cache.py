"""Painted sprites are cached, up to a number of bytes, so that memory stays flat."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from cachetools import LRUCache

from game.ui.box import Box

_BYTES_PER_PIXEL = 4
_MEGABYTE = 1_000_000


class Writing(NamedTuple):
    """Text that was drawn, so that tests can read a screen and check its layout."""

    text: str
    box: Box
    clipped: bool


class Sprite(NamedTuple):
    """A painted surface, and the text on it. It is never changed once it is made."""

    surface: pygame.Surface
    writings: tuple[Writing, ...] = ()


class SpriteCache:
    """When it is full, the sprite that has gone unused for longest is dropped."""

    def __init__(self, most_bytes: int) -> None:
        self._sprites: LRUCache[Hashable, Sprite] = LRUCache(most_bytes, getsizeof=_bytes_of)

    def get(self, key: Hashable, paint: Callable[[], Sprite]) -> Sprite:
        if (sprite := self._sprites.get(key)) is None:
            sprite = paint()
            if _bytes_of(sprite) <= self._sprites.maxsize:
                self._sprites[key] = sprite
        return sprite


class Caches(NamedTuple):
    """There are three, so that a flood of one kind of sprite cannot push the others out."""

    pieces: SpriteCache
    transformed: SpriteCache
    """Pieces that were stretched or turned. An animation adds one in every frame."""
    backdrops: SpriteCache

    @classmethod
    def for_window(cls, size: tuple[int, int]) -> "Caches":
        window = _BYTES_PER_PIXEL * size[0] * size[1]
        return cls(
            pieces=SpriteCache(12 * _MEGABYTE + window // 2),
            transformed=SpriteCache(2 * _MEGABYTE + window // 3),
            backdrops=SpriteCache(max(26 * _MEGABYTE, window)),
        )


def _bytes_of(sprite: Sprite) -> int:
    overhead = 1024
    return overhead + _BYTES_PER_PIXEL * sprite.surface.width * sprite.surface.height
