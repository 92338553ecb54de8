"""Every way of seeing a deal marks a later go at it."""

from datetime import date

import pytest

from game.challenges import codes
from game.rivals.thinking import finish
from game.rules.core import Match
from game.storage import Profile, Sitting, household
from game.storage.carrying.bundle import open_bundle
from game.storage.carrying.exporter import export
from game.storage.carrying.importer import Importer
from game.storage.matches.games.duel import MEDAL_STARS
from game.storage.matches.result import MEDAL
from game.storage.matches.sightings import deal_of
from game.storage.sitting import computers, seated
from tests.scenes.bandada.playing import click_on
from tests.scenes.challenges.steps import click, paste_code_of, play_bandada, play_daily

WARNING = "You have seen this deal"


def daily(driver, game="bandada"):
    return driver.app.games[game].screens().daily(driver.app, date.today())


def open_ordinary_game(driver, game="bandada"):
    """As if the daily's number had been typed into a set-up screen."""
    today = daily(driver, game)
    driver.app.play(Sitting(today.match, today.players))
    driver.wait(1)


def leave_without_a_move(driver):
    open_ordinary_game(driver)
    driver.app.go_home()


def move_and_discard(driver):
    open_ordinary_game(driver)
    while not driver.app.profile.matches.unfinished():
        driver.until(lambda: driver.app.scene.turn)
        click_on(driver)
    driver.app.go_home()
    click(driver, "saves", "Discard", "Discard")


def watch_the_computer(driver):
    match = daily(driver).match
    players = seated(driver.app.seated, computers("easy"))
    driver.app.play(Sitting(Match(match.rules, match.setup, match.seed), players))
    driver.app.go_home()


def look_in_the_middle_of_the_go(driver):
    click(driver, "Daily", ("daily", "bandada"))
    leave_without_a_move(driver)


def let_the_other_play(driver):
    first, second = driver.app.seated
    click(driver, "Daily", ("name", 0), ("person", second.id), ("daily", "bandada"))
    play_bandada(driver)
    click(driver, "Menu", "Daily", ("name", 0), ("person", first.id), "Back")
    click(driver, "Records", "Recent matches", "who", ("person", second.id))


def step_through_as_the_other(driver):
    let_the_other_play(driver)
    click(driver, "Step through", "Look")
    driver.app.go_home()


def take_the_same_deal_as_the_other(driver):
    let_the_other_play(driver)
    click(driver, "Same deal", "Look")
    driver.app.go_home()


@pytest.mark.parametrize(
    "see",
    [
        leave_without_a_move,
        move_and_discard,
        watch_the_computer,
        look_in_the_middle_of_the_go,
        step_through_as_the_other,
        take_the_same_deal_as_the_other,
    ],
)
def test_a_daily_that_was_seen_is_marked_wherever_it_shows(driver, launch, clipboard, see):
    see(driver)
    driver = launch()
    click(driver, "Daily")
    assert driver.text.count(WARNING) == 1
    click(driver, ("daily", "bandada"))
    play_bandada(driver)
    assert "Deal seen before" in driver.text
    click(driver, "Challenge a friend", "OK")
    assert ("deal seen before" in clipboard[-1], codes.read(clipboard[-1]).score.seen) == (
        True,
        True,
    )
    click(driver, "Menu", "Daily", "Copy result", "Standings")
    assert ("Deal seen before" in clipboard[-1], driver.text.count("seen before")) == (True, 1)


def test_a_look_is_asked_about_first_and_one_that_is_declined_marks_nothing(driver):
    let_the_other_play(driver)
    click(driver, "Step through")
    assert "Player 1 can still have a first go" in driver.text
    click(driver, "Not now", "Back", "Daily")
    assert WARNING not in driver.text


def test_a_look_after_the_go_does_not_mark_it(driver):
    let_the_other_play(driver)
    click(driver, "Back", "Daily", ("daily", "bandada"))
    play_bandada(driver)
    click(driver, "Menu", "Records", "Recent matches", ("replay", 1))
    driver.press("escape")
    click(driver, ("again", 0))
    driver.app.go_home()
    click(driver, "Daily", "Standings")
    assert [go.score.seen for go in driver.app.scene.goes] == [False, False]


@pytest.mark.parametrize("is_seen", [False, True])
def test_a_daily_that_was_seen_earns_no_medal(driver, monkeypatch, is_seen):
    monkeypatch.setitem(MEDAL_STARS, "bronze", 3)  # Any three grids earn that many.
    if is_seen:
        open_ordinary_game(driver, "duel")
        driver.app.go_home()
    click(driver, "Daily", ("daily", "duel"))
    assert ("gold" in driver.text) is not is_seen
    play_daily(driver, "duel")
    records, person = driver.app.profile.records, driver.app.seated[0].id
    assert ("medal" in driver.text, bool(records.totals(person, MEDAL))) == (not is_seen,) * 2


def test_one_who_missed_their_go_has_seen_the_standings(driver, clipboard):
    second = driver.app.seated[1]
    click(driver, "Daily", "Round the table", ("tab", "bandada"), "start", ("turn", 1), "Ready")
    match = driver.app.scene.match
    play_bandada(driver)
    click(driver, "Stop here", "Stop", "Menu")
    paste_code_of(driver, clipboard, match)
    assert WARNING in driver.text
    click(driver, ("name", 0), ("person", second.id))
    assert "You have played this deal" in driver.text


def test_a_sighting_follows_its_person_through_a_backup_and_a_merge(driver, tmp_path):
    here, deal = driver.app.profile, deal_of(daily(driver))
    here.people.seat(0, here.people.add("Ann"))
    leave_without_a_move(driver)
    list(export(here, tmp_path / "backup"))
    there = Profile.temporary()
    finish(Importer(there, open_bundle(tmp_path / "backup")).run())
    household.merge(there, there.people.named("Ann"), annie := there.people.add("Annie"))
    assert there.sightings.sources(annie.id, deal)
    household.remove(there, annie)
    assert not there.sightings.sources(annie.id, deal)
