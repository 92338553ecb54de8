"""Draws a seat's cubes, in the tray and on the board. A cube that rests costs next to nothing."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.rules.duel import ROLL_MS, Cell, Cube, Faces
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.camera import GLIDE, cell_box
from game.scenes.duel.drawing.layout import face_places, other_faces, resting_place
from game.scenes.duel.drawing.pieces import Tone
from game.scenes.duel.model.builder import Remark
from game.ui import Box, Canvas
from game.ui.colours import YELLOW
from game.ui.motion import arch, ease_out
from game.ui.widgets import keycap

CUBE, CARRIED = 0.94, 1.08
"""A cube's share of its cell: lying in it, and in the hand."""


class Cubes(NamedTuple):
    """All that their picture depends on."""

    owner: object
    """Tells this seat's motion from the other's."""
    all: Sequence[Cube]
    slots: Sequence[Box]
    faces: Faces
    aim: Box
    cursor: Cell | None
    """None unless a person may build here now."""
    held: int | None
    pointed: int | None
    pointed_face: str | None
    carried: Collection[int]
    selected: Collection[int]
    rolling: Collection[int]
    tones: Mapping[int, Tone]
    pencilled: str
    """The faint letter that is to be placed next."""
    remark: Remark | None


class _Pose(NamedTuple):
    cell_origin: Box | None
    bare: bool
    lift: float
    rolling: bool
    tone: Tone
    ringed: bool
    shaken_by: Remark | None


def draw_cubes(canvas: Canvas, _well: Box, cubes: Cubes) -> None:
    active, held, remark = cubes.cursor is not None, cubes.held, cubes.remark
    on_top = any(cube.cell is None and cube.top == cubes.pencilled for cube in cubes.all)
    wanted, fixed, plain = cubes.pencilled * (not on_top), Faces.FIXED, Tone.PLAIN
    shown = [
        (index, cube, slot, fixed if cube.pinned else cubes.faces)
        for index, (cube, slot) in enumerate(zip(cubes.all, cubes.slots, strict=True))
        if index not in cubes.carried
    ]
    for index, cube, slot, faces in shown:
        in_hand = active and index == held
        if cube.cell is None or in_hand or cube.cell == cubes.cursor:
            under = (cubes.pointed_face or "") if index == cubes.pointed else ""
            ringed = in_hand or (cube.cell is None and cube.top == cubes.pencilled)
            _draw_slot(canvas, slot, cube, faces, under, wanted, ringed)
    for index, cube, slot, faces in shown:
        lifted = index in (held, cubes.pointed) and not cubes.pointed_face
        pose = _Pose(
            cube.cell and cubes.aim,
            faces is fixed,
            (3 if active else 9) * lifted,
            index in cubes.rolling,
            cubes.tones.get(index, plain),
            active and cube.cell is not None and (index in cubes.selected or index == held),
            remark if remark and index in remark.cubes else None,
        )
        _draw_cube(canvas, slot, (cubes.owner, index), cube, pose)


def draw_keys(canvas: Canvas, _well: Box, cubes: Cubes, caps: Sequence[str]) -> None:
    for cube, slot, key in zip(cubes.all, cubes.slots, caps, strict=False):
        if cube.cell:  # Its key starts a word across it.
            x, y, side, _ = cell_box(cubes.aim, cube.cell)
            out = max(5, 16 - side / 4)  # A small cube's letter must stay clear.
            keycap(canvas, Box(x - out, y - out, 16, 16), key)
        elif not cube.pinned and cubes.faces is not Faces.FIXED:
            keycap(canvas, Box(slot.x - 4, slot.y - 4, 18, 18), key)


def _draw_slot(
    canvas: Canvas, slot: Box, cube: Cube, faces: Faces, under: str, wanted: str, ringed: bool
) -> None:
    """`under` is the small face under the pointer."""
    choosable = faces is Faces.TURN
    lit = [face for face in other_faces(cube) * choosable if face in under + wanted]
    if faces is not Faces.FIXED:
        pieces.small_faces(canvas, slot, cube, choosable, but="".join(lit))
        if cube.cell is not None:  # Its place in the tray shows its other faces.
            canvas.box(resting_place(slot), YELLOW, 11, line=2)
            pieces.face(canvas, resting_place(slot).inset(6), cube.top, choosable=False)
    if ringed:
        canvas.box(slot.inset(-2), YELLOW, 12, line=3)
    for letter in lit:
        place = face_places(slot, cube)[letter].inset(-3 if letter == under else 2)
        pieces.face(canvas, place, letter, lit=True)


def _draw_cube(canvas: Canvas, slot: Box, key: object, cube: Cube, pose: _Pose) -> None:
    motion = canvas.motion
    if cube.cell and pose.cell_origin:
        home = cell_box(pose.cell_origin, cube.cell).scaled(CUBE)
    else:
        home = resting_place(slot, pose.bare)
    box = motion.follow(key, home.moved(0, -pose.lift) if pose.lift else home, speed=GLIDE)
    if pose.rolling:
        rolled = motion.progress((key, cube.rolls), ROLL_MS / 1000)
        pieces.tumbling(canvas, home.moved(0, -14 * arch(rolled)), 360 * ease_out(rolled))
        return
    if (turned := motion.change((key, "top"), ord(cube.top), 0.12)) < 1:
        box = box.middle(h=box.h * (0.6 + 0.4 * turned))
    if pose.shaken_by:
        shaken = motion.progress((key, pose.shaken_by), 0.4)
        box = box.moved(5 * (1 - shaken) * math.sin(25 * shaken), 0)
    pieces.cube(canvas, box, cube.top, pose.tone, home.w, pinned=cube.pinned)
    if pose.ringed:
        canvas.box(box.inset(-1), YELLOW, box.w * 0.22, line=4)
