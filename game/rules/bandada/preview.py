"""What changing a die would do to the birds on the table."""

from dataclasses import dataclass
from statistics import fmean

from game.rules.bandada.cards import Bird
from game.rules.bandada.dice import Change, Die
from game.rules.bandada.scoring import tally
from game.rules.bandada.state import Table
from game.rules.core import Seat, with_item


@dataclass(frozen=True)
class Effect:
    """One bird's points now, and after each equally likely outcome: one, or a reroll's six."""

    seat: Seat
    bird: Bird
    now: int
    after: tuple[int, ...]

    @property
    def gain(self) -> float:
        """On average; negative for a loss."""
        return fmean(self.after) - self.now


def preview(table: Table, die: Die, change: Change) -> tuple[Effect, ...]:
    """The effect on every bird that scores, changed or not. Bonus cards are left out."""
    outcomes = [with_item(table.dice, die, face) for face in change.outcomes(table.dice[die])]
    return tuple(
        Effect(
            seat,
            bird,
            now=tally(bird.score, table.dice).points,
            after=tuple(tally(bird.score, dice).points for dice in outcomes),
        )
        for seat in table.setup.players
        for bird in table.flocks[seat]
    )
