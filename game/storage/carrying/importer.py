"""Merging files into the store: an export, another home, or what an earlier release left in ours.

The files are never changed. Each match is one transaction, and each file is remembered by its
fingerprint, so an import can be stopped and done again, and twice is the same as once.
"""

import os
from collections.abc import Container, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from game.rules.core import SEATS
from game.speech import figure, tr
from game.storage.carrying import layout
from game.storage.carrying.bundle import Bundle
from game.storage.carrying.copies import placed, with_players
from game.storage.carrying.fingerprints import fingerprint, has_imported, note_imported
from game.storage.carrying.newcomers import Newcomers
from game.storage.carrying.survey import (
    Survey,
    files_in,
    lines_of_records,
    read_file,
    some_of,
    text_of,
)
from game.storage.content.folder import FOLDER
from game.storage.files.archive import portable
from game.storage.files.codec import parse_json
from game.storage.files.formats import MAX_STORED_BYTES
from game.storage.matches import match_file
from game.storage.matches.match_file import parse_match
from game.storage.matches.result import Result
from game.storage.matches.rows import Snapshot
from game.storage.people import is_unnamed
from game.storage.settings import Settings
from game.storage.sitting import MAX_NAME_LENGTH, PLACEHOLDERS
from game.storage.store import Store
from game.storage.text import ContentError

_RESULTS_IN_A_STEP = 25
_OF_THE_MACHINE = ("fullscreen", "window_size", "dictionary")
_OWN_HOME = "home"


@dataclass
class Report:
    """What an import has added."""

    matches: set[str] = field(default_factory=set)
    people: list[str] = field(default_factory=list)
    content_files: int = 0
    house_words: int = 0
    unfit: dict[str, str] = field(default_factory=dict)
    """The cause, for each file that could not be read whole."""
    is_worth_retrying: bool = False
    """A file could not be opened. Another program may have been holding it."""
    left_out: set[str] = field(default_factory=set)
    """The matches that were discarded or removed here, and stay so."""

    def describe(self) -> list[str]:
        counts = {
            tr("New or further matches"): len(self.matches),
            tr("New house words"): self.house_words,
            tr("New files of your own content"): self.content_files,
        }
        lines = [
            tr("{label}: {count}", label=label, count=figure(count))
            for label, count in counts.items()
            if count
        ]
        if self.people:
            lines.append(tr("New people: {names}", names=some_of(self.people)))
        lines = lines or [tr("There was nothing in it that is new here.")]
        if self.left_out:
            lines.append(
                tr(
                    "Left out, as discarded or removed here: {count}",
                    count=figure(len(self.left_out)),
                )
            )
        lines += [
            tr("{name} was not read whole ({cause}).", name=name, cause=cause)
            for name, cause in self.unfit.items()
        ]
        return lines


class Importer:
    def __init__(self, store: Store, bundle: Bundle, joined: Container[str] = ()) -> None:
        """If `joined` holds "Player 1", the files' Player 1 is this computer's, and so on."""
        self._store, self._bundle, self._rows = store, bundle, store.matches.rows
        self._is_own_home = bundle.path == store.disk.root
        source = _OWN_HOME if self._is_own_home else str(bundle.path.absolute())
        self._newcomers = Newcomers(store, source, PLACEHOLDERS if self._is_own_home else joined)
        self._files = files_in(bundle)
        self._report = Report(people=self._newcomers.added)
        self._seats_taken: set[int] = set()
        self._recorded: dict[str, str] = {}
        """The line of each result in the records files, by the match's id."""

    def unnamed_in_doubt(self, survey: Survey) -> list[str]:
        """The names about which to ask before importing, such as "Player 1"."""
        return sorted(
            name
            for key, name in survey.players.items()
            if self._newcomers.is_in_doubt("" if key == name else key, name)
        )

    def run(self) -> Generator[float, None, Report]:
        """Each step says how far it is, from 0 to 1."""
        self._store.matches.flush()
        self._take_people(people := self._read_people())
        self._take_settings()
        self.take_house_words()
        for _ in self._read_records():
            yield 0
        matches = self._named(match_file.KIND)
        for done, name in enumerate(matches):
            self._take_match(name)
            yield 0.9 * done / len(matches)
        for share in self._take_results_without_moves():
            yield 0.9 + 0.1 * share
        self._take_choices(people)
        self._take_sightings(people)
        if not self._is_own_home:
            self._take_content()
        return self._report

    def take_house_words(self) -> Report:
        house_words = self._store.content.house_words
        before = len(house_words.rulings)
        for name in self._named(layout.HOUSE_WORDS):
            with self._noting(name):
                house_words.fill_in(layout.read_house_words(self._text(name, layout.HOUSE_WORDS)))
        self._report.house_words = len(house_words.rulings) - before
        return self._report

    def _read_people(self) -> layout.PeopleFile:
        for name in self._named(layout.PEOPLE):
            with self._noting(name):
                return layout.read_people(self._text(name, layout.PEOPLE))
        return layout.PeopleFile()

    def _take_people(self, file: layout.PeopleFile) -> None:
        """Somebody unnamed is left for their matches to bring, as they may never have played."""
        for person in file.people:
            if person.removed:
                self._newcomers.welcome_removed(person)
            elif not is_unnamed(person.name):
                self._newcomers.welcome(person.id, person.name, person.face)

    def _take_choices(self, file: layout.PeopleFile) -> None:
        for person_id, choices in file.choices.items():
            if (person := self._store.people.get(person_id)) and not person.removed:
                self._store.people.fill_in_choices(person.id, choices)

    def _take_sightings(self, file: layout.PeopleFile) -> None:
        for person_id, deals in file.seen.items():
            if (person := self._store.people.get(person_id)) and not person.removed:
                for deal in deals:
                    self._store.sightings.note_look([person.id], deal)

    def _take_settings(self) -> None:
        """This computer's stay, unless nothing has been played on it yet."""
        is_unused = not (self._store.records.count() or self._store.matches.unfinished())
        for name in self._named(layout.SETTINGS):
            with self._noting(name):
                data = read_file(self._bundle, name, layout.SETTINGS)
                if self._is_new(data):
                    settings, names = layout.read_settings(text_of(data, layout.SETTINGS))
                    self._take_one_settings_file(settings, names, is_unused)
                    self._remember(data)

    def _take_one_settings_file(
        self, settings: Settings, names: tuple[str, str], is_unused: bool
    ) -> None:
        shared = {}
        for key, value in settings.choices.items():
            # Format 2 kept a person's own choices under keys such as "duel_hand:Ann".
            choice, _, name = key.partition(":")
            if not (name and choice.startswith("duel_") and len(name) <= MAX_NAME_LENGTH):
                shared[key] = value
            elif not (person := self._newcomers.welcome("", name)).removed:
                self._store.people.fill_in_choices(person.id, {choice: value})
        if not is_unused:
            return
        if not self._is_own_home:
            usual = Settings()
            settings = replace(settings, **{each: getattr(usual, each) for each in _OF_THE_MACHINE})
        self._store.settings.fill_in(replace(settings, choices=shared))
        for seat, name in zip(SEATS, names, strict=True):
            if not is_unnamed(name):
                person = self._newcomers.welcome("", name)
                if seat not in self._seats_taken:
                    self._store.people.set_seats({seat: person.id})
                    self._seats_taken.add(seat)

    def _read_records(self) -> Iterator[None]:
        for name in self._named(layout.RECORDS):
            lines = []
            with self._noting(name):
                lines = lines_of_records(read_file(self._bundle, name, layout.RECORDS))
            for number, line in enumerate(lines, start=2):
                with self._noting(name):
                    data = parse_json(line, number)
                    if not isinstance(data, dict):
                        raise ContentError(tr("not the result of a match"), number)
                    self._recorded.setdefault(str(data.get("id")), line)
                if number % (20 * _RESULTS_IN_A_STEP) == 0:
                    yield

    def _take_match(self, name: str) -> None:
        data = b""
        with self._noting(name):
            data = read_file(self._bundle, name, match_file.KIND)
            if not self._is_new(data):
                return
            copy = self._snapshot(name, data)
            place = placed(copy, self._rows, self._store.records)
            if place and not self._is_open_in_both(copy, place[1]):
                if not place[1]:
                    copy = with_players(copy, self._newcomers.seat(copy.summary.players))
                self._store.database.write(partial(self._store_match, copy, fingerprint(data)))
                return
        self._remember(data)

    def _snapshot(self, name: str, data: bytes) -> Snapshot:
        sitting, summary = parse_match(text_of(data, match_file.KIND))
        folder, recorded = name.split("/")[0], self._recorded.get(summary.id)
        if folder in (layout.UNFINISHED, layout.FINISHED):
            is_open = folder == layout.UNFINISHED
        else:  # A file that was set aside no longer says which it was.
            is_open = not recorded
        copy = Snapshot.of(sitting, summary.when, is_open and not sitting.match.is_over)
        if copy.result and recorded:
            with suppress(ContentError):
                copy = replace(copy, result=_as_recorded(copy.result, recorded))
        return copy

    def _is_open_in_both(self, copy: Snapshot, stored: Snapshot | None) -> bool:
        """A win that can still be overruled has a file in both folders, and stays open."""
        if copy.is_open or not stored or not stored.summary.decided:
            return False
        return f"{layout.UNFINISHED}/{copy.summary.id}.jsonl" in self._bundle.names

    def _store_match(self, copy: Snapshot, its_fingerprint: str) -> None:
        """Its place is found again within the write, as another copy of the game may be at work."""
        if place := placed(copy, self._rows, self._store.records):
            self._rows.write(*place, claim=False)
            self._store.sightings.note_players(place[0].summary)
            self._report.matches.add(place[0].summary.id)
        note_imported(self._store, its_fingerprint)

    def _take_results_without_moves(self) -> Iterator[float]:
        """A player may have deleted a finished match's file, which keeps its result."""
        ids = list(self._recorded)
        self._report.left_out = {each for each in ids if self._rows.why_gone(each)}
        for start in range(0, len(ids), _RESULTS_IN_A_STEP):
            results = []
            for match_id in ids[start : start + _RESULTS_IN_A_STEP]:
                if not self._rows.is_known(match_id):
                    with self._noting(layout.file_of(layout.RECORDS)):
                        result = layout.read_result(parse_json(self._recorded[match_id]))
                        players = self._newcomers.seat(result.players)
                        results.append(replace(result, players=players))
            if results:
                self._store.database.write(partial(self._store_results, results))
            yield start / len(ids)

    def _store_results(self, results: list[Result]) -> None:
        for result in results:
            if not self._rows.is_known(result.id):
                self._store.records.add(result)
                self._report.matches.add(result.id)

    def _take_content(self) -> None:
        files = {}
        for name in self._bundle.names_in(FOLDER):
            with self._noting(name):
                data = self._bundle.read(name, MAX_STORED_BYTES)
                files[portable(name.removeprefix(f"{FOLDER}/"))] = data
        new = [name for name in files if self._is_new(os.fsencode(name) + files[name])]
        folder = self._store.content.change()
        self._report.content_files = folder.take_in(files, new)
        if folder.is_all_filed:
            for name in new:
                self._remember(os.fsencode(name) + files[name])

    def _named(self, kind: str) -> list[str]:
        return [name for name, its_kind in self._files if its_kind == kind]

    def _text(self, name: str, kind: str) -> str:
        return text_of(read_file(self._bundle, name, kind), kind)

    def _is_new(self, data: bytes) -> bool:
        return not has_imported(self._store, fingerprint(data))

    def _remember(self, data: bytes) -> None:
        if data:
            note_imported(self._store, fingerprint(data))

    @contextmanager
    def _noting(self, name: str) -> Iterator[None]:
        """A file that cannot be read is reported, and the rest go on."""
        try:
            yield
        except ContentError as error:
            self._report.unfit.setdefault(name, str(error))
            self._report.is_worth_retrying |= isinstance(error.__cause__, OSError)


def _as_recorded(replayed: Result, line: str) -> Result:
    """A replay tells more than an old record, but not the date, nor which decks were ours then."""
    recorded = layout.read_result(parse_json(line))
    if (recorded.game, recorded.seed) != (replayed.game, replayed.seed):
        return replayed
    return replace(replayed, when=recorded.when, mode=recorded.mode, own_deck=recorded.own_deck)
