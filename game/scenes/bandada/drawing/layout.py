"""Where everything lies on the table."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.bandada import COLOURS, DICE_PER_COLOUR, ROUNDS, Bird, Setup, Table, events
from game.scenes.bandada.drawing.cards import CARD
from game.ui import Box

DIE = 74
ROW_CARD = (CARD[0] * 1.12, CARD[1] * 1.12)
ICON_ENDS = 104
"""The room at each end of the bar for two buttons without labels."""
_BIGGEST = (1440, 790)
_TRAY, _PLACE, _SIDE = 396, 290, 80
_SMALL_CARD = (56, 78)
_WIDEST_ROOST = 216


class SeatPlaces(NamedTuple):
    branch: Box
    """All the room that this seat's flock may take up."""
    roosts: list[Box]
    """A place on the branch for each bird, in the order that they are filled."""
    kit: Box | None
    """The place of its bonus card and its pawn."""
    knacks: Box | None


class Places(NamedTuple):
    bar: Box
    recap: Box
    stop: Box | None
    """The place that the game is played at, if it has one."""
    tray: Box
    dice: list[Box]
    row: list[Box]
    pile: Box
    discards: Box
    """In solo, the rival's birds are piled here."""
    rival_card: Box
    seats: list[SeatPlaces]
    """One for each player. The solo rival has none."""
    prompt: Box

    @property
    def whole_row(self) -> Box:
        return spanning(self.row)


@lru_cache(maxsize=4)
def places_in(area: Box, setup: Setup) -> Places:
    room = area.middle(min(area.w, _BIGGEST[0]), min(area.h, _BIGGEST[1])).inset(10, 7)
    bar, room = room.cut_top(62, 4)
    recap, room = room.cut_top(24, 6)
    prompt, room = room.cut_bottom(66, 8)
    middle, ground = room.cut_top(ROW_CARD[1] + (room.h - 536) / 2, 8)
    row_width = setup.row_size * (ROW_CARD[0] + 14) - 14
    widths = [_TRAY, row_width, _SIDE]
    if setup.place:
        widths.insert(0, _PLACE)
    gap = min(36, (middle.w - sum(widths)) / (len(widths) - 1))
    middle = middle.middle(sum(widths) + gap * (len(widths) - 1), ROW_CARD[1])
    *stop, tray, row, side = middle.columns(widths, gap)
    dice = [
        cell.middle(DIE, DIE) for cell in tray.inset(14, 10).grid(DICE_PER_COLOUR, len(COLOURS))
    ]
    piles = (each.cut_top(_SMALL_CARD[1])[0].middle(_SMALL_CARD[0]) for each in side.rows(3, 4))
    pile, discards, rival_card = piles
    seats = [_alone(ground, setup)] if setup.solo else _facing(ground, setup)
    return Places(
        bar,
        recap,
        stop[0] if stop else None,
        tray,
        dice,
        row.columns(setup.row_size, 14),
        pile,
        discards,
        rival_card,
        seats,
        prompt,
    )


def row_places(table: Table) -> dict[Bird, int]:
    """A bird keeps the place that it was dealt to, so a draft leaves a gap."""
    dealt = {event.bird.id: event.place for event in table.log if isinstance(event, events.Dealt)}
    return {bird: dealt[bird.id] for bird in table.row}


def spanning(boxes: list[Box]) -> Box:
    """The smallest box that holds all of these."""
    corner = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box.between(corner, (max(box.right for box in boxes), max(box.bottom for box in boxes)))


def _alone(ground: Box, setup: Setup) -> SeatPlaces:
    kit = knacks = None
    if setup.bonus or setup.pawns:
        kit, ground = ground.cut_right(196 if setup.bonus else 92, 8)
    if setup.knacks:
        knacks, ground = ground.cut_right(124, 8)
    roosts = ground.spread(ROUNDS + len(setup.companions), _WIDEST_ROOST, 5)
    return SeatPlaces(ground, roosts, kit, knacks)


def _facing(ground: Box, setup: Setup) -> list[SeatPlaces]:
    """Each flock fills its branch from the outer end."""
    left, right = ground.columns(2, 28)
    left_kit = right_kit = None
    if setup.bonus or setup.pawns:
        left_kit, left = left.cut_left(84, 5)
        right_kit, right = right.cut_right(84, 5)
    return [
        SeatPlaces(left, left.columns(ROUNDS, 5), left_kit, None),
        SeatPlaces(right, right.columns(ROUNDS, 5)[::-1], right_kit, None),
    ]
