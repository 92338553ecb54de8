"""Tidying memory. Left to itself, glibc would hold on to 30 MB of holes that pictures have left."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_YOUNG_OBJECTS = 1500
_BIG = 512 * 1024
"""Just over a card at 1080p. What is kept off the heap needs fresh memory, which is slow."""


def keep_big_pictures_off() -> None:
    _call("mallopt", _M_MMAP_THRESHOLD, _BIG)
    _call("mallopt", _M_TRIM_THRESHOLD, 8 * _BIG)


def give_back_holes() -> None:
    _call("malloc_trim", 0)


def collect_early() -> None:
    """For a frame with time to spare. Python would choose the busiest, which make most objects."""
    if gc.get_count()[0] > _YOUNG_OBJECTS:
        gc.collect(1)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Not every Linux has glibc.
            getattr(ctypes.CDLL(None), name)(*arguments)
