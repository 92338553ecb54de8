"""What the solver is asked, and what it answers."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rivals.solver.index import LONGEST


class Placement(NamedTuple):
    cube: int
    cell: tuple[int, int]
    letter: str


@dataclass(frozen=True)
class Puzzle:
    cubes: tuple[str, ...]
    """The letters that each cube may show: all six, or just the one on top."""
    vocabulary: frozenset[str]
    wanted: tuple[frozenset[str], ...] = ()
    """The grid must hold a word from each of these: a theme, or the two halves of a rhyme."""
    min_length: int = 2
    max_length: int = LONGEST
    """The longest word to play, unless it is a wanted one."""
    keep: tuple[Placement, ...] = ()
    """A connected grid of good words to build on. Its cubes neither move nor turn."""


@dataclass(frozen=True)
class Solution:
    """The best grid found. It is empty if no grid was found with all the wanted words."""

    steps: tuple[tuple[Placement, ...], ...]
    """The cubes in the order played, a word at a time, starting with any that were kept."""
    complete: bool

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(placement for step in self.steps for placement in step)

    @property
    def used(self) -> int:
        return sum(map(len, self.steps))

    @property
    def letters(self) -> dict[tuple[int, int], str]:
        return {cell: letter for _, cell, letter in self.placements}
