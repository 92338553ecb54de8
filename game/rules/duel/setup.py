"""What is agreed before a match: the cubes, the mode, the handicaps and the target."""

from dataclasses import dataclass, field
from enum import Enum
from string import ascii_lowercase

from game.rules.core import SetupError

HAND = 12
"""Cubes dealt to each seat."""
SIDES = 6
MIN_LENGTHS = range(2, 6)
MAX_CARDS = 99


class Faces(Enum):
    """How a cube comes to show another letter."""

    TURN = "turn"
    FIXED = "fixed"
    REROLL = "reroll"


class Contest(Enum):
    RACE = "race"
    """Both seats at the same time."""
    TURNS = "turns"
    """One after the other against the clock, for two people with one device."""
    PRACTICE = "practice"
    """Seat 0 alone."""


@dataclass(frozen=True)
class Mode:
    """Independent choices, so that house rules can mix them."""

    faces: Faces = Faces.TURN
    themed: bool = False
    rhymes: bool = False
    every_pair: bool = False
    """A word may score in more than one rhyming pair."""

    @property
    def id(self) -> str:
        return next((name for name, mode in MODES.items() if mode == self), HOUSE_RULES)

    @property
    def name(self) -> str:
        return MODE_NAMES[self.id]


HOUSE_RULES = "house"
MODES = {
    "classic": Mode(),
    "themed": Mode(themed=True),
    "as-rolled": Mode(Faces.FIXED),
    "rollin": Mode(Faces.REROLL),
    "rhyme": Mode(rhymes=True),
}
MODE_NAMES = {
    "classic": "Classic",
    "themed": "Themed",
    "as-rolled": "You Get What You Get",
    "rollin": "Rollin'",
    "rhyme": "Rhyme Time",
    HOUSE_RULES: "House rules",
}


@dataclass(frozen=True)
class Handicap:
    min_length: int = 2
    familiar_only: bool = False

    def __post_init__(self) -> None:
        if self.min_length not in MIN_LENGTHS:
            raise SetupError(
                f"A minimum word length is {MIN_LENGTHS[0]} to {MIN_LENGTHS[-1]}, "
                f"not {self.min_length}."
            )


@dataclass(frozen=True)
class Setup:
    cubes: tuple[str, ...]
    """24 cubes, each as its six letters."""
    mode: Mode = field(default_factory=Mode)
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())
    cards: int = 10
    """The banana cards that win the match."""
    contest: Contest = Contest.RACE
    themes: tuple[str, ...] = ()
    """The ids of the pack of theme cards, in a themed mode."""

    def __post_init__(self) -> None:
        if len(self.cubes) != 2 * HAND:
            raise SetupError(f"Duel needs {2 * HAND} cubes, not {len(self.cubes)}.")
        for cube in self.cubes:
            if len(cube) != SIDES or len(set(cube) & set(ascii_lowercase)) != SIDES:
                raise SetupError(f"A cube has six different letters; {cube[:20]!r} does not.")
        if not 1 <= self.cards <= MAX_CARDS:
            raise SetupError(f"A match is to 1 to {MAX_CARDS} cards, not {self.cards}.")
        if self.mode.themed and not self.themes:
            raise SetupError("A themed match needs at least one theme card.")
