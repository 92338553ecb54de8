"""What a finished match leaves in the records."""

from dataclasses import dataclass
from datetime import datetime

from game.rules.core import SEATS, Seat
from game.storage.sitting import Occasion, Player, check_id, check_table

CLIMB = "The Climb"
"""The `mode` of a Climb, whose score is the grids that were made."""
_WITH_A_SOLO_RIVAL = ("bandada",)


@dataclass(frozen=True)
class Earnings:
    """What one bird scored for a seat in a match of Bandada."""

    id: str
    seat: Seat
    points: int
    drafted: bool = True
    """False for a companion, and for a bird that a swap brought."""


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    mode: str
    """The mode or variant, as a player would read it. Bests are kept for each."""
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
    ladder_ms: tuple[tuple[Seat, str, int], ...] = ()
    """The same as `best_ms` for other hands: each a seat, the name of a rung, and a time."""
    own_deck: str = ""
    """The name of the player's deck that its `birds` are from, unless they are ours."""

    def __post_init__(self) -> None:
        check_table(self.players, self.daily)
        check_id(self.id)
        if self.winner not in (*SEATS, None):
            raise ValueError("winner should be 0, 1 or null")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_rival(self) -> bool:
        """Duel alone has nobody to beat; solo Bandada has its rival."""
        return len(self.players) > 1 or self.game in _WITH_A_SOLO_RIVAL


def at_rung(mode: str, rung: str) -> str:
    return f"{mode}, {rung}" if rung else mode
