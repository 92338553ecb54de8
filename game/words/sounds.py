"""How a spelling would sound if it were read out, so that FONE can be matched with PHONE.

The rules are rough, but the misspelling and the word go through the same ones. They are not a
guide to pronunciation: all that matters is whether two spellings come out alike.
"""

import re
from collections.abc import Iterable, Sequence


class Sounds:
    """Each rule is a pattern and its replacement. The rules are applied in order."""

    def __init__(self, sounds: Iterable[Sequence[str]], outlines: Iterable[Sequence[str]]) -> None:
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in sounds]
        self._outlines = [(re.compile(pattern), outline) for pattern, outline in outlines]

    def sound_of(self, text: str) -> str:
        """The sound of a word, or of many words on separate lines."""
        return _rewritten(text, self._sounds)

    def outline_of(self, sound: str) -> str:
        """A sound without the differences that people most often miss."""
        return _rewritten(sound, self._outlines)


def _rewritten(text: str, rules: Iterable[tuple[re.Pattern[str], str]]) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return text
