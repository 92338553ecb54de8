"""Help for a person: the grid that they could have made, and a hint."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from game.rivals.duel.ideas import rhyming_grid
from game.rivals.duel.puzzles import capped, or_the_dealers, seat_puzzle, tops
from game.rivals.duel.repair import repaired
from game.rivals.duel.salvage import salvage
from game.rivals.solver import Placement, Puzzle, Solution, Step, solve
from game.rivals.thinking import Thought
from game.rules.core import Chance
from game.rules.duel import Board, Cell, Faces, Grid, View, words_in
from game.speech import all_of, tr, tr_n
from game.words import CHILD, FAMILIAR, LONGEST, Referee

_Vocabulary: TypeAlias = tuple[int, int]
"""The highest level of word to lay, and the longest."""

_EFFORT = 120
_FOR_A_CHILD = ((CHILD, 4), (CHILD, 6))
_FOR_ANYONE = ((CHILD, 5), (20, 5), (FAMILIAR, 7), (FAMILIAR, LONGEST))
"""Easy words come first: a long or rare word is right too, but it teaches little."""


@dataclass(frozen=True)
class Hint:
    """One next step. At most one of `place`, `take_back` and `roll` holds anything."""

    text: str
    word: str = ""
    cells: tuple[Cell, ...] = ()
    """The word's cells, with those that are already filled."""
    place: Step = ()
    take_back: tuple[int, ...] = ()
    roll: tuple[int, ...] = ()


def could_have_made(view: View, referee: Referee) -> Thought[Solution]:
    """The best grid in familiar words from a seat's cubes, keeping what it can of theirs.

    A rare word stays only in a grid that lacks one cube at most. Earlier on, it is more likely to
    be the start of a longer word, as NE is of NEST.
    """
    if len(view.board.grid) < len(view.board.cubes) - 1:
        view = replace(view, demands=replace(view.demands, familiar_only=True))
    keep = yield from _worth_keeping(view, referee, FAMILIAR, may_trade=True)
    return (yield from _best_grid(keep, view, referee))


def hint(view: View, referee: Referee) -> Thought[Hint]:
    """The next step to the best grid. Any good word that the player has made may stay."""
    board, aim = view.board, Solution()
    if view.is_child:
        # A child would sooner move a word of their own than be given one that they do not know.
        keep = yield from _worth_keeping(view, referee, CHILD)
        aim = yield from _nearest_grid(keep, _FOR_A_CHILD, view, referee)
    if not aim.complete:
        keep = yield from _worth_keeping(view, referee, FAMILIAR)
        aim = yield from _best_grid(keep, view, referee)
    if not aim.used:
        return Hint(tr("I can find no grid with these cubes. Ask for a new deal."))
    if strays := _strays(board, aim):
        letters = [board.cubes[cube].top.upper() for cube in strays]
        text = tr_n(
            "Move the {letters} off the board.",
            "Move {letters} off the board.",
            len(letters),
            letters=all_of(letters),
        )
        return Hint(text, take_back=strays)
    for count, step in enumerate(aim.steps, 1):
        if missing := tuple(each for each in step if each.cell not in board.grid):
            return _next_word(view, Solution(aim.steps[:count]).grid, step, missing)
    if aim.complete:
        return Hint(tr('That is a complete grid. Call "Bananas!"'))
    return Hint(tr("I can find no bigger grid than yours. Ask for a new deal."))


def _worth_keeping(
    view: View, referee: Referee, level: int, may_trade: bool = False
) -> Thought[tuple[Step, ...]]:
    """The sound part of the board, or all of it if one more cube would make it sound."""
    allows = (yield from seat_puzzle(view, referee, level)).allows
    built = {word.text for word in words_in(view.board.grid)}

    def is_good(word: str) -> bool:
        # A rare word that is only part of a run, as NE is of NESD, was never meant.
        return allows(word) and (word in built or referee.is_familiar(word))

    keep = yield from salvage(view.board, is_good)
    one_short = len(view.board.grid) == len(view.board.cubes) - 1
    if Solution(keep).used == len(view.board.grid) and not (one_short and may_trade):
        return keep

    def may_suggest(word: str) -> bool:
        return allows(word) and referee.language.lexicon.in_vocabulary(word, level)

    if board := (yield from repaired(view, is_good, may_suggest, may_trade)):
        return max(keep, (yield from salvage(board, is_good)), key=lambda s: Solution(s).used)
    return keep


def _best_grid(keep: tuple[Step, ...], view: View, referee: Referee) -> Thought[Solution]:
    if view.mode.rhymes and view.mode.faces is not Faces.REROLL and not keep:
        puzzle = capped((yield from seat_puzzle(view, referee, FAMILIAR)), 7)
        if grid := (yield from rhyming_grid(puzzle, referee, _chance(view))):
            return grid
    found = yield from _nearest_grid(keep, _FOR_ANYONE, view, referee)
    return (yield from or_the_dealers(found, view, referee))


def _nearest_grid(
    keep: tuple[Step, ...], vocabularies: Sequence[_Vocabulary], view: View, referee: Referee
) -> Thought[Solution]:
    """The biggest grid found, in the easiest vocabulary that will do.

    A kept word is given up only when even the widest vocabulary cannot finish the grid with it.
    Otherwise one hint could take back the word that the last one gave, and go round in circles.
    """
    *easier, widest = vocabularies
    best = Solution()
    for kept in range(len(keep), -1, -1):
        found = yield from _built_on(keep[:kept], widest, view, referee)
        if found.complete:
            for vocabulary in easier:
                if (
                    easy := (yield from _built_on(keep[:kept], vocabulary, view, referee))
                ).complete:
                    return easy
            return found
        best = max(best, found, key=lambda solution: solution.used)
    return best


def _built_on(
    keep: tuple[Step, ...], vocabulary: _Vocabulary, view: View, referee: Referee
) -> Thought[Solution]:
    level, max_length = vocabulary
    puzzle = replace(capped((yield from seat_puzzle(view, referee, level)), max_length), keep=keep)
    yield
    if view.mode.faces is Faces.REROLL:
        return (yield from _with_few_rolls(puzzle, view))
    return (yield from solve(puzzle, _chance(view), _EFFORT))


def _with_few_rolls(puzzle: Puzzle, view: View) -> Thought[Solution]:
    """For Rollin': build on as many words as possible that the top faces already spell."""
    found = showing = yield from solve(
        replace(puzzle, cubes=tops(view.board)), _chance(view), _EFFORT
    )
    steps = showing.steps or puzzle.keep
    for kept in range(len(steps), len(puzzle.keep) - 1, -1):
        if found.complete:
            break
        found = yield from solve(replace(puzzle, keep=steps[:kept]), _chance(view), _EFFORT)
    return found


def _chance(view: View) -> Chance:
    """Chance that depends on the hand. Without it, the same few words would suit every hand."""
    return Chance.of("coach", *(cube.faces for cube in view.board.cubes))


def _strays(board: Board, aim: Solution) -> tuple[int, ...]:
    wanted = set(aim.placements)
    return tuple(
        index
        for index, cube in enumerate(board.cubes)
        if cube.cell and Placement(index, cube.cell, cube.top) not in wanted
    )


def _next_word(view: View, grid: Grid, step: Step, missing: Step) -> Hint:
    cells = {placement.cell for placement in step}
    made = (word for word in words_in(grid) if cells.issubset(word.cells))
    word = max(made, key=lambda word: len(word.text))
    name, board = word.text.upper(), view.board
    if view.mode.faces is Faces.REROLL:
        for cube, _, letter in missing:
            if board.cubes[cube].top != letter:
                text = tr(
                    "Roll the {shown}: {wanted} would help to make {word}.",
                    shown=board.cubes[cube].top.upper(),
                    wanted=letter.upper(),
                    word=name,
                )
                return Hint(text, word.text, word.cells, roll=(cube,))
    is_across = word.cells[0][1] == word.cells[1][1]
    text = tr("Try {word}, across.", word=name) if is_across else tr("Try {word}, down.", word=name)
    return Hint(text, word.text, word.cells, place=missing)
