"""The dice, made small enough to search.

Which die of a colour shows which face never matters, so a colour's four dice are one of only
126 *throws*, and all twelve are three numbers. Anything about one colour is then a table.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from game.rules.bandada import COLOURS, DICE_PER_COLOUR, FACES, Colour, Dice, Op, Step, dice_of
from game.rules.core import with_item

THROWS = tuple(combinations_with_replacement(FACES, DICE_PER_COLOUR))

Position: TypeAlias = tuple[int, int, int]
"""The red, blue and green throws, as indexes into `THROWS`."""

Choice: TypeAlias = tuple[int, ...]
"""The equally likely throws that a step's choice leads to: one, or a reroll's several."""

_INDEX = {throw: index for index, throw in enumerate(THROWS)}

_FRESH = "1125 1145 1155 1224 1234 1236 1244 1366 1456 2234 2355 2356 2366 2456 3336 3466 3556 4445"
FRESH: Choice = tuple(_INDEX[tuple(map(int, throw))] for throw in _FRESH.split())
"""A sample that stands in for the 1,296 ways to reroll a whole colour.

The mean of every kind of count over it is within 0.04 of the true mean.
"""


def position_of(dice: Dice) -> Position:
    red, blue, green = (_throw([dice[die] for die in dice_of(colour)]) for colour in COLOURS)
    return red, blue, green


def dice_at(position: Position) -> Dice:
    red, blue, green = position
    return THROWS[red] + THROWS[blue] + THROWS[green]


def slots(colour: Colour | None) -> Sequence[int]:
    """Where in a position a colour stands; all three places for None."""
    return range(len(COLOURS)) if colour is None else (COLOURS.index(colour),)


@cache
def choices(step: Step) -> Mapping[int, tuple[Choice, ...]]:
    """For each throw, the different things that a step can do to it."""
    return _Choices(step)


def _of_throw(step: Step, faces: tuple[int, ...]) -> tuple[Choice, ...]:
    if step.every and step.op is Op.REROLL:
        return (FRESH,)
    if step.every:
        return ((_throw([step.changes[0].outcomes(face)[0] for face in faces]),),)
    return tuple(
        tuple(_throw(with_item(faces, faces.index(face), new)) for new in change.outcomes(face))
        for face in sorted(set(faces))
        for change in step.changes
    )


class _Choices(dict[int, tuple[Choice, ...]]):
    """A step's choices for each throw, each worked out when it is first asked for."""

    def __init__(self, step: Step) -> None:
        self._step = step

    def __missing__(self, throw: int) -> tuple[Choice, ...]:
        self[throw] = _of_throw(self._step, THROWS[throw])
        return self[throw]


class Reach:
    """Where one step of an action can take the dice."""

    def __init__(self, step: Step) -> None:
        self.choices = choices(step)
        self.slots = slots(step.colour)

    def __call__(self, position: Position) -> list[list[Position]]:
        """For each choice of die and change, the equally likely positions that follow."""
        red, blue, green = position
        found: list[list[Position]] = []
        for slot in self.slots:
            for choice in self.choices[position[slot]]:
                # The three cases are spelt out, because this is the search's innermost loop.
                if slot == 0:
                    found.append([(throw, blue, green) for throw in choice])
                elif slot == 1:
                    found.append([(red, throw, green) for throw in choice])
                else:
                    found.append([(red, blue, throw) for throw in choice])
        return found


def _throw(faces: Sequence[int]) -> int:
    return _INDEX[tuple(sorted(faces))]
