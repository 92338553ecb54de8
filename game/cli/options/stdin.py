"""What `words`, `rhymes` and `solve` are asked on standard input: a question a line."""

import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from game.cli.arguments import UsageError
from game.storage.text import ContentError, lines_of

T = TypeVar("T")


def questions(parse: Callable[[str], T]) -> Iterator[T]:
    """Yield each line as it arrives, so that a person or a script can wait for its answer."""
    try:
        for number, line in enumerate(lines_of(sys.stdin.buffer) if sys.stdin else (), start=1):
            if typed := line.strip():
                try:
                    yield parse(typed)
                except UsageError as error:
                    raise ContentError(str(error), number) from error
    except ContentError as error:
        raise UsageError(f"standard input: {error}") from error
