"""Would this grid win? If not, why not, and which cubes are to blame?"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache

from game.rules.duel.grid import Cell, Grid, Word, pieces_of, words_in
from game.rules.duel.lookup import Lookup, Pair, Words, look_up
from game.rules.duel.setup import HAND
from game.rules.refusals import refusal_message
from game.speech import tr, tr_n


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
        return refusal_message(self.word.text, self.reason)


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
    if loose > 0:
        text = tr_n(
            "{count} cube is still to be placed.", "{count} cubes are still to be placed.", loose
        )
        yield Problem(Flaw.UNFINISHED, text)
    elif loose < 0:
        text = tr("A grid has {cubes} cubes, not {found}.", cubes=demands.cubes, found=len(grid))
        yield Problem(Flaw.UNFINISHED, text)
    if len(pieces := pieces_of(grid)) > 1:
        strays = frozenset(cell for piece in pieces[1:] for cell in piece)
        text = tr("The grid is in {pieces} pieces: join them up.", pieces=len(pieces))
        yield Problem(Flaw.PIECES, text, strays)


def _word_problems(words: tuple[Word, ...], demands: Demands, lookup: Lookup) -> Iterator[Problem]:
    if short := [word for word in words if len(word.text) < demands.min_length]:
        yield _blame(Flaw.SHORT, short, demands)
    rare = [word for word in words if word.text in lookup.unfamiliar]
    if demands.familiar_only and rare:
        yield _blame(Flaw.UNFAMILIAR, rare, demands)
    if spent := [word for word in words if word.text in demands.spent]:
        yield _blame(Flaw.SPENT, spent, demands)
    if demands.theme and not any(word.text in lookup.on_theme for word in words):
        yield Problem(Flaw.THEME, tr("No word fits the theme."))


def _blame(flaw: Flaw, words: list[Word], demands: Demands) -> Problem:
    names = list(dict.fromkeys(word.text.upper() for word in words))
    message = _complaint(flaw, ", ".join(names), len(names), demands.min_length)
    return Problem(flaw, message, frozenset(cell for word in words for cell in word.cells))


def _complaint(flaw: Flaw, words: str, count: int, min_length: int) -> str:
    if flaw is Flaw.SHORT:
        return tr_n(
            "{words} is too short: use {letters} letters or more.",
            "{words} are too short: use {letters} letters or more.",
            count,
            words=words,
            letters=min_length,
        )
    if flaw is Flaw.UNFAMILIAR:
        return tr_n(
            "{words} is too rare: use familiar words only.",
            "{words} are too rare: use familiar words only.",
            count,
            words=words,
        )
    return tr_n(
        "{words} is spent: you cannot win twice with a word.",
        "{words} are spent: you cannot win twice with a word.",
        count,
        words=words,
    )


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
