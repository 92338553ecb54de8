"""What a finished match leaves in the records."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from game.paths import ENGLISH
from game.rules.core import SEATS, Seat
from game.speech import tr
from game.storage.sitting import Occasion, Player, check_id, check_table

WORD = "word"
"""The kind of mark whose key is a word that was made, and whose value is how rare it is."""
MEDAL = "medal"
"""The kind of mark whose key is "gold", "silver" or "bronze"."""

_WITH_A_SOLO_RIVAL = ("bandada",)


class Mark(NamedTuple):
    """One thing that a result adds to a person's records. Marks with one key are added up."""

    kind: str
    key: str = ""
    value: int = 0


@dataclass(frozen=True)
class Earnings:
    """What one bird scored for a seat in a match of Bandada."""

    id: str
    seat: Seat
    points: int
    drafted: bool = True
    """False for a companion, and for a bird that a swap brought."""


@dataclass(frozen=True)
class HandTime:
    """A seat's fastest round of Duel with a hand that is not the rulebook's."""

    seat: Seat
    hand: int
    pins: int
    ms: int


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    mode: str
    """An id for the mode or variant. The game's adapter gives its name, with `mode_name`."""
    players: tuple[Player, ...]
    scores: tuple[int, int]
    """Cards or points, by seat. In solo Bandada, the second is the rival's."""
    winner: Seat | None
    when: datetime
    seed: int
    daily: str | None = None
    complete: bool = True
    """False for a match that was ended early. Only its times and words count."""
    overruled: bool = False
    best_ms: tuple[int | None, int | None] = (None, None)
    """By seat, the fastest round won with the rulebook's hand, and with no hint or overrule."""
    longest_words: tuple[str, str] = ("", "")
    occasion: Occasion | None = None
    birds: tuple[Earnings, ...] = ()
    hand_times: tuple[HandTime, ...] = ()
    own_deck: str = ""
    """What the player's own deck was called at the time. It is empty for a deck of ours."""
    words: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """By seat, the words of the grids that won a round with no hint or overrule."""
    medal: str = ""
    """Gold, silver or bronze, as a key of `MEDAL`, if the one who played alone earned it."""
    stars: int | None = None
    """The stars of all the grids, in a Duel that was played for stars."""
    rival_bird: str = ""
    """In the Pecking Order, the id of the bird that was played."""
    hinted: bool = False
    """In Duel, whether anybody took a hint in a round that was settled."""
    language: str = ENGLISH
    """The id of the language of its words. A game without words counts as English."""

    def __post_init__(self) -> None:
        check_table(self.players, self.daily)
        check_id(self.id)
        if self.winner not in (*SEATS, None):
            raise ValueError(tr("winner should be 0, 1 or null"))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.shown_name for player in self.players)

    @property
    def is_sealed(self) -> bool:
        """It is a go at a challenge that others round the table have yet to play."""
        return self.occasion is not None and self.occasion.sealed

    @property
    def has_rival(self) -> bool:
        """Duel alone has nobody to beat; solo Bandada has its rival."""
        return len(self.players) > 1 or self.game in _WITH_A_SOLO_RIVAL

    @property
    def is_contest(self) -> bool:
        """Whether it was won, lost or drawn. After a merge, both seats may be one person's."""
        people = [player.person for player in self.players if player.person]
        return self.complete and self.has_rival and len(set(people)) == len(people)

    def seat_of(self, person: str) -> Seat:
        return [player.person for player in self.players].index(person)
