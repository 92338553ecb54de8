"""Typing a language's letters on a keyboard that was made for another."""

import unicodedata

from game.speech import tr
from game.ui.keyboard import TILDE, has_key_for
from game.words import ENGLISH_WORDS, Language

_SPARE_KEYS = ";'[]"
"""These stand in for the letters that English lacks. The first is where a Spanish Ñ key is."""


def typed_letters(text: str, language: Language, after: str = "") -> str:
    """The letters of the language that some text stands for. `after` is the key before it."""
    if after == TILDE:
        text = unicodedata.normalize("NFC", f"{text}\N{COMBINING TILDE}")
    plain = language.plain_spelling(_stand_ins(language).get(text, text))
    return "".join(filter(language.is_letters, plain))


def typing_advice(language: Language) -> str:
    """What a typist needs to know of the language. It is empty for English."""
    for key, letter in _stand_ins(language).items():
        if not has_key_for(letter):
            return tr("The {key} key types {letter}.", key=key, letter=letter.upper())
    return "" if language == ENGLISH_WORDS else tr("Leave out the accents.")


def _stand_ins(language: Language) -> dict[str, str]:
    others = (letter for letter in language.letters.alphabet if not letter.isascii())
    return dict(zip(_SPARE_KEYS, others, strict=False))
