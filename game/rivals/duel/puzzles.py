"""A seat's round, put to the solver."""

from collections.abc import Callable
from dataclasses import replace

from game.rivals.solver import EVERY_WORD, Puzzle, Solution, index_at, solve
from game.rivals.thinking import Thought, remembered
from game.rules.core import Chance
from game.rules.duel import HAND, Board, Demands, Faces, Overrule, Question, View
from game.words import CHILD, FAMILIAR, Language, Referee

DEALERS_EFFORT = 40
_THIN_THEME = 20
"""If a vocabulary has fewer of a theme's words than this, the solver is taught the whole theme.

A player's own theme is often that small.
"""


def puzzle_of(
    cubes: tuple[str, ...],
    demands: Demands,
    referee: Referee,
    word_level: int,
    overrules: tuple[Overrule, ...] = (),
) -> Thought[Puzzle]:
    if demands.familiar_only:
        word_level = min(word_level, FAMILIAR)
    allows = _allowed_words(demands, referee, overrules)
    index = yield from index_at(word_level, language=referee.language)
    if demands.theme is None:
        return Puzzle(cubes, index, (), demands.min_length, allows=allows)
    theme = referee.theme(demands.theme)
    yield from theme.learn() if theme else ()
    words = theme.words if theme else frozenset()
    if agreed := [rule.words for rule in overrules if rule.question is Question.THEME]:
        words = words.union(*agreed)
    known = yield from index.select(words)
    is_thin = sum(some.bit_count() for some in known[demands.min_length :]) < _THIN_THEME
    if is_thin and word_level != CHILD:
        extra = yield from _new_words(words, word_level, referee.language)
        index = yield from index_at(word_level, extra, referee.language)
    return Puzzle(cubes, index, (words,), demands.min_length, allows=allows)


def seat_puzzle(view: View, referee: Referee, word_level: int) -> Thought[Puzzle]:
    """The seat's cubes, each with every face that it could come to show."""
    fixed = view.mode.faces is Faces.FIXED
    cubes = tops(view.board) if fixed else tuple(cube.options for cube in view.board.cubes)
    return puzzle_of(cubes, view.demands, referee, word_level, view.overrules)


def or_the_dealers(found: Solution, view: View, referee: Referee) -> Thought[Solution]:
    """`found` if it is complete; otherwise the grid that the dealer promised for this hand.

    The dealer vets every small or pinned hand, and the same search finds the same grid again.
    """
    cubes = view.board.cubes
    if found.complete or (len(cubes) == HAND and not any(cube.pinned for cube in cubes)):
        return found
    promised = yield from solve(
        (yield from seat_puzzle(view, referee, FAMILIAR)), None, DEALERS_EFFORT
    )
    return promised if promised.complete else found


def capped(puzzle: Puzzle, max_length: int) -> Puzzle:
    """The puzzle with short words only, as far as its minimum length allows.

    With a minimum of 5, for example, a first word of 5 letters needs one of 8 to finish a grid.
    """
    return replace(puzzle, max_length=max(max_length, 2 * puzzle.min_length - 2))


def tops(board: Board) -> tuple[str, ...]:
    return tuple(cube.top for cube in board.cubes)


def solve_keeping(puzzle: Puzzle, chance: Chance | None, effort: int) -> Thought[Solution]:
    """The biggest grid found, giving up as few of the kept words as that takes, last first."""
    best = Solution()
    for kept in range(len(puzzle.keep), -1, -1):
        found = yield from solve(replace(puzzle, keep=puzzle.keep[:kept]), chance, effort)
        if found.complete:
            return found
        best = max(best, found, key=lambda solution: solution.used)
        yield
    return best


def solve_rolling(
    puzzle: Puzzle, board: Board, chance: Chance | None, effort: int
) -> Thought[Solution]:
    """A grid for Rollin' that uses the top faces as far as it can, and needs rolls for the rest."""
    showing = yield from solve(replace(puzzle, cubes=tops(board)), chance, effort)
    if showing.complete:
        return showing
    yield
    return (
        yield from solve_keeping(replace(puzzle, keep=showing.steps or puzzle.keep), chance, effort)
    )


def _allowed_words(
    demands: Demands, referee: Referee, overrules: tuple[Overrule, ...]
) -> Callable[[str], bool]:
    ruled = {rule.words[0]: rule.allowed for rule in overrules if rule.question is Question.WORD}

    def allows(word: str) -> bool:
        if len(word) < demands.min_length or not ruled.get(word, not referee.refusal(word)):
            return False
        if word in demands.spent:
            return False
        return not demands.familiar_only or referee.is_familiar(word)

    return allows


@remembered
def _new_words(
    words: frozenset[str], word_level: int, language: Language
) -> Thought[frozenset[str]]:
    """The words that a vocabulary lacks, leaving out any that the computer may never play."""
    known, new = language.lexicon, set()
    for count, word in enumerate(filter(language.is_spellable, words), 1):
        playable = word not in known or known.in_vocabulary(word, EVERY_WORD)
        if playable and not known.in_vocabulary(word, word_level):
            new.add(word)
        if count % 50 == 0:
            yield
    return frozenset(new)
