"""Help with a word that the referee has refused, or finds rare."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

from game.rivals.thinking import Thought
from game.words import Referee, suggestions

_WORKER = ThreadPoolExecutor(1)
"""Enchant cannot work in steps, but it frees the interpreter, so suggestions get a thread."""


def likely_words(word: str, referee: Referee) -> Thought[list[str]]:
    """The words that may have been meant, the likeliest first."""
    answer = _WORKER.submit(suggestions, word)
    try:
        while not answer.done():
            sleep(0.001)
            yield
    finally:
        answer.cancel()  # The player has typed on, so a question still in the queue is dropped.
    return [near for near in answer.result() if not referee.refusal(near)]


def did_you_mean(word: str, referee: Referee) -> Thought[str]:
    """The question, with a space before it so that it can follow a sentence, or else nothing."""
    match [near.upper() for near in (yield from likely_words(word, referee))]:
        case [first, second, *_]:
            return f" Did you mean {first} or {second}?"
        case [only]:
            return f" Did you mean {only}?"
    return ""
