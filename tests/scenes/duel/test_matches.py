"""Whole matches and rounds, in every mode, through input events."""

from datetime import date

import pygame
import pytest

from game.rules.duel import STUCK_AFTER_MS, Contest, Ending, Faces, Mode
from game.scenes.duel import modes
from game.scenes.duel.daily import boast, daily
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.replay import DuelReplay
from game.scenes.duel.result import RoundResult
from game.scenes.duel.set_up import DuelSetUp
from game.scenes.duel.winner import Winner
from game.scenes.games import play
from game.scenes.menus.pause import Pause
from game.words import enchant_works
from tests.rules.duel.rounds import BLUE_SHOE, GOOD, MISSPELT
from tools.duel_players import by_keyboard, by_pad, by_pointer, face_point, plan_for


def reach(driver, kind):
    driver.until(lambda: isinstance(driver.app.scene, kind))
    driver.wait(1)
    return driver.app.scene


def start(driver, *choices, seed=11):
    """From the title screen to Go."""
    for target in ("duel", *choices, "seed"):
        driver.click(target)
    driver.type(str(seed))
    driver.click("OK")
    driver.click("Start")
    return go(driver)


def go(driver):
    table = driver.app.scene
    driver.until(lambda: table.racing or table.covered)
    driver.wait()
    return table


def test_two_clicks_start_a_race_between_mouse_and_keyboard(driver):
    driver.click("duel")
    driver.click("Start")
    table = driver.app.scene
    driver.wait(1)
    hidden = driver.text
    driver.press("e", "a", 0, 0)
    go(driver)
    assert [player.seat for player in table.umpire.players] == ["mouse", "keyboard"]
    assert not table.sides[1].board.earlier
    top = table.sides[0].board.cubes[0].top.upper()
    assert top in driver.text.split(" | ")
    assert top not in hidden.split(" | ")


def test_a_whole_match_with_the_two_seats_events_interleaved(driver, act):
    driver.app.change_settings(reduced_motion=True)
    table = start(driver)
    for winner in [1, 0, 1] + [0] * 9:
        mouse, keyboard = table.sides
        act(
            by_pointer(driver, mouse, plan_for(mouse)),
            by_keyboard(driver, keyboard, plan_for(keyboard)),
        )
        driver.press("return") if winner else driver.click(("tool", 0, "bananas"))
        reach(driver, RoundResult)
        assert f"Player {winner + 1} takes the card" in driver.text
        driver.click("next")
        if driver.app.scene is table:
            go(driver)
    assert isinstance(driver.app.scene, Winner)
    assert "Player 1 wins!" in driver.text
    assert driver.app.profile.records.results[-1].scores == (10, 2)
    driver.click("Step through")
    assert isinstance(driver.app.scene, DuelReplay)
    driver.click("Next result")
    assert "Player 2 takes the card" in driver.text
    driver.click("Back")
    driver.click("Rematch")
    assert go(driver).umpire.state.cards == (0, 0)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        ("classic", modes.ClassicTable),
        ("themed", modes.ThemedTable),
        ("rollin", modes.RollinTable),
        ("rhyme", modes.RhymeTable),
    ],
)
def test_a_pad_joins_at_set_up_and_wins_a_round(driver, plug_pad, act, mode, kind):
    pad = plug_pad()
    driver.click("duel")
    pad.press("x")
    assert "Pad 1" in driver.text
    driver.click("Back")
    table = start(driver, mode)
    assert type(table) is kind
    act(by_pad(pad.tap, table.sides[1], plan_for(table.sides[1])), seconds=0.25)
    pad.press("y")
    reach(driver, RoundResult)
    assert "Player 2 takes" in driver.text


def test_house_rules_mix_the_modes(driver):
    table = start(driver, "house", ("faces", 1), "every_pair", "Done")
    assert type(table) is modes.HouseTable
    assert table.umpire.state.setup.mode == Mode(Faces.FIXED, True, True, True)
    assert all(part in driver.text for part in ("Theme: ", "Best: 0 cubes", "Rhymes: +0"))


def test_set_up_swaps_devices_sets_handicaps_and_remembers(driver, launch):
    table = start(driver, "swap", ("min_length_0", 1), ("min_length_0", 1), ("cards", -1))
    setup = table.umpire.state.setup
    assert [player.seat for player in table.umpire.players] == ["keyboard", "mouse"]
    assert (setup.handicaps[0].min_length, setup.cards) == (4, 7)
    again = launch()
    again.click("duel")
    assert again.app.scene.choices.sit_down(11).match.setup == setup


def test_set_up_tells_when_both_devices_work_together(driver):
    driver.click("duel")
    driver.press(*"hello")
    assert "If the touchpad stops" in driver.text
    for number, letter in enumerate("hello"):
        driver.move((200 + number, 570))
        driver.key(letter)
        driver.wait()
    assert "Both work at the same time." in driver.text


def test_as_rolled_ends_by_count(driver, sit, type_grid):
    table = sit(mode="as-rolled")
    type_grid(table.sides[1], cubes=6)
    driver.wait(STUCK_AFTER_MS / 1000, step=5)
    driver.click(("tool", 0, "stuck"))
    assert "frozen" in driver.text
    driver.press("ctrl+s")
    reach(driver, RoundResult)
    assert "6 cubes to 0" in driver.text


def test_a_roll_hides_the_letter_until_it_lands(driver, sit):
    table = sit(mode="rollin")
    side = table.sides[0]
    driver.down(face_point(side, 0, "q"))
    driver.up(face_point(side, 0, "q"))
    driver.drag(face_point(side, 0), side.camera.box_of((0, 0)).centre)
    assert (side.board.cubes[0].rolls, side.board.grid) == (1, {})
    rolling = len(driver.app.writings)
    driver.wait(0.7)
    driver.settle()
    assert not side.board.is_rolling(0)
    assert len(driver.app.writings) > rolling


def test_a_word_is_put_to_the_table_with_the_boards_hidden(driver, sit, type_grid):
    table = sit(mode="themed", theme="money")
    type_grid(table.sides[1])
    driver.press("return")
    assert "No word fits the theme." in driver.text
    driver.press("tab", "return")
    stopped_at = table.umpire.round.ms
    driver.click(("pick", "nest"))
    assert "Player 1 decides." in driver.text
    driver.wait(1)
    driver.press("right", "return")  # The caller's own keys cannot agree.
    driver.click("Yes")
    reach(driver, RoundResult)
    assert "Player 2 takes the card" in driver.text
    assert table.umpire.round.ms == stopped_at


def test_rhymes_are_named_and_can_be_disputed(driver, sit, type_grid):
    table = sit(GOOD, BLUE_SHOE, mode="rhyme")
    type_grid(table.sides[1], BLUE_SHOE)
    driver.press("return")
    reach(driver, RoundResult)
    assert "Player 2 takes 2 cards" in driver.text
    assert "BLUE and SHOE" in driver.text
    for target in ("Dispute a rhyme", ("pick", "blue"), ("pick", "shoe"), "No"):
        driver.click(target)
    assert "Player 2 takes the card" in driver.text


class TestResult:
    @pytest.fixture
    def table(self, driver, sit, type_grid):
        table = sit(GOOD, MISSPELT, cards=1)
        type_grid(table.sides[1], MISSPELT)
        driver.press("return")
        return table

    def test_keys_typed_as_the_round_ends_do_not_dismiss_it(self, driver, table):
        driver.press(*["return"] * 8)
        assert isinstance(driver.app.scene, RoundResult)
        driver.press(*["return"] * 4)  # But whoever keeps on pressing is not locked out.
        assert isinstance(driver.app.scene, Winner)

    def test_a_bad_word_is_explained(self, driver, table):
        reach(driver, RoundResult)
        driver.settle()
        assert "Player 1 takes the card" in driver.text
        assert "BIRT is not in the word list." in driver.text
        assert ("Did you mean" in driver.text) == enchant_works()

    def test_the_table_overrules_once_or_for_good_before_the_winner_is_crowned(self, driver, table):
        reach(driver, RoundResult)
        for target in ((1, "birt"), "Accept once", (1, "nesd"), "Accept for good", "next"):
            driver.click(target)
        profile = driver.app.profile
        assert "Player 2 wins!" in driver.text
        assert profile.house_words == {"nesd": True}
        assert profile.records.results[-1].overruled

    def test_it_gives_meanings_and_a_grid_that_could_have_been_made(self, driver, table):
        reach(driver, RoundResult)
        driver.click((1, "banana"))
        assert "fruit" in driver.text.lower()
        driver.click("Close")
        driver.click(("could", 1))
        driver.settle()
        words = [key[1] for key in driver.app.scene.controls.all if key[0] == 1]
        assert "banana" in words
        assert all(map(table.umpire.referee.is_familiar, words))

    def test_devices_swap_between_rounds(self, driver, table):
        reach(driver, RoundResult)
        driver.click("Swap devices")
        assert [player.seat for player in table.umpire.players] == ["keyboard", "mouse"]


@pytest.mark.parametrize("mode", ["classic", "as-rolled", "rollin", "rhyme", "themed"])
def test_taking_turns_against_the_clock(driver, sit, type_grid, mode):
    theme = "birds" if mode == "themed" else None
    table = sit(seats=("both", "both"), contest=Contest.TURNS, mode=mode, theme=theme)
    for seat, cubes in ((0, 12), (1, 3)):
        driver.until(lambda seat=seat: f"Your turn, Player {seat + 1}" in driver.text)
        driver.click("Ready")
        go(driver)
        type_grid(table.sides[seat], cubes=cubes)
        driver.key("return")
    reach(driver, RoundResult)
    first, second = table.umpire.round.boards
    assert (len(second.grid), second.ms) == (3, first.ms)
    assert "Player 1 takes the card" in driver.text


@pytest.mark.parametrize("mode", ["classic", "themed", "as-rolled", "rollin", "rhyme"])
def test_the_computer_builds_cube_by_cube_to_a_result(driver, mode):
    driver.app.change_settings(reduced_motion=True)
    table = start(driver, "Against the computer", ("level", -1), mode)
    counts = set()
    driver.until(lambda: counts.add(len(table.sides[1].board.grid)) or table.umpire.round.result)
    assert table.umpire.round.result.winner == 1
    assert counts >= set(range(8))


def test_the_computer_gives_up_hopeless_cubes_while_frames_keep_coming(driver, sit):
    table = sit(GOOD, "qqqqqqzzzzzz", seats=("both", "computer:expert"))
    driver.until(lambda: table.sides[1].board.wants_deal, seconds=120)
    driver.press("b")
    assert table.sides[0].board.grid
    assert "Asks for a new deal" in driver.text


def test_hints_lead_a_practice_round_to_its_end(driver):
    table = start(driver, "Practice alone")
    side = table.sides[0]
    while side.loose:
        driver.press("ctrl+h")
        driver.settle()
        assert side.remark.text.startswith("Try ")
        for letter in [side.ghosts[cell] for cell in sorted(side.ghosts)]:
            driver.press(*side.passed[:1] * (side.passed[:1] == letter), letter)
    driver.press("return")
    reach(driver, RoundResult)
    assert table.umpire.round.result.ending is Ending.BANANAS


def test_a_race_comes_back_paused_after_a_restart(driver, launch):
    table = start(driver)
    driver.press(table.sides[1].board.cubes[0].top)
    driver.wait(7.3)
    driver.post(pygame.QUIT)
    driver.wait()
    left = table.umpire.state
    again = launch()
    again.press("return")
    reach(again, Pause)
    assert again.app.scenes[1].umpire.state == left
    assert left.current.ms > 7000


@pytest.mark.parametrize("device", ["keyboard", "pointer"])
def test_the_lesson_can_be_followed_to_its_end_and_leaves_no_trace(driver, device):
    driver.click("duel")
    driver.click("Learn to play")
    side = go(driver).sides[0]
    assert isinstance(driver.app.scene, Lesson)
    while side.loose:
        letter = side.ghosts[side.cursor]
        cube = next(cube for cube in side.loose if letter in side.board.cubes[cube].faces)
        if device == "keyboard":
            driver.press(cube, letter)
        else:
            driver.drag(face_point(side, cube, letter), side.camera.box_of(side.cursor).centre)
        driver.settle()
    assert "Call it!" in driver.text
    driver.press("return")
    driver.until(lambda: "You know how to play" in driver.text)
    driver.click("Done")
    assert isinstance(driver.app.scene, DuelSetUp)
    assert (driver.app.profile.unfinished(), driver.app.profile.records.results) == ([], ())


def test_the_daily_challenge_is_the_same_whatever_the_house_words(driver, act):
    day = date(2030, 5, 17)
    driver.app.profile.rule_word("the", False)
    sitting = daily(driver.app, day)
    assert sitting.match.seed == daily(driver.app, day).match.seed
    assert sitting.match.seed != daily(driver.app, date(2030, 5, 18)).match.seed
    play(driver.app, sitting)
    while not sitting.match.is_over:
        side = go(driver).sides[0]
        assert side.umpire.referee.refusal("the") is None
        act(by_keyboard(driver, side, plan_for(side)))
        driver.press("return")
        reach(driver, RoundResult)
        driver.click("next")
    assert "Copy result" in driver.text
    assert " cards in 0:" in boast(sitting)


def test_the_lesson_points_out_stray_cubes_and_does_not_move_on(driver):
    driver.click("duel")
    driver.click("Learn to play")
    side = go(driver).sides[0]
    driver.press(*"bao")
    assert ("not part of our grid" in driver.text, side.remark.cubes) == (True, {10})
    driver.press("backspace", "n")
    assert (side.remark, "Step 2 of 5" in driver.text) == (None, True)


def test_start_asks_before_it_replaces_an_unfinished_match(driver):
    first = start(driver).umpire.sitting.id
    driver.press("escape")
    for target in ("Leave the table", "duel", "Start", "Cancel"):
        driver.click(target)
    assert [save.id for save in driver.app.profile.unfinished()] == [first]
    for target in ("Start", "Play"):
        driver.click(target)
    assert go(driver).umpire.sitting.id != first


def test_the_coach_does_not_give_every_hand_the_same_words(driver):
    grids = set()
    for day in range(1, 25, 4):
        play(driver.app, daily(driver.app, date(2030, 1, day)))
        grids.add("".join(one.letter for one in plan_for(go(driver).sides[0]))[:4])
    assert len(grids) == 6
