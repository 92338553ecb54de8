"""Draws a seat's wooden tray: its slots, the cubes' other faces and the alphabet."""

from game.rules.duel import Cube, Faces
from game.scenes.common.furniture import draw_frame
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.layout import Layout, resting_place
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.ui import Canvas
from game.ui.colours import BLACK, DARK_WOOD, YELLOW, mix

_SOCKET = mix(DARK_WOOD, BLACK, 0.22)


def draw_rack(canvas: Canvas, layout: Layout) -> None:
    draw_frame(canvas, layout.rack, DARK_WOOD)
    for slot in layout.slots:
        canvas.box(slot if layout.tray.side_faces else resting_place(slot, bare=True), _SOCKET, 10)


def draw_faces(canvas: Canvas, seat: SeatInputs) -> None:
    """The other faces of the cubes that show them, and a ring on the cube to be placed next."""
    builder, in_hand = seat.builder, seat.in_hand
    for index, cube in enumerate(builder.board.cubes):
        if index in seat.pointer.carried:
            continue
        if index == in_hand or (cube.cell is None and builder.layout.tray.side_faces):
            _draw_other_faces(canvas, seat, index, cube)
        is_next = cube.top == builder.pencilled or (index == seat.held and builder.is_active)
        if cube.cell is None and is_next:
            slot, tray = builder.layout.slots[index], builder.layout.tray
            ring = slot if tray.side_faces else resting_place(slot, bare=True).inset(-3)
            canvas.box(ring.inset(-1), YELLOW, 13, line=3)


def draw_alphabet(canvas: Canvas, seat: SeatInputs, live: bool) -> None:
    """The letters that the hand can no longer make are dimmed, and so are all unless `live`."""
    layout = seat.builder.layout
    letters = seat.speller.letters if live else ""
    pointed = seat.pad.letter if seat.keys is seat.pad else layout.letter_at(seat.pointer.at)
    for letter, place in zip(layout.tray.strip, layout.strip, strict=False):
        free = letter in letters
        pieces.strip_letter(canvas, place, letter, free, free and letter == seat.builder.pencilled)
    if live and pointed and layout.strip:
        canvas.box(layout.strip[layout.tray.strip.index(pointed)].inset(-2), YELLOW, 9, line=4)


def _draw_other_faces(canvas: Canvas, seat: SeatInputs, index: int, cube: Cube) -> None:
    builder, layout = seat.builder, seat.builder.layout
    if builder.faces_of(index) is Faces.FIXED:
        return
    choosable = builder.faces_of(index) is Faces.TURN
    pointed, pointed_face = seat.pointer.pointed_at()
    for letter, place in layout.faces_of(index, cube).items():
        lit = (index, letter) == (pointed, pointed_face) or _is_wanted(builder, letter)
        pieces.face(canvas, place.inset(1.5), letter, choosable, lit)
    if cube.cell is not None and layout.tray.side_faces:  # Its top face is shown in its place.
        home = layout.home_of(index, cube)
        canvas.box(home, YELLOW, 11, line=2)
        pieces.face(canvas, home.inset(6), cube.top, choosable=False)


def _is_wanted(builder: Builder, letter: str) -> bool:
    """The letter is to be placed next, and no loose cube has it on top."""
    if letter != builder.pencilled:
        return False
    return all(builder.board.cubes[index].top != letter for index in builder.loose)
