"""Queries and transactions, on whichever connection the `DatabaseFile` has just now."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.speech import tr
from game.storage.database import backups
from game.storage.database.file import FILE_NAME, DatabaseFile, untouched
from game.storage.database.schema import VERSION
from game.storage.inbox import Inbox
from game.storage.text import ContentError

T = TypeVar("T")


class Database:
    """Use it from one thread. With no `home`, it lives in memory alone."""

    def __init__(self, home: Path | None, inbox: Inbox) -> None:
        self.file = DatabaseFile(home, inbox)
        self._answers: dict[Hashable, Any] = {}
        self._answered_at: object = None

    @classmethod
    def copy_of(cls, path: Path, inbox: Inbox) -> "Database":
        """A copy in memory of some other file, which is left as it is. Raises `ContentError`."""
        copy = cls(None, inbox)
        try:
            with closing(untouched(path)) as source:
                source.backup(copy._connection)
        except sqlite3.Error as error:
            raise ContentError(tr("cannot be read ({cause})", cause=error)) from error
        if (version := backups.version_of(copy._connection)) > VERSION:
            raise ContentError(tr("it was made by a newer version of the game"))
        tables = copy.value("SELECT count(*) FROM sqlite_master WHERE name IN ('plays', 'marks')")
        if version != VERSION or not tables or not backups.is_sound(copy._connection):
            raise ContentError(tr("it is damaged, or is not a backup of this game"))
        return copy

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except UnicodeEncodeError:  # Half of a surrogate pair is valid JSON, but is not UTF-8.
            return self.rows(sql, *map(_encodable, values))
        except sqlite3.DatabaseError as error:
            if self._connection.in_transaction or not self.file.survive(error):
                raise
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def insert(self, table: str, rows: Sequence[Sequence[object]], on_conflict: str) -> None:
        for row in rows:
            places = ",".join("?" * len(row))
            self.rows(f"INSERT OR {on_conflict} INTO {table} VALUES ({places})", *row)

    def remembered(self, key: Hashable, ask: Callable[[], T]) -> T:
        """The answer to a question, which is asked again once any copy has written anything."""
        connection = self._connection
        now = connection, connection.total_changes, self.value("PRAGMA data_version")
        if now != self._answered_at:
            self._answers, self._answered_at = {}, now
        answers = self._answers
        if key not in answers:
            answers[key] = ask()
        answer: T = answers[key]
        return answer

    def write(self, change: Callable[[], T], key: Hashable = None) -> T:
        """Run a change as one transaction.

        It may be run again later, so it must not draw on chance or the clock. While the file
        cannot be written, it takes the place of any waiting change that has the same `key`.
        """
        if self._connection.in_transaction:
            return change()
        self.file.notice_if_gone()
        self.file.retry()
        try:
            outcome = self._transaction(change)
        except sqlite3.DatabaseError as error:
            if not self.file.survive(error):
                raise
            outcome = self._transaction(change)
        self.file.note_change(change, key)
        return outcome

    @property
    def _connection(self) -> sqlite3.Connection:
        return self.file.connection

    def _transaction(self, change: Callable[[], T]) -> T:
        connection = self._connection
        connection.execute("BEGIN IMMEDIATE")
        try:
            outcome = change()
            connection.execute("COMMIT")
        except BaseException:
            self._answered_at = None
            connection.rollback()
            raise
        return outcome


def copy_table(home: Path, table: str, target: Database) -> None:
    """Copy one table out of a home's file, if that can be read, and leave the home as it is."""
    with suppress(OSError, sqlite3.Error), closing(untouched(home / FILE_NAME)) as source:
        if backups.version_of(source) == VERSION:
            target.insert(table, source.execute(f"SELECT * FROM {table}").fetchall(), "REPLACE")


def _encodable(value: object) -> object:
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
