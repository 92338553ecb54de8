"""Our own ways through a match: catch-up, the daily and the Climb."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.core import SEATS, Seat, other
from game.rules.duel.round import Round
from game.rules.duel.setup import (
    DAILY_PINS,
    HAND,
    HANDS,
    LEAST_FREE,
    Contest,
    Course,
    Handicap,
    Setup,
)

_CLIMB_START = Handicap(hand=HANDS[0], pins=2)
_CLIMB_MS = 60_000
_FIRST_BONUS_MS = 50_000
_BONUS_KEPT = 93
"""Each grid earns this many hundredths of what the last did, so every Climb ends."""


def rounds_won(rounds: Sequence[Round], seat: Seat) -> int:
    return sum(past.result is not None and past.result.winner == seat for past in rounds)


def handicaps_after(setup: Setup, rounds: Sequence[Round]) -> tuple[Handicap, Handicap]:
    """Each seat's hand and help for the round that follows `rounds`."""
    first, second = setup.handicaps
    if setup.course is Course.DAILY:
        pins = daily_pins(first.hand)
        return replace(first, pins=pins[min(len(rounds), len(pins) - 1)]), second
    if setup.course is Course.CLIMB:
        return _CLIMB_START.raised(len(rounds)), second
    if not setup.catch_up or setup.contest is Contest.PRACTICE:
        return first, second
    leads = (rounds_won(rounds, seat) - rounds_won(rounds, other(seat)) for seat in SEATS)
    steps = [max(0, lead) for lead in leads]
    return first.raised(steps[0], setup.mode.faces), second.raised(steps[1], setup.mode.faces)


def daily_pins(hand: int) -> tuple[int, ...]:
    """The pins in each of the daily's hands. A small hand has fewer, in step with its room."""
    return tuple(pins * (hand - LEAST_FREE) // (HAND - LEAST_FREE) for pins in DAILY_PINS)


def climb_bonus(grids: int) -> int:
    """The milliseconds that the Climb gives for a grid, when `grids` have been made before it."""
    earned: int = _FIRST_BONUS_MS * _BONUS_KEPT**grids // 100**grids
    return earned // 1000 * 1000


def time_after(setup: Setup, rounds: Sequence[Round]) -> int | None:
    """The time limit of the round that follows `rounds`. Only the Climb has one."""
    if setup.course is not Course.CLIMB:
        return None
    return _CLIMB_MS + sum(climb_bonus(number) - past.ms for number, past in enumerate(rounds))


def has_run(setup: Setup, rounds: Sequence[Round]) -> bool:
    """Whether the daily has had all its rounds, or the Climb has reached a grid that failed."""
    if setup.course is Course.DAILY:
        return len(rounds) >= setup.hands
    return setup.course is Course.CLIMB and rounds_won(rounds, 0) < len(rounds)


def closer_handicaps(setup: Setup, rounds: Sequence[Round]) -> tuple[Handicap, Handicap] | None:
    """Hands that would even out a lopsided match, or None if the match was close enough.

    The winner's hand gets harder and the loser's easier, by half of the gap each. If one of them
    reaches the end of the ladder, the other makes up the rest.
    """
    wins = [rounds_won(rounds, seat) for seat in SEATS]
    if setup.contest is Contest.PRACTICE or max(wins) < max(3, 3 * min(wins)):
        return None
    winner, gap = wins.index(max(wins)), 4 if max(wins) >= 5 * min(wins) else 2
    strong, weak = setup.handicaps[winner], setup.handicaps[other(winner)]

    def height(handicap: Handicap) -> int:
        return handicap.hand + handicap.pins

    lower = weak.raised(-gap // 2)
    higher = strong.raised(gap - (height(weak) - height(lower)), setup.mode.faces)
    lower = weak.raised(height(higher) - height(strong) - gap)
    closer = (lower, higher) if winner else (higher, lower)
    return None if closer == setup.handicaps else closer
