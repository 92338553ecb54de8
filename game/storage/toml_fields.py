"""TOML as people write it: read whatever its letter case, and refused with the line."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any, TypeVar

from game.rules.core import SetupError
from game.storage.text import ContentError, quoted, straightened
from game.storage.toml_mistakes import mistake_in

T = TypeVar("T")

FORMAT = 1
MAX_BYTES = 200_000
MAX_LINE_LENGTH = 1_000

_HEADER = re.compile(r"""^[ \t]*\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]""", re.MULTILINE)
_KEY = re.compile(r"""\s*(?:\[\w+\.)?["']?(\w+)["']?\s*[=.\]]""")
_KINDS = {
    bool: "true or false",
    str: "text in quotes",
    int: "a whole number",
    list: "a [list]",
    dict: "a {table}",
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
            raise ContentError(f"{what} should be a table of {', '.join(keys)}", place.line)
        self._data: dict[str, Any] = {}
        for written, value in data.items():
            key = written.lower()
            if key not in keys:
                raise self.error(key, f"{what} has no {quoted(written)}, only {', '.join(keys)}")
            if key in self._data:
                raise self.error(key, f"{key} is given twice")
            self._data[key] = value

    def error(self, key: str, cause: str) -> ContentError:
        return ContentError(cause, self.place.at(key).line)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._data.get(key, default)
        if value is None:
            raise self.error(key, f"{self._what} is missing its {key}")
        if type(value) is not kind:  # `isinstance` would take true for a whole number.
            raise self.error(key, f"{key} should be {_KINDS[kind]}")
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
            raise self.error(key, f"each item of {key} should be {_KINDS[kind]}")
        return tuple(items)

    def choice(self, key: str, word: str, choices: Mapping[str, T]) -> T:
        try:
            return choices[word.strip().lower()]
        except KeyError:
            cause = f"in {key}, {quoted(word)} should be one of {', '.join(choices)}"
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
        raise ContentError(f"too big: the limit is {MAX_BYTES:,} bytes")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    text = _HEADER.sub(lambda header: header[0].lower(), text)
    data = _load(text)
    top = Fields(data, _places(text, what, tables), what, ("format", *keys, *tables))
    if top.get("format", int, default=FORMAT) != FORMAT:
        raise top.error("format", f"this version of the game reads only format = {FORMAT}")
    return top


def _load(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise ContentError(f"a line may have at most {MAX_LINE_LENGTH:,} characters", number)
    if not _is_toml(text):
        # A word processor may have curled the quotation marks. A valid line keeps its own.
        lines = [line if _is_toml(line) else straightened(line) for line in lines]
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise ContentError("its brackets are nested too deeply") from None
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
                known = " and ".join(f"[[{table}]]" for table in tables)
                raise ContentError(f"{what} holds {known}, not {quoted(header[1])}", number)
        elif key := _KEY.match(line):
            place.keys[key[1].lower()] = number
        elif line.lstrip().startswith("{"):
            place.rows.append(number)
    return top
