"""Rhymes, by sound. The table gives each word's endings, one for each way of saying it."""

from functools import lru_cache

from game.words.table import table


@lru_cache(maxsize=256)  # A verdict compares each word with every other.
def endings(word: str) -> frozenset[str]:
    """The sounds from the word's last stress onward; empty if we cannot pronounce it."""
    return frozenset((table("rhymes").get(word) or "").split())


def rhyme(a: str, b: str) -> bool:
    return a != b and not endings(a).isdisjoint(endings(b))
