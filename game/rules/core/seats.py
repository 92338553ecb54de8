"""The two sides of the table, and the tuples that hold one thing for each."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Seat: TypeAlias = int
SEATS: tuple[Seat, Seat] = (0, 1)


def other(seat: Seat) -> Seat:
    return 1 - seat


def leader(scores: Sequence[float]) -> Seat | None:
    """The seat with the higher score, or None in a tie."""
    if scores[0] == scores[1]:
        return None
    return 0 if scores[0] > scores[1] else 1


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])
