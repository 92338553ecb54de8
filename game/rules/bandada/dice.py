"""The twelve dice, and the four ways to change one."""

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

    def outcomes(self, face: int) -> tuple[int, ...]:
        """The faces that a die may show afterwards, each as likely as the others."""
        match self:
            case Change.UP:
                return (face % 6 + 1,)
            case Change.DOWN:
                return ((face - 2) % 6 + 1,)
            case Change.FLIP:
                return (7 - face,)
            case Change.REROLL:
                return tuple(FACES)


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
