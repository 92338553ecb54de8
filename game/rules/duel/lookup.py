"""What the rules are told about words, in a form that a saved match can keep."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from itertools import combinations
from typing import Protocol, TypeAlias

from game.rules.refusals import Refusal

Pair: TypeAlias = tuple[str, str]


class Words(Protocol):
    """The dictionary that the caller supplies. Words are in lower case."""

    def refusal(self, word: str) -> Refusal | None:
        """None if the word counts; otherwise the reason."""

    def is_familiar(self, word: str) -> bool: ...

    def fits(self, theme: str, word: str, /) -> bool: ...

    def rhyme(self, first: str, second: str, /) -> bool: ...


class Question(Enum):
    """What the table can rule on."""

    WORD = "word"
    THEME = "theme"
    RHYME = "rhyme"


@dataclass(frozen=True)
class Overrule:
    """The players' own ruling. It is a move, and it holds for the rest of the round."""

    question: Question
    words: tuple[str, ...]
    """The word that is ruled on, or both words of a rhyme."""
    allowed: bool = True


@dataclass(frozen=True)
class Lookup:
    """The dictionary's answers on some words.

    It travels in the moves, so a later dictionary cannot change an old match.
    """

    refused: tuple[tuple[str, str], ...] = ()
    """Each refused word, with the value of its `Refusal`."""
    unfamiliar: tuple[str, ...] = ()
    on_theme: tuple[str, ...] = ()
    rhymes: tuple[Pair, ...] = ()

    def __or__(self, newer: "Lookup") -> "Lookup":
        return Lookup(
            tuple(dict(self.refused + newer.refused).items()),
            tuple(dict.fromkeys(self.unfamiliar + newer.unfamiliar)),
            tuple(dict.fromkeys(self.on_theme + newer.on_theme)),
            tuple(dict.fromkeys(self.rhymes + newer.rhymes)),
        )

    def overruled(self, ruling: Overrule) -> "Lookup":
        word, allowed = ruling.words[0], ruling.allowed
        if ruling.question is Question.WORD:
            refused = tuple(entry for entry in self.refused if entry[0] != word)
            struck = word, Refusal.STRUCK.value
            return replace(self, refused=refused if allowed else (*refused, struck))
        if ruling.question is Question.THEME:
            on_theme = tuple(other for other in self.on_theme if other != word)
            return replace(self, on_theme=(*on_theme, word) if allowed else on_theme)
        pair = (min(ruling.words), max(ruling.words))
        rhymes = tuple(other for other in self.rhymes if other != pair)
        return replace(self, rhymes=(*rhymes, pair) if allowed else rhymes)


def look_up(texts: Iterable[str], words: Words, theme: str | None, rhymes: bool) -> Lookup:
    asked = sorted(set(texts))
    refused = {text: str(reason) for text in asked if (reason := words.refusal(text))}
    return Lookup(
        tuple(refused.items()),
        tuple(text for text in asked if text not in refused and not words.is_familiar(text)),
        tuple(text for text in asked if theme and words.fits(theme, text)),
        tuple(pair for pair in combinations(asked, 2) if rhymes and words.rhyme(*pair)),
    )
