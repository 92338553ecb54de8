"""Draws one seat's side of the table: the board, and on it the pencil's marks and the cursor."""

import math

from game.rules.duel import ACROSS
from game.scenes.common.furniture import draw_frame
from game.scenes.duel.drawing.camera import cell_box
from game.scenes.duel.drawing.layout import Layout
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.table import cubes, tray_view
from game.ui import Box, Canvas, Face, Style
from game.ui.colours import CREAM, FELT, INK, MIST, RAISED, YELLOW, mix

_DOT = 4


def draw_furniture(canvas: Canvas, layout: Layout) -> None:
    draw_frame(canvas, layout.frame)
    tray_view.draw_rack(canvas, layout)


def draw_side(canvas: Canvas, seat: SeatInputs, face_up: bool) -> None:
    builder = seat.builder
    tray_view.draw_alphabet(canvas, seat, live=face_up and builder.is_active)
    if not face_up:
        cubes.draw_face_down(canvas, builder)
        return
    with canvas.clipped(builder.layout.well.inset(2)):
        _draw_dots(canvas, builder)
        _draw_pencil(canvas, builder)
    tray_view.draw_faces(canvas, seat)
    cubes.draw_cubes(canvas, seat)
    if builder.is_active:
        _draw_cursor(canvas, builder)
        if seat.keys is seat.keyboard:
            cubes.draw_keys(canvas, builder)


def _draw_dots(canvas: Canvas, builder: Builder) -> None:
    """A dot marks the middle of each cell. Each row is one thin sprite, which is quick to move."""
    well, origin, pitch = builder.layout.well, builder.camera.origin, builder.camera.aim.w
    columns, rows = (math.ceil(length / pitch) + 1 for length in (well.w, well.h))
    left, top = well.x - (well.x - origin.x) % pitch, well.y - (well.y - origin.y) % pitch
    for row in Box(left, top, columns * pitch, rows * pitch).rows(rows):
        canvas.sprite(row.middle(h=_DOT + 2), _paint_dots, columns)


def _paint_dots(canvas: Canvas, columns: int) -> None:
    colour = MIST if canvas.look.high_contrast else mix(FELT, MIST, 0.28)
    for cell in canvas.area.columns(columns):
        canvas.disc(cell.centre, _DOT / 2, colour)


def _draw_pencil(canvas: Canvas, builder: Builder) -> None:
    pitch, grid = builder.camera.aim.w, builder.board.grid
    for cell, letter in builder.pencil.marks.items():
        if cell not in grid:
            box = builder.camera.box_of(cell).scaled(cubes.CUBE)
            canvas.box(box, RAISED, pitch * 0.2)
            canvas.text(letter.upper() or "?", box, Style(Face.BOLD, pitch * 0.5, False), CREAM)


def _draw_cursor(canvas: Canvas, builder: Builder) -> None:
    cursor, way = builder.cursor, builder.direction
    cell = cell_box(builder.camera.aim, cursor)
    box = canvas.motion.follow((builder, "cursor"), cell, speed=28)
    canvas.box(box.inset(-1), YELLOW, cell.w * 0.22, line=3)
    arrow = Box.around(box.centre, cell.w * 0.4)
    if cursor in builder.board.grid or cursor in builder.pencil.marks:
        # The arrow moves to the cell's edge, to keep off the letter.
        arrow = arrow.scaled(0.7).moved(*(along * box.w / 2 for along in way))
        canvas.disc(arrow.centre, arrow.w * 0.55, INK)
    canvas.icon("right" if way == ACROSS else "down", arrow, YELLOW)
