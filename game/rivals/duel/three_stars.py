"""A grid with a word long enough for three stars: the dealer promises one, and shows it later."""

from dataclasses import replace

from game.rivals.duel.puzzles import puzzle_of
from game.rivals.solver import Solution, solve
from game.rivals.solver.index import WordIndex
from game.rivals.thinking import Thought, remembered
from game.rules.core import Chance
from game.rules.duel import MOST_STARS, Demands, View, letters_for
from game.words import CHILD, FAMILIAR, Referee

_EFFORT = 60
_EASIEST_FIRST = (CHILD, 20, FAMILIAR)


def three_star_grid(view: View, referee: Referee) -> Thought[Solution | None]:
    """A seat's cubes as a three-star grid, in the commonest words that make one."""
    cubes = tuple(cube.options for cube in view.board.cubes)
    for level in _EASIEST_FIRST:
        if grid := (yield from search_for_stars(cubes, view.demands, referee, level)):
            return grid
    return None


def search_for_stars(
    cubes: tuple[str, ...], demands: Demands, referee: Referee, level: int
) -> Thought[Solution | None]:
    """A three-star grid in words up to a level. The same cubes always give the same grid."""
    puzzle = yield from puzzle_of(cubes, demands, referee, level)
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
