"""All use of Enchant: "did you mean", and the computer's own dictionaries.

Enchant is a C library that may be missing or broken, and the game must judge the same without
it. So it is loaded late, and each failure, of whatever kind, means only that it has no answer.
"""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from game.paths import home
from game.words.lexicon import FAMILIAR, lexicon
from game.words.spelling import is_spellable

MAX_SUGGESTIONS = 3

_CONFIG_VARIABLE = "ENCHANT_CONFIG_DIR"
_opening_ours = Lock()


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


def suggestions(word: str) -> tuple[str, ...]:
    """Familiar words spelt nearly like this one, likeliest first. Too slow for a frame."""
    if not is_spellable(word):
        return ()
    with _opening_ours:
        ours = _our_dictionary()
    near = [other for other in ours.near(word) if other != word] if ours else []

    def unlikeliness(other: str) -> tuple[bool, bool, int | None, str]:
        return sorted(other) != sorted(word), other[0] != word[0], lexicon().level(other), other

    return tuple(sorted(near, key=unlikeliness)[:MAX_SUGGESTIONS])


def enchant_works() -> bool:
    return _ask(lambda _broker: True) is not None


def system_dictionaries() -> tuple[str, ...]:
    """The tags of the English dictionaries on this computer, such as `en_GB`."""
    tags = _ask(lambda broker: broker.list_languages()) or ()
    return tuple(sorted(tag for tag in tags if tag.replace("-", "_").split("_")[0] == "en"))


@cache
def system_dictionary(tag: str) -> Dictionary | None:
    if tag not in system_dictionaries():
        return None
    handle = _ask(lambda broker: broker.request_dict(tag))
    return None if handle is None else Dictionary(handle)


@cache
def _our_dictionary() -> Dictionary | None:
    handle = _ask(_load_our_words)
    return None if handle is None else Dictionary(handle)


def _load_our_words(broker: Any) -> Any:
    # Enchant opens a word list for writing, so it cannot have one from a read-only install.
    # It reads the list at once, and does not miss the file afterwards.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "words.txt")
        path.write_bytes("\n".join((*lexicon().vocabulary(FAMILIAR), "")).encode())
        return broker.request_pwl_dict(str(path))


def _ask(question: Callable[[Any], Any]) -> Any:
    """Put a question to a broker of its own, so that no two threads share one."""
    with suppress(Exception):
        folder = str(home() / "enchant")
        if os.environ.get(_CONFIG_VARIABLE) != folder:  # Another thread may be reading it in C.
            os.environ[_CONFIG_VARIABLE] = folder
        import enchant

        return question(enchant.Broker())
    return None
