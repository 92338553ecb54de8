"""The pieces that a round is likely to need, for painting during its countdown."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_lowercase

from game.rules.duel import Faces
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.camera import pitches
from game.scenes.duel.drawing.layout import resting_place
from game.scenes.duel.input.pointer import CHIP
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.table.countdown import expected_badges
from game.scenes.duel.table.cubes import CARRIED, CUBE
from game.ui import Box, Painter


def expected_pieces(builders: Sequence[Builder]) -> Iterator[Painter]:
    yield from expected_badges()
    for builder in builders:
        yield from _at_go(builder)
    for builder in builders:
        yield from _for_a_person(builder) if builder.is_active else ()


def _at_go(builder: Builder) -> Iterator[Painter]:
    for index, cube in enumerate(builder.board.cubes):
        slot, faces = builder.layout.slots[index], builder.faces_of(index)
        yield _cube(resting_place(slot, faces is Faces.FIXED).w, cube.top, cube.pinned)
        if cube.pinned:
            yield _cube(builder.camera.aim.w * CUBE, cube.top, pinned=True)
        if faces is not Faces.FIXED:
            yield partial(pieces.small_faces, slot=slot, one=cube, choosable=faces is Faces.TURN)


def _for_a_person(builder: Builder) -> Iterator[Painter]:
    letters = sorted({letter for cube in builder.board.cubes for letter in cube.options})
    zooms, chip = pitches(builder.layout.well)[:2], Box(0, 0, CHIP, CHIP).inset(2)
    for pitch in zooms:  # The first letter at each size is the slow one, as it opens a font.
        yield _cube(pitch * CARRIED, letters[0])
    for letter, place in zip(ascii_lowercase, builder.layout.strip, strict=False):
        for free in (True, False):
            yield partial(pieces.strip_letter, box=place, letter=letter, free=free)
    for letter in letters:
        yield from (_cube(pitch * CUBE, letter) for pitch in zooms)
        yield partial(pieces.face, box=chip, letter=letter, choosable=False)


def _cube(side: float, letter: str, pinned: bool = False) -> Painter:
    return partial(pieces.cube, box=Box(0, 0, side, side), letter=letter, pinned=pinned)
