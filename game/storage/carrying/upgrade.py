"""Bringing over the files that an earlier release keeps in the home folder, at every start."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from game.speech import figure, tr
from game.storage.carrying.fingerprints import fingerprint, has_imported, note_imported
from game.storage.files.disk import SET_ASIDE
from game.storage.store import Store

if TYPE_CHECKING:
    from game.storage.carrying.importer import Importer, Report

_PLACES = (
    "settings.json",
    "house-words.json",
    "records.jsonl",
    "unfinished",
    "finished",
    SET_ASIDE,
)
"""What formats 1 and 2 keep in the home folder."""
_MOST_NAMED = 3


def bring_old_files(store: Store) -> Iterator[float]:
    """Each step says how far it is. There are none unless the old files have changed."""
    state = _state_of_old_files(store)
    if not state or store.database.file.is_newer or has_imported(store, fingerprint(state)):
        return
    report = yield from _importer(store).run()
    _tell_of_unfit_files(store, report)
    if not report.is_worth_retrying:
        note_imported(store, fingerprint(state))


def bring_old_house_words(store: Store) -> None:
    """This is for a command that judges words, in a home that it must not change."""
    if _state_of_old_files(store):
        report = _importer(store).take_house_words()
        _tell_of_unfit_files(store, report)


def _importer(store: Store) -> "Importer":
    # Nearly every start has nothing to bring over, and should not wait for these to load.
    from game.storage.carrying.bundle import FolderBundle
    from game.storage.carrying.importer import Importer

    return Importer(store, FolderBundle(store.disk.root))


def _tell_of_unfit_files(store: Store, report: "Report") -> None:
    # What is in `set-aside` has been reported before, by the release that put it there.
    unfit = [item for item in report.unfit.items() if not item[0].startswith(SET_ASIDE)]
    for name, cause in unfit[:_MOST_NAMED]:
        store.disk.inbox.add(
            tr(
                "{name} could not be read whole ({cause}). It is left as it is.",
                name=name,
                cause=cause,
            )
        )
    if len(unfit) > _MOST_NAMED:
        store.disk.inbox.add(
            tr("In all, {count} old files could not be read whole.", count=figure(len(unfit)))
        )


def _state_of_old_files(store: Store) -> bytes:
    """Earlier releases write by swapping a new file in, which changes its folder's time."""
    states = []
    for place in _PLACES:
        with suppress(OSError):
            status = (store.disk.root / place).stat()
            states.append(f"{place} {status.st_mtime_ns} {status.st_size}")
    return "\n".join(states).encode()
