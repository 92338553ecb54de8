"""What changing a die would do to the birds on the table."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from statistics import fmean

from game.rules.bandada.cards import Bird, Place, Score
from game.rules.bandada.dice import Change, Dice, Die
from game.rules.bandada.scoring import tally
from game.rules.bandada.state import Table
from game.rules.core import Seat


@dataclass(frozen=True)
class Effect:
    """One bird's points now, and after each equally likely outcome: one, or a reroll's many."""

    seat: Seat
    bird: Bird | Place
    now: int
    after: tuple[int, ...]

    @property
    def gain(self) -> float:
        """The points that the change adds on average, which are negative for a loss."""
        return fmean(self.after) - self.now


def preview(table: Table, die: Die, change: Change) -> tuple[Effect, ...]:
    """The effect on every bird and place, changed or not. Bonus cards are left out."""
    return tuple(
        Effect(
            seat,
            bird,
            now=tally(bird.score, table.dice).points,
            after=points_after((bird.score,), table, die, change),
        )
        for seat in table.setup.players
        for bird in table.scorers(seat)
    )


def points_after(
    either: tuple[Score, ...], table: Table, die: Die, change: Change
) -> tuple[int, ...]:
    """The highest of some scores, after each equally likely outcome of a change."""
    changed = table.changed_with(die)
    return _points_after(either, table.dice, changed[0], len(changed), change)


# The table asks for this in every frame, and a whole colour can be rerolled in 1,296 ways.
@lru_cache(maxsize=32)
def _points_after(
    either: tuple[Score, ...], dice: Dice, first: Die, count: int, change: Change
) -> tuple[int, ...]:
    before, after = dice[:first], dice[first + count :]
    throws = _throws(dice[first : first + count], change)
    points = {
        throw: max(tally(score, before + throw + after).points for score in either)
        for throw in set(throws)
    }
    return tuple(map(points.__getitem__, throws))


@lru_cache(maxsize=1)
def _throws(faces: Dice, change: Change) -> list[Dice]:
    return [tuple(sorted(throw)) for throw in product(*map(change.outcomes, faces))]
