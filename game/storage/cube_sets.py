"""The cubes that come with each language."""

from collections.abc import Iterable
from functools import cache

from game.words import ENGLISH_WORDS, Language


@cache
def standard_cubes(language: Language = ENGLISH_WORDS) -> tuple[str, ...]:
    lines = (language.folder / "cubes" / "standard.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


def suit(cubes: Iterable[str], language: Language) -> bool:
    """Whether the language has every letter of these cubes."""
    return language.is_letters("".join(cubes))
