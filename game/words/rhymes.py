"""Rhymes, by sound. The table gives each word's endings, one for each way of saying it."""

from collections.abc import Generator
from functools import lru_cache

from game.words.language import Language
from game.words.lexicon import FAMILIAR


@lru_cache(maxsize=256)  # A verdict compares each word with every other.
def endings(word: str, language: Language) -> frozenset[str]:
    """The sounds that a rhyme must share. There are none if we cannot pronounce the word."""
    return frozenset((language.table("rhymes").get(word) or "").split())


def rhyme(a: str, b: str, language: Language) -> bool:
    return a != b and not endings(a, language).isdisjoint(endings(b, language))


def familiar_rhymes(word: str, language: Language) -> Generator[None, None, list[str]]:
    """Familiar rhymes, commonest first. The search yields often, so that a window can draw."""
    lexicon, table = language.lexicon, language.table("rhymes")
    sounds, found = endings(word, language), []
    for count, other in enumerate(lexicon.vocabulary(FAMILIAR) if sounds else ()):
        if other != word and not sounds.isdisjoint((table.get(other) or "").split()):
            found.append(other)
        if count % 200 == 0:
            yield
    return sorted(found, key=lambda other: (lexicon.level(other) or 0, len(other)))
