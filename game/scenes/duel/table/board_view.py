"""Draws one seat's board and cubes."""

import math
from collections.abc import Sequence
from string import ascii_lowercase

from game.rules.duel import ACROSS, Cell, Faces, Grid, step
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.camera import cell_box
from game.scenes.duel.drawing.layout import resting_place
from game.scenes.duel.drawing.pieces import Tone
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.table.cubes import CARRIED, CUBE, Cubes, draw_cubes, draw_keys
from game.ui import Box, Canvas, Face, Style
from game.ui.colours import CREAM, FELT, INK, MIST, RAISED, YELLOW, mix
from game.ui.keyboard import top_row_caps
from game.ui.motion import ease_out

_CELL_EDGE = mix(RAISED, MIST, 0.1)


def draw_board(canvas: Canvas, seat: SeatInputs, shown: bool) -> "BoardView | None":
    if seat.builder.layout.strip:
        _draw_strip(canvas, seat, shown and seat.builder.is_active)
    if not shown:
        builder, layout = seat.builder, seat.builder.layout
        fresh = not builder.board.ms
        _draw_face_down(canvas, layout.well, layout.slots, builder, builder.seat, fresh)
        return None
    board = BoardView(canvas, seat)
    board.draw(top_row_caps() if seat.builder.is_active and seat.keys is seat.keyboard else ())
    return board


def _draw_strip(canvas: Canvas, seat: SeatInputs, live: bool) -> None:
    """The alphabet, with all that the hand can no longer make dimmed."""
    strip = seat.builder.layout.strip
    letters = seat.speller.letters if live else ""
    for letter, place in zip(ascii_lowercase, strip, strict=True):
        pieces.strip_letter(canvas, place, letter, letter in letters)
    pointed = (
        seat.pad.letter if seat.keys is seat.pad else seat.builder.layout.letter_at(seat.pointer.at)
    )
    if live and pointed:
        canvas.box(strip[ascii_lowercase.index(pointed)].inset(-2), YELLOW, 9, line=4)


def _draw_face_down(
    canvas: Canvas, well: Box, slots: Sequence[Box], owner: object, seat: int, fresh: bool
) -> None:
    """Nothing of the letters or the grid shows. `fresh` cubes tumble in from the middle."""
    mixed = canvas.motion.progress(("mixed", owner), 1.1) if fresh else 1
    x, y = canvas.area.centre[0], well.centre[1]
    for index, slot in enumerate(slots):
        dealt = (
            canvas.motion.progress(("dealt", owner, index), 0.55, 0.5 + 0.05 * index)
            if fresh
            else 1
        )
        box, swirl = resting_place(slot), index * 2.4 + seat + 7 * mixed
        if dealt < 1:
            reach = 0.4 * box.w * math.sqrt(index + 1)
            heap = Box.around((x + reach * math.cos(swirl), y + reach * math.sin(swirl)), box.w)
            box = heap.towards(box, ease_out(dealt))
        angle = (1 - dealt) * math.degrees(swirl) % 360
        pieces.tumbling(canvas, canvas.motion.put((owner, index), box), angle)


class BoardView:
    """One frame's drawing of a seat's cubes."""

    def __init__(self, canvas: Canvas, seat: SeatInputs) -> None:
        builder, pointer = seat.builder, seat.pointer
        self._canvas, self._builder, self._pointer = canvas, builder, pointer
        board, marks = builder.board, builder.pencil.marks
        self._grid = grid = board.grid
        self._marks = {cell: letter for cell, letter in marks.items() if cell not in grid}
        next_ = next(iter(builder.pencil.gaps), builder.cursor)
        self._cubes = Cubes(
            builder,
            board.cubes,
            builder.layout.slots,
            builder.live.state.setup.mode.faces,
            builder.camera.aim,
            builder.cursor if builder.is_active else None,
            seat.held,
            *((None, None) if pointer.grip else pointer.pointed_at()),
            pointer.carried,
            pointer.selected,
            [index for index, cube in enumerate(board.cubes) if cube.ready_at > board.ms],
            tones(builder),
            self._marks.get(next_, ""),
            builder.remark,
        )

    def draw(self, caps: Sequence[str] = ()) -> None:
        """`caps` are the cubes' keys."""
        canvas, builder, cubes = self._canvas, self._builder, self._cubes
        well, cursor = builder.layout.well, cubes.cursor
        _draw_cells(canvas, well, builder.camera.origin, cubes.aim.w, self._marks)
        draw_cubes(canvas, well, cubes)
        if cursor:
            covered = cursor in self._grid or cursor in self._marks
            _draw_cursor(canvas, cell_box(cubes.aim, cursor), builder, builder.direction, covered)
        draw_keys(canvas, well, cubes, caps)
        if cursor:
            self._draw_other_faces()

    def draw_carried(self) -> None:
        """Last of all, as it may pass over anything."""
        canvas, pointer, cubes = self._canvas, self._pointer, self._cubes.all
        if lasso := pointer.lasso:
            canvas.box(lasso, YELLOW, 4, line=2)
        if not pointer.grip or pointer.grip.cube is None or not pointer.carried:
            return
        pitch, held = self._cubes.aim.w, cubes[pointer.grip.cube].cell or (0, 0)
        turns = self._builder.faces_of(pointer.grip.cube) is Faces.TURN
        face = pointer.grip.face if turns else None
        offsets = {index: step(cubes[index].cell or (0, 0), held, -1) for index in pointer.carried}
        under = pointer.cell
        for offset in offsets.values() if under else ():
            target = self._builder.camera.box_of(step(under or (0, 0), offset))
            canvas.box(target, YELLOW, pitch * 0.22, line=3)
        origin = Box.around(pointer.at, pitch * CARRIED).moved(0, -5)
        for offset in offsets.values():
            canvas.shadow(cell_box(origin, offset), 10, 12)
        for index, offset in offsets.items():
            box = canvas.motion.put((self._builder, index), cell_box(origin, offset))
            pieces.cube(canvas, box, face or cubes[index].top, pinned=cubes[index].pinned)

    def _draw_other_faces(self) -> None:
        canvas, builder, pointer = self._canvas, self._builder, self._pointer
        pointed, face = self._cubes.pointed, self._cubes.pointed_face
        index = pointer.opened if pointer.opened is not None or not pointer.cell else pointed
        chips = {} if index is None or pointer.carried else pointer.face_chips(index)
        if index is None or not chips or builder.faces_of(index) is Faces.FIXED:
            return
        first, *_, last = chips.values()
        strip = Box(first.x, first.y, last.right - first.x, first.h)
        canvas.box(strip.inset(-2), INK, 9)
        for letter, box in chips.items():
            choosable = index == pointer.opened and builder.faces_of(index) is Faces.TURN
            pieces.face(canvas, box.inset(2), letter, choosable, lit=letter == face)


def _draw_cells(canvas: Canvas, well: Box, origin: Box, pitch: float, marks: Grid) -> None:
    columns, rows = (math.ceil(length / pitch) + 1 for length in (well.w, well.h))

    corner = (well.x - (well.x - origin.x) % pitch, well.y - (well.y - origin.y) % pitch)
    with canvas.clipped(well.inset(4)):
        for row in Box(*corner, columns * pitch, rows * pitch).rows(rows):
            canvas.sprite(row, _paint_cells, columns)
        for cell, letter in marks.items():
            box = cell_box(origin, cell).scaled(CUBE)
            canvas.box(box, RAISED, pitch * 0.2)
            canvas.text(letter.upper() or "?", box, Style(Face.BOLD, pitch * 0.5, False), CREAM)


def _paint_cells(canvas: Canvas, columns: int) -> None:
    for cell in canvas.area.columns(columns):
        canvas.box(cell.inset(cell.w * 0.04), FELT, cell.w * 0.16)
        if canvas.look.high_contrast:
            canvas.box(cell.inset(cell.w * 0.04), _CELL_EDGE, cell.w * 0.16, line=1)


def _draw_cursor(canvas: Canvas, cell: Box, owner: object, way: Cell, covered: bool) -> None:
    box = canvas.motion.follow((owner, "cursor"), cell, speed=28)
    canvas.box(box.inset(-1), YELLOW, cell.w * 0.22, line=3)
    mark = Box.around(box.centre, cell.w * 0.4)
    if covered:
        mark = mark.scaled(0.75).moved(*(along * box.w * 0.52 for along in way))
        canvas.disc(mark.centre, mark.w * 0.55, INK)
    canvas.icon("right" if way == ACROSS else "down", mark, YELLOW)


def tones(builder: Builder) -> dict[int, Tone]:
    """Each marked cube's, from the "mark my words" assist and the last remark."""
    marks = pieces.tones_of(builder.verdict, Tone.GOOD) if builder.player.mark_words else {}
    cubes = enumerate(builder.board.cubes if marks else ())
    own = {index: marks[cube.cell] for index, cube in cubes if cube.cell and cube.cell in marks}
    return own | dict.fromkeys(builder.remark.cubes if builder.remark else (), Tone.BAD)
