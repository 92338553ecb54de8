"""Would this grid win? If not, why not, and which cubes are to blame?"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache

from game.rules.duel.grid import Cell, Grid, Word, pieces_of, words_in
from game.rules.duel.lookup import Lookup, Pair, Words, look_up
from game.rules.duel.setup import HAND


@dataclass(frozen=True)
class Demands:
    """What a round asks of one seat's grid."""

    theme: str | None = None
    min_length: int = 2
    familiar_only: bool = False
    rhymes: bool = True
    """Whether to look for rhyming pairs."""
    every_pair: bool = False
    cubes: int = HAND
    spent: frozenset[str] = frozenset()
    """The words that Fresh words forbids."""


class Flaw(Enum):
    UNFINISHED = "unfinished"
    PIECES = "pieces"
    SHORT = "short"
    UNFAMILIAR = "unfamiliar"
    SPENT = "spent"
    THEME = "theme"


@dataclass(frozen=True)
class Problem:
    """A reason to play on. Unlike a bad word, it costs nothing."""

    flaw: Flaw
    message: str
    cells: frozenset[Cell] = frozenset()


@dataclass(frozen=True)
class BadWord:
    word: Word
    reason: str

    @property
    def message(self) -> str:
        return f"{self.word.text.upper()} is {self.reason}."


@dataclass(frozen=True)
class Verdict:
    words: tuple[Word, ...]
    problems: tuple[Problem, ...]
    bad_words: tuple[BadWord, ...]
    theme_words: tuple[Word, ...]
    rhyme_pairs: tuple[Pair, ...]
    """The pairs that score."""

    @property
    def valid(self) -> bool:
        return not self.problems and not self.bad_words


def judge(grid: Grid, demands: Demands, words: Words) -> Verdict:
    return verdict_on(grid, demands, consult(grid, demands, words))


def consult(grid: Grid, demands: Demands, words: Words) -> Lookup:
    """Ask the dictionary all that a verdict on this grid needs."""
    # No hand makes a grid this big, and pairing off its words could take very long.
    rhymes = demands.rhymes and len(grid) <= 2 * HAND
    return look_up((word.text for word in words_in(grid)), words, demands.theme, rhymes)


def verdict_on(grid: Grid, demands: Demands, lookup: Lookup) -> Verdict:
    words = words_in(grid)
    refused = dict(lookup.refused)
    good = {word.text for word in words} - refused.keys()
    pairs = tuple(sorted(pair for pair in lookup.rhymes if good.issuperset(pair)))
    return Verdict(
        words,
        (*_shape_problems(grid, demands), *_word_problems(words, demands, lookup)),
        tuple(BadWord(word, refused[word.text]) for word in words if word.text in refused),
        tuple(word for word in words if word.text in lookup.on_theme),
        pairs if demands.every_pair else _most_separate(pairs),
    )


def _shape_problems(grid: Grid, demands: Demands) -> Iterator[Problem]:
    loose = demands.cubes - len(grid)
    if loose > 1:
        yield Problem(Flaw.UNFINISHED, f"{loose} cubes are still to be placed.")
    elif loose == 1:
        yield Problem(Flaw.UNFINISHED, "1 cube is still to be placed.")
    elif loose < 0:
        yield Problem(Flaw.UNFINISHED, f"A grid has {demands.cubes} cubes, not {len(grid)}.")
    if len(pieces := pieces_of(grid)) > 1:
        strays = frozenset(cell for piece in pieces[1:] for cell in piece)
        yield Problem(Flaw.PIECES, f"The grid is in {len(pieces)} pieces: join them up.", strays)


def _word_problems(words: tuple[Word, ...], demands: Demands, lookup: Lookup) -> Iterator[Problem]:
    if short := [word for word in words if len(word.text) < demands.min_length]:
        yield _blame(Flaw.SHORT, short, f"too short: use {demands.min_length} letters or more")
    rare = [word for word in words if word.text in lookup.unfamiliar]
    if demands.familiar_only and rare:
        yield _blame(Flaw.UNFAMILIAR, rare, "too rare: use familiar words only")
    if spent := [word for word in words if word.text in demands.spent]:
        yield _blame(Flaw.SPENT, spent, "spent: you cannot win twice with a word")
    if demands.theme and not any(word.text in lookup.on_theme for word in words):
        yield Problem(Flaw.THEME, "No word fits the theme.")


def _blame(flaw: Flaw, words: list[Word], complaint: str) -> Problem:
    names = list(dict.fromkeys(word.text.upper() for word in words))
    message = f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} {complaint}."
    return Problem(flaw, message, frozenset(cell for word in words for cell in word.cells))


def _most_separate(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    """The biggest set of pairs in which no word appears twice.

    A word can be said in two ways, so rhyme is not transitive, and a greedy choice may miss a pair.
    """

    @cache
    def best(left: tuple[Pair, ...]) -> tuple[Pair, ...]:
        if not left:
            return ()
        first, rest = left[0], left[1:]
        taken = (first, *best(tuple(pair for pair in rest if set(pair).isdisjoint(first))))
        if len(taken) == len({word for pair in left for word in pair}) // 2:
            return taken
        return max(taken, best(rest), key=len)

    return best(pairs)
