"""Everything that can happen in a Duel, as values. A cube is named by its place in the hand."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.core import Seat
from game.rules.duel.grid import Cell
from game.rules.duel.lookup import Lookup, Overrule
from game.rules.duel.setup import Handicap


@dataclass(frozen=True)
class Deal:
    """Starts a round."""

    cubes: tuple[tuple[str, ...], tuple[str, ...]]
    rolled: tuple[str, str]
    """Each seat's top faces."""
    theme: str | None = None
    pinned: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """Each seat's cubes that keep the face they landed on."""
    waives_spent: bool = False
    """Spent words may be used in this round, because the dealer found no hand without them."""


@dataclass(frozen=True)
class Adjust:
    """Change a seat's hand and help between rounds. The change holds from the next deal."""

    seat: Seat
    handicap: Handicap


@dataclass(frozen=True)
class AgreeFreshWords:
    """Switch Fresh words on between rounds. The words that have won so far are spent too."""


@dataclass(frozen=True)
class Wait:
    """Time passes for every seat that is building."""

    ms: int


@dataclass(frozen=True)
class Settle:
    """The table accepts the round's result, and the cards are handed over."""


@dataclass(frozen=True)
class Place:
    """Put a cube on a cell. A cube that is already there swaps with it."""

    seat: Seat
    cube: int
    cell: Cell
    face: str | None = None
    """The face to show. With None, the cube keeps the face that is on top."""


@dataclass(frozen=True)
class Turn:
    seat: Seat
    cube: int
    face: str


@dataclass(frozen=True)
class TakeBack:
    seat: Seat
    cubes: tuple[int, ...]


@dataclass(frozen=True)
class Shift:
    """Slide placed cubes together. Any in the way take the cells that they leave."""

    seat: Seat
    cubes: tuple[int, ...]
    by: Cell


@dataclass(frozen=True)
class Arrange:
    """Set every cube's face and cell at once."""

    seat: Seat
    tops: str
    cells: tuple[Cell | None, ...]


@dataclass(frozen=True)
class Roll:
    seat: Seat
    cube: int


@dataclass(frozen=True)
class Undo:
    """Restore the seat's last layout. It never takes back a roll."""

    seat: Seat


@dataclass(frozen=True)
class Call:
    """The shout of "Bananas!". Build it with `call`."""

    seat: Seat
    lookup: Lookup


@dataclass(frozen=True)
class Count:
    """With fixed faces: note the grid as it stands, in case it is the seat's best. See `play`."""

    seat: Seat
    lookup: Lookup


@dataclass(frozen=True)
class AskDeal:
    """Ask for a fresh deal, or withdraw the request."""

    seat: Seat
    wanted: bool = True


@dataclass(frozen=True)
class Stuck:
    seat: Seat


@dataclass(frozen=True)
class GiveUp:
    """End one's own turn without a grid, when taking turns or in practice."""

    seat: Seat


@dataclass(frozen=True)
class Concede:
    """Let the other seat have the card of a race."""

    seat: Seat


@dataclass(frozen=True)
class TakeHint:
    """Marks the round as helped, so that it sets no record."""

    seat: Seat


LayoutMove: TypeAlias = Place | Turn | TakeBack | Shift | Arrange
SeatMove: TypeAlias = LayoutMove | Roll | Undo | Call | Count | Stuck | GiveUp | Concede | TakeHint
Move: TypeAlias = Deal | Wait | Settle | Overrule | AskDeal | Adjust | AgreeFreshWords | SeatMove
