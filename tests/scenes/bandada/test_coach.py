"""What a solo player is told before, during and after a game."""

from datetime import date, timedelta
from statistics import fmean

import pytest

from game.rivals.bandada import play_out, review
from game.rivals.bandada.advice import gap_to_expert
from game.rivals.bandada.levels import choose_in
from game.rivals.bandada.outlook import ceilings
from game.rivals.thinking import finish
from game.rules.bandada import Outcome, Phase, Setup, tally, view, wording
from game.rules.bandada.setup import MAX_HEAD_START
from game.rules.bandada.track import track
from game.scenes.bandada.daily import daily, daily_summary
from game.scenes.bandada.drawing.layout import places_in
from game.scenes.bandada.drawing.scoreboard import share_of
from game.scenes.bandada.model.challenges import MARGINS, challenges
from game.scenes.bandada.model.grading import rank_of
from game.scenes.bandada.results.replay import BandadaReplay
from game.scenes.bandada.results.screen import Results
from game.scenes.bandada.screens import SCREENS
from game.scenes.bandada.table.trial import TrialResult
from game.self_test.sights import migration
from game.self_test.sights.bandada import SIGHTS
from game.storage.decks import SHIPPED, standard_deck
from game.storage.sitting import Grade
from game.ui import Box, Canvas
from tests.scenes.bandada.playing import (
    await_person,
    click_on,
    in_phase,
    is_over,
    play_to_the_end,
    sit,
)
from tools.solo_odds import EXTRAS, margin, outcomes


def played_daily(app, level, day=date(2030, 1, 1)):
    sitting = daily(app, day)
    while not sitting.match.is_over:
        sitting.match.play(finish(choose_in(sitting.match, level)))
    return sitting


def test_a_solo_result_says_how_well_you_played_and_what_each_card_earned(driver):
    match = sit(driver, until=lambda table: table.is_over, solo=True, bonus=True)
    driver.settle()
    lost = round(sum(turn.cost for turn in finish(review(match, 0))))
    expert = play_out(match.setup, ["expert"], match.seed).state.table.totals
    assert f"gave away {lost} points" in driver.text
    gap = gap_to_expert(match.state.table.totals, expert, lost)
    assert f"The expert did {gap.points} points better" in driver.text
    words, table = driver.text.split(" | "), match.state.table
    own, rivals = match.state.bonuses[:2]
    earned = [int(words[words.index(card.name) + 1]) for card in (*table.flocks[0], own)]
    assert sum(earned) == table.totals[0]
    driver.click("Score sheet")
    assert {own.name, rivals.name} < set(driver.text.split(" | "))


def test_a_win_with_many_hints_has_one_verdict(driver):
    sitting = played_daily(driver.app, "expert")
    sitting.hints, sitting.grade = 12, Grade(0, sitting.match.state.table.totals)
    driver.app.play(sitting)
    driver.settle()
    assert "Guided play: with 12 hints, your choices gave away nothing." in driver.text
    assert not any(other in driver.text for other in ("Room to grow", "Bronze", "at most"))


@pytest.mark.parametrize("number", [1, 4])
def test_the_track_shows_the_score_the_pace_and_the_marks(driver, number):
    match = sit(driver, until=in_phase(Phase.ACTION, number), solo=True)
    shown = track(view(match.state, 0))
    win, _, three = shown.marks
    about = "about " if number < 4 else ""
    assert f"Win: {about}{win.low}\N{EN DASH}{win.high} |" in driver.text
    assert f"| {three.low}\N{EN DASH}{three.high} |" in driver.text
    assert f"| {shown.score} | On these dice you would end on {shown.pace}" in driver.text
    places = [share_of(shown, points) for points in range(-20, 300)]
    assert places == sorted(places)
    assert (places[0], places[-1]) == (0, 1)


@pytest.mark.parametrize("bonus", [False, True])
def test_the_pace_is_the_final_score_while_the_last_round_is_counted(driver, bonus):
    match = sit(driver, until=in_phase(Phase.ACTION, 4), solo=True, bonus=bonus)
    while not match.state.table.is_over:
        click_on(driver)
    paces = set()
    while not is_over(driver):
        paces.add(driver.app.scene.picture().seats[0].track.pace)
        driver.wait(0.1)
    assert paces == {match.state.table.totals[0]}


def test_a_stop_of_migration_says_so_too(driver):
    migration.SIGHTS["lost"](driver.app)
    driver.settle()
    assert "your choices gave away" in driver.text


def test_a_careless_win_does_not_get_a_careful_ones_cup(driver, monkeypatch):
    drawn, art = [], Canvas.art
    monkeypatch.setattr(Canvas, "art", lambda *a, **k: (drawn.append(a[1]), art(*a, **k)))
    cups = {}
    for level in ("expert", "easy"):
        days = (played_daily(driver.app, level, date(2030, 1, day)) for day in range(1, 32))
        driver.app.play(next(s for s in days if Outcome.of(s.match.state.table).winner == 0))
        drawn.clear()
        driver.settle()
        cups[level] = {name for name in drawn if name.startswith("trophy")}
    assert cups["expert"] == {"trophy"}
    assert "trophy" not in cups["easy"]
    assert rank_of(Grade(35, (0, 0)), 0).cup == ""
    assert rank_of(Grade(0, (0, 0)), 1).cup == "trophy-silver"
    assert rank_of(Grade(0, (0, 0)), 12).cup == ""


def test_hints_and_the_grade_outlast_the_program_and_are_copied(driver, launch):
    driver.app.play(daily(driver.app, date(2030, 1, 1)))
    driver.settle()
    for _ in range(2):  # One decision's hint counts once.
        driver.click("hint")
    driver.app.profile.close()
    driver = launch()
    driver.app.resume(driver.app.profile.matches.unfinished()[0])
    driver.settle()
    play_to_the_end(driver, lambda: click_on(driver))
    driver.settle()
    grade = driver.app.scene.sitting.grade
    driver.app.profile.close()
    profile = launch().app.profile
    (result,) = profile.records.results()
    first, second, birds = daily_summary(profile.matches.finished(result)).splitlines()
    assert first.endswith("with 1 hint")
    assert f"{grade.given_away} points given away. The expert scored {grade.expert[0]}." in second
    assert sum(map(int, birds.removeprefix("Cards: ").split(" + "))) == result.scores[0]


def test_a_second_players_past_daily_is_copied_with_the_coachs_figures(driver, monkeypatch):
    copied, day = [], date.today() - timedelta(2)
    monkeypatch.setattr(driver.app.window, "copy", copied.append)
    driver.app.change_settings(reduced_motion=True)
    to_the_day = "Daily", ("name", 0), "Player 2", ("bandada", day), ("daily", "bandada")
    for target in to_the_day:
        driver.click(target)
    play_to_the_end(driver, lambda: click_on(driver))
    driver.settle()
    sitting = driver.app.scene.sitting
    assert (sitting.players[0].name, sitting.daily) == ("Player 2", day.isoformat())
    for target in ("Copy result", "Menu", *to_the_day):
        driver.click(target)
    at_the_table, later = copied
    assert at_the_table == later
    assert "with no hints. Played later." in later
    assert f"{sitting.grade.given_away} points given away" in later


def test_an_old_daily_claims_nothing_that_was_not_kept(driver):
    summary = daily_summary(played_daily(driver.app, "easy"))
    assert "hint" not in summary
    assert "expert" not in summary


@pytest.mark.parametrize("key", ["again", "menu"])
def test_the_grade_is_not_lost_by_copying_or_leaving_at_once(driver, monkeypatch, key):
    driver.app.change_settings(reduced_motion=True)
    copied, sitting = [], played_daily(driver.app, "easy")
    monkeypatch.setattr(driver.app.window, "copy", copied.append)
    driver.app.profile.matches.finish(sitting)
    driver.app.push(Results(driver.app, sitting))
    driver.app.draw()
    assert sitting.grade is None
    driver.click(key)
    driver.settle()
    assert sitting.grade
    assert ["given away" in text for text in copied] == [True] * (key == "again")


@pytest.mark.parametrize("way", ["try", "watch"])
def test_playing_on_from_a_slip_takes_the_better_move_and_changes_no_record(driver, way):
    driver.app.change_settings(reduced_motion=True)
    match = sit(driver, until=lambda table: table.is_over, solo=True)
    driver.settle()
    moves, records = match.moves, driver.app.profile.records.results()
    worst = max((s for turn in finish(review(match, 0)) for s in turn.slips), key=lambda s: s.cost)
    driver.click("Review")
    driver.settle()
    assert "Expected final margin" in driver.text
    driver.click(("slip", 1))
    driver.click(way)
    trial = driver.app.scene
    made = len(trial.match.moves)
    assert trial.match.state.table == worst.table
    if way == "try":
        assert worst.better.text in driver.text
        driver.click(trial.picture().marked)
        while driver.app.scene is trial:
            click_on(driver)
            driver.until(lambda: driver.app.scene is not trial or trial.turn or trial.main_button())
    driver.until(lambda: isinstance(driver.app.scene, TrialResult))
    driver.settle()
    assert trial.match.moves[made] == worst.better.move
    assert "As played: {} to {}".format(*match.state.table.totals) in driver.text
    driver.click("done")
    assert isinstance(driver.app.scene, BandadaReplay)
    assert (match.moves, driver.app.profile.records.results()) == (moves, records)
    assert driver.app.profile.matches.unfinished() == []


def test_a_bird_on_offer_shows_its_points_now_and_at_most(driver):
    table = sit(driver, solo=True).state.table
    for bird, most in finish(ceilings(table)).items():
        assert f"now {tally(bird.score, table.dice).points}, at best {most}" in driver.text


@pytest.mark.parametrize("solo", [True, False])
def test_your_bonus_card_lies_face_up_only_in_solo(driver, solo):
    match = sit(
        driver, ("human", "computer:easy"), until=in_phase(Phase.DRAFT), solo=solo, bonus=True
    )
    own, other = match.state.bonuses[:2]
    assert (own.name in driver.text) == solo
    assert (wording.score_label(own.either[1], terse=True) in driver.text) == solo
    assert other.name not in driver.text


def test_solo_has_a_lesson_of_its_own(driver):
    driver.app.change_settings(reduced_motion=True)
    driver.app.push(SCREENS.set_up(driver.app))
    driver.settle()
    driver.click("Solo")
    driver.click("Learn to play")
    lesson, said = driver.app.scene, ""
    while driver.app.scene is lesson:
        await_person(driver)
        said += driver.text
        click_on(driver)
    assert lesson.match.setup.solo
    assert "scores its corner" in said
    assert "Beat its total" in said
    for false_in_solo in ("breaks a tie", "at once", "Both players", "Now your rival"):
        assert false_in_solo not in said
    assert driver.app.profile.records.results() == []


@pytest.mark.parametrize("sight", ["lesson", "lesson-bottom", "lesson-solo"])
def test_the_lessons_frames_strike_through_no_text(driver, sight):
    SIGHTS[sight](driver.app)
    driver.settle()
    lesson = driver.app.scene
    for frame in lesson.pointed_out(places_in(Box(0, 0, 1280, 720), lesson.match.setup)):
        for writing in driver.app.writings:
            letters = writing.box.inset(0, 3)
            inside = frame.inset(4).holds(letters[:2]) and frame.inset(4).holds(
                (letters.right, letters.bottom)
            )
            assert inside or not letters.overlaps(frame), writing.text


def test_set_up_says_how_hard_it_is_and_makes_up_for_the_extras(driver):
    driver.app.push(SCREENS.set_up(driver.app))
    driver.settle()
    for target in ("Solo", "Bonus cards", "Pawns"):
        driver.click(target)
    assert challenges("standard", True, True)["0"].note in driver.text
    driver.click("Difficulty")
    assert challenges("standard", False, False)["0"].note in driver.text
    driver.click("Start")
    fair = challenges("standard", True, True)["fair"].head_start
    assert fair > 16
    expected = Setup(standard_deck(), solo=True, bonus=True, pawns=True, head_start=fair)
    assert driver.app.scene.match.setup == expected


@pytest.mark.parametrize("deck_id", SHIPPED)
def test_the_measured_margins_still_fit_the_deck(deck_id):
    games = 30
    for extras, (mean, deviation) in zip(EXTRAS, MARGINS[deck_id], strict=True):
        assert challenges(deck_id, *extras)["16"].head_start <= MAX_HEAD_START
        if len(set(extras)) == 1:
            played = fmean(map(margin, outcomes(deck_id, *extras, range(5000, 5000 + games))))
            assert played == pytest.approx(mean, abs=3 * deviation / games**0.5)
