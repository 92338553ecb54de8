"""A grid with a word long enough for three stars: the dealer promises one, and shows it later."""

from dataclasses import replace

from game.rivals.duel.puzzles import puzzle_of
from game.rivals.solver import Puzzle, Solution, solve
from game.rivals.solver.index import WordIndex
from game.rivals.thinking import Thought, remembered
from game.rules.core import Chance
from game.rules.duel import MOST_STARS, Demands, View, letters_for
from game.words import CHILD, FAMILIAR, Referee, meaning

_EFFORT = 60
_EASIEST_FIRST = (CHILD, 20, FAMILIAR)


def three_star_grid(view: View, referee: Referee) -> Thought[Solution | None]:
    """A seat's cubes as a three-star grid, in the commonest words that make one.

    The grid is shown with its words' meanings, so words that have one are tried first.
    """
    cubes = tuple(cube.options for cube in view.board.cubes)
    for level in _EASIEST_FIRST:
        puzzle = yield from puzzle_of(cubes, view.demands, referee, level)
        if grid := (yield from _with_long_word(_explained(puzzle))):
            return grid
    # These are the dealer's own searches, so one of them finds the grid that was promised.
    for level in (CHILD, FAMILIAR):
        if grid := (yield from search_for_stars(cubes, view.demands, referee, level)):
            return grid
    return None


def search_for_stars(
    cubes: tuple[str, ...], demands: Demands, referee: Referee, level: int
) -> Thought[Solution | None]:
    """A three-star grid in words up to a level. The same cubes always give the same grid."""
    return (yield from _with_long_word((yield from puzzle_of(cubes, demands, referee, level))))


def _explained(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, with no word that lacks a meaning."""
    language = puzzle.vocabulary.language
    return replace(puzzle, allows=lambda w: puzzle.allows(w) and bool(meaning(w, language)))


def _with_long_word(puzzle: Puzzle) -> Thought[Solution | None]:
    cubes = puzzle.cubes
    length = letters_for(MOST_STARS, len(cubes))
    long_words = yield from _long_words(puzzle.vocabulary, length)
    # A theme is met either by the long word itself, or by a short word that crosses it.
    plans: list[tuple[frozenset[str], ...]] = [(long_words.intersection(*puzzle.wanted),)]
    if puzzle.wanted:
        plans.append((long_words, *puzzle.wanted))
    for wanted in plans:
        # A word that is just long enough makes a kinder example than one of twelve letters.
        plan = replace(puzzle, wanted=wanted, max_length=length)
        if (grid := (yield from solve(plan, Chance.of("stars", *cubes), _EFFORT))).complete:
            return grid
    return None


@remembered
def _long_words(index: WordIndex, length: int) -> Thought[frozenset[str]]:
    yield
    return frozenset(word for shelf in index.shelves[length:] for word in shelf.words)
