"""What a player can do: one move for each click. The seat whose turn it is makes it."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.bandada.dice import Change, Die
from game.rules.bandada.gifts import Knack


@dataclass(frozen=True)
class Draft:
    """Take the bird with this id from the row."""

    bird: str


@dataclass(frozen=True)
class ChangeDie:
    """Carry out the next step of the drafted bird's action, or a knack's or the weather's.

    For a step that changes a whole colour, any die of it stands for all four.
    """

    die: Die
    change: Change


@dataclass(frozen=True)
class UsePawn:
    """Change a die of the pawn's colour by 1."""

    die: Die
    change: Change


@dataclass(frozen=True)
class UseKnack:
    """Take up a knack. A `ChangeDie` then carries out its step."""

    knack: Knack


@dataclass(frozen=True)
class Swap:
    """Give up the pawn, and one's bird with this id, for the top of the pile."""

    bird: str


@dataclass(frozen=True)
class Pass:
    """Decline the knacks, the pawn's change, or the swap."""


@dataclass(frozen=True)
class EndTurn:
    """Confirm a turn that could still be undone."""


Move: TypeAlias = Draft | ChangeDie | UsePawn | UseKnack | Swap | Pass | EndTurn
