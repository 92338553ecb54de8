"""A vocabulary as bitsets, so that one `&` asks a question of every word at once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeAlias

from game.rivals.thinking import Thought, remembered
from game.words import ENGLISH_WORDS, Language
from game.words.lexicon import LEVELS
from game.words.spelling import LONGEST

WordSet: TypeAlias = int
"""Some words of one shelf: bit n stands for `words[n]`."""

EVERY_WORD = max(LEVELS)
"""The level whose vocabulary has every word but the offensive ones."""

_WORDS_PER_STEP = 2000


class Shelf:
    """The words of one length, in alphabetical order."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.everything: WordSet = 0
        self.at: list[dict[str, WordSet]] = []
        """`at[2]["t"]` holds the words whose third letter is T."""
        self.at_most: dict[str, list[WordSet]] = {}
        """`at_most["e"][1]` holds the words with one E or none.

        A letter's list ends where the next entry would hold every word.
        """

    def fill(self, words: list[str], length: int, alphabet: str) -> Thought[None]:
        self.words = words
        self.everything = (1 << len(words)) - 1
        self.at = [{} for _ in range(length)]
        # Each letter becomes one byte, its place in the alphabet, so that a slice is a column.
        places, text = {ord(letter): code for code, letter in enumerate(alphabet)}, bytearray()
        for start in range(0, len(words), _WORDS_PER_STEP // 2):
            some = "".join(words[start : start + _WORDS_PER_STEP // 2])
            text += some.translate(places).encode("latin-1")
            yield
        columns = [text[place::length][::-1] or b"\xff" for place in range(length)]
        work = 0
        for code, letter in enumerate(alphabet):
            ones = (b"0" * code + b"1").ljust(256, b"0")
            at_least = [self.everything, *[0] * length]
            for place, column in enumerate(columns):
                found = self.at[place][letter] = int(column.translate(ones), 2)
                for times in range(place + 1, 0, -1):
                    at_least[times] |= at_least[times - 1] & found
                if (work := work + len(words) + 1000) > 80_000:
                    work = 0
                    yield
            self.at_most[letter] = [self.everything ^ some for some in at_least[1:] if some]

    def within(self, words: WordSet, limits: Iterable[tuple[str, int]]) -> WordSet:
        """Those of `words` that use no letter more often than its limit."""
        for letter, limit in limits:
            sets = self.at_most[letter]
            if limit < len(sets) and not (words := words & sets[limit]):
                break
        return words

    def only(self, word: str) -> WordSet:
        number = bisect_left(self.words, word)
        return 1 << number if self.words[number : number + 1] == [word] else 0

    def read(self, words: WordSet, start: int) -> Iterator[str]:
        """The words of a set, read backwards from word number `start` and wrapping round."""
        before = words & ((1 << start) - 1)
        for part in (before, words ^ before):
            while part:
                number = part.bit_length() - 1
                part ^= 1 << number
                yield self.words[number]


class WordIndex:
    """A shelf for each length of word."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.shelves = [Shelf() for _ in range(LONGEST + 1)]

    def select(self, words: Iterable[str]) -> Thought[list[WordSet]]:
        """For each length, those of `words` that are in the vocabulary."""
        return list((yield from self._select(frozenset(words))))

    @remembered
    def _select(self, words: frozenset[str]) -> Thought[list[WordSet]]:
        chosen = [0] * len(self.shelves)
        for count, word in enumerate(words, 1):
            if len(word) <= LONGEST:
                chosen[len(word)] |= self.shelves[len(word)].only(word)
            if count % 200 == 0:
                yield
        return chosen


def index_at(
    level: int, extra: frozenset[str] = frozenset(), language: Language = ENGLISH_WORDS
) -> Thought[WordIndex]:
    """An index of the vocabulary up to a level, and any extra words. The last few are cached."""
    return _index_at(level, extra, language)


@remembered
def _index_at(level: int, extra: frozenset[str], language: Language) -> Thought[WordIndex]:
    yield from language.lexicon.learn(level)
    return (yield from build_index(chain(language.lexicon.vocabulary(level), extra), language))


def build_index(
    vocabulary: Iterable[str], language: Language = ENGLISH_WORDS
) -> Thought[WordIndex]:
    """Index different words in the language's alphabet, given in any order."""
    # Sorting makes answers the same on every computer; small piles keep each sort short.
    piles: defaultdict[int, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    unsorted = iter(vocabulary)
    while batch := list(islice(unsorted, _WORDS_PER_STEP)):
        for word in batch:
            piles[len(word)][word[:2]].append(word)
        yield
    index = WordIndex(language)
    for length, shelf in enumerate(index.shelves):
        words: list[str] = []
        for opening in sorted(piles[length]):
            steps = len(words) // _WORDS_PER_STEP
            words += sorted(piles[length].pop(opening))
            if len(words) // _WORDS_PER_STEP > steps:
                yield
        yield from shelf.fill(words, length, language.letters.alphabet)
    return index
