"""All use of Enchant: the computer's own dictionaries, and what they add to "did you mean".

Enchant is a C library that may be missing or broken, and the game must judge the same without
it. So it is loaded late, and each failure, of whatever kind, means only that it has no answer.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import Any

from game.paths import home
from game.words.language import ENGLISH_WORDS, Language

_ADVICE_TAKEN = 3
_CONFIG_VARIABLE = "ENCHANT_CONFIG_DIR"
_opening = Lock()


class Dictionary:
    """An Enchant dictionary that any thread may ask."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._lock = Lock()

    def has(self, word: str) -> bool:
        with self._lock, suppress(Exception):
            return bool(self._handle.check(word))
        return False

    def near(self, word: str) -> list[str]:
        with self._lock, suppress(Exception):
            return list(self._handle.suggest(word))
        return []


def advice(word: str, language: Language) -> set[str]:
    """The first few corrections that this computer's dictionaries offer for a word."""
    with _opening:
        advisers = _advisers(language)
    return {other for adviser in advisers for other in adviser.near(word)[:_ADVICE_TAKEN]}


def enchant_works() -> bool:
    return _ask(lambda _broker: True) is not None


def system_dictionaries(language: Language = ENGLISH_WORDS) -> tuple[str, ...]:
    """The tags of this computer's dictionaries for a language, such as `en_GB`."""
    if not language.spellcheckers:  # Its dictionaries would want accents, which cubes lack.
        return ()
    tags = _ask(lambda broker: broker.list_languages()) or ()
    return tuple(sorted(tag for tag in tags if tag.replace("-", "_").split("_")[0] == language.id))


@cache
def system_dictionary(tag: str, language: Language = ENGLISH_WORDS) -> Dictionary | None:
    if tag not in system_dictionaries(language):
        return None
    handle = _ask(lambda broker: broker.request_dict(tag))
    return None if handle is None else Dictionary(handle)


@cache
def _advisers(language: Language) -> tuple[Dictionary, ...]:
    """The dictionaries to ask. A computer may have a dozen kinds of English, each slow to open."""
    tags = system_dictionaries(language)
    chosen = [tag for tag in tags if tag in language.spellcheckers] or tags[:1]
    return tuple(filter(None, (system_dictionary(tag, language) for tag in chosen)))


def _ask(question: Callable[[Any], Any]) -> Any:
    """Ask Enchant something. Each question gets a new broker, so no two threads share one."""
    with suppress(Exception):
        folder = str(home() / "enchant")
        if os.environ.get(_CONFIG_VARIABLE) != folder:  # Another thread may be reading it in C.
            os.environ[_CONFIG_VARIABLE] = folder
        import enchant

        return question(enchant.Broker())
    return None
