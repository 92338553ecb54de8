from dataclasses import replace

import pygame
import pytest

from game.rules.duel import DOWN, to_rows
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.menus.pause import Pause
from game.ui.colours import YELLOW
from tests.rules.duel.rounds import GOOD, MISSPELT
from tools.duel_players import face_point


@pytest.fixture
def table(sit):
    return sit()


@pytest.fixture
def builder(table):
    return table.builders[0]


def cell(builder, x, y):
    return builder.camera.box_of((x, y)).centre


def rows(builder):
    return " ".join(to_rows(builder.board.grid))


def tap(driver, at, **how):
    driver.down(at, **how)
    driver.up(at, **how)
    driver.settle()


def spell(driver, builder, *cubes):
    for cube in cubes:
        tap(driver, face_point(builder, cube))


def pick_up(driver, builder):
    driver.down(face_point(builder, 0))
    driver.move(cell(builder, 1, 1))
    driver.wait()


def test_a_cube_or_one_of_its_small_faces_is_dragged_to_a_cell(driver, builder):
    driver.drag(face_point(builder, 0), cell(builder, 1, 1))
    driver.drag(face_point(builder, 1, "x"), cell(builder, 2, 1))
    assert builder.board.grid == {(1, 1): "b", (2, 1): "x"}


def test_clicked_faces_land_at_the_cursor_which_jumps_over_cubes(driver, builder):
    driver.drag(face_point(builder, 1), cell(builder, 2, 1))
    for _ in range(2):
        tap(driver, cell(builder, 2, 0))
    assert builder.direction == DOWN
    tap(driver, face_point(builder, 0, "z"))
    spell(driver, builder, 2)
    assert builder.board.grid == {(2, 0): "z", (2, 1): "a", (2, 2): "n"}


def test_a_double_click_places_one_cube(driver, builder):
    for _ in range(2):
        driver.down(face_point(builder, 0))
        driver.up(face_point(builder, 0))
    driver.wait()
    assert rows(builder) == "b"


def test_a_drop_on_a_cube_swaps_and_a_drop_off_the_board_takes_back(driver, builder):
    spell(driver, builder, 0, 1, 2)
    driver.drag(cell(builder, 0, 0), cell(builder, 2, 0))
    assert rows(builder) == "nab"
    driver.drag(cell(builder, 0, 0), builder.layout.prompt.centre)
    assert rows(builder) == "ab"


def test_the_wheel_and_the_right_button_turn_a_cube(driver, builder):
    spell(driver, builder, 0)
    tap(driver, cell(builder, 0, 0), button=pygame.BUTTON_RIGHT)
    assert rows(builder) == "q"
    driver.post(pygame.MOUSEWHEEL, y=1)
    driver.wait()
    assert rows(builder) == "b"


def test_a_placed_cube_shows_its_faces_to_a_tap_and_turns_to_the_one_tapped(driver, builder):
    tap(driver, face_point(builder, 0), touch=True)
    tap(driver, cell(builder, 0, 0), touch=True)
    tap(driver, face_point(builder, 0, "k"), touch=True)
    assert rows(builder) == "k"


def test_a_box_selects_cubes_that_then_move_together(driver, builder):
    spell(driver, builder, 0, 1, 2)
    driver.drag(cell(builder, -1, -1), cell(builder, 1, 1))
    driver.drag(cell(builder, 1, 0), cell(builder, 2, 1))
    assert rows(builder) == ".n ba"


def test_undo_and_clear(driver, builder):
    spell(driver, builder, 0, 1, 2)
    driver.click(("tool", 0, "undo"))
    assert (rows(builder), builder.cursor) == ("ba", (2, 0))
    driver.click(("tool", 0, "clear"))
    assert rows(builder) == ""


def test_the_pointer_cannot_touch_the_other_seat(driver, table):
    theirs = table.builders[1]
    driver.press("b")
    before = theirs.board.cubes
    driver.drag(face_point(theirs, 1), cell(theirs, 1, 1))
    driver.drag(cell(theirs, 0, 0), cell(theirs, 3, 0))
    for tool in theirs.layout.tools.columns(6):
        driver.click(tool)
    assert (theirs.board.cubes, theirs.remark, theirs.board.wants_deal) == (before, None, False)


def test_a_release_outside_the_window_returns_the_cube(driver, table, builder):
    spell(driver, builder, 0)
    driver.drag(cell(builder, 0, 0), (-40, 300))
    assert (rows(builder), table.race.seats[0].pointer.grip) == ("b", None)


@pytest.mark.parametrize("interruption", [pygame.WINDOWFOCUSLOST, pygame.K_ESCAPE])
def test_a_pause_or_lost_focus_mid_drag_makes_no_move(driver, table, builder, interruption):
    pick_up(driver, builder)
    assert table.race.seats[0].pointer.carried == {0}
    driver.key("escape") if interruption == pygame.K_ESCAPE else driver.post(interruption)
    driver.wait(0.5)
    assert isinstance(driver.app.scene, Pause)
    driver.click("Resume")
    driver.until(lambda: table.racing)
    driver.up(cell(builder, 1, 1))
    driver.wait()
    assert (rows(builder), table.race.seats[0].pointer.grip) == ("", None)


def test_a_round_that_ends_mid_drag_makes_no_move(driver, table, builder, type_grid):
    type_grid(table.builders[1])
    pick_up(driver, builder)
    driver.key("return")
    driver.up(cell(builder, 1, 1))
    driver.until(lambda: isinstance(driver.app.scene, RoundResultScreen))
    assert (rows(builder), table.race.seats[0].pointer.grip) == ("", None)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450), (900, 1200), (2560, 700)])
@pytest.mark.parametrize("turn", ["", "click"])
def test_a_twelve_letter_word_stays_in_reach_either_way(driver, builder, size, turn):
    if turn:
        driver.click(("tool", 0, "direction"))
    spell(driver, builder, *range(12))
    driver.resize(size)
    driver.settle()
    well = builder.layout.well
    for x, y in (*builder.board.grid, builder.cursor):
        box = builder.camera.box_of((x, y))
        assert well.holds((box.x, box.y)) and well.holds((box.right, box.bottom))
    driver.drag(cell(builder, *max(builder.board.grid)), builder.layout.prompt.centre)
    assert builder.loose == [11]


def test_a_placed_cubes_faces_never_take_a_click_meant_for_a_cell(driver, builder):
    driver.drag(face_point(builder, 0), cell(builder, 0, 0))
    driver.drag(face_point(builder, 1), cell(builder, 0, 1))
    assert builder.direction == DOWN
    tap(driver, cell(builder, 0, 1))
    tap(driver, cell(builder, 0, 2))
    assert (rows(builder), builder.cursor) == ("b a", (0, 2))
    tap(driver, cell(builder, 0, 1))
    tap(driver, face_point(builder, 1, "x"))
    assert rows(builder) == "b x"


def test_a_click_that_slips_is_still_a_click(driver, builder):
    x, y = face_point(builder, 0)
    driver.drag((x, y), (x + 9, y + 4))
    assert rows(builder) == "b"


def test_the_strip_spells_crosses_and_dims_what_the_hand_cannot_make(driver, sit):
    table = sit(seats=("mouse", "computer:easy"))
    builder, speller = table.builders[0], table.race.seats[0].speller

    def pick(letters):
        for letter in letters:
            tap(driver, builder.layout.strip[ord(letter) - ord("a")].centre)

    assert "b" in speller.letters
    pick("ban")
    tap(driver, cell(builder, 1, 0))
    pick("jazz")
    assert rows(builder) == ".j. ban .z. .z."
    assert "b" not in speller.letters
    pick("b")
    assert ("no B to spare" in driver.text, len(builder.board.grid)) == (True, 6)


def test_with_fixed_faces_the_tray_shows_twelve_letters_and_can_be_shuffled(driver, sit):
    builder = sit(mode="as-rolled").builders[0]

    def tray():
        slots = sorted(builder.layout.slots)
        return [
            one.text for slot in slots for one in driver.app.writings if slot.holds(one.box.centre)
        ]

    before = tray()
    driver.click(("tool", 0, "roll"))
    driver.settle()
    assert sorted(before) == sorted(tray()) == sorted("BANANAIERSDT")
    assert tray() != before


@pytest.mark.parametrize(("grid", "lit"), [(GOOD, True), (MISSPELT, False)])
def test_bananas_lights_up_only_for_a_grid_that_is_not_marked_wrong(
    driver, sit, type_grid, grid, lit
):
    table = sit(GOOD, grid)
    builder, (first, second) = table.builders[1], table.live.players
    table.live.sitting.players = first, replace(second, mark_words=True)
    type_grid(builder, grid)
    driver.settle()
    tools = builder.layout.tools
    assert (driver.app.window.surface.get_at((tools.right - 12, tools.y + 20))[:3] == YELLOW) == lit


class TestTwoFingers:
    @pytest.fixture
    def finger(self, driver):
        def send(kind, number, at):
            driver.post(kind, touch_id=1, finger_id=number, x=at[0] / 1280, y=at[1] / 720)
            if number == 1:  # SDL also reports the first finger as a mouse.
                echo = {pygame.FINGERDOWN: driver.down, pygame.FINGERUP: driver.up}
                echo.get(kind, driver.move)(at, touch=True)
            driver.wait()

        return send

    def test_both_drag_at_once_and_each_keeps_to_its_side(self, sit, finger):
        left, right = sit(seats=("mouse", "touch")).builders
        finger(pygame.FINGERDOWN, 1, face_point(left, 0))
        finger(pygame.FINGERDOWN, 2, face_point(right, 2))
        finger(pygame.FINGERDOWN, 3, face_point(right, 5))
        finger(pygame.FINGERMOTION, 1, cell(right, 3, 1))
        finger(pygame.FINGERMOTION, 2, cell(right, 1, 1))
        finger(pygame.FINGERUP, 3, cell(right, 2, 2))
        finger(pygame.FINGERMOTION, 1, cell(left, 2, 0))
        finger(pygame.FINGERUP, 2, cell(right, 1, 1))
        finger(pygame.FINGERUP, 1, cell(left, 2, 0))
        assert (left.board.grid, right.board.grid) == ({(2, 0): "b"}, {(1, 1): "n"})
        finger(pygame.FINGERDOWN, 1, face_point(left, 1))
        finger(pygame.FINGERUP, 1, cell(right, 4, 1))
        assert (len(left.board.grid), len(right.board.grid)) == (1, 1)

    def test_pause_works_while_a_palm_rests_on_the_screen(self, driver, sit, finger):
        left, _ = sit(seats=("touch", "touch")).builders
        finger(pygame.FINGERDOWN, 1, cell(left, 3, 3))
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            finger(kind, 2, driver.find("corner"))
        assert isinstance(driver.app.scene, Pause)

    def test_a_second_finger_presses_a_button_while_the_first_drags(self, driver, sit, finger):
        left, right = sit(seats=("touch", "touch")).builders
        finger(pygame.FINGERDOWN, 1, face_point(left, 0))
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            finger(kind, 2, driver.find(("tool", 1, "direction")))
        finger(pygame.FINGERUP, 1, cell(left, 1, 1))
        assert (left.board.grid, right.direction) == ({(1, 1): "b"}, DOWN)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            finger(kind, 1, driver.find("corner"))
        assert [type(scene) for scene in driver.app.scenes[2:]] == [Pause]
