"""A word as the cubes would spell it."""

import re
import unicodedata
from string import ascii_lowercase

SHORTEST = 2
LONGEST = 12

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_ACCENT = re.compile("[\u0300-\u036f]")


def plain_spelling(text: str, alphabet: str = ascii_lowercase) -> str:
    """Lower case, without accents: `Café` gives `cafe`. Anything else is left as it is.

    A letter of the alphabet keeps its mark, as Ñ does in Spanish.
    """
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKC", text).lower()
    return "".join(letter if letter in alphabet else _without_marks(letter) for letter in letters)


def is_letters(text: str, alphabet: str = ascii_lowercase) -> bool:
    """Whether the text is letters of the alphabet, in lower case, and nothing else."""
    return bool(text) and not text.strip(alphabet)


def is_spellable(text: str, alphabet: str = ascii_lowercase) -> bool:
    """Whether one hand of cubes could make this a word of a grid."""
    return SHORTEST <= len(text) <= LONGEST and is_letters(text, alphabet)


def _without_marks(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter).casefold().translate(_LIGATURES)
    return unicodedata.normalize("NFC", _ACCENT.sub("", parts))
