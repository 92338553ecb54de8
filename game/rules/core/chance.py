"""Seeded chance that replays the same on every computer and Python version."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 999_999_999
"""Seeds are short enough to read out and type in."""

_MASK = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15


class Chance:
    """A SplitMix64 generator.

    Its whole state is one integer, so a frozen game state can carry it: make a `Chance` from
    that integer, draw, and store `state` in the next game state.
    """

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def of(cls, *labels: int | str) -> "Chance":
        """Start a separate stream for each purpose, as in `Chance.of(seed, "deal", 3)`."""
        chance = cls(0)
        for byte in "\0".join(map(str, labels)).encode():
            chance.state = chance._next() ^ byte
        return chance

    def skip(self, draws: int) -> None:
        self.state = (self.state + draws * _STRIDE) & _MASK

    def below(self, bound: int) -> int:
        return self._next() * bound >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self._next() >> 11) / (1 << 53)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            swap = self.below(last + 1)
            pile[last], pile[swap] = pile[swap], pile[last]
        return tuple(pile)

    def _next(self) -> int:
        self.state = mixed = (self.state + _STRIDE) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return mixed ^ mixed >> 31
