"""Files: shipped and players' content, saves, settings and records. Start at `Profile`."""

from game.storage.content.contents import Content
from game.storage.cube_sets import standard_cubes
from game.storage.matches.match_file import Summary
from game.storage.matches.result import Result
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.storage.sitting import AnySitting, Person, Player, Sitting
from game.storage.text import ContentError

__all__ = [
    "AnySitting",
    "Content",
    "ContentError",
    "Person",
    "Player",
    "Profile",
    "Result",
    "Settings",
    "Sitting",
    "Summary",
    "standard_cubes",
]
