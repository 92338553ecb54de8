"""Everything that a player has, behind one object. No fault of the disk ever raises from it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Thread, current_thread
from typing import TYPE_CHECKING, Any, TypeVar

from game import paths
from game.storage.content.folder import LONG_READ, ContentFolder
from game.storage.content.kinds import Content
from game.storage.files.codec import from_data, to_data
from game.storage.files.disk import Disk, NoDisk, ReadOnlyDisk
from game.storage.files.formats import read_object, write_object
from game.storage.files.shared_file import SharedFile
from game.storage.matches.games import result_of, stored_game
from game.storage.matches.match_file import Snapshot, Summary
from game.storage.matches.records import Records
from game.storage.matches.records_file import records_file
from game.storage.matches.result import Result
from game.storage.matches.saves import Saves
from game.storage.settings import Settings
from game.storage.sitting import AnySitting
from game.storage.text import ContentError, quoted

if TYPE_CHECKING:  # It comes late, so that the title need not wait for it.
    from game.words import Referee

T = TypeVar("T")


@dataclass(frozen=True)
class _Rulings:
    words: Mapping[str, bool | None] = field(default_factory=dict)
    """None takes a word out of the lists in the content folder, which we never edit."""


class Profile:
    """Use it from one thread. It writes from another, so `close` it before the program ends."""

    def __init__(self, disk: Disk, *unfiled: Content) -> None:
        self._disk = disk
        self._settings = _object_file(disk, "settings", Settings())
        self._rulings = _object_file(disk, "house-words", _Rulings())
        self._records_file = records_file(disk)
        self._saves = Saves(disk, self._records_file.write)
        self._content_folder = ContentFolder(disk, unfiled)
        self._content: Content | None = None
        self._referee: Referee | None = None
        self._reader: Thread | None = None
        self._decided: set[str] = set()
        """Matches that are in the records, though the table may yet overrule their last round."""

    @classmethod
    def open(cls) -> "Profile":
        profile = cls(Disk(paths.home()))
        profile._record_what_was_left_waiting()
        return profile

    @classmethod
    def read_only(cls) -> "Profile":
        """The player's, to look at: nothing is written or set aside, and it needs no `close`."""
        return cls(ReadOnlyDisk(paths.home()))

    @classmethod
    def temporary(cls, *content: Content) -> "Profile":
        """A new player's, which neither reads nor writes the home folder."""
        return cls(NoDisk(paths.home()), *content)

    def read_ahead(self, first: Callable[[], object] = lambda: None) -> None:
        """Start on what may be long: the records and the content. Asking for either waits.

        `first` is done before them, on the same thread, and may add content.
        """

        def read() -> None:
            first()
            with suppress(Exception):  # Whoever asks will meet it again.
                themes = self._content_folder.scan().themes
                _ = self._records_file.value, [theme.words for theme in themes]

        self._reader = self._once_read(Thread(target=read, name="reading", daemon=True))
        self._reader.start()

    @property
    def is_reading(self) -> bool:
        return self._reader is not None and self._reader.is_alive()

    @property
    def has_much_to_read(self) -> bool:
        """So much is new in the content folder that to read it would be a pause."""
        return self._folder.unread_bytes() > LONG_READ

    @property
    def _records(self) -> SharedFile[Records]:
        return self._once_read(self._records_file)

    @property
    def _folder(self) -> ContentFolder:
        return self._once_read(self._content_folder)

    def _once_read(self, source: T) -> T:
        if self._reader and self._reader is not current_thread():
            self._reader.join()
        return source

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        """Raises `ValueError` for a value that would not load again."""
        changed = from_data(Settings, to_data(Settings, replace(self.settings, **changes)))
        if changed.dictionary != self.settings.dictionary:
            self._referee = None
        if changed != self.settings:
            fields = {name: getattr(changed, name) for name in changes}
            self._settings.change(partial(replace, **fields))

    def save(self, sitting: AnySitting) -> None:
        """Cheap enough for every move. A match that is won goes into the records at once."""
        self._save(sitting, _now())

    def keep(self, sitting: AnySitting) -> None:
        """What a table does after a move. A match that no person has moved in is not saved."""
        if sitting.match.is_over:
            self.finish(sitting)
        elif _is_worth_keeping(sitting):
            self.save(sitting)
        else:  # Their only move may have been undone.
            self._saves.withdraw(sitting.id)

    def saving_note(self, sitting: AnySitting) -> str:
        """What is true of this match just now, for a player to read."""
        if self._saves.failing:
            return "The game cannot save here, so this match lasts only until you quit."
        if not _is_worth_keeping(sitting):
            return "No person has moved yet, so this match is not kept."
        written = self._saves.is_written(sitting.id)
        return "Your match is saved as you play." if written else "Saving your match."

    def unfinished(self) -> list[Summary]:
        """Newest first."""
        return self._saves.unfinished()

    def scores_in(self, summary: Summary) -> tuple[int, int] | None:
        return summary.scores or self._saves.scores_in(summary.id)

    def discard(self, summary: Summary) -> None:
        """A match that is won stays in the records, and one with a single try is given up."""
        at_stake = summary.decided or summary.daily or summary.occasion
        if at_stake and (sitting := self.resume(summary)):
            self.finish(_ended(sitting) or sitting)
        else:
            self._saves.remove(summary)

    def resume(self, summary: Summary) -> AnySitting | None:
        """None, with a notice, if it cannot be opened after all."""
        if not (sitting := self._saves.resume(summary.id)):
            self._disk.notices.add("That match can no longer be continued.")
        return sitting

    def finish(self, sitting: AnySitting) -> Result:
        """File a match and record it, once however often it is called. It may be ended early."""
        snapshot = self._record(sitting, _now())
        self._saves.remove(snapshot.summary)
        self._decided.discard(sitting.id)
        return next(each for each in reversed(self.records.results) if each.id == sitting.id)

    def _save(self, sitting: AnySitting, when: datetime) -> None:
        ended = _ended(sitting)
        if not ended and sitting.id in self._decided:
            self._decided.remove(sitting.id)
            self._records.change(partial(Records.without, match_id=sitting.id))
        self._saves.save(Snapshot.of(sitting, when))
        if ended:
            self._decided.add(sitting.id)
            self._record(ended, when)

    def _record(self, sitting: AnySitting, when: datetime) -> Snapshot:
        self._records.change(partial(Records.with_result, result=result_of(sitting, when)))
        self._saves.file(snapshot := Snapshot.of(sitting, when))
        return snapshot

    def _record_what_was_left_waiting(self) -> None:
        """A kill can come between a save and its record, and format 1 waited for one more click."""
        for save in reversed(self.unfinished()):
            if not save.decided:
                continue
            self._decided.add(save.id)
            if save.scores is None or not self.records.has(save.id):
                sitting = self._saves.resume(save.id)
                if sitting and sitting.id == save.id:  # Or another copy is playing it.
                    self._save(sitting, save.when)

    @property
    def records(self) -> Records:
        return self._records.value

    def finished(self, result: Result) -> AnySitting | None:
        """None, with a notice, if its moves are lost."""
        if not (sitting := self._saves.finished(result.id)):
            self._disk.notices.add("The moves of that match cannot be found.")
        return sitting

    @property
    def content(self) -> Content:
        if (content := self._content) is None:
            content = self._content = self._folder.scan()
        return content

    @property
    def content_folder(self) -> Path:
        """Asking for it makes it, with a README."""
        return self._folder.open()

    def rescan_content(self) -> Content:
        self._content = self._referee = None
        return self.content

    def change_content(self) -> ContentFolder:
        """The folder, to write in. What it holds is read afresh when that is next asked."""
        self._content = self._referee = None
        return self._folder

    def is_filed(self, name: str) -> bool:
        """False for content that the disk would not take."""
        return self._folder.is_filed(name)

    def picture(self, name: str) -> bytes:
        """A bird's own, from any thread. Raises `ContentError`."""
        return self._folder.picture(name)

    def add_content(self, path: Path | str) -> str:
        """Copy a file in. Gives a sentence on what it holds, or raises `ContentError`."""
        added = self._folder.add(Path(path))
        self.rescan_content()
        more = f" (and {len(added.remarks) - 1:,} more)" if len(added.remarks) > 1 else ""
        remark = f" At {added.remarks[0]}{more}." if added.remarks else ""
        return f"Added {added.describe()}.{remark}"

    @property
    def house_words(self) -> dict[str, bool]:
        """Whether each is allowed, by the content folder's lists and then by `rule_word`."""
        allowed, refused = self.house_lists
        return dict.fromkeys(allowed, True) | dict.fromkeys(refused, False)

    @property
    def house_lists(self) -> tuple[frozenset[str], frozenset[str]]:
        """The house words that are allowed, and those that are refused."""
        content, rulings = self.content, self._rulings.value.words

        def ruled(listed: frozenset[str], side: bool) -> frozenset[str]:
            changed = {word for word in rulings if (rulings[word] is side) != (word in listed)}
            return frozenset(changed ^ listed) if changed else listed  # It may be a dictionary.

        return ruled(content.allowed, True), ruled(content.refused, False)

    def ruling_on(self, word: str) -> bool | None:
        """What `house_words` has for one word."""
        content = self.content
        listed = False if word in content.refused else word in content.allowed or None
        return self._rulings.value.words.get(word, listed)

    def rule_word(self, word: str, allowed: bool | None) -> None:
        """Allow a word, refuse it, or with None forget it. Raises `ContentError` for a non-word."""
        from game.words import LONGEST, SHORTEST, is_spellable, plain_spelling

        word = plain_spelling(word.strip())
        if allowed is not None and not is_spellable(word):
            raise ContentError(f"{quoted(word)} is not one word of {SHORTEST} to {LONGEST} letters")
        listed = word in self.content.allowed or word in self.content.refused
        entry = {word: allowed} if listed or allowed is not None else {}
        self._rulings.change(
            lambda old: _Rulings({w: say for w, say in old.words.items() if w != word} | entry)
        )
        self._referee = None

    @property
    def referee(self) -> "Referee":
        """Ask each time: it is a new one once the house words, themes or dictionary change."""
        if self._referee is None:
            from game.words import Referee

            allowed, refused = self.house_lists
            self._referee = Referee(allowed, refused, self.content.themes, self.settings.dictionary)
        return self._referee

    def take_notices(self) -> list[str]:
        """What the player has not yet been told. Cheap enough for every frame."""
        return self._disk.notices.take()

    def flush(self) -> None:
        """Wait until everything is written, with one more try at whatever has failed."""
        for file in (self._saves, self._records_file, self._settings, self._rulings):
            self._disk.later(file.write)
        self._disk.wait()

    def close(self) -> None:
        self.flush()
        self._disk.close()


def _ended(sitting: AnySitting) -> AnySitting | None:
    match = stored_game(sitting.match.rules.name).ended(sitting.match)
    return replace(sitting, match=match) if match else None


def _is_worth_keeping(sitting: AnySitting) -> bool:
    movers = stored_game(sitting.match.rules.name).movers(sitting.match)
    return (
        sitting.has_one_try or not set(sitting.people).isdisjoint(movers) or bool(_ended(sitting))
    )


def _now() -> datetime:
    return datetime.now().astimezone()


def _object_file(disk: Disk, kind: str, empty: T) -> SharedFile[T]:
    parse = partial(read_object, kind, type(empty))
    return SharedFile(disk, f"{kind}.json", empty, parse, partial(write_object, kind))
