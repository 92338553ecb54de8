"""Duel's computer rival, its dealer and its coach. All their work is a `Thought`."""

from game.rivals.duel.birds import RivalBird, open_birds, pecking_order, rival_bird
from game.rivals.duel.coach import Hint, could_have_made, hint
from game.rivals.duel.computer import Computer, Plan, is_ahead
from game.rivals.duel.dealer import deal
from game.rivals.duel.levels import LEVELS
from game.rivals.duel.proof import why_no_grid
from game.rivals.duel.simulation import play_match
from game.rivals.duel.three_stars import three_star_grid

__all__ = [
    "LEVELS",
    "Computer",
    "Hint",
    "Plan",
    "RivalBird",
    "could_have_made",
    "deal",
    "hint",
    "is_ahead",
    "open_birds",
    "pecking_order",
    "play_match",
    "rival_bird",
    "three_star_grid",
    "why_no_grid",
]
