"""Draws a seat's cubes wherever they are: being dealt, in the tray, on the board or in the hand."""

import math

from game.rules.duel import ROLL_MS, Cube, Faces, step
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.camera import GLIDE, cell_box
from game.scenes.duel.drawing.layout import badge_place, resting_place
from game.scenes.duel.drawing.pieces import Tone
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.ui import Box, Canvas, top_row_caps
from game.ui.colours import FELT, MIST, YELLOW, mix
from game.ui.motion import arch, ease_out
from game.ui.widgets import keycap

CUBE, _CARRIED = 0.94, 1.08
"""A cube's share of its cell: lying in it, and in the hand."""
_LANDING_SECONDS, _FLIGHT_SHARE = 0.36, 0.35
"""A placed cube glides for the first share of this time, and lands for the rest."""


def draw_face_down(canvas: Canvas, builder: Builder) -> None:
    """Nothing of the letters or the grid shows. Cubes that are just dealt tumble into the tray."""
    layout, motion, fresh = builder.layout, canvas.motion, not builder.board.ms
    mixed = motion.progress(("mixed", builder), 1.1) if fresh else 1
    x, y = layout.well.centre
    for index, slot in enumerate(layout.slots):
        dealt = motion.progress(("dealt", builder, index), 0.5, 0.3 + 0.04 * index) if fresh else 1
        box, swirl = resting_place(slot, bare=True), index * 2.4 + builder.seat + 7 * mixed
        if dealt < 1:
            reach = 0.4 * box.w * math.sqrt(index + 1)
            heap = Box.around((x + reach * math.cos(swirl), y + reach * math.sin(swirl)), box.w)
            box = heap.towards(box, ease_out(dealt))
        angle = (1 - dealt) * math.degrees(swirl) % 360
        pieces.tumbling(canvas, motion.put((builder, index), box), angle)


def draw_cubes(canvas: Canvas, seat: SeatInputs) -> None:
    builder = seat.builder
    marks, hops = tones(builder), _hops(canvas, builder)
    for index, cube in enumerate(builder.board.cubes):
        if index not in seat.pointer.carried:
            _draw_cube(canvas, seat, index, cube, marks.get(index, Tone.PLAIN), hops.get(index, 0))


def draw_keys(canvas: Canvas, builder: Builder) -> None:
    """A placed cube's key starts a word across it. A loose cube's chooses it, turns or rolls it."""
    for index, (cube, cap) in enumerate(zip(builder.board.cubes, top_row_caps(), strict=False)):
        if cube.cell or (builder.layout.tray.side_faces and not cube.pinned):
            keycap(canvas, badge_place(home_of(builder, index, cube)), cap)


def draw_carried(canvas: Canvas, seat: SeatInputs) -> None:
    """This is drawn last of all, as a cube that is being dragged may pass over anything."""
    builder, pointer, cubes = seat.builder, seat.pointer, seat.builder.board.cubes
    if lasso := pointer.lasso:
        canvas.box(lasso, YELLOW, 4, line=2)
    if not pointer.grip or pointer.grip.cube is None or not pointer.carried:
        return
    pitch, held = builder.camera.aim.w, cubes[pointer.grip.cube].cell or (0, 0)
    face = pointer.grip.face if builder.faces_of(pointer.grip.cube) is Faces.TURN else None
    offsets = {index: step(cubes[index].cell or (0, 0), held, -1) for index in pointer.carried}
    origin = Box.around(pointer.at, pitch * _CARRIED).moved(0, -5)
    for offset in offsets.values():
        if under := pointer.cell:
            canvas.box(builder.camera.box_of(step(under, offset)), YELLOW, pitch * 0.22, line=3)
        canvas.shadow(cell_box(origin, offset), 10, 12)
    for index, offset in offsets.items():
        box = canvas.motion.put((builder, index), cell_box(origin, offset))
        canvas.motion.change((builder, index, "cell"), math.inf, 0)  # The cube will land anew.
        pieces.cube(canvas, box, face or cubes[index].top, pinned=cubes[index].pinned)


def home_of(builder: Builder, index: int, cube: Cube) -> Box:
    """Where a cube comes to rest."""
    if cube.cell:
        return cell_box(builder.camera.aim, cube.cell).scaled(CUBE)
    return builder.layout.home_of(index, cube)


def tones(builder: Builder) -> dict[int, Tone]:
    """The tone of each cube that is marked, by the last remark or else by Mark my words."""
    if builder.remark and builder.remark.cubes:
        # No others are marked meanwhile, so that these stand out.
        return dict.fromkeys(builder.remark.cubes, Tone.BAD)
    marks = pieces.tones_of(builder.verdict, Tone.GOOD) if builder.player.mark_words else {}
    for word in builder.rare_words:
        marks |= {cell: Tone.RARE for cell in word.cells if marks[cell] is Tone.GOOD}
    cubes = enumerate(builder.board.cubes)
    return {index: marks[cube.cell] for index, cube in cubes if cube.cell and cube.cell in marks}


def _hops(canvas: Canvas, builder: Builder) -> dict[int, float]:
    """A wave runs along a word as it is marked good, and along each word of a winning grid."""
    result = builder.live.round.result
    won = result is not None and result.winner == builder.seat == result.caller
    if not (won or builder.player.mark_words):
        return {}
    bad = {each.word for each in builder.verdict.bad_words} | set(builder.rare_words)
    hops: dict[int, float] = {}
    for word in set(builder.verdict.words) - bad:
        for number, index in enumerate(builder.cubes_on(word.cells)):
            key = builder, word, won, number
            height = arch(canvas.motion.progress(key, 0.28, 0.2 + 0.045 * number))
            hops[index] = max(hops.get(index, 0), round(height, 3))
    return hops


def _draw_cube(
    canvas: Canvas, seat: SeatInputs, index: int, cube: Cube, tone: Tone, hop: float
) -> None:
    builder, motion, key = seat.builder, canvas.motion, (seat.builder, index)
    home = home_of(builder, index, cube)
    lift = 0
    if index == seat.held or (index, None) == seat.pointer.pointed_at():
        lift = 3 if builder.is_active else 9
    box = motion.follow(key, home.moved(0, -lift), speed=GLIDE).moved(0, -0.2 * home.h * hop)
    if builder.board.is_rolling(index):
        rolled = motion.progress((key, cube.rolls), ROLL_MS / 1000)
        pieces.tumbling(canvas, home.moved(0, -14 * arch(rolled)), 360 * ease_out(rolled))
        return
    if (turned := motion.change((key, "top"), ord(cube.top), 0.12)) < 1:
        box = box.middle(h=box.h * (0.6 + 0.4 * turned))
    placed = motion.change((*key, "cell"), hash(cube.cell), _LANDING_SECONDS)
    if cube.cell and _FLIGHT_SHARE < placed < 1:
        box = _land(canvas, box, (placed - _FLIGHT_SHARE) / (1 - _FLIGHT_SHARE))
    if builder.remark and index in builder.remark.cubes:
        shaken = motion.progress((key, builder.remark), 0.4)
        box = box.moved(5 * (1 - shaken) * math.sin(25 * shaken), 0)
    pieces.cube(canvas, box, cube.top, tone, home.w, pinned=cube.pinned)
    if builder.is_active and cube.cell and (index in seat.pointer.selected or index == seat.held):
        canvas.box(box.inset(-1), YELLOW, box.w * 0.22, line=4)


def _land(canvas: Canvas, box: Box, share: float) -> Box:
    """A ripple spreads over the felt. Returns the cube's box, squashed by the impact."""
    ripple = box.scaled(1 + 0.45 * ease_out(share))
    canvas.box(ripple, mix(MIST, canvas.colour(FELT), 0.3 + 0.7 * share), ripple.w * 0.25, line=2)
    squash = 0.12 * arch(share) * box.h
    return Box(box.x - squash / 3, box.y + squash, box.w + 2 * squash / 3, box.h - squash)
