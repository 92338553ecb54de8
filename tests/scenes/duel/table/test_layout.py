"""The board is the stage: how big its cubes are, and that nothing covers a letter."""

from string import ascii_uppercase

import pygame
import pytest

from game.rules.duel import Contest, Place
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.layout import badge_place
from game.scenes.duel.table.cubes import CUBE
from game.ui import Box, Canvas, Look
from game.ui.cache import Caches
from game.ui.colours import INK
from game.ui.shapes import opaque
from game.ui.sketch import paint_all
from tools.duel_players import face_point

ALONE = {"seats": ("both",), "contest": Contest.PRACTICE}
AGAINST_THE_COMPUTER = {"seats": ("both", "computer:easy")}
TWO = {"seats": ("keyboard", "mouse")}
ACROSS, DOWN = [(x, 0) for x in range(12)], [(0, y) for y in range(12)]
NINE_ACROSS, NINE_DOWN = ACROSS[:9] + DOWN[1:4], DOWN[:9] + ACROSS[1:4]


def lay(driver, builder, cells):
    for cube, cell in enumerate(cells):
        builder.live.play(Place(builder.seat, cube, cell))
    builder.point_at(cells[-1])
    builder.point_at(builder.free_cell, after=cells[-1])
    driver.app.draw()


@pytest.mark.parametrize(("table", "least"), [(ALONE, 44), (AGAINST_THE_COMPUTER, 44), (TWO, 36)])
@pytest.mark.parametrize("cells", [NINE_ACROSS, NINE_DOWN, NINE_ACROSS[:9]])
def test_a_grid_within_nine_by_nine_has_big_cells(driver, sit, table, least, cells):
    builder = sit(**table).builders[0]
    lay(driver, builder, cells)
    assert builder.camera.aim.w >= least


@pytest.mark.parametrize("cells", [ACROSS, DOWN, ACROSS[:11]])
def test_no_connected_grid_goes_below_thirty_however_the_cursor_roams(driver, sit, cells):
    builder = sit(**TWO).builders[0]
    lay(driver, builder, cells)
    for arrow in ("right", "down", "left", "up"):
        for _ in range(18):
            driver.key(arrow)
            driver.wait()
            assert builder.camera.aim.w >= 30


def test_each_tray_stands_outside_a_board_that_has_the_windows_height(sit):
    left, right = (builder.layout for builder in sit(**TWO).builders)
    assert left.rack.right <= left.frame.x < right.frame.right <= right.rack.x
    assert left.frame.h == right.frame.h > 0.8 * 720


def ink_of(box, **cube):
    """The pixels that differ from those of a plain cube with a blank face."""

    def painted(letter=" ", **marks):
        canvas, surface = Canvas((99, 99), 1, Look(), Caches.for_window((99, 99))), opaque((99, 99))
        pieces.cube(canvas, box, letter, **marks)
        paint_all(surface, canvas.strokes)
        return surface

    mask = pygame.mask.from_threshold(painted(**cube), INK, (130, 130, 130, 255))
    mask.erase(pygame.mask.from_threshold(painted(), INK, (130, 130, 130, 255)), (0, 0))
    return mask


@pytest.mark.parametrize("pitch", [30, 38, 48, 64])
def test_neither_a_key_nor_a_pin_touches_a_letter(driver, pitch):
    box = Box(17, 17, pitch, pitch).scaled(CUBE)
    covered = ink_of(box, pinned=True)
    assert covered.count()
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):  # Its own key, and those of its neighbours.
        badge = pygame.Rect(badge_place(box.moved(x * pitch, y * pitch)))
        covered.draw(pygame.Mask(badge.size, fill=True), badge.topleft)
    letters = {letter: ink_of(box, letter=letter) for letter in ascii_uppercase}
    assert all(mask.count() for mask in letters.values())
    assert [letter for letter, mask in letters.items() if mask.overlap(covered, (0, 0))] == []


def letters_in(driver, box):
    return [
        text for text, place, _ in driver.app.writings if box.holds(place.centre) and text.isalpha()
    ]


def test_with_find_my_letters_the_tray_shows_only_what_this_device_needs(driver, sit):
    builder = sit(**AGAINST_THE_COMPUTER).builders[0]
    assert len(letters_in(driver, builder.layout.rack)) == 12 + 26
    driver.move(face_point(builder, 0))
    driver.wait()
    faces = builder.board.cubes[0].faces
    assert letters_in(driver, builder.layout.hand_row) == [*faces[1:].upper()]
    driver.press("space")
    driver.move((640, 5))
    driver.settle()
    assert len(letters_in(driver, builder.layout.rack)) == 12
    driver.drag(face_point(builder, 0), builder.camera.box_of((1, 1)).centre)
    assert builder.board.grid == {(1, 1): faces[0]}


def test_the_first_players_grid_is_hidden_from_the_moment_that_she_finishes(driver, sit, type_grid):
    table = sit(seats=("both", "both"), contest=Contest.TURNS, mode="themed", theme="birds")
    driver.wait(1)
    driver.click("Ready")
    driver.until(lambda: table.racing)
    type_grid(table.builders[0])
    driver.key("return")
    seen = set()

    def second_is_building():
        canvas = Canvas((1280, 720), 1, Look(), Caches.for_window((1280, 720)))
        table.lay_out(canvas)
        table.draw(canvas)
        if not table.racing:
            seen.update(text for text, *_ in canvas.writings if len(text) == 1 and text.isalpha())
        if table.covered:
            driver.click("Ready")
        return table.racing

    driver.wait()
    driver.until(second_is_building)
    driver.wait()
    assert seen == set()
    assert (table.on_stage, letters_in(driver, table.builders[1].layout.well)) == ([1], [])


@pytest.mark.parametrize("reduced", [False, True])
def test_a_cube_lands_with_weight_unless_motion_is_reduced(driver, sit, reduced):
    builder = sit(**TWO).builders[0]
    driver.app.change_settings(reduced_motion=reduced)
    driver.key(builder.board.cubes[0].top)
    driver.wait(0.3, step=1 / 60)
    assert driver.app.scene.motion.moving != reduced
