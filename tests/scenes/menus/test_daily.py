from contextlib import closing
from datetime import date, timedelta

import pytest

from game.scenes.menus import daily
from game.storage import Profile
from tests.scenes.conftest import GAMES_BY_ID
from tests.storage.playing import play_on

DAY = date(2030, 9, 30)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar:
        day = DAY

        def today(self):
            return self.day

    monkeypatch.setattr(daily, "date", Calendar())
    return daily.date


def challenge(app, days_ago=0):
    return GAMES_BY_ID["bandada"].screens().daily(app, DAY - timedelta(days_ago))


@pytest.mark.parametrize("game", GAMES_BY_ID)
def test_a_challenge_that_was_left_is_continued_not_dealt_again(driver, game):
    app, saves = driver.app, []
    for visit in range(2):
        driver.click("Daily")
        assert ("Continue" in driver.text) == bool(visit)
        driver.click(("daily", game))
        if "Ready" in driver.text:
            driver.click("Ready")
        driver.settle()
        app.go_home()
        driver.wait()
        saves += app.profile.matches.unfinished()
    first, second = saves
    assert (first.game, first.daily, first.id) == (game, "2030-09-30", second.id)


def test_an_older_challenge_is_not_taken_for_todays(driver):
    driver.app.profile.matches.keep(challenge(driver.app, 1))
    driver.click("Daily")
    assert "Continue" not in driver.text


def test_once_done_it_shows_the_streak_and_copies_its_line(driver, monkeypatch):
    app, copied = driver.app, []
    monkeypatch.setattr(app.window, "copy", copied.append)
    for days_ago in (3, 1, 0):
        app.profile.matches.finish(play_on(challenge(app, days_ago)))
    driver.click("Daily")
    assert "Streak: 2" in driver.text
    driver.click("Copy result")
    (line,) = copied
    assert line.startswith("Birds & Bananas, Bandada daily of 30 September 2030: ")
    assert line.splitlines()[0] in driver.text


def test_at_midnight_there_is_a_new_challenge(driver, calendar):
    driver.app.profile.matches.finish(play_on(challenge(driver.app)))
    driver.click("Daily")
    calendar.day += timedelta(1)
    driver.wait()
    assert "Tuesday 1 October" in driver.text
    assert "Streak: 1" in driver.text
    assert "Copy result" not in driver.text


def test_each_player_has_a_go_and_a_past_day_counts_for_no_streak(driver):
    app = driver.app
    app.profile.matches.finish(play_on(challenge(app)))
    for target in ("Daily", ("name", 0), "Player 2"):
        driver.click(target)
    assert "Copy result" not in driver.text
    assert "Streak: 1" not in driver.text
    for target in (("bandada", DAY - timedelta(1)), ("daily", "bandada")):
        driver.click(target)
    result = app.profile.matches.finish(play_on(app.scene.sitting))
    assert (result.names, result.daily) == (("Player 2",), "2030-09-29")
    streaks = [app.profile.records.streak(each.id, "bandada", DAY) for each in app.seated]
    assert streaks == [0, 1]


def test_a_daily_that_another_copy_has_played_meanwhile_cannot_be_played_again(driver):
    driver.click("Daily")
    with closing(Profile.open()) as other:
        other.matches.finish(play_on(challenge(driver.app)))
    driver.click(("daily", "bandada"))
    assert "Copy result" in driver.text


def test_a_daily_that_was_discarded_cannot_be_begun_again(driver):
    driver.app.profile.matches.keep(challenge(driver.app))
    driver.app.profile.matches.discard(*driver.app.profile.matches.unfinished())
    driver.click("Daily")
    assert "Given up" in driver.text
    assert ("daily", "bandada") not in driver.app.scene.controls.all
