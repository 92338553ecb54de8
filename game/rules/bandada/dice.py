"""The twelve dice, and the ways to change one."""

from enum import Enum
from typing import TypeAlias

from game.rules.core import Chance

FACES = range(1, 7)
DICE_PER_COLOUR = 4

Die: TypeAlias = int
"""A die's place on the table, which it keeps all game: 0-3 red, 4-7 blue, 8-11 green."""

Dice: TypeAlias = tuple[int, ...]
"""The face that each of the twelve dice shows."""


class Colour(Enum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"


COLOURS = tuple(Colour)
ALL_DICE = range(DICE_PER_COLOUR * len(COLOURS))


class Change(Enum):
    UP = "+1"
    DOWN = "-1"
    FLIP = "flip"
    REROLL = "reroll"
    UP_TWO = "+2"
    DOWN_TWO = "-2"
    TO_1 = "to 1"
    TO_2 = "to 2"
    TO_3 = "to 3"
    TO_4 = "to 4"
    TO_5 = "to 5"
    TO_6 = "to 6"

    @classmethod
    def to(cls, face: int) -> "Change":
        """The change that sets a die to this face."""
        return cls[f"TO_{face}"]

    @property
    def by(self) -> int:
        """How far it turns a die, up or down; 0 for a flip, a reroll or a setting."""
        return int(self.value) if self.value[0] in "+-" else 0

    def outcomes(self, face: int) -> tuple[int, ...]:
        """The faces that a die may show afterwards, each as likely as the others."""
        if self is Change.REROLL:
            return tuple(FACES)
        if self is Change.FLIP:
            return (7 - face,)
        return ((face + self.by - 1) % 6 + 1,) if self.by else (int(self.value[-1]),)


def colour_of(die: Die) -> Colour:
    return COLOURS[die // DICE_PER_COLOUR]


def dice_of(colour: Colour | None) -> range:
    """The four dice of a colour, or all twelve for None."""
    if colour is None:
        return ALL_DICE
    first = COLOURS.index(colour) * DICE_PER_COLOUR
    return range(first, first + DICE_PER_COLOUR)


def roll(chance: Chance) -> Dice:
    return tuple(chance.pick(FACES) for _ in ALL_DICE)
