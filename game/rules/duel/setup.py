"""What is agreed before a match: the cubes, the mode, the handicaps and the target."""

from dataclasses import dataclass, field, replace
from enum import Enum

from game.rules.core import SetupError
from game.rules.letters import Letters
from game.speech import to_tr, tr, tr_n

HAND = 12
"""Cubes dealt to each seat, by the rulebook."""
HANDS = range(6, HAND + 1)
PINS = range(9)
LEAST_FREE = 4
"""A hand keeps this many cubes that are not pinned."""
SIDES = 6
MIN_LENGTHS = range(2, 6)
MAX_CARDS = 99
DAILY_PINS = (3, 4, 5)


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


class Course(Enum):
    """What ends a match, and what its rounds ask. See `courses`."""

    MATCH = "match"
    DAILY = "daily"
    CLIMB = "climb"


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
        return tr(MODE_NAMES[self.id])


HOUSE_RULES = "house"
MODES = {
    "classic": Mode(),
    "themed": Mode(themed=True),
    "as-rolled": Mode(Faces.FIXED),
    "rollin": Mode(Faces.REROLL),
    "rhyme": Mode(rhymes=True),
}
MODE_NAMES = {
    "classic": to_tr("Classic"),
    "themed": to_tr("Themed"),
    "as-rolled": to_tr("You Get What You Get"),
    "rollin": to_tr("Rollin'"),
    "rhyme": to_tr("Rhyme Time"),
    HOUSE_RULES: to_tr("House rules"),
}


@dataclass(frozen=True)
class Handicap:
    """All that makes a round harder or easier for one seat."""

    min_length: int = 2
    familiar_only: bool = False
    hand: int = HAND
    pins: int = 0
    """How many of the cubes keep the letter that they land on."""
    hints: bool = False
    """The seat may take hints in a race."""
    forgiven: bool = False
    """A bad word is pointed out, and does not cost the card."""

    def __post_init__(self) -> None:
        if self.min_length not in MIN_LENGTHS:
            raise SetupError(
                tr(
                    "A minimum word length is {least} to {most}, not {found}.",
                    least=MIN_LENGTHS[0],
                    most=MIN_LENGTHS[-1],
                    found=self.min_length,
                )
            )
        if self.hand not in HANDS:
            raise SetupError(
                tr(
                    "A hand has {least} to {most} cubes, not {found}.",
                    least=HANDS[0],
                    most=HAND,
                    found=self.hand,
                )
            )
        if self.pins not in PINS:
            raise SetupError(
                tr("A hand has 0 to {most} pins, not {found}.", most=PINS[-1], found=self.pins)
            )
        if self.hand - self.pins < LEAST_FREE:
            raise SetupError(
                tr(
                    "{pins} pins leave fewer than {least} of {cubes} cubes free.",
                    pins=self.pins,
                    least=LEAST_FREE,
                    cubes=self.hand,
                )
            )

    @property
    def on_the_ladder(self) -> bool:
        """Whether the hand differs from the rulebook's twelve free cubes."""
        return (self.hand, self.pins) != (HAND, 0)

    @property
    def is_child(self) -> bool:
        """Whether the seat has the help that Child gives. Its hints then keep to easy words."""
        return self.hints and self.forgiven

    @property
    def rung_name(self) -> str:
        """The hand in a few words, such as "8 cubes, 2 pins"."""
        cubes = tr_n("{count} cube", "{count} cubes", self.hand)
        if not self.pins:
            return cubes
        pins = tr_n("{count} pin", "{count} pins", self.pins)
        return pins if self.hand == HAND else f"{cubes}, {pins}"

    def raised(self, rungs: int, faces: Faces = Faces.TURN) -> "Handicap":
        """This handicap moved up the ladder by `rungs`, or down if that is negative.

        Going up adds cubes until there are twelve, and then pins. Fixed faces take no pins.
        """
        if rungs < 0:
            pins = max(0, self.pins + rungs)
            return replace(
                self, hand=max(HANDS[0], self.hand + rungs + self.pins - pins), pins=pins
            )
        hand = min(HAND, self.hand + rungs)
        pins = 0 if faces is Faces.FIXED else min(PINS[-1], self.pins + rungs - (hand - self.hand))
        return replace(self, hand=hand, pins=pins)


@dataclass(frozen=True)
class Setup:
    cubes: tuple[str, ...]
    """The 24 cubes, each as its six letters."""
    mode: Mode = field(default_factory=Mode)
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())
    cards: int = 10
    """The banana cards that win the match."""
    contest: Contest = Contest.RACE
    themes: tuple[str, ...] = ()
    """The ids of the pack of theme cards, in a themed mode."""
    catch_up: bool = False
    """Whoever leads plays a rung higher for each round of their lead."""
    course: Course = Course.MATCH
    fresh_words: bool = False
    """A word in a grid that won a card is spent, for that seat, for the rest of the match."""
    by_stars: bool = False
    """Grids earn stars for their longest word, and the time does not matter. See `stars`."""
    rival: str = ""
    """In the Pecking Order, the id of the bird that plays seat 1."""
    language: str = "en"
    """The id of the language that the words are in."""
    letters: Letters = field(default_factory=Letters)

    def __post_init__(self) -> None:
        if len(self.cubes) != 2 * HAND:
            raise SetupError(
                tr("Duel needs {cubes} cubes, not {found}.", cubes=2 * HAND, found=len(self.cubes))
            )
        for cube in self.cubes:
            if len(cube) != SIDES or len(set(cube) & set(self.letters.alphabet)) != SIDES:
                raise SetupError(
                    tr("A cube has six different letters; {cube} does not.", cube=repr(cube[:20]))
                )
        if not 1 <= self.cards <= MAX_CARDS:
            raise SetupError(
                tr(
                    "A match is to 1 to {most} cards, not {found}.",
                    most=MAX_CARDS,
                    found=self.cards,
                )
            )
        if self.mode.themed and not self.themes:
            raise SetupError(tr("A themed match needs at least one theme card."))
        pinned = self.course is not Course.MATCH or any(each.pins for each in self.handicaps)
        if pinned and self.mode.faces is Faces.FIXED:
            raise SetupError(tr("Pins need cubes that turn or roll: with fixed faces, none can."))
        if self.course is not Course.MATCH and self.contest is not Contest.PRACTICE:
            raise SetupError(tr("The daily and the Climb are played alone."))
        if self.by_stars and self.course is not Course.DAILY:
            raise SetupError(
                tr("Stars are given for a set number of hands, not in a race or a Climb.")
            )

    @property
    def hands(self) -> int:
        """The hands of a challenge: the daily's three, or one for each card if that is fewer."""
        return min(self.cards, len(DAILY_PINS))
