"""What the solver is asked, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.rivals.solver.index import WordIndex
from game.rules.duel import Cell
from game.words.spelling import LONGEST


class Placement(NamedTuple):
    cube: int
    cell: Cell
    letter: str


Step: TypeAlias = tuple[Placement, ...]
"""The cubes that one word adds to a grid."""


def any_word(word: str) -> bool:
    return True


@dataclass(frozen=True)
class Puzzle:
    cubes: tuple[str, ...]
    """The letters that each cube may show: all six, or just the one on top."""
    vocabulary: WordIndex
    wanted: tuple[frozenset[str], ...] = ()
    """The grid must hold a word from each of these: a theme, or the rhymes of a kept word."""
    min_length: int = 2
    max_length: int = LONGEST
    """The longest word to lay, unless only a longer one will do for `wanted`."""
    allows: Callable[[str], bool] = any_word
    """Whether a word of the vocabulary may be used: house rules and Fresh words forbid some."""
    keep: tuple[Step, ...] = ()
    """A connected grid of good words to build on. Its cubes neither move nor turn."""


@dataclass(frozen=True)
class Solution:
    """The best grid found. It is empty if none was found with all the wanted words."""

    steps: tuple[Step, ...] = ()
    """The words in the order of play, the kept ones first. The grid is sound after each step."""
    complete: bool = False

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(placement for step in self.steps for placement in step)

    @property
    def used(self) -> int:
        return sum(map(len, self.steps))

    @property
    def grid(self) -> dict[Cell, str]:
        return {cell: letter for _, cell, letter in self.placements}
