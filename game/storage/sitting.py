"""A match together with the people who are playing it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, TypeAlias

from game.rules.core import MAX_SEED, SEATS, Match, Seat, SetupError
from game.rules.core.match import MoveT, SetupT, StateT
from game.speech import to_tr, tr, tr_content
from game.storage.text import quoted

MAX_NAME_LENGTH = 24
DEVICES = ("mouse", "keyboard", "pad", "both", "touch")
PAD, ANY_DEVICE, TOUCH = DEVICES[2:]
HUMAN = "human"
PEOPLE = (*DEVICES, HUMAN)
COMPUTER = "computer:"
"""A computer's seat is this prefix and its level."""
PLACEHOLDERS = (to_tr("Player 1"), to_tr("Player 2"))
"""The names of those who have not yet given one."""
REMOVED = to_tr("Former player")
_COMPUTERS = (
    *(to_tr("Computer (easy)"), to_tr("Computer (greedy)"), to_tr("Computer (normal)")),
    *(to_tr("Computer (hard)"), to_tr("Computer (expert)")),
)
_TWIN = " 2"


def computers(*levels: str) -> tuple[str, ...]:
    return tuple(COMPUTER + level for level in levels)


def name_of_computer(seat: str) -> str:
    return f"Computer ({seat.removeprefix(COMPUTER)})"  # English: see `shown_name`.


def shown_name(name: str) -> str:
    """The names that the game gives are stored in English, and translated when they are shown."""
    if name.removesuffix(_TWIN) in _COMPUTERS and name.endswith(_TWIN):
        return shown_name(name.removesuffix(_TWIN)) + _TWIN
    return tr(name) if name in (*PLACEHOLDERS, REMOVED, *_COMPUTERS) else name


def check_name(name: str) -> None:
    """A name may hold any text, as it is never used as a path. Only its length is limited."""
    if len(name) > MAX_NAME_LENGTH:
        raise SetupError(
            tr(
                "The name {name} is over {max_name_length} characters long.",
                name=quoted(name),
                max_name_length=MAX_NAME_LENGTH,
            )
        )


def new_id() -> str:
    """An id that is unique, is fit to be a file's name, and sorts by date in a folder."""
    return f"{date.today()}-{os.urandom(6).hex()}"


def new_seed() -> int:
    return int.from_bytes(os.urandom(8)) % (MAX_SEED + 1)


def check_id(text: str) -> None:
    if not is_id(text):
        raise ValueError(tr("id should be letters, digits and dashes"))


def is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,64}", text, re.ASCII) is not None


def check_table(players: tuple["Player", ...], daily: str | None) -> None:
    if not 1 <= len(players) <= len(SEATS):
        raise SetupError(tr("A match has one player or two."))
    if daily is not None and date.fromisoformat(daily).isoformat() != daily:
        raise SetupError(tr("A daily challenge is dated as in 2030-12-31."))


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    face: str
    """The id of one of the game's birds."""
    removed: bool = False
    """They are no longer offered, and remain only as the rival in other people's results."""

    def __post_init__(self) -> None:
        check_id(self.id)
        check_name(self.name)

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


@dataclass(frozen=True)
class Player:
    """Whoever has one seat of a match."""

    name: str
    seat: str
    """`mouse`, `keyboard`, `pad`, `both`, `touch`, `human` or `computer:LEVEL`."""
    find_letters: bool = False
    mark_words: bool = False
    person: str = ""
    """The id of their `Person`. It is empty for the computer, and in files of formats 1 and 2."""

    def __post_init__(self) -> None:
        check_name(self.name)
        if self.person:
            check_id(self.person)
        if self.seat not in PEOPLE and not self.level:
            seats = ", ".join(PEOPLE)
            raise SetupError(
                tr(
                    "{seat} is not a seat: {seats} or {computer}LEVEL.",
                    seat=quoted(self.seat),
                    seats=seats,
                    computer=COMPUTER,
                )
            )

    @property
    def shown_name(self) -> str:
        """The computer may have the name of a bird, which is stored in English too."""
        return shown_name(tr_content(self.name) if self.level else self.name)

    @property
    def level(self) -> str | None:
        """How well the computer plays this seat, or None for a person."""
        return self.seat.removeprefix(COMPUTER) if self.seat.startswith(COMPUTER) else None

    @property
    def identity(self) -> str:
        """What a head-to-head record is kept under: a person's id, or the computer's level."""
        return self.person or self.seat


def seated(people: Sequence[Person], kinds: Sequence[str]) -> tuple[Player, ...]:
    """A player for each kind of seat: the person who has that seat, or the computer."""
    players: list[Player] = []
    for person, kind in zip(people, kinds, strict=False):
        if kind.startswith(COMPUTER):
            name = name_of_computer(kind)
            is_twin = bool(players) and players[0].name == name
            players.append(Player(name + _TWIN if is_twin else name, kind))
        else:
            players.append(Player(person.name, kind, person=person.id))
    return tuple(players)


@dataclass(frozen=True)
class Occasion:
    """What a match is part of, such as a journey. It decides which screen follows the match."""

    kind: str
    route: str = ""
    """This and the next few are for a stop of Migration. Seasons and stops count from 0."""
    season: int = 0
    stop: int = 0
    journey: int = 0
    """The seed of the whole journey."""
    companion: str | None = None
    """The newest companion, which in format 2 was the only one."""
    older_companions: tuple[str, ...] = ()
    star_margins: tuple[int, int] = (10, 20)
    """The margins for a second and a third star. Every stop of format 2 had these."""
    golden: str = ""
    """The kind of golden gift that the way in promised, if it promised one."""

    code: str = ""
    """This and the rest are for a challenge that goes round the table."""
    gathering: str = ""
    """An id that all the goes of one time round share."""
    people: tuple[str, ...] = ()
    turn: int = 0
    """The place of this go's player among those `people`."""
    sealed: bool = False
    """Others have yet to play, so nothing of this go may be shown."""

    @property
    def series(self) -> str:
        """The results of one series can be asked for together."""
        return self.route or self.gathering


MIGRATION = "migration"
ROUND_THE_TABLE, FROM_A_FRIEND = "table", "friend"

PAST_DAILY = Occasion("past daily")
"""A challenge that was begun after its day, and so counts for no streak."""


def is_challenge(occasion: Occasion | None) -> bool:
    return occasion is not None and occasion.kind in (ROUND_THE_TABLE, FROM_A_FRIEND)


@dataclass(frozen=True)
class Grade:
    """How well a solo game of Bandada was played. It is slow to work out, so it is kept."""

    given_away: int
    """The points that the expert expected the player's choices to lose."""
    expert: tuple[int, int]
    """The expert's score on the same deal, and the rival's against it."""


@dataclass(eq=False)
class Sitting(Generic[SetupT, StateT, MoveT]):
    match: Match[SetupT, StateT, MoveT]
    players: tuple[Player, ...]
    """They are in seat order. They may swap devices between rounds."""
    daily: str | None = None
    """For a daily challenge, its ISO date."""
    id: str = field(default_factory=new_id)
    occasion: Occasion | None = None
    hints: int | None = None
    """How many hints were taken, or None where nobody counted."""
    grade: Grade | None = None
    seen: bool = False
    """Its first player had seen the deal elsewhere before this go was over."""
    dare: str = ""
    """The code of a friend's go, with which this one is compared at its end."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if not player.level]

    @property
    def is_challenge(self) -> bool:
        """Others play the same deal, so house words have no say in it."""
        return self.daily is not None or is_challenge(self.occasion)

    @property
    def is_sealed(self) -> bool:
        return self.occasion is not None and self.occasion.sealed

    @property
    def has_one_try(self) -> bool:
        """Such a match is saved before any move, and to discard it is recorded as giving it up."""
        return self.daily is not None or self.occasion is not None


AnySitting: TypeAlias = Sitting[Any, Any, Any]
