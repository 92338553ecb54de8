"""What a player builds on a journey of Migration, and brings to every later stop."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import ClassVar, TypeAlias

from game.rules.bandada.cards import Bird, Deck, Step
from game.rules.core import SetupError
from game.speech import tr

MAX_COMPANIONS = 3
"""Four rounds deal eight of the twelve birds and a swap draws a ninth, which leaves three."""


class GiftKind(Enum):
    COMPANION = "companion"
    TRAINING = "training"
    KNACK = "knack"


@dataclass(frozen=True)
class Companion:
    """A bird leaves the deck and starts in the player's flock. Its steps are not taken."""

    kind: ClassVar = GiftKind.COMPANION
    bird: str
    points: int = 0
    """The training that it arrives with."""
    golden: bool = False


@dataclass(frozen=True)
class Training:
    """A companion scores `points` more for each thing that it counts."""

    kind: ClassVar = GiftKind.TRAINING
    bird: str
    points: int
    golden: bool = False


@dataclass(frozen=True)
class Knack:
    """A step that the player may take once at each stop, after a bird's action.

    The player's best `birds` then score at once. The step alone would be worth a third of what
    the other gifts are.
    """

    kind: ClassVar = GiftKind.KNACK
    step: Step
    golden: bool = False

    @property
    def birds(self) -> int:
        return 2 if self.golden else 1


Gift: TypeAlias = Companion | Training | Knack
"""A `golden` gift is the better kind, which only a win by the hard way offers."""


def companions(gifts: Iterable[Gift], deck: Deck) -> tuple[Bird, ...]:
    """The birds that these gifts bring, in the order that they joined, with their training."""
    in_deck = {bird.id: bird for bird in deck.birds}
    flock: dict[str, Bird] = {}
    for gift in gifts:
        match gift:
            case Companion(bird, points):
                if bird not in in_deck or bird in flock:
                    raise SetupError(tr("A companion is one of the deck's birds, and joins once."))
                flock[bird] = _trained(in_deck[bird], points)
            case Training(bird, points):
                if bird not in flock:
                    raise SetupError(tr("Only a companion can be trained."))
                flock[bird] = _trained(flock[bird], points)
    if len(flock) > MAX_COMPANIONS:
        raise SetupError(tr("At most {most} companions can fly with you.", most=MAX_COMPANIONS))
    return tuple(flock.values())


def knacks(gifts: Iterable[Gift]) -> tuple[Knack, ...]:
    return tuple(gift for gift in gifts if isinstance(gift, Knack))


def _trained(bird: Bird, points: int) -> Bird:
    return replace(bird, score=replace(bird.score, points=bird.score.points + points))
