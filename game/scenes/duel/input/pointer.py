"""Building with a mouse or a finger. A drag changes nothing until it is dropped."""

import math
from dataclasses import dataclass

from game.rules.duel import ACROSS, DOWN, Cell, Faces, Shift, TakeBack, Turn, step
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.model.speller import Speller
from game.ui import Box, Input, Kind, Point

_DRAG_DISTANCE = 6


@dataclass
class Grip:
    """A button that is down: on a cube, or with no cube on an empty cell."""

    start: Point
    cube: int | None
    face: str | None = None
    dragging: bool = False


class PointerInput:
    def __init__(self, builder: Builder, speller: Speller) -> None:
        self._builder, self._speller = builder, speller
        self.at: Point = (-1, -1)
        self.grip: Grip | None = None
        self.selected: frozenset[int] = frozenset()

    @property
    def carried(self) -> frozenset[int]:
        grip = self.grip
        if not grip or not grip.dragging or grip.cube is None:
            return frozenset()
        return self.selected if grip.cube in self.selected else frozenset({grip.cube})

    @property
    def lasso(self) -> Box | None:
        if not self.grip or not self.grip.dragging or self.grip.cube is not None:
            return None
        well = self._builder.layout.well
        inside = min(max(self.at[0], well.x), well.right), min(max(self.at[1], well.y), well.bottom)
        return Box.between(self.grip.start, inside)

    @property
    def cell(self) -> Cell | None:
        """The cell under the pointer, if it is over the board."""
        over = self._builder.layout.well.holds(self.at)
        return self._builder.camera.cell_at(self.at) if over else None

    def pointed_at(self) -> tuple[int | None, str | None]:
        """The cube under the pointer, and which of its other faces, if any."""
        builder, layout = self._builder, self._builder.layout
        if (cell := self.cell) is not None:
            return builder.board.cube_at(cell), None
        # Of the cubes on the board, the one under the cursor shows its faces in the tray.
        at_cursor = builder.board.cube_at(builder.cursor)
        in_hand_row = layout.hand_row and layout.hand_row.holds(self.at)
        index = at_cursor if in_hand_row else layout.slot_at(self.at)
        if index is None:
            return None, None
        cube = builder.board.cubes[index]
        if cube.cell is not None and not (
            index == at_cursor and (in_hand_row or layout.tray.side_faces)
        ):
            return None, None
        if builder.faces_of(index) is Faces.FIXED:
            return index, None
        faces = layout.faces_of(index, cube).items()
        return index, next((face for face, box in faces if box.holds(self.at)), None)

    def let_go(self) -> None:
        self.grip, self.selected = None, frozenset()

    def handle(self, event: Input, window: Box) -> bool:
        """Returns True if the event was for the cubes."""
        self.at = event.at
        if event.kind is Kind.MOVE:
            self._move()
        elif event.kind is Kind.WHEEL or (event.kind is Kind.PRESS and event.button == "right"):
            if not self.grip and (cube := self.pointed_at()[0]) is not None:
                self._builder.change_face(cube, -1 if event.button == "up" else 1)
        elif event.kind is Kind.PRESS and (letter := self._builder.layout.letter_at(event.at)):
            self.let_go()
            self._speller.pick(letter)
            return True
        elif event.kind is Kind.PRESS:
            return self._press()
        elif event.kind is Kind.RELEASE and event.button == "left" and self.grip:
            self._move()
            if window.holds(event.at):
                self._release(self.grip)
            self.grip = None
            self.at = (-1, -1) if event.touch else self.at  # A lifted finger hovers over nothing.
            return True
        return False

    def _move(self) -> None:
        grip = self.grip
        if grip and not grip.dragging and math.dist(grip.start, self.at) > _DRAG_DISTANCE:
            grip.dragging = True
            if grip.cube is not None:
                self._builder.sound("pick")

    def _press(self) -> bool:
        cube, face = self.pointed_at()
        placed = {index for index, one in enumerate(self._builder.board.cubes) if one.cell}
        self.selected = self.selected & placed if cube in self.selected else frozenset()
        self.grip = Grip(self.at, cube, face) if cube is not None or self.cell else None
        return self.grip is not None

    def _release(self, grip: Grip) -> None:
        builder = self._builder
        if lasso := self.lasso:
            cells = set(builder.camera.cells_in(lasso))
            cubes = enumerate(builder.board.cubes)
            self.selected = frozenset(index for index, cube in cubes if cube.cell in cells)
        elif grip.cube is not None and grip.dragging and not self._slipped(grip):
            self._drop(grip.cube, grip.face)
        elif grip.cube is not None:
            self._click(grip.cube, grip.face)
        elif self.cell == builder.cursor:
            builder.switch_direction()
        elif self.cell:
            self._start_at(self.cell)

    def _start_at(self, cell: Cell) -> None:
        """A cell that follows a cube in only one direction is taken to carry a word on that way."""
        builder = self._builder
        builder.steer_to(cell)
        ways = [way for way in (ACROSS, DOWN) if step(cell, way, -1) in builder.board.grid]
        if len(ways) == 1:
            builder.direction = ways[0]

    def _slipped(self, grip: Grip) -> bool:
        """A hurried click in the tray moves a little, but is no drag."""
        in_tray = self._builder.layout.slot_at(grip.start) == grip.cube
        return in_tray and not self.cell and math.dist(grip.start, self.at) < 3 * _DRAG_DISTANCE

    def _click(self, index: int, face: str | None) -> None:
        builder, cell = self._builder, self._builder.board.cubes[index].cell
        if face and builder.faces_of(index) is Faces.REROLL:
            builder.change_face(index)
        elif cell is None:
            if not self._speller.fill_gap(index, face or builder.board.cubes[index].top):
                builder.place(index, face)
        elif face:
            builder.play(Turn(builder.seat, index, face))
        else:
            self._speller.cross_at(cell)

    def _drop(self, index: int, face: str | None) -> None:
        builder, cubes, to = self._builder, tuple(sorted(self.carried)), self.cell
        came_from = builder.board.cubes[index].cell
        if to is None:
            builder.play(TakeBack(builder.seat, cubes))
            self.selected = frozenset()
        elif len(cubes) > 1 and came_from:
            builder.play(Shift(builder.seat, cubes, step(to, came_from, -1)))
        else:
            builder.place(index, face if builder.faces_of(index) is Faces.TURN else None, to)
