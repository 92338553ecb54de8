"""What has happened, in order. Every event is public: the log holds no secret."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.bandada.cards import Bird, Bonus, Place
from game.rules.bandada.dice import Change, Dice, Die
from game.rules.bandada.gifts import Knack
from game.rules.bandada.scoring import Tally
from game.rules.bandada.setup import RIVAL
from game.rules.core import Seat


@dataclass(frozen=True)
class Rolled:
    """All twelve dice were rolled, as the game was set up."""

    dice: Dice


@dataclass(frozen=True)
class RoundBegan:
    round: int
    first: Seat


@dataclass(frozen=True)
class Reshuffled:
    """The discards became the pile."""

    cards: int


@dataclass(frozen=True)
class Dealt:
    """A bird went from the pile to a place in the row."""

    bird: Bird
    place: int


@dataclass(frozen=True)
class Drafted:
    round: int
    seat: Seat
    row: tuple[Bird, ...]
    """The birds that the player could choose from."""
    bird: Bird


@dataclass(frozen=True)
class SetAside:
    """In solo, the other bird went to the rival's pile."""

    bird: Bird


@dataclass(frozen=True)
class DieChanged:
    round: int
    seat: Seat
    die: Die
    change: Change
    before: int
    after: int
    by_pawn: bool
    by_weather: bool = False


@dataclass(frozen=True)
class KnackUsed:
    """The changes of dice that follow are this knack's."""

    round: int
    knack: Knack


@dataclass(frozen=True)
class DraftScored:
    round: int
    seat: Seat
    bird: Bird
    tally: Tally


@dataclass(frozen=True)
class Swapped:
    round: int
    seat: Seat
    out: Bird
    drawn: Bird


@dataclass(frozen=True)
class BirdScored:
    """One line of a round's scoring: a bird's, or in Migration the place's."""

    seat: Seat
    bird: Bird | Place
    tally: Tally


@dataclass(frozen=True)
class RoundScored:
    round: int
    dice: Dice
    birds: tuple[BirdScored, ...]

    def points(self, seat: Seat) -> int:
        return sum(scored.tally.points for scored in self.birds if scored.seat == seat)


@dataclass(frozen=True)
class KnackScored:
    """A knack's step was taken, and the player's best birds scored."""

    round: int
    birds: tuple[BirdScored, ...]

    def points(self, seat: Seat) -> int:
        return sum(scored.tally.points for scored in self.birds if scored.seat == seat)


@dataclass(frozen=True)
class Discarded:
    """The birds that were left in the row were discarded, after scoring."""

    birds: tuple[Bird, ...]


@dataclass(frozen=True)
class BonusScored:
    """A bonus card was revealed, and scored the higher of its two conditions."""

    seat: Seat
    card: Bonus
    tally: Tally


@dataclass(frozen=True)
class RivalScored:
    """The game ended, and the solo rival scored its corners and its head start."""

    birds: tuple[Bird, ...]
    card: Bonus
    head_start: int

    @property
    def points(self) -> int:
        return sum(bird.corner for bird in self.birds) + self.card.corner + self.head_start


Event: TypeAlias = (
    Rolled
    | RoundBegan
    | Reshuffled
    | Dealt
    | Drafted
    | SetAside
    | DieChanged
    | KnackUsed
    | KnackScored
    | DraftScored
    | Swapped
    | RoundScored
    | Discarded
    | BonusScored
    | RivalScored
)


def points_from(event: Event, seat: Seat) -> int:
    """What an event adds to a seat's total."""
    match event:
        case DraftScored() | BonusScored() if event.seat == seat:
            return event.tally.points
        case RoundScored() | KnackScored():
            return event.points(seat)
        case RivalScored() if seat == RIVAL:
            return event.points
        case _:
            return 0
