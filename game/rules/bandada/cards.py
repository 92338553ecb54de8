"""Birds, bonus cards and the deck. A card that could not be played cannot be made."""

from dataclasses import dataclass
from enum import Enum

from game.rules.bandada.dice import FACES, Change, Colour
from game.rules.core import SetupError

BIRDS_IN_DECK = 12
BONUSES_IN_DECK = 6
MAX_STEPS = 3
MAX_POINTS = 20
MAX_CORNER = 99
MAX_NAME_LENGTH = 32


class Op(Enum):
    """What a step of an action does to a die."""

    UP = "+1"
    DOWN = "-1"
    UP_OR_DOWN = "+/-1"
    FLIP = "flip"
    REROLL = "reroll"

    @property
    def changes(self) -> tuple[Change, ...]:
        """The changes that the player chooses from."""
        return (Change.UP, Change.DOWN) if self is Op.UP_OR_DOWN else (Change(self.value),)


class Count(Enum):
    """What a score counts."""

    FACES = "faces"
    RUN = "run"
    GROUP = "group"
    PAIRS = "pairs"
    LOWEST = "lowest"
    HIGHEST = "highest"
    DIFFERENT = "different"
    MATCHES = "matches"


@dataclass(frozen=True)
class Step:
    op: Op
    colour: Colour | None
    """None for a die of any colour."""


@dataclass(frozen=True)
class Score:
    """`points` times a count over the dice of one colour, or over all the dice for None."""

    count: Count
    colour: Colour | None
    points: int
    faces: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.points <= MAX_POINTS:
            raise SetupError(f"points must be from 1 to {MAX_POINTS}")
        if self.count is Count.FACES and not self.faces:
            raise SetupError('a count of "faces" needs a list of them, such as faces = [5, 6]')
        if self.count is not Count.FACES and self.faces:
            raise SetupError(f'a count of "{self.count.value}" takes no list of faces')
        if len(set(self.faces).intersection(FACES)) < len(self.faces):
            raise SetupError("faces must be from 1 to 6, each named once")
        if self.count is Count.MATCHES and self.colour is not None:
            raise SetupError('a count of "matches" compares the colours, so needs dice = "all"')


@dataclass(frozen=True)
class Bird:
    id: str
    name: str
    action: tuple[Step, ...]
    score: Score
    corner: int

    def __post_init__(self) -> None:
        _check_card(self)
        if not 1 <= len(self.action) <= MAX_STEPS:
            raise SetupError(f"an action has 1 to {MAX_STEPS} steps, not {len(self.action)}")

    def __hash__(self) -> int:
        return hash(self.id)  # Every frame looks birds up, and hashing all their parts is slow.


@dataclass(frozen=True)
class Bonus:
    id: str
    name: str
    either: tuple[Score, ...]
    corner: int

    def __post_init__(self) -> None:
        _check_card(self)
        if len(self.either) != 2:
            raise SetupError(f"a bonus card scores either of two ways, not {len(self.either)}")


@dataclass(frozen=True)
class Deck:
    name: str
    birds: tuple[Bird, ...]
    bonuses: tuple[Bonus, ...]

    def __post_init__(self) -> None:
        _check_name("the deck's name", self.name)
        if len(self.birds) != BIRDS_IN_DECK:
            raise SetupError(f"a deck has {BIRDS_IN_DECK} birds, not {len(self.birds)}")
        if len(self.bonuses) != BONUSES_IN_DECK:
            raise SetupError(f"a deck has {BONUSES_IN_DECK} bonus cards, not {len(self.bonuses)}")
        ids = [bird.id for bird in self.birds] + [bonus.id for bonus in self.bonuses]
        if repeated := [card for card in ids if ids.count(card) > 1]:
            raise SetupError(f"two cards have the id {repeated[0]!r}")


def _check_card(card: Bird | Bonus) -> None:
    _check_name("a card's name", card.name)
    _check_name("an id", card.id)
    # An id names a picture, so it must never be able to spell a path.
    if not all(letter.isalnum() or letter in "-_" for letter in card.id):
        raise SetupError(f"the id {card.id!r} may hold only letters, digits, - and _")
    if not 0 <= card.corner <= MAX_CORNER:
        raise SetupError(f"corner must be from 0 to {MAX_CORNER}")


def _check_name(what: str, name: str) -> None:
    if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH):
        raise SetupError(f"{what} must be 1 to {MAX_NAME_LENGTH} printable characters")
