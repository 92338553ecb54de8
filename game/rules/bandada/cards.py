"""Birds, bonus cards, places and the deck. A card that could not be played cannot be made."""

from dataclasses import dataclass, replace
from enum import Enum

from game.rules.bandada.dice import COLOURS, FACES, Change, Colour
from game.rules.core import Chance, SetupError
from game.speech import to_tr, tr

BIRDS_IN_DECK = 12
BONUSES_IN_DECK = 6
"""A match uses this many cards. A deck may hold more, for the seed to draw from."""
MAX_BIRDS = 60
MAX_BONUSES = 30
MAX_STEPS = 3
MAX_POINTS = 20
MAX_CORNER = 99
MAX_NAME_LENGTH = 32
MAX_FACT_LENGTH = 200
MAX_PICTURE_NAME_LENGTH = 100

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""Python calls these unprintable, but Persian and many emoji cannot be written without them."""


class Op(Enum):
    """What a step of an action does to a die."""

    UP = "+1"
    DOWN = "-1"
    UP_OR_DOWN = "+/-1"
    FLIP = "flip"
    REROLL = "reroll"
    UP_TWO = "+2"
    DOWN_TWO = "-2"
    SET = "set"

    @property
    def changes(self) -> tuple[Change, ...]:
        """Every change that a step of this kind can make."""
        if self is Op.SET:
            return tuple(map(Change.to, FACES))
        return (Change.UP, Change.DOWN) if self is Op.UP_OR_DOWN else (Change(self.value),)


WHOLE_COLOUR_OPS = (Op.UP, Op.DOWN, Op.FLIP, Op.REROLL)
"""What a step can do to all four dice of a colour."""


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
    SUM = "sum"
    SPREAD = "spread"


@dataclass(frozen=True)
class Step:
    op: Op
    colour: Colour | None
    """The colour of the die to change, or None if the player may choose any die."""
    face: int | None = None
    """What `Op.SET` sets the die to."""
    every: bool = False
    """All four dice of the colour change together."""

    def __post_init__(self) -> None:
        if self.op is Op.SET and self.face not in FACES:
            raise SetupError(tr('a die is set to a face from 1 to 6, as in "set red to 6"'))
        if self.op is not Op.SET and self.face is not None:
            raise SetupError(tr('only "set" names a face, not "{step}"', step=self.op.value))
        if self.every and (self.colour is None or self.op not in WHOLE_COLOUR_OPS):
            ops = ", ".join(op.value for op in WHOLE_COLOUR_OPS)
            raise SetupError(
                tr('"all" goes with one of {steps} and one colour, as in "flip all red"', steps=ops)
            )

    @property
    def changes(self) -> tuple[Change, ...]:
        """The changes that the player chooses from."""
        return (Change.to(self.face),) if self.face else self.op.changes


@dataclass(frozen=True)
class Score:
    """`points` times a count over one or two colours of dice, or all if `colour` is None."""

    count: Count
    colour: Colour | None
    points: int
    faces: tuple[int, ...] = ()
    second: Colour | None = None
    """Another colour, whose dice count together with the first's."""

    def __post_init__(self) -> None:
        if not 1 <= self.points <= MAX_POINTS:
            raise SetupError(tr("points must be from 1 to {most}", most=MAX_POINTS))
        if self.count is Count.FACES and not self.faces:
            raise SetupError(tr('a count of "faces" needs a list of them, such as faces = [5, 6]'))
        if self.count is not Count.FACES and self.faces:
            raise SetupError(
                tr('a count of "{kind}" takes no list of faces', kind=self.count.value)
            )
        if len(set(self.faces).intersection(FACES)) < len(self.faces):
            raise SetupError(tr("faces must be from 1 to 6, each named once"))
        if self.second and self.colour in (None, self.second):
            raise SetupError(tr("dice must be one colour, two different colours, or all"))
        if self.count is Count.MATCHES and len(self.colours) == 1:
            raise SetupError(
                tr('a count of "matches" compares colours, so needs dice = "all", or two colours')
            )

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours whose dice it counts."""
        if self.colour is None:
            return COLOURS
        return (self.colour, self.second) if self.second else (self.colour,)


@dataclass(frozen=True)
class Bird:
    id: str
    name: str
    action: tuple[Step, ...]
    score: Score
    corner: int
    picture: str = ""
    """The name of an image beside the deck's file."""
    fact: str = ""

    def __post_init__(self) -> None:
        _check_card(self)
        if not 1 <= len(self.action) <= MAX_STEPS:
            raise SetupError(
                tr(
                    "an action has 1 to {most} steps, not {number}",
                    most=MAX_STEPS,
                    number=len(self.action),
                )
            )
        if not _is_text(self.fact) or len(self.fact) > MAX_FACT_LENGTH:
            raise SetupError(
                tr("a fact is one line of at most {most} characters", most=MAX_FACT_LENGTH)
            )

    def __hash__(self) -> int:
        return hash(self.id)  # Every frame looks birds up, and hashing all their parts is slow.


@dataclass(frozen=True)
class Bonus:
    id: str
    name: str
    either: tuple[Score, ...]
    corner: int
    picture: str = ""

    def __hash__(self) -> int:
        return hash(self.id)

    def __post_init__(self) -> None:
        _check_card(self)
        if len(self.either) != 2:
            raise SetupError(
                tr("a bonus card scores either of two ways, not {number}", number=len(self.either))
            )


@dataclass(frozen=True)
class Place:
    """A stop of Migration. It scores for the player every round, like a bird."""

    id: str
    name: str
    score: Score
    weather: Step | None = None
    """A step that must be taken as each round begins."""

    def __hash__(self) -> int:
        return hash(self.id)

    def __post_init__(self) -> None:
        _check_identity(self)


@dataclass(frozen=True)
class Deck:
    name: str
    birds: tuple[Bird, ...]
    bonuses: tuple[Bonus, ...]
    id: str = ""
    """A player's deck has an id that outlasts its name. The shipped decks have none."""

    def __post_init__(self) -> None:
        check_name(tr("the deck's name"), self.name)
        for cards, fault, least, most in (
            (
                self.birds,
                to_tr("a deck has {least} to {most} birds, not {number}"),
                BIRDS_IN_DECK,
                MAX_BIRDS,
            ),
            (
                self.bonuses,
                to_tr("a deck has {least} to {most} bonus cards, not {number}"),
                BONUSES_IN_DECK,
                MAX_BONUSES,
            ),
        ):
            if not least <= len(cards) <= most:
                raise SetupError(tr(fault, least=least, most=most, number=len(cards)))
        ids = [bird.id for bird in self.birds] + [bonus.id for bonus in self.bonuses]
        if repeated := [card for card in ids if ids.count(card) > 1]:
            raise SetupError(tr("two cards have the id {id}", id=repr(repeated[0])))

    def drawn(self, seed: int) -> "Deck":
        """The 12 birds and 6 bonus cards of the match with this seed, in the deck's order."""
        if (len(self.birds), len(self.bonuses)) == (BIRDS_IN_DECK, BONUSES_IN_DECK):
            return self
        chance = Chance.of(seed, "deck")
        birds = sorted(chance.shuffled(range(len(self.birds)))[:BIRDS_IN_DECK])
        bonuses = sorted(chance.shuffled(range(len(self.bonuses)))[:BONUSES_IN_DECK])
        return replace(
            self,
            birds=tuple(self.birds[index] for index in birds),
            bonuses=tuple(self.bonuses[index] for index in bonuses),
        )


def find_bird(birds: tuple[Bird, ...], bird_id: str) -> Bird:
    return next(bird for bird in birds if bird.id == bird_id)


def _is_text(text: str) -> bool:
    return all(letter.isprintable() or letter in _JOINERS for letter in text)


def _is_file_name(name: str) -> bool:
    """Whether the name is a plain file's on every system: no folder, drive or hidden file."""
    plain = _is_text(name) and not set(name) & set("/\\:") and not name.startswith(".")
    return plain and len(name) <= MAX_PICTURE_NAME_LENGTH


def _check_card(card: Bird | Bonus) -> None:
    _check_identity(card)
    if not 0 <= card.corner <= MAX_CORNER:
        raise SetupError(tr("corner must be from 0 to {most}", most=MAX_CORNER))
    if card.picture and not _is_file_name(card.picture):
        raise SetupError(tr('a picture is the name of a file beside the deck, as "robin.png"'))


def _check_identity(card: Bird | Bonus | Place) -> None:
    check_name(tr("a card's name"), card.name)
    check_name(tr("an id"), card.id)
    # An id names a picture, so it must never be able to spell a path.
    if not all(letter.isalnum() or letter in "-_" for letter in card.id):
        raise SetupError(tr("the id {id} may hold only letters, digits, - and _", id=repr(card.id)))


def check_name(what: str, name: str) -> None:
    if not (name.strip().strip(_JOINERS) and _is_text(name) and len(name) <= MAX_NAME_LENGTH):
        raise SetupError(
            tr("{what} must be 1 to {most} printable characters", what=what, most=MAX_NAME_LENGTH)
        )
