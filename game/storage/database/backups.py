"""The copies of the database that the game keeps by itself."""

import logging
import os
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

from game.speech import tr
from game.storage.files.disk import draft_of

FOLDER = "backups"
DAILY = "daily"
KEPT = 5
"""This many backups of each kind are kept."""

_log = logging.getLogger(__name__)


def back_up(source: sqlite3.Connection, home: Path, kind: str) -> bool:
    """A daily backup replaces that day's. A copy that is not sound never replaces anything."""
    when = date.today() if kind == DAILY else f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    path = _path(home, kind, when)
    draft = draft_of(path)
    try:
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
            if not is_sound(copy):
                raise sqlite3.DatabaseError(tr("the database is damaged"))
        draft.replace(path)
        for old in sorted(path.parent.glob(f"{kind}-*.sqlite"))[:-KEPT]:
            old.unlink()
    except (OSError, sqlite3.Error) as error:
        _log.warning("No backup was made: %s", error)
        with suppress(OSError):
            draft.unlink()
        return False
    return True


def restore_latest(home: Path, target: sqlite3.Connection) -> datetime | None:
    """Copy in the newest backup that is sound. Gives when it was made, or None if there is none."""
    paths = sorted((home / FOLDER).glob("*.sqlite"), key=lambda path: path.stat().st_mtime)
    for path in reversed(paths):
        with suppress(sqlite3.Error), closing(read_only(path)) as backup:
            if is_sound(backup) and version_of(backup):
                backup.backup(target)
                return datetime.fromtimestamp(path.stat().st_mtime)
    return None


def are_there(home: Path) -> bool:
    return any((home / FOLDER).glob("*.sqlite"))


def is_due(home: Path) -> bool:
    """Whether there is no daily backup of today or of yesterday."""
    days = (date.today() - timedelta(back) for back in (0, 1))
    return not any(_path(home, DAILY, day).exists() for day in days)


def read_only(path: Path, options: str = "mode=ro") -> sqlite3.Connection:
    # SQLite refuses a URI with a host, which `Path.as_uri` would give for a network share.
    address = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    slash = "" if address.startswith("/") else "/"
    return sqlite3.connect(f"file://{slash}{address}?{options}", uri=True)


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


def version_of(connection: sqlite3.Connection) -> int:
    """It is 0 for a database that has no tables yet."""
    return int(connection.execute("PRAGMA user_version").fetchall()[0][0])


def _path(home: Path, kind: str, when: object) -> Path:
    return home / FOLDER / f"{kind}-{when}.sqlite"
