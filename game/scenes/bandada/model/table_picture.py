"""All that one picture of the table depends on. Scenes make it, and `board` draws it."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from game.rules.bandada import (
    Bird,
    Bonus,
    Change,
    ChangeDie,
    Die,
    Draft,
    Move,
    Place,
    Swap,
    Table,
    UseKnack,
    UsePawn,
    find_bird,
    preview,
    tally,
    tally_bonus,
)
from game.rules.core import Seat
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.seat_summary import SeatSummary
from game.ui import Action, Attention, Box, Canvas, Control
from game.ui.colours import INK, PAPER, YELLOW

DieMove: TypeAlias = ChangeDie | UsePawn


@dataclass(frozen=True)
class BonusOf:
    seat: Seat


@dataclass(frozen=True)
class Note:
    """A few words of help, on one seat's side."""

    seat: Seat
    title: str
    text: str


Target: TypeAlias = Bird | Place | Die | DieMove | BonusOf | UseKnack
"""A piece that can be pointed at, and the key of its control. A `DieMove` is a die's tab."""


def piece_for(table: Table, move: Move) -> Target | None:
    """The bird, die or knack that a legal move is made with."""
    match move:
        case Draft():
            return find_bird(table.row, move.bird)
        case Swap():
            return find_bird(table.flocks[table.seat], move.bird)
        case UseKnack():
            return move
    return move.die if isinstance(move, DieMove) else None


@dataclass(frozen=True)
class TablePicture:
    moment: Moment
    seats: tuple[SeatSummary, ...]
    active: Seat | None = None
    press: Callable[[Target], object] | None = None
    """None where the pieces are only to be looked at."""
    offered: Collection[Target] = ()
    chosen: Target | None = None
    marked: Target | None = None
    """What a hint, or the computer, points at."""
    mark_icon: str = "bulb"
    counted: Collection[Die] | None = None
    gains: Mapping[Bird | Place, float] = field(default_factory=dict)
    """What the change that is being pointed at would do."""
    on_average: bool = False
    """The `gains` are those of a reroll."""
    peeked: Bonus | None = None
    look_at: Callable[[Bird | Place], object] | None = None
    """Shows a card large."""
    note: Note | None = None
    ceilings: Mapping[Bird, int] = field(default_factory=dict)
    """The most that each bird on offer could score after its steps."""

    def pointing_at(self, key: Hashable) -> "TablePicture":
        """A card that is pointed at lights the dice that it counts."""
        table = self.moment.table
        if isinstance(key, Bird | Place):
            return replace(self, counted=tally(key.score, table.dice).dice)
        if isinstance(key, BonusOf) and (card := self.seats[key.seat].bonus):
            return replace(self, counted=tally_bonus(card, table.dice).dice)
        return self

    def previewing(self, move: DieMove) -> "TablePicture":
        effects = preview(self.moment.table, move.die, move.change)
        gains = {effect.bird: effect.gain for effect in effects}
        return replace(self, gains=gains, on_average=move.change is Change.REROLL)

    def attend(self, canvas: Canvas, target: Target, box: Box, focusable: bool = True) -> Attention:
        """Add a piece's control. A card that cannot be played is shown large when pressed."""
        press: Action | None = self.press and partial(self.press, target)
        in_play = target in self.offered or target in self.moment.table.row
        if self.look_at and isinstance(target, Bird | Place) and not in_play:
            press = partial(self.look_at, target)
        return canvas.controls.add(Control(target, box, press, focusable=focusable, sound=""))

    def ring(
        self, canvas: Canvas, target: Target, box: Box, attention: Attention, radius: float = 12
    ) -> None:
        """Outline a piece that can be chosen, is chosen, or has the focus."""
        if attention.focused:
            canvas.box(box.inset(-8), PAPER, radius + 8, line=8)
            canvas.box(box.inset(-2), INK, radius + 2, line=2)
        elif target in (self.chosen, self.marked):
            canvas.box(box.inset(-8), INK, radius + 8, line=8)
            canvas.box(box.inset(-6), PAPER, radius + 6, line=4)
        elif target in self.offered:
            canvas.box(box.inset(-6), INK, radius + 6, line=6)  # Yellow alone is lost on sand.
            canvas.box(box.inset(-5), YELLOW, radius + 5, line=5 if attention.lit else 3)

    def mark(self, canvas: Canvas, target: Target, box: Box, drop: float = 0) -> None:
        if target == self.marked:
            badge = Box.around((box.right - 2, box.y + 2), 30).moved(0, drop)
            canvas.box(badge.inset(-2), INK, 17)
            canvas.box(badge, PAPER, 15)
            canvas.icon(self.mark_icon, badge.inset(5), INK)
