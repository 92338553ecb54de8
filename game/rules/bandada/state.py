"""A game at one moment: the table that all can see, the secrets, and one seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from game.rules.bandada.cards import Bird, Bonus, Op, Place, Step
from game.rules.bandada.dice import Colour, Dice, Die, colour_of, dice_of
from game.rules.bandada.events import BirdScored, Drafted, Event, points_from
from game.rules.bandada.gifts import Knack
from game.rules.bandada.scoring import tally
from game.rules.bandada.setup import Setup
from game.rules.core import SEATS, Seat, other


class Phase(Enum):
    """What the seat whose turn it is has to decide."""

    DRAFT = "draft"
    ACTION = "action"
    PAWN = "pawn"
    SWAP = "swap"
    OVER = "over"
    WEATHER = "weather"
    """A place's weather is taken after the birds are dealt, and before the draft."""
    KNACK = "knack"
    """A player with knacks left may use any of them after the bird's action."""


@dataclass(frozen=True)
class Table:
    """Everything that both players can see."""

    setup: Setup
    dice: Dice
    pawns: tuple[Colour | None, ...]
    """The colour of each seat's pawn, or None if it has none or has given it up."""
    first: Seat
    """This round's first player."""
    seat: Seat
    """Whose turn it is."""
    round: int = 1
    phase: Phase = Phase.DRAFT
    steps_done: int = 0
    confirming: bool = False
    """The phase is played out, and only `EndTurn` or undo is left."""
    row: tuple[Bird, ...] = ()
    flocks: tuple[tuple[Bird, ...], ...] = ((), ())
    """Each seat's birds. In solo, the rival's pile stands in for its flock."""
    discards: tuple[Bird, ...] = ()
    log: tuple[Event, ...] = ()
    knacks: tuple[Knack, ...] = ()
    """The solo player's knacks that have yet to be used."""
    knack_in_hand: Knack | None = None
    """The knack that has been chosen, and now waits for its die."""
    rival_card: Bonus | None = None
    """The solo rival's bonus card, if it lies face up."""

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def order(self) -> tuple[Seat, ...]:
        """The players, in this round's order."""
        return (self.first,) if self.setup.solo else (self.first, other(self.first))

    @property
    def acting_bird(self) -> Bird | None:
        """The bird whose action is under way."""
        return self.flocks[self.seat][-1] if self.phase is Phase.ACTION else None

    @property
    def step(self) -> Step | None:
        """The change of a die that is due now, for a bird, a knack, a pawn or the weather."""
        if self.confirming:
            return None
        if bird := self.acting_bird:
            return bird.action[self.steps_done]
        if self.phase is Phase.WEATHER:
            return self.setup.weather
        if self.phase is Phase.PAWN:
            return Step(Op.UP_OR_DOWN, self.pawns[self.seat])
        return self.knack_in_hand.step if self.knack_in_hand else None

    def scorers(self, seat: Seat) -> tuple[Bird | Place, ...]:
        """All that scores for a player when a round ends."""
        place = self.setup.place
        return (*self.flocks[seat], place) if place else self.flocks[seat]

    def best_birds(self, count: int) -> tuple[BirdScored, ...]:
        """The birds of the seat in play that would score most now, which a knack makes score."""
        lines = [
            BirdScored(self.seat, bird, tally(bird.score, self.dice))
            for bird in self.flocks[self.seat]
        ]
        return tuple(sorted(lines, key=lambda line: -line.tally.points)[:count])

    def changed_with(self, die: Die) -> Sequence[Die]:
        """The dice that choosing this one changes now: itself, or all of its colour."""
        step = self.step
        return dice_of(colour_of(die)) if step and step.every else (die,)

    @property
    def unseen(self) -> tuple[Bird, ...]:
        """The birds in the pile, as anyone can work out: in the deck's order, not the pile's."""
        seen = {bird.id for birds in (self.row, self.discards, *self.flocks) for bird in birds}
        return tuple(bird for bird in self.setup.deck.birds if bird.id not in seen)

    @property
    def drafted(self) -> tuple[Bird, ...]:
        """Every bird that has been taken from the row, in order."""
        return tuple(event.bird for event in self.log if isinstance(event, Drafted))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points so far."""
        return tuple(sum(points_from(event, seat) for event in self.log) for seat in SEATS)


@dataclass(frozen=True)
class State:
    """The table and its secrets. Give a player a `View`, never this."""

    table: Table
    pile: tuple[Bird, ...]
    """The face-down birds, with the top one first."""
    bonuses: tuple[Bonus, ...]
    """The shuffled bonus cards. Each seat's is at that seat's index, the solo rival's too."""
    chance: int

    def then(self, *events: Event, **changes: Any) -> "State":
        """This state, with these events logged and these fields of the table changed."""
        table = replace(self.table, log=self.table.log + events, **changes)
        return State(table, self.pile, self.bonuses, self.chance)


@dataclass(frozen=True)
class View:
    """All that one seat may know: no pile order, no future roll, nobody else's bonus card."""

    table: Table
    seat: Seat
    bonus: Bonus | None

    def without_bonus(self) -> "View":
        """This view with no secret in it, for advice that two people at one screen both see."""
        return replace(self, bonus=None)


def view(state: State, seat: Seat) -> View:
    setup = state.table.setup
    holds_one = setup.bonus and seat in setup.players
    return View(state.table, seat, state.bonuses[seat] if holds_one else None)
