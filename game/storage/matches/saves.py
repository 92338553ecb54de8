"""Keeping the match that is being played, and finding it again."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any

from game.speech import tr
from game.storage.database.connection import Database
from game.storage.inbox import Inbox
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.match_file import Summary, replayed, replaying
from game.storage.matches.records import Records
from game.storage.matches.result import Result
from game.storage.matches.rows import DISCARDED, Kinship, MatchRows, Snapshot, kinship
from game.storage.people import People
from game.storage.sitting import PAST_DAILY, AnySitting, new_id
from game.storage.text import ContentError

CLOCK_STEP_MS = 5_000
"""While only time passes, it is written this seldom. A crash loses no more of the clock."""

_LONG_MATCH = 1500
"""So many moves take about a tenth of a second to replay."""


class Matches:
    def __init__(self, database: Database, people: People, records: Records, inbox: Inbox) -> None:
        self._database, self._people, self._records, self._inbox = database, people, records, inbox
        self.rows = MatchRows(database, people, records)
        self._ended: set[str] = set()
        """The matches that this copy has ended. A table that is closing may yet try to keep one."""
        self._written: Snapshot | None = None
        self._unwritten: AnySitting | None = None
        """The match in play, if its clock has run on since it was written."""
        self._read_ahead: tuple[object, AnySitting] | None = None
        """A match's rows, and the sitting that they replay to."""

    def keep(self, sitting: AnySitting) -> None:
        """What a table does after a move. A match that no person has moved in is not saved."""
        if sitting.match.is_over:
            self.finish(sitting)
        elif sitting.id in self._ended:
            return
        elif not _is_worth_keeping(sitting):
            self._withdraw(sitting.id)
        elif self._has_only_waited(snapshot := self._snapshot(sitting, is_open=True)):
            self._unwritten = sitting
        else:
            self._write(sitting, snapshot)

    def finish(self, sitting: AnySitting) -> Result:
        """File a match and record it, once however often it is called. It may be ended early."""
        snapshot = self._snapshot(sitting, is_open=False)
        self._write(sitting, snapshot)
        self._ended.add(sitting.id)
        assert snapshot.result, "a match that is closed has a result"
        return self._records.get(sitting.id) or snapshot.result

    def flush(self) -> None:
        """Write the time that has passed since the last move."""
        if sitting := self._unwritten:
            self._write(sitting, self._snapshot(sitting, is_open=True))

    def saving_note(self, sitting: AnySitting) -> str:
        """What is true of this match just now, for a player to read."""
        self.flush()
        self._database.file.notice_if_gone()
        if not self._database.file.is_saving:
            return tr("This match is not saved, as the game cannot write to its folder just now.")
        if not _is_worth_keeping(sitting):
            return tr("No person has moved yet, so this match is not kept.")
        return tr("Your match is saved as you play.")

    def unfinished(self) -> list[Summary]:
        """The newest comes first."""
        self.flush()
        return sorted(self.rows.open_summaries(), key=lambda save: save.when)[::-1]

    def resume(self, save: Summary) -> AnySitting | None:
        """Gives None, with a notice, if it cannot be opened after all."""
        self.flush()
        stamp = self.rows.stamp(save.id)
        sitting = self._load(save.id) if self.rows.is_open(save.id) else None
        if not (sitting and stamp):
            self._inbox.add(tr("That match can no longer be continued."))
            return None
        self._ended.discard(sitting.id)
        self.rows.note_loaded(stamp, Snapshot.of(sitting, save.when, is_open=True))
        self._database.write(partial(self.rows.claim, sitting.id))
        is_late = sitting.daily and date.fromisoformat(sitting.daily) < date.today()
        if is_late and not sitting.occasion and not _has_begun(sitting):
            sitting.occasion = PAST_DAILY  # To have opened it on its day is not to have begun it.
        return sitting

    def read_ahead(self, save: Summary) -> Generator[None, None, None]:
        """Replay a long match in short steps, so that to continue it will be no wait."""
        if self.rows.count_lines(save.id) < _LONG_MATCH or not (stored := self.rows.lines(save.id)):
            return
        if self._read_ahead and self._read_ahead[0] == stored:
            return
        with suppress(ContentError):  # Continuing it will meet the same fault, and report it.
            for sitting in replaying(*stored):  # noqa: B007
                yield
            self._read_ahead = stored, sitting

    def discard(self, save: Summary) -> None:
        """A match that is won stays in the records, and one with a single try is given up."""
        self.flush()
        if not self.rows.is_open(save.id):  # Another copy has dealt with it.
            return
        if (save.decided or save.daily or save.occasion) and (sitting := self.resume(save)):
            self.finish(sitting)
        else:
            self._ended.add(save.id)
            self._database.write(partial(self.rows.delete, save.id, DISCARDED))

    def call_off(self, save: Summary) -> None:
        """As `discard`, but a match without a move leaves no result."""
        if self.rows.count_lines(save.id) > 1:
            self.discard(save)
        else:
            self._database.write(partial(self.rows.delete, save.id, DISCARDED))

    def finished(self, result: Result) -> AnySitting | None:
        """Gives None, with a notice, if its moves are lost."""
        if not (sitting := self._load(result.id)):
            self._inbox.add(tr("The moves of that match cannot be found."))
            return None
        sitting.match = adapter_for(result.game).ended(sitting.match) or sitting.match
        return sitting

    def setup_of(self, match_id: str) -> Any:
        """A match's set-up, without replaying it. Gives None if the match is lost or damaged."""
        with suppress(ContentError):
            if stored := self.rows.lines(match_id):
                summary, lines = stored
                return replayed(summary, lines[:1]).match.setup
        return None

    def _load(self, match_id: str) -> AnySitting | None:
        try:
            stored = self.rows.lines(match_id)
            if self._read_ahead and self._read_ahead[0] == stored:
                (_, sitting), self._read_ahead = self._read_ahead, None
                return sitting
            return replayed(*stored) if stored else None
        except ContentError as error:
            self._inbox.add(tr("That match is damaged ({cause}).", cause=error))
            return None

    def _snapshot(self, sitting: AnySitting, is_open: bool) -> Snapshot:
        sitting.players = tuple(map(self._people.enrol, sitting.players))
        return Snapshot.of(sitting, datetime.now().astimezone(), is_open)

    def _has_only_waited(self, now: Snapshot) -> bool:
        then = self._written
        if not then or replace(then.summary, when=now.summary.when) != now.summary:
            return False
        (moves, ms), (earlier_moves, earlier_ms) = now.split_time(), then.split_time()
        return moves == earlier_moves and 0 < ms - earlier_ms < CLOCK_STEP_MS

    def _write(self, sitting: AnySitting, snapshot: Snapshot) -> None:
        waiting, self._unwritten = self._unwritten, None
        if waiting and waiting.id != sitting.id:
            self._write(waiting, self._snapshot(waiting, is_open=True))
        store = partial(self._store, sitting, snapshot, new_id())
        self._database.write(store, key=("match", sitting.id))
        self._written = snapshot
        if snapshot.result:
            self._database.file.sync()

    def _store(self, sitting: AnySitting, snapshot: Snapshot, spare_id: str) -> None:
        """Another copy of the game may have played the same match. No move of either is lost."""
        stored = self.rows.read(snapshot.summary.id)
        if stored and not self.rows.is_ours(snapshot.summary.id):
            standing = kinship(snapshot, stored)
            if standing is Kinship.BEHIND and snapshot.split_time()[0] != stored.split_time()[0]:
                return
            if standing is Kinship.APART:
                sitting.id = spare_id
                snapshot, stored = snapshot.under(spare_id), None
        self.rows.write(snapshot, stored)

    def _withdraw(self, match_id: str) -> None:
        """The only move in a match may have been undone."""
        if self.rows.is_ours(match_id):
            self._written = self._unwritten = None
            self._database.write(partial(self.rows.delete, match_id, None), ("match", match_id))


def _has_begun(sitting: AnySitting) -> bool:
    movers = adapter_for(sitting.match.rules.name).movers(sitting.match)
    return not set(sitting.people).isdisjoint(movers)


def _is_worth_keeping(sitting: AnySitting) -> bool:
    is_decided = adapter_for(sitting.match.rules.name).ended(sitting.match) is not None
    return sitting.has_one_try or _has_begun(sitting) or is_decided
