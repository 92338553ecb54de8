"""Games between two computers, to see how often each bird's owner wins."""

import math
from dataclasses import dataclass
from enum import Enum

from game.rivals.bandada.levels import choose_in
from game.rivals.thinking import Thought
from game.rules.bandada import RULES, Deck, Outcome, Setup, Table, tally_bonus
from game.rules.core import SEATS, Match
from game.speech import to_tr

FAIR = (0.45, 0.55)
ENOUGH = 2_500
"""With this many games in a flock, a bird's margin is within 2 points."""

_FEWEST = 50
"""A chart that is watched as it grows would otherwise often call a fair bird on a lucky start."""
_LEVEL = "normal"
_Z = 1.96
"""For margins that hold the true rate 19 times in 20."""
_MOST_GAMES = 30_000
"""A bird that nobody drafts would never have enough."""


class Verdict(Enum):
    STRONG = to_tr("Too strong")
    WEAK = to_tr("Too weak")
    FAIR = to_tr("Fair")
    OPEN = to_tr("Too close to call")


@dataclass(frozen=True)
class WinRate:
    wins: float = 0
    """A draw is half a win."""
    games: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.5

    @property
    def margin(self) -> tuple[float, float]:
        """Wilson's interval, which stays wide after a few games that all went one way."""
        if not self.games:
            return 0, 1
        spread = _Z * math.sqrt(self.wins * (1 - self.rate) + _Z**2 / 4)
        middle, weight = self.wins + _Z**2 / 2, self.games + _Z**2
        return max(0, (middle - spread) / weight), min(1, (middle + spread) / weight)

    @property
    def verdict(self) -> Verdict:
        low, high = self.margin if self.games >= _FEWEST else (0, 1)
        if low > FAIR[1]:
            return Verdict.STRONG
        if high < FAIR[0]:
            return Verdict.WEAK
        return Verdict.FAIR if FAIR[0] <= low and high <= FAIR[1] else Verdict.OPEN

    @property
    def leaning(self) -> Verdict:
        """What the games so far suggest, before there are enough of them for a verdict."""
        low, high = self.margin if self.games >= _FEWEST else (0, 1)
        if low > 0.5 and self.rate > FAIR[1]:
            return Verdict.STRONG
        if high < 0.5 and self.rate < FAIR[0]:
            return Verdict.WEAK
        return Verdict.FAIR if self.games >= _FEWEST else Verdict.OPEN


class DeckTest:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.games = deck, 0
        self.rates = {bird.id: WinRate() for bird in deck.birds}
        self.bonus_points = dict.fromkeys(deck.bonuses, 0)
        """What each bonus card would have scored on the final dice, over all the games."""

    @property
    def is_complete(self) -> bool:
        return self.games >= _MOST_GAMES or all(r.games >= ENOUGH for r in self.rates.values())

    def play(self, games: int) -> Thought[None]:
        """Seeds count up from 0. The games count together, and only if all are played out."""
        tables = []
        for seed in range(self.games, self.games + games):
            match = Match(RULES, Setup(self.deck), seed)
            while not match.is_over:
                match.play((yield from choose_in(match, _LEVEL)))
                yield
            tables.append(match.state.table)
        for table in tables:
            self._count(table)

    def _count(self, table: Table) -> None:
        winner = Outcome.of(table).winner
        for seat in SEATS:
            won = {seat: 1, None: 0.5}.get(winner, 0)
            for bird in table.flocks[seat]:
                so_far = self.rates[bird.id]
                self.rates[bird.id] = WinRate(so_far.wins + won, so_far.games + 1)
        for bonus in self.deck.bonuses:
            self.bonus_points[bonus] += tally_bonus(bonus, table.dice).points
        self.games += 1
