"""A value kept in a file that several running copies of the game may change."""

from collections.abc import Callable
from functools import reduce
from typing import Generic, TypeVar

from game.storage.disk import Disk
from game.storage.formats import MAX_STORED_BYTES
from game.storage.text import ContentError, decode

T = TypeVar("T")


class SharedFile(Generic[T]):
    """A change is a function, applied at once in memory and later to what the file then holds.

    So one copy never writes over what another has added.
    """

    def __init__(
        self, disk: Disk, name: str, empty: T, parse: Callable[[str], T], dump: Callable[[T], str]
    ) -> None:
        self._disk, self._name, self._empty = disk, name, empty
        self._parse, self._dump = parse, dump
        self._known: tuple[str, T] | None = None  # The last text read or written, and its value.
        self._unwritten: list[Callable[[T], T]] = []
        self._value: T | None = None

    @property
    def value(self) -> T:
        if self._value is None:
            stored = self._disk.load(self._name, self._understand)
            self._value = self._empty if stored is None else stored
        return self._value

    def change(self, change: Callable[[T], T]) -> None:
        self._value = change(self.value)
        self._unwritten.append(change)
        self._disk.later(self.write)

    def write(self) -> None:
        """For the writing thread. If it fails, the changes wait for the next try."""
        changes = self._unwritten.copy()
        if not changes:
            return
        with self._disk.exclusive():
            value = reduce(lambda value, change: change(value), changes, self._stored())
            text = self._dump(value)
            self._disk.write(self._name, text.encode())
        self._known = text, value
        del self._unwritten[: len(changes)]

    def _stored(self) -> T:
        data = self._disk.read(self._name)
        try:
            if data is not None:
                return self._understand(decode(data, MAX_STORED_BYTES))
        except ContentError as fault:
            self._disk.set_aside(self._name, fault)
        return self._empty if self._known is None else self._known[1]

    def _understand(self, text: str) -> T:
        if self._known is None or self._known[0] != text:
            self._known = text, self._parse(text)
        return self._known[1]
