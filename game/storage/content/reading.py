"""What the steps of reading a list of words hand to each other, and tell the player."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.storage.content.rulings import Ruling
from game.storage.text import ContentError

SHORT_LIST = 200
"""A list with more lines than this is a dictionary, in which "refuse" is a word and no heading.

This many lines are also enough to tell a list's shape.
"""

_SENTENCE = re.compile(r"\b(a|an|the|too|is|not|it|to|that|very|for|with|from) \S", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    ruling: Ruling
    note: str = ""
    labelled: bool = False
    """Whether the line began with a heading, as in "Allow: zorb rizz", so the rest is entries."""
    noted: bool = False
    """Whether a note was cut from the line, in which case it is no row of a table."""


@dataclass
class Reading:
    """Collects what to tell the player about a file.

    A doubt refuses the file, unless the reading is `lenient`, as it is for files already in use.
    """

    lenient: bool = False
    doubts: list[str] = field(default_factory=list)
    _remarks: list[tuple[int, str]] = field(default_factory=list)

    @property
    def remarks(self) -> tuple[str, ...]:
        return (*self.doubts, *(f"line {line}: {text}" for line, text in sorted(self._remarks)))

    def remark(self, line: int, text: str) -> None:
        self._remarks.append((line, text))

    def doubt(self, line: int, cause: str) -> None:
        if not self.lenient:
            raise ContentError(cause, line)
        self.doubts.append(f"line {line}: {cause}")


def is_prose(text: str) -> bool:
    return bool(_SENTENCE.search(text))


def most(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)
