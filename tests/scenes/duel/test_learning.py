import re
from dataclasses import replace
from datetime import date

import pytest

from game.rules.duel import HANDS, Ending, Handicap
from game.scenes.duel.daily import daily, daily_summary
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.duel.set_up.screen import DuelSetUp
from game.scenes.duel.table.climb import ClimbTable
from game.scenes.duel.table.hints import clue_to
from game.words import CHILD, ENGLISH_WORDS, meaning
from tests.scenes.duel.steps import go, make_child, reach, start
from tools.duel_players import by_keyboard, face_point, plan_for
from tools.words import own_lists


def test_hints_lead_a_practice_round_to_its_end(driver):
    table = start(driver, "Practice alone")
    builder = table.builders[0]
    while builder.loose:
        said = []
        while not said or not builder.pencil.gives_all_away:
            driver.press("ctrl+h")
            driver.settle()
            said.append(driver.text)
        word = builder.pencil.word
        assert (f"{len(word)} letters, " in said[0], word.upper() in said[0]) == (True, False)
        assert f"Try {word.upper()}" in said[-1]
        if len(said) == 3:  # Its start goes as far as the first letter that is not on the board.
            known = builder.pencil.cells.index(builder.cursor)
            assert f"starting with {word[: known + 1].upper()}:" in said[1]
        driver.press(*word)
        assert not builder.pencil.marks
    driver.press("return")
    reach(driver, RoundResultScreen)
    assert table.live.round.result.ending is Ending.BANANAS


@pytest.mark.parametrize("device", ["keyboard", "pointer"])
def test_the_lesson_can_be_followed_to_its_end_and_leaves_no_trace(driver, device):
    driver.click("duel")
    driver.click("Learn to play")
    builder = go(driver).builders[0]
    assert isinstance(driver.app.scene, Lesson)
    while builder.loose:
        letter = builder.pencil.marks[builder.cursor]
        cube = next(cube for cube in builder.loose if letter in builder.board.cubes[cube].faces)
        if device == "keyboard":
            driver.press(cube, letter)
        else:
            driver.drag(
                face_point(builder, cube, letter), builder.camera.box_of(builder.cursor).centre
            )
        driver.settle()
    assert "Call it!" in driver.text
    driver.press("return")
    driver.until(lambda: "You win a banana card!" in driver.text)
    driver.wait(1)
    driver.click("Done")
    assert isinstance(driver.app.scene, DuelSetUp)
    assert (driver.app.profile.matches.unfinished(), driver.app.profile.records.results()) == (
        [],
        [],
    )


def test_an_earlier_daily_is_by_the_clock_and_is_the_same_whatever_the_house_words(driver, act):
    day = date(2026, 5, 17)
    driver.app.profile.content.rule_word("the", False)
    sitting = daily(driver.app, day)
    assert sitting.match.seed == daily(driver.app, day).match.seed
    assert sitting.match.seed != daily(driver.app, date(2026, 5, 18)).match.seed
    driver.app.play(sitting)
    driver.wait(5)
    assert (sitting.match.moves, sitting.match.setup.mode.name in driver.text) == ((), True)
    driver.click("Ready")
    while not sitting.match.is_over:
        builder = go(driver).builders[0]
        assert builder.live.referee.refusal("the") is None
        act(by_keyboard(driver, builder, plan_for(builder)))
        driver.press("return")
        reach(driver, RoundResultScreen)
        driver.click("next")
    assert "Copy result" in driver.text
    assert [len(past.deal.pinned[0]) for past in sitting.match.state.rounds] == [3, 4, 5]
    assert daily_summary(sitting).endswith("gold medal\n" + "\N{LARGE GREEN SQUARE}" * 3)
    assert "medal" not in daily_summary(replace(sitting, daily=None))  # As after "Same deal".


def test_the_lesson_points_out_stray_cubes_and_does_not_move_on(driver):
    driver.click("duel")
    driver.click("Learn to play")
    builder = go(driver).builders[0]
    driver.press(*"bao")
    assert ("not part of our grid" in driver.text, builder.remark.cubes) == (True, {10})
    driver.press("backspace", "n")
    assert (builder.remark, "Step 2 of 5" in driver.text) == (None, True)


def test_the_coach_does_not_give_every_hand_the_same_words(driver):
    grids = set()
    for day in range(1, 25, 4):
        driver.app.play(daily(driver.app, date(2030, 1, day)))
        driver.wait()
        driver.click("Ready")
        grids.add("".join(one.letter for one in plan_for(go(driver).builders[0]))[:4])
    assert len(grids) == 6


def test_no_clue_holds_its_word():
    words = [word for word in own_lists.entries("glosses") if meaning(word)]
    assert any(word in re.findall("[a-z]+", meaning(word)) for word in words)
    assert [
        word for word in words if word in re.findall("[a-z]+", clue_to(word, ENGLISH_WORDS).lower())
    ] == []


def test_a_childs_clue_has_one_sense_and_gives_any_ending():
    assert clue_to("bugs", ENGLISH_WORDS, briefly=True) == "an insect (it ends in S)"


def test_a_hint_clears_when_something_else_is_built(driver):
    builder = start(driver, "Practice alone").builders[0]
    for _ in range(3):
        driver.press("ctrl+h")
        driver.settle()
    driver.press(next(c.top for c in builder.board.cubes if c.top != builder.pencil.word[0]))
    assert (builder.pencil.marks, "Try " in driver.text) == ({}, False)


def test_a_hint_never_gives_a_word_that_the_house_refuses_even_in_the_daily(driver):
    words = []
    for _ in range(2):
        driver.app.play(daily(driver.app, date(2030, 1, 3)))
        driver.wait()
        driver.click("Ready")
        pencil = go(driver).builders[0].pencil
        driver.press("ctrl+h")
        driver.click("Take a hint")
        go(driver)
        driver.settle()
        words.append(pencil.word)
        driver.app.profile.content.rule_word(pencil.word, False)
    assert all(words) and words[0] != words[1]


def test_the_climb_grows_until_its_clock_runs_out_and_is_charted(driver, act):
    for target in ("duel", "The Climb", "Start"):
        driver.click(target)
    for cubes in (6, 7):
        builder = go(driver).builders[0]
        assert len(builder.board.cubes) == cubes
        act(by_keyboard(driver, builder, plan_for(builder)))
        driver.press("return")
        assert isinstance(driver.app.scene, ClimbTable)
    go(driver)
    assert "Grid 3 | 8 cubes, 2 pins" in driver.text
    driver.click(("tool", 0, "give up"))
    assert "That ends your Climb." in driver.text
    driver.click("Play on")
    driver.wait(200, step=10)
    reach(driver, RoundResultScreen)
    driver.click("next")
    assert "Your highest Climb!" in driver.text
    for target in ("Menu", "Records", ("tab", "duel")):
        driver.click(target)
    assert "The Climb: best 2" in driver.text


def test_a_word_struck_from_the_daily_is_said_to_cost_the_medal_and_ends_no_climb(driver, act):
    driver.app.play(daily(driver.app, date(2026, 5, 17)))
    driver.wait()
    driver.click("Ready")
    builder = go(driver).builders[0]
    act(by_keyboard(driver, builder, plan_for(builder)))
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.click("Dispute a word")
    driver.click(("pick", builder.verdict.words[0].text))
    assert "this daily gives no medal" in driver.text
    driver.click("Strike once")
    assert ("That grid does not count" in driver.text, "Climb" in driver.text) == (True, False)


def test_a_climb_on_junk_or_on_the_same_deal_is_told_that_it_sets_no_record(driver):
    def give_up():
        go(driver)
        for target in (("tool", 0, "give up"), "Give up"):
            driver.click(target)
        reach(driver, RoundResultScreen)
        driver.click("next")

    for target in ("duel", "The Climb", "Start"):
        driver.click(target)
    builder = go(driver).builders[0]
    driver.app.profile.content.rule_word(
        junk := "".join(cube.top for cube in builder.board.cubes), False
    )
    driver.press(*junk, "return")
    driver.click("Dispute")
    assert "this Climb sets no record" in driver.text
    driver.click("Accept once")
    go(driver)
    driver.press("return")
    give_up()
    assert "With a dispute, it sets no record." in driver.text
    for target in ("Menu", "Records", "Recent matches", "Same deal"):
        driver.click(target)
    give_up()
    assert "that you have played before, it sets no record." in driver.text
    assert driver.app.profile.records.totals(driver.app.seated[0].id, "climb") == {}


def test_a_pinned_deal_that_is_played_again_is_told_that_it_sets_no_record(driver, act):
    driver.app.remember(duel_practice_cards=1)
    driver.app.profile.people.remember(driver.app.seated[0].id, duel_pins=4)
    for news in ("Your first time in Classic, 4 pins", "You have played this deal before"):
        builder = start(driver, "Practice alone").builders[0]
        act(by_keyboard(driver, builder, plan_for(builder)))
        driver.press("return")
        reach(driver, RoundResultScreen)
        assert news in driver.text
        for target in ("next", "Menu"):
            driver.click(target)


@pytest.mark.parametrize("hand", HANDS)
def test_a_childs_lesson_has_her_cubes_and_ends_in_a_win(driver, hand):
    make_child(driver, seat=1, hand=hand)
    driver.click("duel")
    driver.click("Learn to play")
    builder = go(driver).builders[0]
    assert (len(builder.board.cubes), builder.player.name) == (hand, "Player 2")
    for _ in range(hand):
        letter = builder.layout.strip[ord(builder.pencilled) - ord("a")].centre
        driver.down(letter)
        driver.up(letter)
        driver.wait(0.6)
    assert all(
        ENGLISH_WORDS.lexicon.in_vocabulary(word.text, CHILD) for word in builder.verdict.words
    )
    driver.click("Bananas!")
    driver.until(lambda: "You win a banana card!" in driver.text)


def test_a_hint_marks_only_the_cubes_that_are_in_the_way_and_the_next_removes_them(driver, sit):
    child = Handicap(hints=True, forgiven=True)
    builder = sit(
        "catdogsinner", handicaps=(child, Handicap()), seats=("both", "computer:easy")
    ).builders[0]
    driver.press(*"catdog", "ctrl+h")
    driver.settle()
    assert "Move " in builder.remark.text
    assert builder.remark.cubes in ({0, 1, 2}, {3, 4, 5})
    driver.press("ctrl+h")
    driver.settle()
    assert len(builder.board.grid) == 3


def test_a_rare_word_gets_a_question_and_the_word_that_was_meant(driver, sit):
    table = sit("fonebirdnest", seats=("both", "computer:easy"))
    first, second = table.live.players
    table.live.sitting.players = replace(first, mark_words=True), second
    driver.press(*"fone")
    driver.until(lambda: "Did you mean" in driver.text, seconds=20)
    assert "FONE counts, but it is rare. Did you mean PHONE" in " ".join(driver.text.split())


def test_a_slip_in_the_lesson_loses_neither_its_step_nor_its_faint_word(driver):
    driver.app.push(Lesson(driver.app))
    builder = go(driver).builders[0]
    driver.press(*"banana")
    marks = builder.pencil.marks
    driver.press("z")
    assert builder.pencil.gaps
    assert "Step 3 of 5" in driver.text
    driver.press("backspace")
    assert builder.pencil.marks == marks
