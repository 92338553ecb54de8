"""What both games share: seeded chance, seats, the Match and its errors."""

from game.rules.core.chance import MAX_SEED, Chance
from game.rules.core.errors import IllegalMoveError, SetupError
from game.rules.core.match import Match, Rules
from game.rules.core.seats import SEATS, Seat, leader, other, with_item

__all__ = [
    "MAX_SEED",
    "SEATS",
    "Chance",
    "IllegalMoveError",
    "Match",
    "Rules",
    "Seat",
    "SetupError",
    "leader",
    "other",
    "with_item",
]
