"""Help with a word that the referee has refused, or finds rare."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

from game.rivals.thinking import Thought
from game.speech import any_of, tr
from game.words import Language, Referee, suggestions

_WORKER = ThreadPoolExecutor(1)
"""Enchant cannot work in steps, but it frees the interpreter, so suggestions get a thread."""


def read_ahead(language: Language) -> None:
    """Unpacking a big table takes a few frames, which should not fall in the middle of a race."""
    for table in ("rare", "rhymes", "inflections", "meanings"):
        _WORKER.submit(language.table, table)


def likely_words(word: str, referee: Referee) -> Thought[list[str]]:
    """The words that may have been meant, the likeliest first."""
    answer = _WORKER.submit(suggestions, word, referee.language)
    try:
        while not answer.done():
            sleep(0.001)
            yield
    finally:
        answer.cancel()  # The player has typed on, so a question still in the queue is dropped.
    return [near for near in answer.result() if not referee.refusal(near)]


def did_you_mean(word: str, referee: Referee) -> Thought[str]:
    """The question, with a space before it so that it can follow a sentence, or else nothing."""
    likely = [near.upper() for near in (yield from likely_words(word, referee))]
    return " " + tr("Did you mean {words}?", words=any_of(likely[:2])) if likely else ""
