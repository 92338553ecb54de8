"""What the steps of reading a list of words hand to each other, and tell the player."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.storage.text import ContentError
from game.words import ENGLISH_WORDS, Language

SHORT_LIST = 200
"""So many lines are enough to tell a list's shape. In a longer one, "refuse" is just a word."""

_SENTENCE = re.compile(r"\b(a|an|the|too|is|not|it|to|that|very|for|with|from) \S", re.IGNORECASE)


class Vocabulary(NamedTuple):
    """All that the reader knows of the language that a list is to be played in."""

    names: tuple[str, ...]
    """What a table's header would call the language, in lower case."""
    fold: Callable[[str], str]
    """Gives a cell's letters as the cubes show them. The other three take what it gives."""
    is_spellable: Callable[[str], bool]
    is_word: Callable[[str], bool]
    is_familiar: Callable[[str], bool]

    @classmethod
    def of(cls, language: Language) -> "Vocabulary":
        return cls(
            language.known_as,
            language.plain_spelling,
            language.is_spellable,
            lambda word: word in language.lexicon,
            lambda word: language.lexicon.is_familiar(word),
        )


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

    lenient: bool = False
    vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary.of(ENGLISH_WORDS))
    doubts: list[str] = field(default_factory=list)
    columns: tuple[Column, ...] = ()
    _remarks: list[tuple[int, str]] = field(default_factory=list)

    @property
    def remarks(self) -> tuple[str, ...]:
        remarks = (str(ContentError(text, line)) for line, text in sorted(self._remarks))
        return (*self.doubts, *remarks)

    def remark(self, line: int, text: str) -> None:
        self._remarks.append((line, text))

    def doubt(self, line: int, cause: str) -> None:
        if not self.lenient:
            raise ContentError(cause, line)
        self.doubts.append(str(ContentError(cause, line)))


def is_prose(text: str) -> bool:
    return bool(_SENTENCE.search(text))


def most(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)
