"""The one place where bytes from a player's file become text."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.speech import figure, to_tr, tr

MAX_FILE_BYTES = 4_000_000

# Offered both lists at once, the library takes a short word such as "café" for Chinese.
_NARROW = ["utf_8", "utf_16", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PICTURE = to_tr("this is a picture: drop it on a card that you edit in Cards")
# Files that players mistake for text: how each starts, something inside it, and what to say.
_DOCUMENTS = (
    (_ZIP, b"xl/workbook", to_tr("this is an Excel workbook: use File, Save As, and choose CSV")),
    (
        _ZIP,
        b"word/document",
        to_tr("this is a Word document: use File, Save As, and choose plain text"),
    ),
    (
        _ZIP,
        b"opendocument.spreadsheet",
        to_tr("this is an OpenDocument spreadsheet: use File, Save As, and choose CSV"),
    ),
    (
        _ZIP,
        b"opendocument.text",
        to_tr("this is an OpenDocument text: use File, Save As, and choose plain text"),
    ),
    (
        _ZIP,
        b".iwa",
        to_tr("this is a Numbers or Pages file: use File, Export To, and choose CSV or plain text"),
    ),
    (
        _ZIP,
        b"",
        to_tr("this is a zip archive: unpack it, or export what it holds as CSV or plain text"),
    ),
    (
        _OLD_OFFICE,
        b"",
        to_tr("this is an Excel or Word file: use File, Save As, and choose CSV or plain text"),
    ),
    (b"%PDF-", b"", to_tr("this is a PDF: copy its words into a plain text file")),
    (b"\x89PNG", b"", _PICTURE),
    (b"\xff\xd8\xff", b"", _PICTURE),
    (b"RIFF", b"WEBPVP8", _PICTURE),
)
_INVISIBLE = str.maketrans("\N{NO-BREAK SPACE}", " ", "\ufeff\u200b\x1a")
_CURLY_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class ContentError(ValueError):
    """A file that cannot be used. The message names the cause, and the line if there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        placed = tr("line {line}: {cause}", line=line, cause=cause)
        super().__init__(cause if line is None else placed)
        self.cause = cause
        self.line = line


def too_big(limit: int) -> ContentError:
    return ContentError(tr("too big: the limit is {limit} bytes", limit=figure(limit)))


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), limit)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Reads at most one byte past the limit, which is enough to tell that a file is too big."""
    with reading(), path.open("rb") as file:
        # Asking for the limit outright would set aside that much memory, however small the file.
        size = os.fstat(file.fileno()).st_size
        return file.read(min(limit, max(size, MAX_FILE_BYTES)) + 1)


def read_whole(path: Path, limit: int) -> bytes:
    """Raises `ContentError` for a file that is too big."""
    data = read_bytes(path, limit)
    if len(data) > limit:
        raise too_big(limit)
    return data


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ContentError(tr("cannot be read ({cause})", cause=error.strerror or error)) from error


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Each line as it arrives. A stray byte spoils its own line, and no other."""
    with reading():
        data = stream.readline(MAX_FILE_BYTES + 1)
        if data and not data.strip(b"\r\n\0"):  # A blank line says too little about its encoding.
            data += stream.readline(MAX_FILE_BYTES + 1)
        if data.startswith((b"\xff\xfe", b"\xfe\xff")) or _is_wide(data):
            # In UTF-16 the byte for a line end can be half of a letter, so it is read whole.
            yield from decode(data + stream.read(MAX_FILE_BYTES + 1)).split("\n")
            return
        while data:
            if len(data) > MAX_FILE_BYTES:
                raise ContentError(
                    tr(
                        "a line is too long: the limit is {limit} bytes",
                        limit=figure(MAX_FILE_BYTES),
                    )
                )
            for line in data.splitlines():
                text = _as_text(line, _NARROW)
                yield "\N{REPLACEMENT CHARACTER}" if text is None else text
            data = stream.readline(MAX_FILE_BYTES + 1)


def decode(data: bytes, limit: int = MAX_FILE_BYTES) -> str:
    """Text with `\\n` line ends, however an editor saved it."""
    _refuse_documents(data)
    if len(data) > limit:
        raise too_big(limit)
    text = _as_text(data, _WIDE if _is_wide(data) else _NARROW)
    if text is None or _CONTROL.search(text):
        raise ContentError(tr("not plain text, or cut short: save it again as UTF-8"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_wide(data: bytes) -> bool:
    return data.count(0) * 3 > len(data)  # English in UTF-16 is half zero bytes.


def _as_text(data: bytes, encodings: list[str]) -> str | None:
    import charset_normalizer  # It is slow to load, and most starts read no file of a player's.

    # With its usual threshold, the library refuses a short list for not looking like prose.
    found = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    # Its favourite is whatever looks most like prose, even if that garbles sound UTF-8.
    match = next((each for each in found if each.encoding == "utf_8"), found.best())
    return None if match is None else str(match).translate(_INVISIBLE)


def straightened(text: str) -> str:
    """The text with plain quotation marks in place of a word processor's curly ones."""
    return text.translate(_CURLY_QUOTES)


def _refuse_documents(data: bytes) -> None:
    for start, sign, cause in _DOCUMENTS:
        if data.startswith(start) and sign in data:
            raise ContentError(tr(cause))


def quoted(text: str, limit: int = 30) -> str:
    """A piece of a player's file, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
