from dataclasses import replace

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules.duel import Contest, to_rows, words_in
from game.scenes.common.key_bindings import rebound
from game.scenes.duel.drawing.pieces import Tone
from game.scenes.duel.table.cubes import tones
from game.scenes.menus.pause import Pause
from tests.rules.duel.rounds import MISSPELT


def rows(builder):
    return " ".join(to_rows(builder.board.grid))


@pytest.fixture
def builder(sit):
    return sit().builders[1]


class TestKeyboard:
    def test_a_letter_takes_a_cube_with_it_on_top(self, driver, builder):
        driver.press(*"bird")
        assert rows(builder) == "bird"

    def test_a_cubes_key_and_then_a_letter_places_that_face(self, driver, builder):
        driver.press(3, "z")
        assert (rows(builder), builder.board.cubes[3].cell) == ("z", (0, 0))

    def test_a_letter_on_a_side_leaves_a_gap_that_a_cubes_key_fills(self, driver, builder):
        driver.press(*"bzn")
        assert (rows(builder), builder.pencil.gaps) == ("b.n", {(1, 0): "z"})
        assert "The Z needs a cube: press 2, 4, 5 or 6." in driver.text
        driver.press(3, "m")
        assert (rows(builder), "Your cubes have no M" in driver.text) == ("bzn", True)
        driver.press("backspace", "a")
        assert (rows(builder), builder.pencil.gaps) == ("bzna", {})

    def test_the_key_again_turns_the_cube(self, driver, builder):
        driver.press(0, 0, 0)
        assert builder.board.cubes[0].top == "j"

    @pytest.mark.parametrize(
        ("word", "grid"),
        [
            ("sand", ".s. ban .n. .d."),
            ("aid", "ban .i. .d."),
            ("strain", ".s. .t. .r. ban .i. .n."),
        ],
    )
    def test_a_placed_cubes_key_starts_a_word_across_it(self, driver, builder, word, grid):
        driver.press(*"ban", 1, *word)
        assert rows(builder) == grid

    def test_a_word_crosses_one_that_still_has_a_gap(self, driver, builder):
        driver.press(*"bzn", 0, *"ab")
        assert (rows(builder), builder.pencil.gaps) == ("a.. b.n", {(1, 0): "z"})

    def test_backspace_takes_back_the_last_cube_and_not_the_one_that_it_crossed(
        self, driver, builder
    ):
        driver.press(*"ban", "left", "left", "up", "space", "s", "backspace")
        assert (rows(builder), builder.cursor) == ("ban", (1, -1))

    def test_shift_and_arrows_move_a_word(self, driver, builder):
        driver.press(*"ba", "down", *"ne", "shift+left", "shift+left")
        assert rows(builder) == "ba ne"

    def test_a_held_key_acts_once_but_an_arrow_repeats(self, driver, builder):
        driver.press(*"bird")
        driver.key("backspace", [pygame.KEYDOWN])
        driver.wait(1, step=0.05)
        assert rows(builder) == "bir"
        driver.key("down", [pygame.KEYDOWN])
        driver.wait(1, step=0.05)
        assert builder.cursor[1] > 3

    def test_undo_brings_the_cursor_back_each_time(self, driver, builder):
        driver.press(*"ban", "ctrl+z", "ctrl+z", "i")
        assert rows(builder) == "bi"

    def test_typing_goes_on_after_a_placed_cube_is_turned(self, driver, builder):
        driver.press("b", 0, 0, 0, "right", "a")
        assert rows(builder) == "ja"
        driver.press(0, "backspace")
        assert rows(builder) == "a"

    def test_alone_a_new_deal_asks_before_it_throws_work_away(self, driver, sit):
        builder = sit(seats=("both", "computer:easy")).builders[0]
        driver.press(*"ban", "ctrl+n", "return")
        driver.wait(3)
        assert (builder.dealt, rows(builder)) == (True, "ban")
        driver.press("ctrl+n")
        driver.click("Deal again")
        driver.until(lambda: not builder.dealt)

    def test_in_practice_a_refused_word_gets_a_suggestion(self, driver, sit, type_grid):
        table = sit(MISSPELT, seats=("both",), contest=Contest.PRACTICE)
        type_grid(table.builders[0], MISSPELT)
        driver.press("return")
        driver.until(lambda: "Did you mean" in driver.text, 2)

    def test_in_practice_a_refused_word_can_be_disputed(self, driver, sit, type_grid):
        table = sit(MISSPELT, seats=("both",), contest=Contest.PRACTICE)
        type_grid(table.builders[0], MISSPELT)
        for _ in range(2):
            driver.press("return", "tab", "return")
            driver.click("Accept once")
            driver.until(lambda: table.racing)
        driver.press("return")
        assert table.live.round.result.cards == (1, 0)

    def test_tab_reaches_the_buttons(self, driver, builder):
        driver.press("tab", "left", "left", "return")
        assert builder.board.wants_deal
        driver.click(("tool", 0, "deal"))
        driver.until(lambda: builder.live.state.deals == 2)
        assert builder.live.state.cards == (0, 0)

    def test_a_rebound_key_works_and_is_shown(self, driver, builder):
        driver.app.change_settings(keys=rebound(driver.app.settings, "clear", "home"))
        driver.press("b", "delete")
        assert rows(builder) == "b"
        driver.press("home")
        assert rows(builder) == ""
        assert "Home" in driver.text

    def test_alone_find_my_letters_is_on_and_the_mouse_works_too(self, driver, sit):
        builder = sit(seats=("keyboard", "computer:easy")).builders[0]
        driver.press(*"jazz")
        driver.click(("tool", 0, "undo"))
        assert rows(builder) == "jaz"

    def test_mark_my_words(self, sit, type_grid):
        builder = sit(MISSPELT, seats=("both",), contest=Contest.PRACTICE).builders[0]
        type_grid(builder, MISSPELT)
        assert tones(builder) == {}
        builder.live.sitting.players = (replace(builder.player, mark_words=True),)
        marked = tones(builder)
        assert (marked[1], marked[10]) == (Tone.GOOD, Tone.BAD)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([(), ("left",) * 5, (1,), (0,), (1, "up", "up"), (2, "space")]),
    st.text("banirdestzqmo", min_size=2, max_size=6),
    st.sampled_from(["classic", "as-rolled", "rollin"]),
    st.booleans(),
)
def test_typing_a_word_never_leaves_another(driver, sit, before, word, mode, alone):
    driver.app.go_home()
    builder = sit(
        mode=mode,
        seats=("both",) if alone else ("mouse", "keyboard"),
        contest=Contest.PRACTICE if alone else Contest.RACE,
    ).builders[-1]
    for key in (*"banan", *before, *word):
        driver.key(key)
    driver.wait()
    written = builder.board.grid | builder.pencil.gaps
    assert any(word in run.text for run in words_in(written))


def test_the_computer_keeps_a_deal_that_it_is_winning_and_one_can_concede(driver, sit):
    table = sit(seats=("both", "computer:expert"))
    driver.until(lambda: len(table.builders[1].board.grid) > 1)
    for key in (*"bdnrs", "ctrl+n"):  # A heap of cubes is no lead.
        driver.key(key)
    driver.wait()
    assert "Owl is ahead" in driver.text
    driver.click(("tool", 0, "concede"))
    assert table.live.round.result.cards == (0, 1)


class TestPad:
    def test_it_spells_on_the_strip_of_the_alphabet(self, sit, plug_pad):
        pad = plug_pad()
        builder = sit(seats=("pad", "computer:easy")).builders[0]
        pad.press("rt", "a", "lt", "a", "rb", "a")
        assert rows(builder) == "bak"

    def test_it_chooses_turns_places_picks_up_and_takes_back(self, sit, plug_pad):
        pad = plug_pad()
        builder = sit(seats=("mouse", "pad")).builders[1]
        pad.press("a", "rb", "a", "rt", "lt", "a")
        assert rows(builder) == "bqn"
        pad.press("left", "a", "left", "left", "a")
        assert rows(builder) == "nqb"
        pad.press("left", "b")
        assert rows(builder) == "nq"
        pad.press("ls")
        assert rows(builder) == "nqb"
        pad.press("back", "a")
        assert rows(builder) == ""

    def test_each_of_two_pads_has_its_own_cubes(self, sit, plug_pad):
        first, second = plug_pad(), plug_pad()
        table = sit(seats=("pad", "pad"))
        second.press("a", "a")
        first.press("a")
        assert [rows(builder) for builder in table.builders] == ["b", "ba"]

    def test_pulling_a_pad_pauses_and_each_player_keeps_their_seat(self, driver, sit, plug_pad):
        first, second = plug_pad(), plug_pad()
        table = sit(seats=("pad", "pad"))
        first.unplug()
        driver.wait()
        assert isinstance(driver.app.scene, Pause)
        assert "No pad for Player 1" in driver.text
        first = plug_pad()
        second.press("start")
        driver.until(lambda: table.racing)
        first.press("a", "a")
        second.press("a")
        assert [rows(builder) for builder in table.builders] == ["ba", "b"]

    def test_a_match_can_go_on_without_its_pad(self, driver, sit, plug_pad):
        pad = plug_pad()
        table = sit(seats=("mouse", "pad"))
        pad.unplug()
        driver.wait()
        driver.click("Play without a pad")
        driver.until(lambda: table.racing)
        driver.press(1, "a")
        assert rows(table.builders[1]) == "a"


POINT = st.tuples(st.integers(-20, 700), st.integers(100, 730))
GESTURES = st.one_of(
    st.tuples(st.sampled_from(["down", "up", "move"]), POINT),
    st.tuples(st.just("key"), st.integers(0, 11) | st.sampled_from("banqzrt")),
    st.tuples(st.just("key"), st.sampled_from(["left", "down", "shift+left", "shift+up", "space"])),
    st.tuples(st.just("key"), st.sampled_from(["backspace", "ctrl+z", "delete"])),
    st.tuples(st.just("wait"), st.just(0.1)),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["classic", "rollin"]), st.lists(GESTURES, min_size=60, max_size=90))
def test_no_input_loses_or_doubles_a_cube(driver, sit, mode, gestures):
    driver.app.go_home()
    table = sit(mode=mode, seats=("both", "computer:easy"))
    builder = table.builders[0]
    dealt = [cube.faces for cube in builder.board.cubes]
    for gesture, argument in gestures:
        getattr(driver, gesture)(argument)
    driver.up((-1, -1))
    driver.wait(1)
    assert [cube.faces for cube in builder.board.cubes] == dealt
    assert len(builder.board.grid) + len(builder.loose) == 12
    assert not table.race.seats[0].pointer.carried
