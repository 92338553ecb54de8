"""What the commands share: their error, their parser and their kinds of argument."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeAlias, TypeVar

from game.cli.output import flush
from game.rules.core import MAX_SEED
from game.storage.text import MAX_FILE_BYTES, ContentError, decode, quoted, read_text, reading
from game.words import ENGLISH_WORDS, Language, word_languages

T = TypeVar("T")


class UsageError(ValueError):
    """Bad input. The program prints the message on stderr, and exits with status 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        flush()
        super().exit(status, message)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high:
            return int(digits)
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a whole number from {low} to {high}"
        )

    return convert


def add_seed(parser: Parser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0, MAX_SEED), metavar="N", help="play this deal again"
    )


def add_language(parser: Parser) -> None:
    parser.add_argument(
        "--language", type=_language, metavar="ID", help="the language of the words (default: en)"
    )


def language_from(options: argparse.Namespace) -> Language:
    return options.language or ENGLISH_WORDS


def _language(text: str) -> Language:
    ours = word_languages()
    if language := ours.get(text.strip().lower()):
        return language
    raise argparse.ArgumentTypeError(
        f"there is no language {quoted(text)}: choose from {', '.join(ours)}"
    )


def read_input(name: str, parse: Callable[[str], T], limit: int = MAX_FILE_BYTES) -> T:
    """Parse a file, or standard input for `-`. A refusal names the file."""
    if not name:
        raise UsageError("the name of the file is empty")
    try:
        if name != "-":
            return parse(read_text(Path(name), limit))
        with reading():
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        return parse(decode(data, limit))
    except ContentError as error:
        raise UsageError(f"{'standard input' if name == '-' else name}: {error}") from error
