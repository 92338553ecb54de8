"""The grid solver: from fixed letters or six-sided cubes to a crossword grid."""

from game.rivals.solver.index import index_of
from game.rivals.solver.puzzle import Placement, Puzzle, Solution
from game.rivals.solver.search import EFFORT, solve

__all__ = ["EFFORT", "Placement", "Puzzle", "Solution", "index_of", "solve"]
