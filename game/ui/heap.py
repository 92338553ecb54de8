"""Left to itself, glibc's heap would come to hold 30 MB of holes that pictures have left."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_BIG = 512 * 1024
"""Just over a card at 1080p. Fresh memory is slow, and a flying card is made in every frame."""


def keep_big_pictures_off() -> None:
    _call("mallopt", _M_MMAP_THRESHOLD, _BIG)
    _call("mallopt", _M_TRIM_THRESHOLD, 8 * _BIG)


def give_back_holes() -> None:
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Not every Linux has glibc.
            getattr(ctypes.CDLL(None), name)(*arguments)
