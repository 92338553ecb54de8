"""Whole games, through input events."""

from datetime import date

import pytest

from game.rules.bandada import Outcome, Phase, events
from game.scenes.bandada.screens import SCREENS
from game.self_test.sights.bandada import wordy_deck
from tests.scenes.bandada.playing import (
    about_to_score,
    click_on,
    in_phase,
    is_over,
    play_to_the_end,
    sit,
)


@pytest.fixture(autouse=True)
def still(driver):
    driver.app.change_settings(reduced_motion=True)


def recorded(driver):
    return [result.scores for result in driver.app.profile.records.results()]


@pytest.mark.parametrize(
    "options",
    [
        {"bonus": True, "pawns": True},
        {"beginner": True},
        {"solo": True, "bonus": True, "pawns": True, "head_start": 8},
    ],
    ids=["two people", "beginner", "solo"],
)
def test_a_game_is_played_to_its_score_sheet_by_pointer(driver, options):
    match = sit(driver, **options)
    play_to_the_end(driver, lambda: click_on(driver))
    driver.settle()
    totals = match.state.table.totals
    assert match.is_over
    driver.click("Score sheet")
    assert f"Total | {totals[0]} | {totals[1]}" in driver.text
    assert recorded(driver) == [totals]
    assert driver.app.profile.matches.unfinished() == []


def test_a_game_with_a_players_deck_is_played_by_touch(driver):
    match = sit(driver, solo=True, deck=wordy_deck())
    play_to_the_end(driver, lambda: click_on(driver, touch=True))
    assert match.is_over


def test_a_game_against_the_computer_is_played_by_keys_alone(driver):
    driver.app.push(SCREENS.set_up(driver.app))
    driver.wait()
    driver.press("return")
    match = driver.app.scene.match
    play_to_the_end(driver, lambda: driver.press("return"))
    assert recorded(driver) == [match.state.table.totals]
    driver.wait(1)
    driver.press("return")
    assert not driver.app.scene.match.moves


def test_a_game_is_played_by_pad_alone(driver, plug_pad):
    pad = plug_pad()
    match = sit(driver, solo=True, pawns=True)
    row = match.state.table.row
    pad.press("right", "a")
    assert match.state.table.flocks[0] == (row[1],)
    pad.press("x")
    assert not match.moves
    play_to_the_end(driver, lambda: pad.press("a"))
    assert match.is_over


def test_the_computer_plays_itself_and_points_before_each_move(driver):
    match = sit(driver, ("computer:greedy", "computer:easy"), bonus=True, pawns=True)
    driver.until(lambda: "Next: take the" in driver.text)
    pointed = driver.app.scene.picture().marked
    assert not match.moves
    driver.until(lambda: match.moves)
    assert match.moves[0].bird == pointed.id
    driver.until(lambda: is_over(driver))
    assert recorded(driver) == [match.state.table.totals]


@pytest.mark.parametrize(
    "moment",
    [
        lambda table: any(table.flocks),
        in_phase(Phase.ACTION, 2),
        lambda table: table.confirming,
        in_phase(Phase.PAWN, 3),
        about_to_score,
    ],
    ids=["first bird", "action", "confirming", "pawn", "swap"],
)
def test_a_match_is_continued_from_any_state(driver, launch, moment):
    match = sit(driver, until=moment, bonus=True, pawns=True)
    before = driver.text
    driver = launch()
    profile = driver.app.profile
    driver.app.play(profile.matches.resume(profile.matches.unfinished()[0]))
    driver.settle()
    assert driver.app.scene.match.state == match.state
    assert driver.text == before
    for _ in range(2):
        click_on(driver)
    assert len(driver.app.scene.match.moves) > len(match.moves)


def test_every_move_and_undo_is_saved(driver, launch):
    match = sit(driver)
    bird = match.state.table.row[0]
    for target, moves in ((bird, [1]), ("Undo", []), (bird, [1])):
        driver.click(target)
        profile = driver.app.profile
        profile.flush()
        assert [
            len(profile.matches.resume(save).match.moves) for save in profile.matches.unfinished()
        ] == moves


def test_scoring_is_shown_bird_by_bird_and_adds_up(driver):
    match = sit(driver, until=lambda table: table.round == 2 and about_to_score(table), pawns=True)
    driver.down(at := driver.find("Score the round"))
    driver.up(at)
    driver.wait()
    began = driver.app.now
    scored = [event for event in match.state.table.log if isinstance(event, events.RoundScored)][-1]
    scene = driver.app.scene
    totals = list(scene.moment.table.totals)
    for each in scored.birds:
        while scene.moment.award != each:
            driver.wait()
        assert f"+{each.tally.points}" in driver.text.split(" | ")
        totals[each.seat] += each.tally.points
        assert [side.total for side in scene.picture().seats] == totals
        assert scene.picture().counted == each.tally.dice
        assert "Round 2 of 4" in driver.text
    driver.until(lambda: "Round 3 of 4" in driver.text, 3)
    assert 1.5 < driver.app.now - began < 2.5
    assert tuple(totals) == match.state.table.totals


def test_the_daily_challenge_depends_on_the_date_alone(driver):
    today, again, tomorrow = (SCREENS.daily(driver.app, date(2030, 5, day)) for day in (1, 1, 2))
    assert today.match.state == again.match.state != tomorrow.match.state
    assert today.match.setup.solo
    driver.app.play(today)
    driver.settle()
    play_to_the_end(driver, lambda: click_on(driver))
    mine, theirs = Outcome.of(today.match.state.table).totals
    assert f"the rival, {mine} to {theirs}, with no hints\n" in SCREENS.daily_summary(today)
    assert SCREENS.daily_summary(today).startswith("beat" if mine > theirs else "lost")
    driver.settle()
    assert "Copy result" in driver.text
