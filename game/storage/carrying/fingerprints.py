"""What has been imported is known by a fingerprint, so that it is never brought in twice."""

from game.storage.files.formats import FORMAT
from game.storage.store import Store


def fingerprint(data: bytes) -> str:
    """It differs by format, so that a later version looks again at what this one could not read."""
    from hashlib import sha256  # It loads OpenSSL, for which the title screen should not wait.

    return f"{FORMAT}:{sha256(data).hexdigest()[:32]}"


def has_imported(store: Store, its_fingerprint: str) -> bool:
    sql = "SELECT 1 FROM imported WHERE fingerprint = ?"
    return bool(store.database.value(sql, its_fingerprint))


def note_imported(store: Store, its_fingerprint: str) -> None:
    database = store.database
    database.write(lambda: database.insert("imported", [(its_fingerprint,)], "IGNORE"))
