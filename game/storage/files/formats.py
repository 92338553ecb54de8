"""The envelope of every stored file: its kind, its format version and the way up from old ones.

A small file is one JSON object. A long one is JSON lines: a head that says how many lines follow,
so that a file cut short is noticed, then a value a line.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.storage.files.codec import from_data, to_data
from game.storage.text import ContentError, decode

FORMAT = 2
MAX_STORED_BYTES = 64_000_000

UPGRADES: dict[int, Callable[[str, int, Any], Any]] = {
    1: lambda kind, line, data: data  # Format 2 only adds fields that have defaults.
}
"""For each old format, a step to the next: given (kind of file, line number, data), new data."""

_compact = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def write_object(kind: str, value: object) -> str:
    return json.dumps(_head(kind, value), indent=2) + "\n"


def read_object(kind: str, hint: Any, text: str) -> Any:
    version, fields = _open(kind, _parse(text))
    return from_data(hint, _upgrade(kind, version, 1, fields))


def write_lines(kind: str, head: object, lines: Sequence[str]) -> str:
    return "\n".join([_compact(_head(kind, head) | {"lines": len(lines)}), *lines, ""])


def line_of(hint: Any, value: object) -> str:
    return _compact(to_data(hint, value))


class LineCache:
    """The lines of a sequence that mostly grows at its end. Only what is new gets encoded."""

    def __init__(self, hint: Any) -> None:
        self._hint = hint
        self._values: tuple[object, ...] = ()
        self._lines: list[str] = []

    def know(self, values: tuple[object, ...], lines: list[str]) -> None:
        self._values, self._lines = values, lines

    def lines(self, values: tuple[object, ...]) -> list[str]:
        kept = min(len(values), len(self._values))
        if values[:kept] != self._values[:kept]:  # Something was undone, then done otherwise.
            kept = next(i for i in range(kept) if values[i] != self._values[i])
        self._lines[kept:] = [line_of(self._hint, value) for value in values[kept:]]
        self._values = values
        return self._lines


class LinesFile(NamedTuple):
    """A file of JSON lines that is all there. Each line is decoded only on request."""

    kind: str
    version: int
    fields: dict[str, Any]
    lines: list[str]

    @classmethod
    def read(cls, kind: str, text: str) -> "LinesFile":
        first, *lines = text.strip().split("\n")
        version, fields = _open(kind, _parse(first))
        promised = fields.pop("lines", None)
        if type(promised) is not int or promised < len(lines):
            raise ContentError("the count of lines is wrong", 1)
        if promised > len(lines):
            raise ContentError("cut short", len(lines) + 1)
        if lines:
            _parse(lines[-1], len(lines) + 1)
        return cls(kind, version, fields, lines)

    @classmethod
    def remains(cls, kind: str, data: bytes) -> "LinesFile":
        """The lines of a damaged file that may still decode. One from a newer version has none."""
        try:
            text = decode(data, MAX_STORED_BYTES)
        except ContentError:  # A failing disk leaves zeros and stray bytes.
            text = data.decode("utf-8", "replace").replace("\0", "\n")
        lines = [line for line in text.split("\n") if "{" in line and "\ufffd" not in line]
        version = FORMAT
        with suppress(ContentError, LookupError, TypeError, ValueError, OverflowError):
            version = max(1, int(_parse(lines[0])["format"]))
        readable = version <= FORMAT and len(data) <= MAX_STORED_BYTES
        return cls(kind, version, {}, lines if readable else [])

    def head(self, hint: Any) -> Any:
        return self._decode(hint, 1, self.fields)

    def value(self, hint: Any, number: int) -> Any:
        """What stands on a line. The head is line 1."""
        if number - 2 >= len(self.lines):
            raise ContentError("cut short", number - 1)
        return self._decode(hint, number, _parse(self.lines[number - 2], number))

    def numbers(self, first: int) -> range:
        """The numbers of the lines from `first` to the end."""
        return range(first, len(self.lines) + 2)

    def _decode(self, hint: Any, number: int, data: Any) -> Any:
        try:
            return from_data(hint, _upgrade(self.kind, self.version, number, data))
        except ContentError as error:
            raise ContentError(error.cause, number) from error


def _head(kind: str, value: object) -> dict[str, Any]:
    fields = {} if value is None else to_data(type(value), value)
    return {"format": FORMAT, "kind": kind, **fields}


def _parse(text: str, first_line: int = 1) -> Any:
    if not text.strip():
        raise ContentError("empty", first_line if first_line > 1 else None)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ContentError("cut short, or not JSON", first_line + error.lineno - 1) from error
    except (ValueError, RecursionError) as error:
        raise ContentError("a value is too long or too deeply nested", first_line) from error


def _open(kind: str, data: Any) -> tuple[int, dict[str, Any]]:
    version = data.pop("format", None) if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise ContentError("made by a newer version of the game")
    if type(version) is not int or version < 1 or data.pop("kind", None) != kind:
        raise ContentError(f"not a {kind} file of this game")
    return version, data


def _upgrade(kind: str, version: int, number: int, data: Any) -> Any:
    for old in range(version, FORMAT):
        data = UPGRADES[old](kind, number, data)
    return data
