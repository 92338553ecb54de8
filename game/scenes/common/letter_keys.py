"""Typing a language's letters on a keyboard that was made for another."""

import unicodedata

from game.speech import tr, tr_in
from game.ui import Input
from game.ui.keyboard import TILDE, TOP_ROW, has_key_for, top_row_caps, top_row_letter
from game.words import ENGLISH_WORDS, Language

_SPARE_KEYS = ";'[]"
"""These stand in for the letters that English lacks. The first is where a Spanish Ñ key is."""


def typed_letters(text: str, language: Language, after: str = "") -> str:
    """The letters of the language that some text stands for. `after` is the key before it."""
    if after == TILDE:
        text = unicodedata.normalize("NFC", f"{text}\N{COMBINING TILDE}")
    plain = language.plain_spelling(_stand_ins(language).get(text, text))
    return "".join(filter(language.is_letters, plain))


def cube_chosen_by(event: Input, language: Language) -> int | None:
    """The place of the cube that a key chooses. AZERTY's É is a letter in words with accents."""
    return None if event.text and _has_accents(language) else event.slot


def cube_key(slot: int, language: Language) -> str:
    """What to press for a cube."""
    cap = top_row_caps()[slot]
    return tr_in("key", "Shift+{key}", key=cap) if _needs_shift(slot, language) else cap


def numbers_need_shift(language: Language) -> bool:
    return any(_needs_shift(slot, language) for slot in range(len(TOP_ROW)))


def typing_advice(language: Language) -> str:
    """What a typist needs to know of the language. It is empty for English."""
    for key, letter in _stand_ins(language).items():
        if not has_key_for(letter):
            return tr("The {key} key types {letter}.", key=key, letter=letter.upper())
    return tr("Accents make no difference.") if _has_accents(language) else ""


def _has_accents(language: Language) -> bool:
    return language != ENGLISH_WORDS


def _needs_shift(slot: int, language: Language) -> bool:
    return _has_accents(language) and bool(top_row_letter(slot))


def _stand_ins(language: Language) -> dict[str, str]:
    others = (letter for letter in language.letters.alphabet if not letter.isascii())
    return dict(zip(_SPARE_KEYS, others, strict=False))
