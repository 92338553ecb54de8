"""Players' pictures. They are read on a thread, so that a big one never stalls a frame."""

import io
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame
from cachetools import LRUCache

from game.ui.shapes import blank

_CACHED = 32
"""This is more pictures than any screen shows at once."""
_PATIENCE = 0.003
"""How long a frame waits for the thread, in seconds."""
_CLEAR = blank((1, 1))

_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="photos")


class Photos:
    """A cache of pictures by name.

    `read` gives a small PNG, or raises `ValueError`, which is passed to `complain` once.
    """

    def __init__(
        self, read: Callable[[str], bytes], complain: Callable[[str, ValueError], object]
    ) -> None:
        self._read, self._complain = read, complain
        self._coming: dict[str, Future[pygame.Surface]] = {}
        self._ready: LRUCache[str, pygame.Surface] = LRUCache(_CACHED)
        self._unfit: set[str] = set()

    @property
    def busy(self) -> bool:
        return bool(self._coming)

    def get(self, name: str) -> pygame.Surface | None:
        """The picture, a clear stand-in while it is being read, or None if it cannot be shown."""
        if name in self._ready:
            return self._ready[name]
        if name in self._unfit:
            return None
        if name not in self._coming:
            self._coming[name] = _reader.submit(self._load, name)
        return _CLEAR

    def update(self) -> bool:
        """Collect what the thread has finished. Returns whether there was anything."""
        done = wait(self._coming.values(), _PATIENCE).done if self._coming else ()
        for name in [name for name, coming in self._coming.items() if coming in done]:
            try:
                self._ready[name] = self._coming.pop(name).result()
            except ValueError as error:
                self._unfit.add(name)
                self._complain(name, error)
        return bool(done)

    def forget(self) -> None:
        """Empty the cache, because the files may have changed."""
        self._ready.clear()
        self._unfit.clear()

    def _load(self, name: str) -> pygame.Surface:
        return pygame.image.load(io.BytesIO(self._read(name)))


def as_small_png(read: Callable[[], bytes]) -> Generator[None, None, bytes | ValueError]:
    """Run `read` on the thread, for `Scene.think`. The answer is its PNG, or its refusal."""
    coming = _reader.submit(read)
    while not wait([coming], _PATIENCE).done:
        yield
    try:
        return coming.result()
    except ValueError as error:
        return error
