"""Rhymes, by sound. The table gives each word's endings, one for each way of saying it."""

from collections.abc import Generator
from functools import lru_cache

from game.words.lexicon import FAMILIAR, lexicon
from game.words.word_file import word_file


@lru_cache(maxsize=256)  # A verdict compares each word with every other.
def endings(word: str) -> frozenset[str]:
    """The sounds from the word's last stress onward; empty if we cannot pronounce it."""
    return frozenset((word_file("rhymes").get(word) or "").split())


def rhyme(a: str, b: str) -> bool:
    return a != b and not endings(a).isdisjoint(endings(b))


def familiar_rhymes(word: str) -> Generator[None, None, list[str]]:
    """Familiar rhymes, commonest first. The search yields often, so that a window can draw."""
    sounds, found = endings(word), []
    for count, other in enumerate(lexicon().vocabulary(FAMILIAR) if sounds else ()):
        if other != word and not sounds.isdisjoint((word_file("rhymes").get(other) or "").split()):
            found.append(other)
        if count % 200 == 0:
            yield
    return sorted(found, key=lambda other: (lexicon().level(other) or 0, len(other)))
