"""Thought that can be spread over frames."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Thought: TypeAlias = Generator[None, None, T]
"""A search that yields after every half millisecond or so of work, and returns its answer.

It is bounded by work, never by the clock, so that a seed replays.
"""


def finish(thought: Thought[T]) -> T:
    """Think to the end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            answer: T = done.value
            return answer
