"""The words that the players have allowed or refused on screen."""

from collections.abc import Mapping

from game.storage.database.connection import Database
from game.words import ENGLISH_WORDS, Language

TABLE = "house_words"

_RULINGS = {"allowed": True, "refused": False, "unlisted": None}
_NAMES = {ruling: name for name, ruling in _RULINGS.items()}
_FORGOTTEN = "forgotten"
"""A ruling that was taken back keeps its row, so that no import brings it back."""


class HouseWords:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def rulings(self) -> Mapping[str, bool | None]:
        """The rulings of every language, by `_key`.

        None takes a word out of the lists in the content folder, which we never edit.
        """

        def read() -> dict[str, bool | None]:
            rows = self._database.rows(f"SELECT * FROM {TABLE}")
            return {word: _RULINGS[name] for word, name in rows if name != _FORGOTTEN}

        return self._database.remembered(TABLE, read)

    def rulings_in(self, language: Language) -> dict[str, bool | None]:
        """The rulings of one language, by the bare word."""
        words = {key.rpartition(":")[2]: key for key in self.rulings if _is_in(key, language)}
        return {word: self.rulings[key] for word, key in words.items()}

    def rule(self, word: str, ruling: bool | None, language: Language = ENGLISH_WORDS) -> None:
        self._write({_key(word, language): _NAMES[ruling]}, "REPLACE")

    def forget(self, word: str, language: Language = ENGLISH_WORDS) -> None:
        self._write({_key(word, language): _FORGOTTEN}, "REPLACE")

    def fill_in(self, rulings: Mapping[str, bool | None]) -> None:
        """Take the rulings on those words that have never had one here."""
        self._write({word: _NAMES[ruling] for word, ruling in rulings.items()}, "IGNORE")

    def _write(self, names: dict[str, str], on_conflict: str) -> None:
        rows = list(names.items())
        self._database.write(lambda: self._database.insert(TABLE, rows, on_conflict))


def _key(word: str, language: Language) -> str:
    """A key such as `es:gato`. An English word stands bare, as it did in the earlier formats."""
    return word if language == ENGLISH_WORDS else f"{language.id}:{word}"


def _is_in(key: str, language: Language) -> bool:
    return key == _key(key.rpartition(":")[2], language)
