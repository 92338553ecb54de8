"""The grid solver: from fixed letters or six-sided cubes to a crossword grid.

It adds a word at a time, so it finds only grids that are sound after every word, and it stops when
its effort is spent. An incomplete answer is the best found, not a proof that none is complete.
"""

from game.rivals.solver.index import EVERY_WORD, index_at
from game.rivals.solver.puzzle import Placement, Puzzle, Solution, Step
from game.rivals.solver.search import solve

__all__ = [
    "EVERY_WORD",
    "Placement",
    "Puzzle",
    "Solution",
    "Step",
    "index_at",
    "solve",
]
