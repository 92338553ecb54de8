"""A look through a bundle before anything is taken from it."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.speech import figure, tr
from game.storage.carrying import layout
from game.storage.carrying.bundle import Bundle
from game.storage.content.folder import FOLDER
from game.storage.files.codec import parse_json
from game.storage.files.disk import SET_ASIDE
from game.storage.files.formats import MAX_STORED_BYTES, LinesFile, NewerFormatError, read_object
from game.storage.matches import match_file
from game.storage.sitting import COMPUTER, MAX_NAME_LENGTH, shown_name
from game.storage.text import ContentError, decode, quoted

MAX_RECORDS_BYTES = 2_000_000_000
"""That is some millions of results."""

_LINES_IN_A_STEP = 500
_MOST_NAMES = 6


@dataclass
class Survey:
    """What a bundle holds."""

    results: set[str] = field(default_factory=set)
    unfinished: set[str] = field(default_factory=set)
    """This and `results` hold the ids of matches."""
    players: dict[str, str] = field(default_factory=dict)
    """The names of those who have played, by their ids, or in old files by the names again."""
    house_words: int = 0
    content_files: int = 0

    def describe(self) -> list[str]:
        counts = {
            tr("Finished matches"): len(self.results),
            tr("Unfinished matches"): len(self.unfinished - self.results),
            tr("House words"): self.house_words,
            tr("Files of your own content"): self.content_files,
        }
        lines = [
            tr("{label}: {count}", label=label, count=figure(count))
            for label, count in counts.items()
            if count
        ]
        if self.players:
            lines.insert(
                0, tr("People: {names}", names=some_of(list(dict.fromkeys(self.players.values()))))
            )
        return lines or [tr("It holds no matches, house words or content.")]

    def note_players(self, match: dict[str, Any]) -> None:
        with suppress(LookupError, TypeError, AttributeError):  # The importer reports these.
            for player in match["players"]:
                if not player["seat"].startswith(COMPUTER):
                    self.players[str(player.get("person") or player["name"])] = str(player["name"])


def some_of(names: list[str]) -> str:
    shown = ", ".join(shown_name(name[:MAX_NAME_LENGTH]) for name in names[:_MOST_NAMES])
    more = len(names) - _MOST_NAMES
    return tr("{names}, and {count} more", names=shown, count=figure(more)) if more > 0 else shown


def survey(bundle: Bundle) -> Generator[None, None, Survey]:
    """Raises `ContentError` for a bundle that is from a newer version, or is a damaged export."""
    yield from bundle.prepare()
    found = Survey(content_files=len(bundle.names_in(FOLDER)))
    for name, kind in files_in(bundle):
        try:
            yield from _look_at(bundle, name, kind, found)
        except NewerFormatError as error:
            if not name.startswith(SET_ASIDE):
                raise ContentError(tr("it was made by a newer version of the game")) from error
        except ContentError as error:
            if bundle.is_exact:
                raise ContentError(
                    tr("it is damaged ({file}: {cause})", file=quoted(name, 80), cause=error)
                ) from error
    return found


def files_in(bundle: Bundle) -> list[tuple[str, str]]:
    """Each stored file with its kind, in the order in which they are to be imported.

    A release that meets a newer one's files moves them to `set-aside`, as `records-1.jsonl` and
    so on. The files that are in use come before those.
    """
    kinds = (layout.PEOPLE, layout.SETTINGS, layout.HOUSE_WORDS, layout.RECORDS)
    files = [(layout.file_of(kind), kind) for kind in kinds if layout.file_of(kind) in bundle.names]
    for folder in (layout.UNFINISHED, layout.FINISHED):
        names = bundle.names_in(folder)
        files += [(name, match_file.KIND) for name in names if name.endswith(".jsonl")]
    for name in reversed(bundle.names_in(SET_ASIDE)):
        if name.endswith((".json", ".jsonl")):
            kind = name.removeprefix(f"{SET_ASIDE}/").rpartition("-")[0]
            files.append((name, kind if kind in kinds else match_file.KIND))
    return files


def read_file(bundle: Bundle, name: str, kind: str) -> bytes:
    return bundle.read(name, _limit_for(kind))


def text_of(data: bytes, kind: str) -> str:
    return decode(data, _limit_for(kind))


def lines_of_records(data: bytes) -> list[str]:
    """Every line that may be a result, even if the file is damaged or was cut short."""
    try:
        text = text_of(data, layout.RECORDS)
    except ContentError:  # A failing disk leaves zeros and stray bytes among the sound lines.
        text = data.decode("utf-8", "replace").replace("\0", "\n")
    lines = [line for line in text.split("\n") if line.strip()]
    try:
        read_object(layout.RECORDS, lines[0] if lines else "")
    except NewerFormatError:
        raise
    except ContentError:
        return lines
    return lines[1:]


def _limit_for(kind: str) -> int:
    return MAX_RECORDS_BYTES if kind == layout.RECORDS else MAX_STORED_BYTES


def _look_at(bundle: Bundle, name: str, kind: str, found: Survey) -> Iterator[None]:
    data = read_file(bundle, name, kind)
    if kind == layout.RECORDS:
        yield from _look_at_records(data, bundle.is_exact, found)
    elif kind == layout.HOUSE_WORDS:
        found.house_words += len(layout.read_house_words(text_of(data, kind)))
    elif kind == layout.PEOPLE:
        layout.read_people(text_of(data, kind))
    elif kind == layout.SETTINGS:
        layout.read_settings(text_of(data, kind))
    else:
        head = LinesFile.read(kind, text_of(data, kind)).head
        found.note_players(head)
        is_finished = name.startswith(f"{layout.FINISHED}/")
        (found.results if is_finished else found.unfinished).add(str(head.get("id")))
    yield


def _look_at_records(data: bytes, is_exact: bool, found: Survey) -> Iterator[None]:
    if is_exact:
        LinesFile.read(layout.RECORDS, text_of(data, layout.RECORDS))
    for number, line in enumerate(lines_of_records(data)):
        with suppress(ContentError, LookupError, TypeError):
            result = parse_json(line)
            found.results.add(str(result["id"]))
            found.note_players(result)
        if number % _LINES_IN_A_STEP == 0:
            yield
