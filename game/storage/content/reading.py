"""What the steps of reading a list of words hand to each other, and tell the player."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.speech import tr
from game.storage.text import ContentError, quoted
from game.words import ENGLISH_WORDS, Language

SHORT_LIST = 200
"""So many lines are enough to tell a list's shape. In a longer one, "refuse" is just a word."""

_SENTENCE = re.compile(r"\b(a|an|the|too|is|not|it|to|of|that|very|for|with|from) \S", re.I)


class Column(NamedTuple):
    """One column of a theme's table, for the player to check."""

    number: int
    name: str
    cells: Sequence[str]
    chosen: bool


@dataclass
class Reading:
    """Collects what to tell the player about a file.

    A doubt refuses the file, unless the reading is `lenient`, as it is for files already in use.
    """

    name: str = ""
    lenient: bool = False
    language: Language = ENGLISH_WORDS
    doubts: list[str] = field(default_factory=list)
    columns: tuple[Column, ...] = ()
    _remarks: list[tuple[int, str]] = field(default_factory=list)

    @property
    def remarks(self) -> tuple[str, ...]:
        remarks = (str(ContentError(text, line)) for line, text in sorted(self._remarks))
        return (*self.doubts, *remarks)

    @property
    def is_neutral(self) -> bool:
        """A file called "house words" may hold both kinds, as one called "allow" should not."""
        return "house" in self.name.lower()

    def remark(self, line: int, text: str) -> None:
        self._remarks.append((line, text))

    def take_title(self, line: int, text: str) -> None:
        self.remark(line, tr("{text} is taken as the title", text=quoted(text)))

    def doubt(self, line: int, cause: str) -> None:
        if not self.lenient:
            raise ContentError(cause, line)
        self.doubts.append(str(ContentError(cause, line)))

    def doubt_ruling(self, line: int, text: str) -> None:
        cause = tr(
            '{text} is not a clear ruling: put words under "Allow:" or "Refuse:"',
            text=quoted(text),
        )
        self.doubt(line, cause)

    def is_spellable(self, cell: str) -> bool:
        return self.language.is_spellable(self.language.plain_spelling(cell))

    def is_playable(self, cell: str) -> bool:
        word = self.language.plain_spelling(cell)
        return self.language.is_spellable(word) and word in self.language.lexicon

    def is_everyday(self, text: str) -> bool:
        words = self.language.plain_spelling(text).split()
        return all(map(self.language.lexicon.is_familiar, words))


def is_prose(text: str) -> bool:
    return bool(_SENTENCE.search(text))


def most(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)
