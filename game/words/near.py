"""Near spellings. A slip is a letter added, dropped or changed, or two neighbours swapped."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

_ROOM_FOR_TWO_SLIPS = 5
"""Two slips turn a shorter word into almost any other."""


def near_spellings(word: str, words: Sequence[str]) -> dict[str, int]:
    """The words that are one slip away or, if there are none, two. `words` must be sorted."""
    for slips in (1, 2) if len(word) >= _ROOM_FOR_TWO_SLIPS else (1,):
        if found := set(_walk(words, "", word, slips)) - {word}:
            return dict.fromkeys(found, slips)
    return {}


def _walk(words: Sequence[str], start: str, rest: str, slips: int) -> Iterator[str]:
    """A sorted list serves as a tree of beginnings, so there is no index to build."""
    if _first_from(words, start + rest) == start + rest:
        yield start + rest
    if not slips:
        return
    for letter in _next_letters(words, start):
        yield from _walk(words, start + letter, rest, slips - 1)
        if rest:
            left = slips if letter == rest[0] else slips - 1
            yield from _walk(words, start + letter, rest[1:], left)
    if rest:
        yield from _walk(words, start, rest[1:], slips - 1)
    if rest[1:]:
        yield from _walk(words, start + rest[1] + rest[0], rest[2:], slips - 1)


def _next_letters(words: Sequence[str], start: str) -> Iterator[str]:
    letter = "a"
    while (word := _first_from(words, start + letter)) and word.startswith(start):
        yield word[len(start)]
        letter = chr(ord(word[len(start)]) + 1)


def _first_from(words: Sequence[str], text: str) -> str | None:
    index = bisect_left(words, text)
    return words[index] if index < len(words) else None
