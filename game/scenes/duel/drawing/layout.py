"""Where the parts of the table are, and those of one seat's side of it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.rules.duel import HAND, SIDES, Cube
from game.scenes.common.furniture import FRAME
from game.ui import Box, Point

SLOT = 94
"""The most that a slot in the tray measures."""
HEADER = 53
CORNER = 272
_BIGGEST_TABLE, _WIDEST_ALONE = (1560, 900), 1020
_NARROW_TRAY, _WIDE_TRAY = 190, 212
_BARE_CUBE, _HAND_ROW, _LETTER = 66, 36, 50
_BADGE = 14
# A loose cube takes four ninths of its slot, and its five other faces wrap round it.
_FACE_NINTHS = ((2, 0), (2, 1), (2, 2), (1, 2), (0, 2))


class TablePlaces(NamedTuple):
    bar: Box
    sides: list[Box]
    """A panel for each seat that is on the stage."""
    corner: Box | None
    """Beside a stage that one person has: the place of a rival, or of the Climb's tree."""


class Tray(NamedTuple):
    """What a seat's tray must hold."""

    cubes: int = HAND
    side_faces: bool = True
    """Every loose cube shows its five other faces."""
    finds: bool = False
    """Find my letters is on, so there is one row for the faces of the cube in hand."""
    strip: str = ""
    """The alphabet, if it is on show."""


@dataclass(frozen=True)
class Layout:
    panel: Box
    tray: Tray
    rack: Box
    """The wooden tray."""
    slots: tuple[Box, ...]
    hand_row: Box | None
    strip: tuple[Box, ...]
    """A place for each letter of the tray's alphabet."""
    frame: Box
    """The board's frame, which holds the spent words, the well and the prompt."""
    spent: Box | None
    well: Box
    prompt: Box
    tools: Box

    def slot_at(self, point: Point) -> int | None:
        return next((index for index, slot in enumerate(self.slots) if slot.holds(point)), None)

    def letter_at(self, point: Point) -> str | None:
        places = zip(self.tray.strip, self.strip, strict=False)
        return next((letter for letter, place in places if place.holds(point)), None)

    def home_of(self, index: int, cube: Cube) -> Box:
        """Where a cube lies while it is loose."""
        return resting_place(self.slots[index], bare=cube.pinned or not self.tray.side_faces)

    def faces_of(self, index: int, cube: Cube) -> dict[str, Box]:
        """Where a cube's other faces are, whenever they are shown."""
        if self.hand_row:
            return dict(zip(other_faces(cube), self.hand_row.columns(SIDES - 1), strict=False))
        return face_places(self.slots[index], cube) if self.tray.side_faces else {}


def split_table(area: Box, sides: int, corner: float = 0) -> TablePlaces:
    """`corner` is the width to keep for one, beside a single side."""
    table = area.middle(min(area.w, _BIGGEST_TABLE[0]), min(area.h, _BIGGEST_TABLE[1])).inset(4, 6)
    if sides == 1 and not corner:
        table = table.middle(_WIDEST_ALONE)
    bar, stage = table.cut_top(54, 6)
    if sides > 1 or not corner:
        return TablePlaces(bar, stage.columns(sides, 8), None)
    beside, stage = stage.inset(6, 0).cut_right(corner, 14)
    return TablePlaces(bar, [stage], beside)


def split_review(area: Box, sides: int) -> tuple[Box, Box, list[Box], Box]:
    """For looking back at a round: the bar, a line of text, the panels and a row of buttons."""
    table = area.middle(min(area.w, 900 if sides == 1 else 1800), min(area.h, 1000)).inset(14, 8)
    bar, rest = table.cut_top(48, 4)
    line, rest = rest.cut_top(40, 10)
    row, rest = rest.cut_bottom(54, 12)
    return bar, line, rest.columns(sides, 14), row


@lru_cache(maxsize=8)
def layout_of(panel: Box, tray: Tray, on_right: bool = False, spends: bool = False) -> Layout:
    """The tray stands at the outer side. A seat that `spends` words has room to list them."""
    tools, rest = panel.cut_bottom(48, 8)
    width, gap = (_WIDE_TRAY, 14) if panel.w > 800 else (_NARROW_TRAY, 4)
    column, frame = rest.cut_right(width, gap) if on_right else rest.cut_left(width, gap)
    prompt, well = frame.inset(FRAME).cut_bottom(44)
    spent = None
    if spends:
        spent, well = well.cut_top(38)
    return Layout(panel, tray, *_tray_places(column, tray), frame, spent, well, prompt, tools)


def _tray_places(
    column: Box, tray: Tray
) -> tuple[Box, tuple[Box, ...], Box | None, tuple[Box, ...]]:
    """The rack is only as tall as what it holds: the slots, the hand's row and the alphabet."""
    room = column.inset(FRAME + 1)
    across, letter_rows = (3, math.ceil(len(tray.strip) / 4)) if tray.strip else (2, 0)
    down = math.ceil(tray.cubes / across)
    hand_height = _HAND_ROW if tray.finds else 0
    side = min(room.w / across, SLOT + 2, (room.h - hand_height) / down)
    side = min(side, 59) if tray.strip else side
    letters_height = min(letter_rows * _LETTER, room.h - down * side - hand_height)
    room = room.middle(h=down * side + hand_height + letters_height)
    cubes, below = room.cut_top(down * side)
    gap = 5 if tray.side_faces else 2
    slots = [cell.middle(side - gap, side - gap) for cell in cubes.grid(across, down)]
    hand_row, letters = below.cut_top(hand_height)
    strip = letters.grid(4, letter_rows, 2)[: len(tray.strip)]
    rack = room.inset(-FRAME - 1)
    return rack, tuple(slots[: tray.cubes]), hand_row if tray.finds else None, tuple(strip)


def resting_place(slot: Box, bare: bool = False) -> Box:
    """A `bare` cube shows no side faces, so it has the middle of its slot."""
    if bare:
        return Box.around(slot.centre, min(_BARE_CUBE, slot.w - 6))
    return Box(slot.x + 0.04 * slot.w, slot.y + 0.03 * slot.w, 0.6 * slot.w, 0.6 * slot.w)


def face_places(slot: Box, cube: Cube) -> dict[str, Box]:
    ninths = slot.inset(1).grid(3, 3)
    places = (ninths[3 * row + column] for column, row in _FACE_NINTHS)
    return dict(zip(other_faces(cube), places, strict=False))


def other_faces(cube: Cube) -> str:
    return cube.options.replace(cube.top, "")


def badge_place(cube: Box) -> Box:
    """A cube's key is shown at its top left corner, and sticks out to keep clear of the letter."""
    out = max(3, _BADGE - 0.2 * cube.h)
    return Box(cube.x - out, cube.y - out, _BADGE, _BADGE)
