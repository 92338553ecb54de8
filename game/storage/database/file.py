"""Opening the database's file, backing it up, and recovering from all that can go wrong with it.

Whenever the file cannot be written, play goes on with a copy in memory. The changes that are
made meanwhile are kept as functions, and are run again on the file once it takes them. So they
merge with whatever another running copy of the game has written.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from game.speech import tr
from game.storage.database import backups
from game.storage.database.schema import TABLES, VERSION
from game.storage.files.disk import SET_ASIDE, cause_of, free_path
from game.storage.inbox import Inbox

FILE_NAME = "progress.sqlite"

_BUSY_SECONDS = 2
_RETRY_SECONDS = 3
_OPENING_TRIES = 20
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _NewerVersionError(Exception):
    pass


class DatabaseFile:
    """Its `connection` is to the file when that can be written, and otherwise to memory."""

    def __init__(self, home: Path | None, inbox: Inbox) -> None:
        self._home, self._inbox = home, inbox
        self.connection = _in_memory()
        self._file_id: int | None = None
        """The inode of the file that is open, or None while the connection is to memory."""
        self._unwritten: dict[Hashable, Callable[[], object]] = {}
        self._next_try = 0.0
        self._has_changed = False
        self._told_of_trouble = False
        self._backing_up: Thread | None = None
        self.is_newer = False
        """A newer version of the game made the file, so it is left as it is."""
        if home:
            self._start()
        else:
            self.connection.executescript(TABLES)

    @property
    def is_saving(self) -> bool:
        """Whether all that has been written so far is in the file, if there is meant to be one."""
        return self._file_id is not None or not (self._home or self.is_newer)

    def note_change(self, change: Callable[[], object], key: Hashable) -> None:
        """A change has been committed. If that was only in memory, it waits for the file."""
        self._has_changed = True
        if self._home and self._file_id is None:
            self._unwritten.pop(key, None)
            self._unwritten[key or object()] = change

    def retry(self) -> None:
        """Now and then, try the file again. It is cheap enough for every frame."""
        if self._file_id is None and time.monotonic() >= self._next_try:
            self._try_the_file()

    def flush(self) -> None:
        """See that everything is in the file, if that is possible now."""
        self.notice_if_gone()
        if self._file_id is None:
            self._try_the_file()

    def sync(self) -> None:
        """A commit outlasts a crash of the game. This makes it outlast a power cut too."""
        with suppress(sqlite3.Error):  # The next write will meet the same fault, and report it.
            self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def back_up(self, kind: str = backups.DAILY) -> bool:
        """False if it should have been possible, and was not."""
        self.flush()
        if self._backing_up:
            self._backing_up.join()
        if not self._home:
            return not self.is_newer
        return self.is_saving and backups.back_up(self.connection, self._home, kind)

    def back_up_if_due(self) -> None:
        """A game that is always killed would otherwise have no backup. It runs on a thread."""
        if self._home and self._file_id is not None and backups.is_due(self._home):
            self._backing_up = Thread(target=_back_up_file, args=[self._path], daemon=True)
            self._backing_up.start()

    def close(self) -> None:
        self.flush()
        if self._backing_up:
            self._backing_up.join()
        has_failed = self._has_changed and not self.back_up() and self._file_id is not None
        is_damaged = has_failed and not backups.is_sound(self.connection)
        self._switch_to(_in_memory()).close()
        if is_damaged and backups.are_there(self._path.parent):
            # No backup could be made from here on, so the loss would grow with every day.
            with suppress(OSError):
                _set_aside(self._path)
        self._home = self._file_id = None
        self._has_changed = False

    @property
    def _path(self) -> Path:
        assert self._home, "only a database with a home has a file"
        return self._home / FILE_NAME

    def _start(self) -> None:
        try:
            if _is_lost(self._path):
                self._recover()
                return
            self._open_the_file()
        except _NewerVersionError:
            self._leave_newer_file()
            self.connection.executescript(TABLES)
        except (OSError, sqlite3.DatabaseError) as error:
            if _is_damage(error):
                self._recover()
            else:
                self._go_on_in_memory(error)

    def _try_the_file(self) -> None:
        if not self._home:
            return
        self._next_try = time.monotonic() + _RETRY_SECONDS
        try:
            self._open_the_file()
        except _NewerVersionError:
            self._leave_newer_file()
        except (OSError, sqlite3.DatabaseError) as error:
            self._tell_of(error)
        else:
            if self._told_of_trouble:
                self._told_of_trouble = False
                self._inbox.add(
                    tr("The game can save again, and has saved your matches and settings.")
                )

    def _open_the_file(self) -> None:
        """Go over from memory to the file, bringing along all that the file lacks."""
        file = _connect(self._path)
        memory = self._switch_to(file)
        try:
            if backups.version_of(file):
                self._write_the_unwritten()
            elif backups.version_of(memory):
                memory.backup(file)
            else:
                file.executescript(TABLES)
            self._file_id = self._path.stat().st_ino
        except BaseException:
            self._switch_to(memory).close()
            raise
        memory.close()
        self._unwritten.clear()

    def _write_the_unwritten(self) -> None:
        if self._unwritten:
            with self.connection:  # It commits, or rolls back after an exception.
                self.connection.execute("BEGIN IMMEDIATE")
                for change in self._unwritten.values():
                    change()

    def survive(self, error: sqlite3.DatabaseError) -> bool:
        """Carry on after a fault of the file. False if the fault is in the program instead."""
        if self._file_id is None:
            return False
        if _is_damage(error):
            self._recover()
        elif isinstance(error, sqlite3.OperationalError) and _code(error) != sqlite3.SQLITE_ERROR:
            self._go_on_in_memory(error)
        else:
            return False
        return True

    def notice_if_gone(self) -> None:
        """On Linux and macOS, a file that has been deleted still takes writes, and loses them."""
        if self._file_id is None:
            return
        with suppress(OSError):
            if self._path.stat().st_ino == self._file_id:
                return
        self._go_on_in_memory(None)
        self._try_the_file()

    def _go_on_in_memory(self, error: Exception | None) -> None:
        memory = _in_memory()
        with suppress(sqlite3.Error):
            self.connection.backup(memory)
        if not backups.version_of(memory):
            with suppress(OSError, sqlite3.Error), closing(untouched(self._path)) as file:
                file.backup(memory)
        if backups.version_of(memory) != VERSION:
            memory = _in_memory()
            memory.executescript(TABLES)
        self._switch_to(memory).close()
        self._file_id, self._next_try = None, time.monotonic() + _RETRY_SECONDS
        if error:
            self._tell_of(error)

    def _recover(self) -> None:
        """Set the damaged file aside, and go on from the latest backup."""
        path, memory = self._path, _in_memory()
        self._switch_to(memory).close()
        self._file_id = None
        if made := backups.restore_latest(path.parent, memory):
            self._inbox.add(
                tr(
                    "Your progress could not be read, so the backup of {time} is "
                    "used. The matches and changes since then are missing.",
                    time=made.strftime("%Y-%m-%d, %H:%M"),
                )
            )
        else:
            memory.executescript(TABLES)
            self._inbox.add(
                tr(
                    "Your progress could not be read, and there is no backup of it. Your earlier "
                    "matches, people and settings are missing."
                )
            )
        try:
            if place := _set_aside(path):
                self._inbox.add(tr("The damaged file is kept as {place}.", place=place))
        except OSError as error:
            self._tell_of(error)
        self._try_the_file()

    def _leave_newer_file(self) -> None:
        self._home, self.is_newer = None, True
        self._inbox.add(
            tr(
                "A newer version of the game has your progress, and it is left as it is. "
                "You can play here, but nothing will be saved."
            )
        )

    def _tell_of(self, error: Exception) -> None:
        if not self._told_of_trouble:
            self._told_of_trouble = True
            self._inbox.add(
                tr(
                    "Your matches and settings are not being saved in {home} ({cause}). You can "
                    "play on, and the game will keep trying.",
                    home=self._home,
                    cause=cause_of(error),
                )
            )

    def _switch_to(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        """Gives the connection that was in use."""
        old, self.connection = self.connection, connection
        return old


def untouched(path: Path) -> sqlite3.Connection:
    """A connection that makes no file beside the database, and so needs no room or permission.

    The write-ahead log is there only while the game runs, or after it was killed. Without it the
    file is whole, and to open it in the usual way would make one.
    """
    log = Path(f"{path}-wal")
    has_log = log.exists() and log.stat().st_size > 0
    return backups.read_only(path, "mode=ro" if has_log else "mode=ro&immutable=1")


def _in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # SQLite would give its log the file's permissions, and the log would then stay read-only.
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise PermissionError(tr("it is read-only"))
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    try:
        if backups.version_of(connection) > VERSION:
            raise _NewerVersionError
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone leaves it in a cache.
        connection.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """With the log, a commit does not wait for the disk. A network drive may decline to have it."""
    for tries_left in reversed(range(_OPENING_TRIES)):
        try:
            if connection.execute("PRAGMA journal_mode = WAL").fetchall() == [("wal",)]:
                connection.execute("PRAGMA synchronous = NORMAL")
            return
        except sqlite3.OperationalError as error:
            # When two copies make the file at once, SQLite does not wait as it usually would.
            if _code(error) != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.02)


def _back_up_file(path: Path) -> None:
    with suppress(sqlite3.Error), closing(backups.read_only(path)) as source:
        backups.back_up(source, path.parent, backups.DAILY)


def _is_lost(path: Path) -> bool:
    """Whether the file has been deleted or emptied, although the game has run here before."""
    return not (path.exists() and path.stat().st_size) and backups.are_there(path.parent)


def _set_aside(path: Path) -> Path | None:
    """Move a database to where nothing overwrites it. An empty file is not worth that."""
    if not path.exists() or not path.stat().st_size:
        return None
    place = free_path(path.parent / SET_ASIDE / path.name)
    place.parent.mkdir(exist_ok=True)
    path.replace(place)
    for ending in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(f"{place}{ending}")
    return place


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE
