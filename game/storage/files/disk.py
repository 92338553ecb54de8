"""Ordinary files in the home folder, named relative to it."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.storage.inbox import Inbox
from game.storage.text import MAX_FILE_BYTES

if sys.platform == "darwin":
    import fcntl

T = TypeVar("T")

SET_ASIDE = "set-aside"

_PAUSE_SECONDS = 0.02
_BUSY_TRIES = 25


class Disk:
    keeps = True
    """Whether what is written can be read back."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.inbox = Inbox()

    def names(self, folder: str) -> list[str]:
        try:
            return sorted(path.name for path in (self.root / folder).iterdir())
        except OSError:
            return []

    def read(self, name: str, limit: int = MAX_FILE_BYTES) -> bytes | None:
        """Reads one byte past the limit at most. Gives None if there is no such file."""
        try:
            with _patiently(lambda: (self.root / name).open("rb")) as file:
                return file.read(min(os.fstat(file.fileno()).st_size, limit) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes) -> None:
        with replacing(self.root / name) as file:
            file.write(data)

    def move(self, name: str, place: str) -> None:
        """The caller has seen that the place is free."""
        (self.root / place).parent.mkdir(exist_ok=True)
        _patiently(lambda: (self.root / name).replace(self.root / place))


class ReadOnlyDisk(Disk):
    """A folder that stays exactly as it is, and forgets what it is given."""

    keeps = False

    def write(self, name: str, data: bytes) -> None:
        pass

    def move(self, name: str, place: str) -> None:
        pass


class NoDisk(ReadOnlyDisk):
    """A folder that is always empty."""

    def names(self, folder: str) -> list[str]:
        return []

    def read(self, name: str, limit: int = MAX_FILE_BYTES) -> bytes | None:
        return None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a draft that takes the file's place once it is whole, so a power cut leaves either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            _sync(file)
        _patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_of(path: Path) -> Path:
    """A hidden name beside the file, which no other running copy of the game would choose."""
    return path.with_name(f".{path.name}.{os.getpid()}.part")


def free_path(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free one with a number added."""
    numbered = (path.with_name(f"{path.stem} {number}{path.suffix}") for number in count(2))
    return next(place for place in chain([path], numbered) if not place.exists())


def cause_of(error: Exception) -> str:
    """The system's own words, without its error number or the file's name."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error)


def _sync(file: BinaryIO) -> None:
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        # On macOS, fsync leaves the data in the drive's cache. Network drives refuse this call.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file while a reader, or a virus scanner, has it open."""
    for _ in range(_BUSY_TRIES):
        try:
            return action()
        except PermissionError:
            time.sleep(_PAUSE_SECONDS)
    return action()
