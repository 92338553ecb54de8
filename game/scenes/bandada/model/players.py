"""Who is at the table."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rivals.bandada import Hint
from game.rules.bandada import Move, Setup, State, Table
from game.rules.core import Seat
from game.speech import tr
from game.storage import Sitting

BandadaSitting: TypeAlias = Sitting[Setup, State, Move]


@dataclass(eq=False, kw_only=True)
class Trial(Sitting[Setup, State, Move]):
    """A finished match, taken up again partway. Nothing of it is kept."""

    real: Table
    """How the match did end."""
    better: Hint | None
    """The move that it is there to try."""


def names_at(sitting: BandadaSitting) -> tuple[str, ...]:
    """Each seat's name. In solo, the second is the rival's."""
    return (*(player.shown_name for player in sitting.players), tr("The rival"))[:2]


def people_at(sitting: BandadaSitting) -> list[Seat]:
    return [seat for seat, player in enumerate(sitting.players) if not player.level]


def is_shared(sitting: BandadaSitting) -> bool:
    """Two people can see the screen, so it must keep their secrets."""
    return len(people_at(sitting)) > 1
