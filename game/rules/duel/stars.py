"""Stars: a way to judge a grid by its longest word, instead of by the clock."""

from game.rules.core import Seat
from game.rules.duel.round import Round
from game.rules.duel.verdict import Verdict

MOST_STARS = 3


def letters_for(stars: int, cubes: int) -> int:
    """How long a word must be to earn two or three stars.

    Two stars take more than half of the cubes, and three take at least three quarters.
    """
    return cubes // 2 + 1 if stars == 2 else (3 * cubes + 3) // 4


def stars_for(round_: Round, seat: Seat, verdict: Verdict) -> int:
    """The stars that a grid with this verdict would earn if the seat called with it now."""
    if not verdict.valid:
        return 0
    if round_.was_helped(seat):
        return 1
    cubes, longest = len(round_.boards[seat].cubes), max(len(word.text) for word in verdict.words)
    return next((stars for stars in (3, 2) if longest >= letters_for(stars, cubes)), 1)


def stars_won(round_: Round) -> int:
    """The stars that seat 0 has earned in a round, which is none until the round has a result."""
    result = round_.result
    return stars_for(round_, 0, result.verdict) if result and result.verdict else 0
