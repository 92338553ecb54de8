"""What the commands share: their error, their parser and their kinds of argument."""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn, TypeAlias, TypeVar

from game.rules.core import MAX_SEED
from game.storage.text import MAX_FILE_BYTES, ContentError, decode, read_text

T = TypeVar("T")


class UsageError(ValueError):
    """Bad input: one line on stderr, and exit 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high:
            return int(digits)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")

    return convert


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), metavar="N", help="play this deal again"
    )


def read_input(name: str, parse: Callable[[str], T], limit: int = MAX_FILE_BYTES) -> T:
    """Parse a file, or standard input for `-`. A refusal names the file."""
    try:
        if name != "-":
            return parse(read_text(Path(name), limit))
        return parse(decode(sys.stdin.buffer.read(limit + 1) if sys.stdin else b"", limit))
    except ContentError as error:
        raise UsageError(f"{'standard input' if name == '-' else name}: {error}") from error


def input_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, stripped."""
    lines = read_input("-", str.splitlines, limit=16 * MAX_FILE_BYTES)
    return filter(None, map(str.strip, lines))
