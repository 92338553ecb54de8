"""The envelope of the JSON files that an export holds, and that earlier releases kept.

A small file is one JSON object. A long one is JSON lines: a head that says how many lines follow,
so that a file cut short is noticed, then a value a line. Each format has only added fields with
defaults to the one before, so one reader serves them all.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from game.speech import tr
from game.storage.files.codec import compact, from_data, parse_json
from game.storage.text import ContentError

FORMAT = 3
MAX_STORED_BYTES = 64_000_000


class NewerFormatError(ContentError):
    def __init__(self) -> None:
        super().__init__(tr("made by a newer version of the game"))


def write_object(kind: str, fields: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, "kind": kind, **fields}, indent=2) + "\n"


def read_object(kind: str, text: str) -> dict[str, Any]:
    """The fields of a file, without its envelope."""
    if not text.strip():
        raise ContentError("empty")
    data = parse_json(text)
    version = data.pop("format", None) if isinstance(data, dict) else None
    if type(version) is int and version > FORMAT:
        raise NewerFormatError
    if type(version) is not int or version < 1 or data.pop("kind", None) != kind:
        raise ContentError(tr("not a {kind} file of this game", kind=kind))
    return dict(data)


def write_lines(kind: str, head: dict[str, Any], lines: Sequence[str]) -> str:
    first = compact({"format": FORMAT, "kind": kind, **head, "lines": len(lines)})
    return "\n".join([first, *lines, ""])


class LinesFile(NamedTuple):
    """A file of JSON lines that is all there. The head is line 1."""

    head: dict[str, Any]
    lines: list[str]

    @classmethod
    def read(cls, kind: str, text: str) -> "LinesFile":
        first, *lines = text.strip().split("\n")
        head = read_object(kind, first)
        promised = head.pop("lines", None)
        if type(promised) is not int or promised < len(lines):
            raise ContentError(tr("the count of lines is wrong"), 1)
        if promised > len(lines):
            raise ContentError(tr("cut short"), len(lines) + 1)
        if lines:
            parse_json(lines[-1], len(lines) + 1)
        return cls(head, lines)

    def head_as(self, hint: Any) -> Any:
        with on_line(1):
            return from_data(hint, self.head)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Whatever is refused within is refused with this line's number."""
    try:
        yield
    except ContentError as error:
        raise ContentError(error.cause, number) from error
