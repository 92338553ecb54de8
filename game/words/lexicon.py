"""The word list. A word's level runs from 10, for the commonest words, to 80, for the rarest."""

from collections.abc import Callable, Iterator
from itertools import chain

from game.words.word_file import WordFile

CHILD = 0
"""The level of the familiar words that a child of seven knows.

In a language that has no list of them, the commonest words serve.
"""
FAMILIAR = 35
COMMON = 50
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)

# These marks may follow a level. People may play a marked word, but the computer may not.
PEOPLE_ONLY = "*"  # The word is rude, and never counts as familiar.
UNSUGGESTED = "~"  # The word is familiar, but not for a child to be shown.


class Lexicon:
    """The rare words have a file of their own, so that everyday words can be listed alone."""

    def __init__(self, table: Callable[[str], WordFile]) -> None:
        self._table = table
        self._child, self._common = table("child"), table("common")
        self._vocabularies: dict[int, tuple[str, ...]] = {}

    def __contains__(self, word: str) -> bool:
        return self._entry(word) is not None

    def level(self, word: str) -> int | None:
        entry = self._entry(word)
        return None if entry is None else int(entry.rstrip(PEOPLE_ONLY + UNSUGGESTED))

    def is_familiar(self, word: str) -> bool:
        entry = (self._common.get(word) or "").removesuffix(UNSUGGESTED)
        return entry.isdigit() and int(entry) <= FAMILIAR

    def in_vocabulary(self, word: str, level: int) -> bool:
        """The same as `word in vocabulary(level)`, but without listing the vocabulary."""
        if level == CHILD and not self._child.is_empty:
            return self._child.get(word) is not None
        entry = self._entry(word)
        return entry is not None and entry.isdigit() and int(entry) <= max(level, LEVELS[0])

    def vocabulary(self, level: int) -> tuple[str, ...]:
        """What the computer may play or suggest, up to this level, in alphabetical order."""
        for _ in self.learn(level):
            pass
        return self._vocabularies[level]

    def learn(self, level: int) -> Iterator[None]:
        """List a `vocabulary` in short steps."""
        if level in self._vocabularies:
            return
        if level == CHILD and not self._child.is_empty:
            files, highest = [self._child], FAMILIAR
        else:
            files = [self._common, self._table("rare")] if level > COMMON else [self._common]
            highest = max(level, LEVELS[0])
        entries, words = [str(each) for each in LEVELS if each <= highest], []
        for file in files:
            for some in file.words_with(entries):
                words += some
                yield
        self._vocabularies[level] = tuple(sorted(words) if level > COMMON else words)

    def words_of(self, letters: str) -> Iterator[list[str]]:
        """Every word that has no letter but these, in batches."""
        return chain(self._common.words_of(letters), self._table("rare").words_of(letters))

    def _entry(self, word: str) -> str | None:
        return self._common.get(word) or self._table("rare").get(word)
