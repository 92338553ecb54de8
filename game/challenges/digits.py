"""Packs a series of choices into one whole number, and unpacks them in the same order."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

YES_OR_NO = (False, True)


class Digits:
    """Each choice is a digit, whose base is the number of options that it had.

    The first choice is the lowest digit. So choices that come last, and are usually their first
    option, usually take no room at all.
    """

    def __init__(self, number: int = 0) -> None:
        self.number, self._place = number, 1

    def put(self, choice: T, options: Sequence[T]) -> None:
        """Raises `ValueError` if the choice is not among the options."""
        self.number += options.index(choice) * self._place
        self._place *= len(options)

    def take(self, options: Sequence[T]) -> T:
        self.number, digit = divmod(self.number, len(options))
        return options[digit]
