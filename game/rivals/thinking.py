"""The computer's searches, written as generators so that they can be spread over frames."""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import ParamSpec, TypeAlias, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")

Thought: TypeAlias = Generator[None, None, T]
"""A search that yields after every half millisecond or so of work, and returns its answer.

A search stops after a set amount of work, never at a set time, so that the same seed always gives
the same moves.
"""


_REMEMBERED = 6


def remembered(think: Callable[P, Thought[T]]) -> Callable[P, Thought[T]]:
    """Like `lru_cache`, for a thought. Only the last few answers are kept."""
    answers: LRUCache[Hashable, T] = LRUCache(_REMEMBERED)

    @wraps(think)
    def recall(*arguments: P.args, **options: P.kwargs) -> Thought[T]:
        key = (arguments, *options.items())
        if key not in answers:
            answers[key] = yield from think(*arguments, **options)
        return answers[key]

    return recall


def finish(thought: Thought[T]) -> T:
    """Think to the end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            answer: T = done.value
            return answer
