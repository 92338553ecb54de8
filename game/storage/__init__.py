"""Files: shipped and players' content, saves, settings and records."""

from game.storage.cubes import parse_cubes, standard_cubes
from game.storage.settings import Settings
from game.storage.sitting import MAX_NAME_LENGTH, Player, Sitting
from game.storage.text import ContentError

__all__ = [
    "MAX_NAME_LENGTH",
    "ContentError",
    "Player",
    "Settings",
    "Sitting",
    "parse_cubes",
    "standard_cubes",
]
