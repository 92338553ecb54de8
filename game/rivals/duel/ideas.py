"""What the computer means to build: the grid, and the false starts on the way to it."""

from dataclasses import replace

from game.rivals.duel.levels import Level
from game.rivals.duel.puzzles import (
    capped,
    or_the_dealers,
    seat_puzzle,
    solve_keeping,
    solve_rolling,
    tops,
)
from game.rivals.duel.salvage import salvage
from game.rivals.solver import Puzzle, Solution, solve
from game.rivals.thinking import Thought
from game.rules.core import Chance
from game.rules.duel import Board, Faces, View
from game.words import FAMILIAR, Referee

_RACKING_ITS_BRAINS = 200
"""The effort of the computer's last search, with every familiar word, before it gives up."""
_RHYME_TRIES = 6
_RHYME_EFFORT = 20


def drafts(view: View, referee: Referee, level: Level, chance: Chance) -> Thought[list[Solution]]:
    """The grids to build one after another. Only the last is meant to stand."""
    puzzle = yield from _puzzle(view, referee, level)
    if view.mode.rhymes and not puzzle.keep and chance.fraction() < level.rhyming:
        rolling = view.mode.faces is Faces.REROLL
        showing = replace(puzzle, cubes=tops(view.board)) if rolling else puzzle
        if rhyming := (yield from rhyming_grid(showing, referee, chance)):
            return [rhyming]
    grid = yield from _grid(puzzle, view, chance, level.effort)
    if not (grid.used if view.mode.faces is Faces.FIXED else grid.complete):
        wider = yield from seat_puzzle(view, referee, max(level.word_level, FAMILIAR))
        last = yield from _grid(replace(wider, keep=puzzle.keep), view, chance, _RACKING_ITS_BRAINS)
        return [
            (yield from or_the_dealers(max(grid, last, key=lambda one: one.used), view, referee))
        ]
    if puzzle.keep or view.mode.faces is Faces.REROLL:
        return [grid]
    return (yield from _with_doubts(grid, puzzle, level, chance))


def after_roll(
    aim: Solution, view: View, referee: Referee, level: Level, chance: Chance
) -> Thought[Solution]:
    """After a roll, a grid that needs fewer rolls than `aim` does, or else `aim` itself."""
    if not (to_roll := _rolls_needed(aim, view.board)):
        return aim
    puzzle = yield from _puzzle(view, referee, level)
    other = yield from solve_rolling(puzzle, view.board, chance, level.effort)
    return other if other.complete and _rolls_needed(other, view.board) < to_roll else aim


def _rolls_needed(aim: Solution, board: Board) -> int:
    return sum(board.cubes[cube].top != letter for cube, _, letter in aim.placements)


def _puzzle(view: View, referee: Referee, level: Level) -> Thought[Puzzle]:
    puzzle = yield from seat_puzzle(view, referee, level.word_level)
    keep = yield from salvage(view.board, puzzle.allows)
    return capped(replace(puzzle, keep=keep), level.max_length)


def _grid(puzzle: Puzzle, view: View, chance: Chance, effort: int) -> Thought[Solution]:
    if view.mode.faces is Faces.REROLL:
        return solve_rolling(puzzle, view.board, chance, effort)
    return solve_keeping(puzzle, chance, effort)


def _with_doubts(
    grid: Solution, puzzle: Puzzle, level: Level, chance: Chance
) -> Thought[list[Solution]]:
    """Lay some of a grid, think better of the last word, and carry on another way."""
    false_starts = []
    settled = 0
    for _ in range(chance.below(level.doubts + 1)):
        if settled >= len(grid.steps) - 1:
            break
        settled += chance.below(len(grid.steps) - 1 - settled)
        yield
        other = yield from solve(replace(puzzle, keep=grid.steps[:settled]), chance, level.effort)
        if other.used >= grid.used and other.steps[settled] != grid.steps[settled]:
            false_starts.append(Solution(grid.steps[: settled + 1]))
            grid = other
    return [*false_starts, grid]


def rhyming_grid(puzzle: Puzzle, referee: Referee, chance: Chance) -> Thought[Solution | None]:
    """A complete grid that opens with a short word and crosses it with a rhyme."""
    short = replace(puzzle, max_length=max(4, puzzle.min_length + 1))
    for _ in range(_RHYME_TRIES):
        opening = (yield from solve(short, chance, effort=3)).steps[:1]
        if not opening:
            break
        word = "".join(letter for _, _, letter in opening[0])
        rhymes = yield from _rhymes_for(word, puzzle, referee)
        wanted = (frozenset([word]), rhymes)
        grid = yield from solve(replace(puzzle, keep=opening, wanted=wanted), chance, _RHYME_EFFORT)
        if grid.complete:
            return grid
    return None


def _rhymes_for(word: str, puzzle: Puzzle, referee: Referee) -> Thought[frozenset[str]]:
    """Short rhymes for a word. Only words that end in the same two letters are tried."""
    rhymes = set()
    for length in range(puzzle.min_length, max(5, puzzle.min_length + 1) + 1):
        shelf = puzzle.vocabulary.shelves[length]
        alike = shelf.at[-1][word[-1]] & shelf.at[-2][word[-2]]
        for count, other in enumerate(shelf.read(alike, 0)):
            if count % 40 == 0:
                yield
            if referee.rhyme(word, other):
                rhymes.add(other)
    return frozenset(rhymes)
