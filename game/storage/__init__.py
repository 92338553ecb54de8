"""Files: shipped and players' content, saves, settings and records. Start at `Profile`."""

from typing import TYPE_CHECKING

from game.storage.content.kinds import Content
from game.storage.matches.match_file import Summary
from game.storage.matches.result import Result
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.storage.sitting import AnySitting, Person, Player, Sitting
from game.storage.text import ContentError

if TYPE_CHECKING:
    from game.storage.content.cubes import standard_cubes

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


def __getattr__(name: str) -> object:
    """`standard_cubes` brings the reader of players' lists, which the title screen does without."""
    if name != "standard_cubes":
        raise AttributeError(name)
    from game.storage.content.cubes import standard_cubes

    return standard_cubes
