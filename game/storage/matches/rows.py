"""Matches as rows: a summary, and a line for the set-up and for each move."""

import os
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple

from game.storage.database.connection import Database
from game.storage.files.codec import from_json, to_json
from game.storage.matches.games.catalogue import adapter_for, result_of
from game.storage.matches.match_file import Summary
from game.storage.matches.records import Records
from game.storage.matches.result import Result
from game.storage.people import People
from game.storage.sitting import AnySitting

DISCARDED, REMOVED = "discarded", "removed"
"""Why a match is gone: by itself, or with its person."""


@dataclass(frozen=True)
class Snapshot:
    """A match at one moment. It stays the same while the sitting is played on."""

    summary: Summary
    setup: Any
    moves: tuple[Any, ...]
    is_open: bool
    """Whether it can be continued."""
    result: Result | None = None

    @classmethod
    def of(cls, sitting: AnySitting, when: datetime, is_open: bool) -> "Snapshot":
        """An open match has a result as soon as it is won, so that no way of leaving loses it."""
        match = sitting.match
        ended = adapter_for(match.rules.name).ended(match)
        final = replace(sitting, match=ended or match)
        result = result_of(final, when) if ended or not is_open else None
        moves = match.moves if is_open else final.match.moves
        return cls(Summary.of(sitting, when), match.setup, moves, is_open, result)

    def under(self, match_id: str) -> "Snapshot":
        result = replace(self.result, id=match_id) if self.result else None
        return replace(self, summary=replace(self.summary, id=match_id), result=result)

    def split_time(self) -> tuple[tuple[Any, ...], int]:
        """Its moves without the time that has passed since the last real one, and that time."""
        waited_ms, end, total = adapter_for(self.summary.game).waited_ms, len(self.moves), 0
        while end and (ms := waited_ms(self.moves[end - 1])) is not None:
            end, total = end - 1, total + ms
        return self.moves[:end], total


class Kinship(Enum):
    """How one copy of a match stands to another."""

    BEHIND = auto()
    LEVEL = auto()
    AHEAD = auto()
    APART = auto()


def kinship(copy: Snapshot, original: Snapshot) -> Kinship:
    if (copy.summary.seed, copy.setup) != (original.summary.seed, original.setup):
        return Kinship.APART
    (ours, our_ms), (theirs, their_ms) = copy.split_time(), original.split_time()
    if ours[: len(theirs)] != theirs[: len(ours)]:
        return Kinship.APART
    here, there = (len(ours), our_ms), (len(theirs), their_ms)
    if here == there:
        return Kinship.LEVEL
    return Kinship.AHEAD if here > there else Kinship.BEHIND


class Stamp(NamedTuple):
    """Which running copy of the game last wrote a match, and which of its writes that was."""

    writer: str
    revision: int


class MatchRows:
    """Whatever changes a row is to be called within a write."""

    def __init__(self, database: Database, people: People, records: Records) -> None:
        self._database, self._people, self._records = database, people, records
        self._writer = os.urandom(8).hex()
        self._revision = 0
        self._latest: tuple[Stamp, Snapshot] | None = None
        """The last match to be written. The next move can be appended without reading it back."""

    def ids(self) -> list[str]:
        return [match_id for (match_id,) in self._database.rows("SELECT id FROM matches")]

    def open_summaries(self) -> list[Summary]:
        rows = self._database.rows("SELECT summary FROM matches WHERE is_open")
        return [self._summary(text) for (text,) in rows]

    def is_open(self, match_id: str) -> bool:
        return bool(self._database.value("SELECT is_open FROM matches WHERE id = ?", match_id))

    def is_ours(self, match_id: str) -> bool:
        """Whether this copy of the game was the last to write it."""
        stamp = self.stamp(match_id)
        return stamp is not None and stamp.writer == self._writer

    def lines(self, match_id: str) -> tuple[Summary, list[str]] | None:
        # One query reads both, as another copy could write between two.
        rows = self._database.rows(
            """SELECT line, CASE lines.number WHEN 0 THEN summary END
               FROM matches JOIN lines ON match = matches.number
               WHERE id = ? ORDER BY lines.number""",
            match_id,
        )
        return (self._summary(rows[0][1]), [line for line, _ in rows]) if rows else None

    def read(self, match_id: str) -> Snapshot | None:
        """The match as it is stored, without its result. Its moves are not replayed."""
        if self._latest and (self._latest[1].summary.id, self._latest[0]) == (
            match_id,
            self.stamp(match_id),
        ):
            return self._latest[1]
        if not (stored := self.lines(match_id)):
            return None
        summary, (setup, *moves) = stored
        adapter = adapter_for(summary.game)
        return Snapshot(
            summary,
            from_json(adapter.setup_type, setup),
            tuple(from_json(adapter.move_type, move) for move in moves),
            self.is_open(match_id),
        )

    def write(self, snapshot: Snapshot, over: Snapshot | None, claim: bool = True) -> None:
        """Only the lines that differ are written. `over` is what `read` gives for this match.

        An import does not `claim` a match, as a table may be playing it.
        """
        summary, adapter = snapshot.summary, adapter_for(snapshot.summary.game)
        self._database.rows(
            """INSERT INTO matches VALUES (NULL, ?, ?, ?, '', 0) ON CONFLICT (id)
               DO UPDATE SET summary = excluded.summary""",
            *(summary.id, snapshot.is_open, to_json(Summary, summary)),
        )
        if over and over.is_open != snapshot.is_open:
            sql = "UPDATE matches SET is_open = ? WHERE id = ?"
            self._database.rows(sql, snapshot.is_open, summary.id)
        number = self._database.value("SELECT number FROM matches WHERE id = ?", summary.id)
        if over and over.setup == snapshot.setup:
            shared = _shared_length(over.moves, snapshot.moves)
        else:
            shared, setup = 0, to_json(adapter.setup_type, snapshot.setup)
            self._database.insert("lines", [(number, 0, setup)], "REPLACE")
            self._database.rows("DELETE FROM gone WHERE id = ?", summary.id)
        self._database.rows("DELETE FROM lines WHERE match = ? AND number > ?", number, shared)
        new = enumerate(snapshot.moves[shared:], start=shared + 1)
        lines = [(number, at, to_json(adapter.move_type, move)) for at, move in new]
        self._database.insert("lines", lines, "ABORT")
        if snapshot.result:
            self._records.add(snapshot.result)
        else:  # An overrule may have taken back the win.
            self._records.remove(summary.id)
        if claim:
            self._latest = self.claim(summary.id), snapshot
        else:
            sql = "UPDATE matches SET writer = '', revision = revision + 1 WHERE number = ?"
            self._database.rows(sql, number)

    def claim(self, match_id: str) -> Stamp:
        """Become the copy that is playing a match."""
        self._revision += 1
        stamp = Stamp(self._writer, self._revision)
        if self._latest and self._latest[1].summary.id == match_id:
            is_current = self._latest[0] == self.stamp(match_id)
            self._latest = (stamp, self._latest[1]) if is_current else None
        sql = "UPDATE matches SET writer = ?, revision = ? WHERE id = ?"
        self._database.rows(sql, *stamp, match_id)
        return stamp

    def note_loaded(self, stamp: Stamp, stored: Snapshot) -> None:
        """This spares `read` from decoding a match that has just been loaded."""
        self._latest = stamp, stored

    def count_lines(self, match_id: str) -> int:
        sql = "SELECT count(*) FROM matches JOIN lines ON match = matches.number WHERE id = ?"
        return int(self._database.value(sql, match_id))

    def delete(self, match_id: str, reason: str | None) -> None:
        """With a reason, no import brings it back."""
        self._records.remove(match_id)
        self._database.rows("DELETE FROM matches WHERE id = ?", match_id)
        if reason:
            self._database.insert("gone", [(match_id, reason)], "REPLACE")

    def why_gone(self, match_id: str) -> str | None:
        reason: str | None = self._database.value("SELECT reason FROM gone WHERE id = ?", match_id)
        return reason

    def is_known(self, match_id: str) -> bool:
        """Whether it is here, or has been."""
        return bool(self.stamp(match_id) or self.why_gone(match_id) or self._records.has(match_id))

    def stamp(self, match_id: str) -> Stamp | None:
        rows = self._database.rows("SELECT writer, revision FROM matches WHERE id = ?", match_id)
        return Stamp(*rows[0]) if rows else None

    def _summary(self, text: str) -> Summary:
        summary: Summary = from_json(Summary, text)
        return replace(summary, players=tuple(map(self._people.as_today, summary.players)))


def _shared_length(first: tuple[Any, ...], second: tuple[Any, ...]) -> int:
    """How many moves both begin with. They nearly always differ only at the very end."""
    length = min(len(first), len(second))
    while first[:length] != second[:length]:
        length -= 1
    return length
