"""What one person's results come to, added up as they arrive."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from typing import TypeAlias

from game.rules.core import Seat, other
from game.storage.matches.result import CLIMB, Result, at_rung
from game.storage.sitting import MIGRATION, Occasion

Stop: TypeAlias = Occasion
"""With no `journey`, so that all visits to it with one companion are alike."""


@dataclass
class Standing:
    outcomes: Counter[bool | None] = field(default_factory=Counter)
    """Whether they won, or None for a draw."""
    contests: list[Result] = field(default_factory=list)
    """Their complete matches against a rival, oldest first."""
    rivals: dict[str, None] = field(default_factory=dict)
    """The latest is last."""
    highest_score: int | None = None
    solo_scores: dict[str, int] = field(default_factory=dict)
    best_ms: dict[str, int] = field(default_factory=dict)
    longest_word: str = ""
    climbs: list[int] = field(default_factory=list)
    deals: set[tuple[str, int]] = field(default_factory=set)
    """Each mode and seed. Played again, one sets no record on the ladder: its grids are known."""
    goes: dict[date, Result] = field(default_factory=dict)
    stops: list[Result] = field(default_factory=list)
    """Of Migration, oldest first."""
    best_stops: dict[Stop, Result] = field(default_factory=dict)
    bird_games: Counter[tuple[str, str]] = field(default_factory=Counter)
    """This and the next are by a result's `own_deck`, and the bird's id."""
    bird_points: Counter[tuple[str, str]] = field(default_factory=Counter)

    def copy(self) -> "Standing":
        return Standing(**{name: copy(value) for name, value in vars(self).items()})

    def add(self, result: Result, seat: Seat) -> None:
        self.longest_word = max(self.longest_word, result.longest_words[seat], key=len)
        unseen = (result.mode, result.seed) not in self.deals
        self.deals.add((result.mode, result.seed))
        if result.mode == CLIMB and result.complete and unseen and not result.overruled:
            self.climbs.append(result.scores[seat])
        for whose, rung, ms in ((seat, "", result.best_ms[seat]), *result.ladder_ms * unseen):
            if whose == seat and ms is not None and result.mode != CLIMB:
                key = at_rung(result.mode, rung)
                self.best_ms[key] = min(ms, self.best_ms.get(key, ms))
        if result.daily:
            self.goes.setdefault(date.fromisoformat(result.daily), result)
        if (at := result.occasion) and at.kind == MIGRATION and len(result.players) == 1:
            self.stops.append(result)
            stop = Occasion(at.kind, at.route, at.season, at.stop, 0, at.companion)
            self.best_stops[stop] = max(self.best_stops.get(stop, result), result, key=_merit)
        if result.complete:
            self._add_complete(result, seat)

    def _add_complete(self, result: Result, seat: Seat) -> None:
        score, deck = result.scores[seat], result.own_deck
        for bird in result.birds:
            if bird.seat == seat:
                self.bird_games[deck, bird.id] += 1
                self.bird_points[deck, bird.id] += bird.points
        if not result.has_rival:
            return
        self.contests.append(result)
        self.outcomes[None if result.winner is None else result.winner == seat] += 1
        self.highest_score = score if self.highest_score is None else max(score, self.highest_score)
        if len(result.players) == 1:
            self.solo_scores[result.mode] = max(score, self.solo_scores.get(result.mode, 0))
        else:
            rival = result.players[other(seat)].name
            self.rivals[rival] = self.rivals.pop(rival, None)


def _merit(result: Result) -> tuple[bool, int]:
    return result.complete and result.winner == 0, result.scores[0] - result.scores[1]
