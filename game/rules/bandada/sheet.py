"""The score sheet, and who won."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.bandada.cards import Bird, Bonus, Place
from game.rules.bandada.events import (
    BirdScored,
    BonusScored,
    Drafted,
    DraftScored,
    Event,
    KnackScored,
    RivalScored,
    RoundScored,
)
from game.rules.bandada.setup import RIVAL
from game.rules.bandada.state import Table
from game.rules.core import SEATS, Seat, leader, other
from game.speech import to_tr, tr

BONUS_LINE = to_tr("Bonus card")


@dataclass(frozen=True)
class SheetLine:
    label: str
    points: tuple[int | None, ...]
    """Each seat's points, or None for a seat that has not scored on this line."""


@dataclass(frozen=True)
class Outcome:
    totals: tuple[int, ...]
    corners: tuple[int, ...]
    """The sum of the corner values on each seat's birds, which breaks a tie."""

    @classmethod
    def of(cls, table: Table) -> "Outcome":
        """The outcome that the game would have if it ended at this table."""
        corners = tuple(sum(bird.corner for bird in flock) for flock in table.flocks)
        return cls(table.totals, corners)

    @property
    def tied(self) -> bool:
        """Whether the seats are level on points, so that the corners decide."""
        return leader(self.totals) is None

    @property
    def winner(self) -> Seat | None:
        """The seat that won, or None in a draw."""
        return leader(self.corners if self.tied else self.totals)

    def stars(self, margins: Sequence[int]) -> int:
        """The solo player's stars: one for a win, and one more for each margin that it reaches."""
        return stars_for(self.totals, self.winner, margins)

    def explain(self, names: Sequence[str]) -> str:
        """The result in a sentence, which reads well with any name, even "You"."""
        winner = self.winner
        if winner is None:
            return tr(
                "Level on {points} points, and on {corners} in the birds' corners: a draw.",
                points=self.totals[0],
                corners=self.corners[0],
            )
        name, scores = names[winner], self.corners if self.tied else self.totals
        high, low = scores[winner], scores[other(winner)]
        if not self.tied:
            return tr("{name} won, {high} to {low}.", name=name, high=high, low=low)
        return tr(
            "Level on {points} points, so the birds' corner values decide: "
            "{name} won, {high} to {low}.",
            points=self.totals[0],
            name=name,
            high=high,
            low=low,
        )


def stars_for(totals: Sequence[int], winner: Seat | None, margins: Sequence[int]) -> int:
    if winner != other(RIVAL):
        return 0
    return 1 + len([margin for margin in margins if totals[winner] - totals[RIVAL] >= margin])


def outcome(table: Table) -> Outcome | None:
    """How the game ended, or None if it is not over."""
    return Outcome.of(table) if table.is_over else None


def score_sheet(table: Table) -> tuple[SheetLine, ...]:
    """All that has been scored so far, round by round. The lines add up to the totals."""
    lines: dict[str, Counter[Seat]] = {}
    for event in table.log:
        for label, seat, points in _entries(event, table.setup.players):
            lines.setdefault(label, Counter())[seat] += points
    return tuple(SheetLine(label, tuple(map(line.get, SEATS))) for label, line in lines.items())


def earnings(table: Table, seat: Seat) -> dict[Bird | Place | Bonus, int]:
    """What each card that a player has held has scored for them, in the order that they came."""
    setup = table.setup
    at_first = filter(None, (setup.place, *setup.companions)) if seat in setup.players else ()
    earned: Counter[Bird | Place | Bonus] = Counter(dict.fromkeys(at_first, 0))
    for event in table.log:
        for line in event.birds if isinstance(event, RoundScored | KnackScored) else [event]:
            match line:
                case Drafted() if line.seat == seat:
                    earned.setdefault(line.bird, 0)
                case BirdScored() | DraftScored() if line.seat == seat:
                    earned[line.bird] += line.tally.points
                case BonusScored() if line.seat == seat:
                    earned[line.card] += line.tally.points
    return earned


def _entries(event: Event, players: Sequence[Seat]) -> list[tuple[str, Seat, int]]:
    match event:
        case DraftScored():
            return [(tr("Round {round} draft", round=event.round), event.seat, event.tally.points)]
        case RoundScored():
            placed = any(isinstance(scored.bird, Place) for scored in event.birds)
            label = (
                tr("Round {round} birds and place", round=event.round)
                if placed
                else tr("Round {round} birds", round=event.round)
            )
            return [(label, seat, event.points(seat)) for seat in players]
        case KnackScored():
            return [(tr("Knacks"), seat, event.points(seat)) for seat in players]
        case BonusScored():
            return [(tr(BONUS_LINE), event.seat, event.tally.points)]
        case RivalScored():
            head_start = [(tr("Head start"), RIVAL, event.head_start)] if event.head_start else []
            corners = sum(bird.corner for bird in event.birds)
            card = (tr(BONUS_LINE), RIVAL, event.card.corner)
            return [(tr("Birds' corners"), RIVAL, corners), card, *head_start]
        case _:
            return []
