"""Printing players' text, whatever it holds, whatever the terminal can show and whoever listens."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

PROGRAM = "birds-and-bananas"

_LONGEST_COMPLAINT = 800
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as EINVAL.


class OutputError(Exception):
    """Standard output cannot be written, as on a full disk."""


def printable(text: str) -> str:
    """Put `?` for what would break a line or drive the terminal, or that it cannot show."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else "?" for char in text)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def answer(*columns: str) -> None:
    """Print a line at once. Raises `BrokenPipeError` if the reader has gone."""
    with _writing():
        print("\t".join(map(printable, columns)), flush=True)


def show(*lines: str) -> None:
    """Print a report. If the reader has gone, the command still goes on to its exit status."""
    with suppress(BrokenPipeError):
        for line in lines:
            answer(line)


def flush() -> None:
    """Flush what was printed elsewhere, such as argparse's help, with our handling of errors."""
    with suppress(BrokenPipeError), _writing():
        print(end="", flush=True)


def remark(line: str) -> None:
    """Print a line on stderr. A windowed executable has none, and then prints nothing."""
    if sys.stderr:
        try:
            print(printable(line), file=sys.stderr, flush=True)
        except OSError:
            _give_up(sys.stderr)


def complain(cause: str) -> None:
    """Print an error as one short line, however much of the input it quotes."""
    cause, half = " ".join(cause.split()), _LONGEST_COMPLAINT // 2
    if len(cause) > _LONGEST_COMPLAINT:
        cause = f"{cause[:half]}...{cause[-half:]}"
    remark(f"{PROGRAM}: {cause}")


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _give_up(sys.stdout)
        if error.errno in _READER_GONE:
            raise BrokenPipeError from error
        raise OutputError(f"standard output cannot be written ({error.strerror})") from error


def _give_up(stream: TextIO) -> None:
    """Send a broken stream to nowhere, or Python would flush it at exit and report the error."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
