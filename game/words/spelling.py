"""A word as the cubes would spell it."""

import re
import unicodedata

SHORTEST = 2
LONGEST = 12

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_ACCENT = re.compile("[\u0300-\u036f]")


def plain_spelling(text: str) -> str:
    """Lower case, without accents: `Café` gives `cafe`. Anything else is left as it is."""
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return unicodedata.normalize("NFC", _ACCENT.sub("", parts))


def is_letters(text: str) -> bool:
    """Whether the text is lower-case a-z and nothing else."""
    return text.isascii() and text.isalpha() and text.islower()


def is_spellable(text: str) -> bool:
    """Whether one hand of cubes could make this a word of a grid."""
    return SHORTEST <= len(text) <= LONGEST and is_letters(text)
