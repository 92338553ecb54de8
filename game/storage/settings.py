"""What has been chosen on this computer. Each setting is a row, so two copies merge."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias

from game.speech import figure, tr
from game.storage.database.connection import Database
from game.storage.files.codec import from_data, to_data

MAX_WINDOW_SIDE = 32_768


@dataclass(frozen=True)
class Settings:
    volume: int = 70
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    large_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    language: str = ""
    """The id of the screens' language. Until one is chosen, the computer's is used."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """Action name to key name, for the actions that were rebound."""
    dictionary: str | None = None
    """An Enchant dictionary on this computer, as an extra source of words."""
    taught: frozenset[str] = frozenset()
    """The games whose guided round was offered or played, and the pieces that have had a note."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """What the set-up screens were last left at, under keys of their own choosing."""

    def __post_init__(self) -> None:
        if not 0 <= self.volume <= 100:
            raise ValueError(tr("volume should be from 0 to 100"))
        if not all(1 <= side <= MAX_WINDOW_SIDE for side in self.window_size):
            raise ValueError(
                tr(
                    "window_size should be from 1 to {max_window_side} each way",
                    max_window_side=figure(MAX_WINDOW_SIDE),
                )
            )


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def current(self) -> Settings:
        return self._database.remembered("settings", self._read)

    def change(self, **changes: Any) -> None:
        """Only what differs from `current` is written. Raises `ValueError` for an unfit value."""
        wanted = replace(self.current, **changes)
        if wanted == self.current:
            return
        before, after = _rows(self.current), _rows(from_data(Settings, to_data(Settings, wanted)))
        changed = [(*key, value) for key, value in after.items() if before.get(key) != value]
        dropped = before.keys() - after.keys()

        def write() -> None:
            self._database.insert("settings", changed, "REPLACE")
            for key in dropped:
                self._database.rows("DELETE FROM settings WHERE name = ? AND entry = ?", *key)

        self._database.write(write)

    def fill_in(self, settings: Settings) -> None:
        """Take from other settings whatever was chosen there, and has not been chosen here."""
        usual = _rows(Settings())
        chosen = [(*k, value) for k, value in _rows(settings).items() if usual.get(k) != value]
        self._database.write(lambda: self._database.insert("settings", chosen, "IGNORE"))

    def _read(self) -> Settings:
        """This does without the codec, so that the title screen need not wait for that to load."""
        entries: dict[str, dict[str, Any]] = {}
        for name, entry, value in self._database.rows("SELECT * FROM settings"):
            entries.setdefault(name, {})[entry] = json.loads(value)
        stored = {
            name: _from_entries(usual, entries[name])
            for name, usual in vars(Settings()).items()
            if name in entries
        }
        return Settings(**stored)


_Rows: TypeAlias = dict[tuple[str, str], str]
"""Each value as JSON, by its setting's name and its entry."""


def _rows(settings: Settings) -> _Rows:
    return {
        (each.name, entry): json.dumps(value)
        for each in fields(settings)
        for entry, value in _entries(getattr(settings, each.name)).items()
    }


def _entries(setting: object) -> Mapping[str, object]:
    if isinstance(setting, Mapping):
        return setting
    if isinstance(setting, frozenset):
        return dict.fromkeys(setting, True)
    return {"": setting}


def _from_entries(usual: object, entries: dict[str, Any]) -> Any:
    """The reverse of `_entries`, for a setting of the same type as `usual`."""
    if isinstance(usual, Mapping):
        return entries
    if isinstance(usual, frozenset):
        return frozenset(entries)
    return tuple(entries[""]) if isinstance(usual, tuple) else entries[""]
