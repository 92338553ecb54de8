"""A route of Migration: six places, and what each gives the player who stops there."""

from dataclasses import dataclass

from game.rules.bandada.cards import Deck, Place, check_name
from game.rules.core import SetupError
from game.speech import tr

STOPS = 6


@dataclass(frozen=True)
class Stop:
    place: Place
    at: tuple[int, ...]
    """Where it is on the map, in hundredths across and down."""
    bonus: bool = False
    pawn: bool = False

    def __post_init__(self) -> None:
        if len(self.at) != 2 or not all(0 <= share <= 100 for share in self.at):
            raise SetupError(tr("at must be two numbers from 0 to 100, as at = [20, 75]"))


@dataclass(frozen=True)
class Route:
    name: str
    deck: Deck
    """The birds that live along it. Any other deck can fly it too."""
    stops: tuple[Stop, ...]

    def __post_init__(self) -> None:
        check_name(tr("the route's name"), self.name)
        if len(self.stops) != STOPS:
            raise SetupError(
                tr("a route has {stops} stops, not {number}", stops=STOPS, number=len(self.stops))
            )
