"""Writing everything out, as a folder or a zip that `importer` and players' scripts can read."""

import shutil
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

from game.speech import tr
from game.storage.carrying import layout
from game.storage.carrying.layout import HouseWordsFile, PeopleFile, file_of
from game.storage.content.folder import FOLDER
from game.storage.files.archive import pack, portable
from game.storage.files.codec import to_data, to_json
from game.storage.files.disk import cause_of, draft_of, replacing
from game.storage.files.formats import MAX_STORED_BYTES, write_lines
from game.storage.matches import match_file
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.match_file import Summary
from game.storage.store import Store
from game.storage.text import ContentError

_RESULTS_IN_A_STEP = 50


def export(store: Store, path: Path) -> Generator[float, None, None]:
    """Each step says how far it is. Raises `ContentError`, and then leaves nothing behind."""
    try:
        if path.is_symlink() or (path.exists() and not _is_empty_folder(path)):
            raise ContentError(tr("it is there already, and an export never writes over anything"))
        write = _write_zip if path.suffix.lower() == ".zip" else _write_folder
        yield from write(store, path)
    except OSError as error:
        raise ContentError(tr("it cannot be written ({cause})", cause=cause_of(error))) from error


def files_of(store: Store) -> Iterator[tuple[str, bytes] | float]:
    """Each file's name and bytes, with a number now and then that says how far it is."""
    store.matches.flush()
    people = store.people
    names = tuple(person.name for person in people.seated)
    everyone = PeopleFile(
        tuple(people.ever().values()),
        {each.id: people.choices(each.id) for each in people.all()},
        {each.id: store.sightings.beyond_matches(each.id) for each in people.all()},
    )
    words = HouseWordsFile(store.content.house_words.rulings)
    yield file_of(layout.SETTINGS), layout.write_settings(store.settings.current, names).encode()
    for kind, file in ((layout.PEOPLE, everyone), (layout.HOUSE_WORDS, words)):
        yield file_of(kind), layout.write_file(kind, file).encode()
    ids, results = store.matches.rows.ids(), store.records.ids()
    lines = []
    for done, match_id in enumerate(results):
        if result := store.records.get(match_id):
            lines.append(layout.write_result(result))
        if done % _RESULTS_IN_A_STEP == 0:
            yield done / (len(results) + len(ids))
    yield file_of(layout.RECORDS), write_lines(layout.RECORDS, {}, lines).encode()
    for done, match_id in enumerate(ids, start=len(results)):
        yield from _files_of_match(store, match_id)
        yield done / (len(results) + len(ids))
    for name, data in store.content.folder.files(MAX_STORED_BYTES):
        yield f"{FOLDER}/{portable(name)}", data


def _files_of_match(store: Store, match_id: str) -> Iterator[tuple[str, bytes]]:
    """A match that is won, but can still be overruled, is both unfinished and finished."""
    if not (stored := store.matches.rows.lines(match_id)):
        return
    summary, lines = stored
    if store.matches.rows.is_open(match_id):
        yield f"{layout.UNFINISHED}/{match_id}.jsonl", _match_file(summary, lines)
        result = store.records.get(match_id)
        if not (result and (ended := store.matches.finished(result))):
            return
        move_type = adapter_for(summary.game).move_type
        lines = [lines[0], *(to_json(move_type, move) for move in ended.match.moves)]
    yield f"{layout.FINISHED}/{match_id}.jsonl", _match_file(summary, lines)


def _match_file(summary: Summary, lines: list[str]) -> bytes:
    return write_lines(match_file.KIND, to_data(Summary, summary), lines).encode()


def _write_zip(store: Store, path: Path) -> Iterator[float]:
    with replacing(path) as file, ZipFile(file, "w") as archive:
        for item in files_of(store):
            if isinstance(item, tuple):
                pack(archive, *item)
            else:
                yield item


def _write_folder(store: Store, path: Path) -> Iterator[float]:
    """The files go to a hidden folder first, so that an export is there whole or not at all."""
    draft = draft_of(path.resolve())
    try:
        for folder in (layout.UNFINISHED, layout.FINISHED, FOLDER):
            (draft / folder).mkdir(parents=True)
        for item in files_of(store):
            if isinstance(item, tuple):
                (draft / item[0]).write_bytes(item[1])
            else:
                yield item
        if not path.exists():
            draft.rename(path)
            return
        for part in draft.iterdir():  # The empty folder stays, as a shell may be in it.
            part.rename(path / part.name)
    finally:
        with suppress(OSError):
            shutil.rmtree(draft)


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())
