"""TOML as people write it: read whatever its letter case, and refused with the line."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any, TypeVar

from game.rules.core import SetupError
from game.speech import all_of, figure, to_tr, tr
from game.storage.text import ContentError, quoted, straightened, too_big
from game.storage.toml_mistakes import mistake_in

T = TypeVar("T")

FORMAT = 1
MAX_BYTES = 200_000
MAX_LINE_LENGTH = 1_000

_HEADER = re.compile(r"""^[ \t]*\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]""", re.MULTILINE)
_KEY = re.compile(r"""\s*(?:\[\w+\.)?["']?(\w+)["']?\s*[=.\]]""")
_KINDS = {
    bool: to_tr("{key} should be true or false"),
    str: to_tr("{key} should be text in quotes"),
    int: to_tr("{key} should be a whole number"),
    list: to_tr("{key} should be a [list]"),
    dict: to_tr("{key} should be a {{table}}"),
}
_KINDS_OF_ITEM = {
    str: to_tr("each item of {key} should be text in quotes"),
    int: to_tr("each item of {key} should be a whole number"),
    dict: to_tr("each item of {key} should be a {{table}}"),
}


@dataclass(frozen=True)
class Where:
    """Where a table starts in the file, and the line of each of its keys."""

    line: int | None
    keys: dict[str, int] = field(default_factory=dict)
    rows: list[int | None] = field(default_factory=list)
    """The lines that begin with an inline table."""
    tables: dict[str, list["Where"]] = field(default_factory=dict)
    """Only the top of a file has these: where its [[tables]] of each kind are."""

    def at(self, key: str) -> "Where":
        """Where a key's value is. A table such as [bird.score] has its keys among its card's."""
        return Where(self.keys.get(key, self.line), self.keys)


class Fields:
    """A TOML table, read without regard to letter case."""

    def __init__(self, data: Any, place: Where, what: str, keys: tuple[str, ...]) -> None:
        self.place, self._what = place, what
        if not isinstance(data, dict):
            cause = tr("{thing} should be a table of {keys}", thing=what, keys=", ".join(keys))
            raise ContentError(cause, place.line)
        self._data: dict[str, Any] = {}
        for written, value in data.items():
            key = written.lower()
            if key not in keys:
                cause = tr(
                    "{thing} has no {key}, only {keys}",
                    thing=what,
                    key=quoted(written),
                    keys=", ".join(keys),
                )
                raise self.error(key, cause)
            if key in self._data:
                raise self.error(key, tr("{key} is given twice", key=key))
            self._data[key] = value

    def error(self, key: str, cause: str) -> ContentError:
        return ContentError(cause, self.place.at(key).line)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._data.get(key, default)
        if value is None:
            raise self.error(key, tr("{thing} is missing its {key}", thing=self._what, key=key))
        if type(value) is not kind:  # `isinstance` would take true for a whole number.
            raise self.error(key, tr(_KINDS[kind], key=key))
        return value

    def holds(self, key: str, kind: type = object) -> bool:
        return key in self._data and isinstance(self._data[key], kind)

    def tables(self, key: str) -> Iterator[tuple[Any, Where]]:
        # Tables that are written inline have no header of their own.
        places = chain(self.place.tables.get(key, ()), repeat(self.place.at(key)))
        return zip(self.get(key, list, default=[]), places, strict=False)

    def items(self, key: str, kind: type[T], default: list[T] | None = None) -> tuple[T, ...]:
        items = self.get(key, list, default)
        if any(type(item) is not kind for item in items):
            raise self.error(key, tr(_KINDS_OF_ITEM[kind], key=key))
        return tuple(items)

    def choice(self, key: str, word: str, choices: Mapping[str, T]) -> T:
        try:
            return choices[word.strip().lower()]
        except KeyError:
            cause = tr(
                "in {key}, {word} should be one of {choices}",
                key=key,
                word=quoted(word),
                choices=", ".join(choices),
            )
            raise self.error(key, cause) from None

    def build(self, make: Callable[..., T], *values: object, key: str = "") -> T:
        """Call `make`. If the rules refuse the values, say on which line they were written."""
        try:
            return make(*values)
        except SetupError as error:
            named = (word for word in re.findall(r"\w+", str(error)) if word in self._data)
            raise self.error(key or next(named, ""), str(error)) from error


def read_fields(text: str, what: str, keys: tuple[str, ...], tables: tuple[str, ...]) -> Fields:
    """The top of a file, which may hold `format`, these keys, and lists of these tables."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_big(MAX_BYTES)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    text = _HEADER.sub(lambda header: header[0].lower(), text)
    data = _load(text)
    top = Fields(data, _places(text, what, tables), what, ("format", *keys, *tables))
    if top.get("format", int, default=FORMAT) != FORMAT:
        cause = tr("this version of the game reads only format = {number}", number=FORMAT)
        raise top.error("format", cause)
    return top


def _load(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            cause = tr("a line may have at most {limit} characters", limit=figure(MAX_LINE_LENGTH))
            raise ContentError(cause, number)
    if not _is_toml(text):
        # A word processor may have curled the quotation marks. A valid line keeps its own.
        lines = [line if _is_toml(line) else straightened(line) for line in lines]
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise ContentError(tr("its brackets are nested too deeply")) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, position = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", position)
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        raise mistake_in(lines, number, cause) from error


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError):
        return False
    return True


def _places(text: str, what: str, tables: tuple[str, ...]) -> Where:
    """Find the line of each table and key, since tomllib keeps no line numbers."""
    top = place = Where(None)
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            place = Where(number)
            top.tables.setdefault(header[1], []).append(place)
            if header[1] not in tables:
                known = all_of([f"[[{table}]]" for table in tables])
                cause = tr(
                    "{thing} holds {tables}, not {name}",
                    thing=what,
                    tables=known,
                    name=quoted(header[1]),
                )
                raise ContentError(cause, number)
        elif key := _KEY.match(line):
            place.keys[key[1].lower()] = number
        elif line.lstrip().startswith("{"):
            place.rows.append(number)
    return top
