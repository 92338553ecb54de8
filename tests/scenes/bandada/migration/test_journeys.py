"""Journeys, through the screens and across restarts."""

from functools import partial

import pytest

from game.rivals.bandada.companions import companion_worths
from game.rivals.thinking import finish
from game.rules.bandada import Bird
from game.scenes.bandada.migration.marks import travels_of
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.screens import SCREENS
from game.self_test.sights.migration import end_stop
from game.storage.matches.journeys import Album
from game.storage.routes import shipped_route
from tests.scenes.bandada.playing import click_on, play_to_the_end


def open_map(driver, route="standard"):
    driver.app.change_settings(reduced_motion=True)
    driver.app.go_home()
    driver.app.push(RouteMap(driver.app, route, seed=1))
    driver.settle()


def end(driver, margin):
    driver.app.change_settings(reduced_motion=True)
    sitting = end_stop(driver.app, "standard", margin)
    driver.app.push(StopResult(driver.app, sitting, "standard"))
    driver.settle()
    driver.wait(1)
    return sitting.match


def journey(driver, name="Player 1"):
    return travels_of(driver.app, driver.app.profile.people.add(name), "standard").journey


def test_a_stop_is_reached_from_set_up_and_losing_it_deals_again_for_a_feather(driver):
    driver.app.change_settings(reduced_motion=True)
    driver.app.push(SCREENS.set_up(driver.app))
    driver.wait()
    driver.click("migration")
    assert "1. Garden Feeder" in driver.text
    open_map(driver)
    driver.press("return")
    lost = driver.app.scene.match
    play_to_the_end(driver, partial(click_on, driver))
    driver.settle()
    assert "2 feathers left" in driver.text
    driver.click("Try again")
    assert driver.app.scene.match.setup == lost.setup
    assert driver.app.scene.match.seed != lost.seed


def test_a_win_leads_to_a_companion_and_the_next_stop_survives_a_restart(driver, launch):
    two_stars = shipped_route("standard").stops[0].stars[0]
    drafted = end(driver, two_stars).state.table.flocks[0]
    driver.click("Fly on")
    assert tuple(key for key in driver.app.scene.controls.all if isinstance(key, Bird)) == drafted
    driver.click(drafted[2])
    driver.click("go")
    assert "Your best: 2 of 18 stars" in driver.text
    driver.click("Play Old Orchard")
    click_on(driver)
    state = driver.app.scene.match.state
    assert state.table.flocks[0][0] == drafted[2]
    driver = launch()
    open_map(driver)
    driver.click("go")
    assert driver.app.scene.match.state == state


def test_the_hint_and_the_result_agree_on_the_best_companion(driver):
    drafted = end(driver, 1).state.table.flocks[0]
    worths = finish(companion_worths(drafted, shipped_route("standard").setup(1)))
    worst, *_, best = sorted(drafted, key=worths.get)
    driver.click("Fly on")
    driver.click("hint")
    driver.settle()
    assert f"Hint. Take the {best.name}" in driver.text
    driver.click(worst)
    driver.click("go")
    end(driver, -1)
    assert (
        f"the {best.name} should bring about {round(worths[best] - worths[worst])}" in driver.text
    )


def test_a_stop_with_weather_is_reviewed_and_stepped_through(driver):
    for _ in range(3):
        end_stop(driver.app, "standard", 1)
    end(driver, -1)
    driver.click("Review")
    driver.settle()
    driver.click(("slip", 1))
    for _ in range(30):
        driver.press("left")
    assert "Windy Pass" in driver.text
    assert "Round 1 of 4" in driver.text


def test_discarding_a_stop_loses_it_and_the_last_feather_ends_the_journey(driver):
    end_stop(driver.app, "standard", 1)
    end_stop(driver.app, "standard", -1)
    companion = journey(driver).companion
    for feathers in 1, 0:
        open_map(driver)
        driver.click("go")
        assert driver.app.scene.match.setup.companion == companion
        driver.app.profile.matches.discard(*driver.app.profile.matches.unfinished())
        assert journey(driver).feathers == feathers
    open_map(driver)
    assert "Your best: 1 of 18 stars" in driver.text
    driver.click("Set off")
    assert (journey(driver).stop, journey(driver).feathers) == (0, 3)


def test_a_finished_route_opens_the_next_season(driver):
    for _ in range(5):
        end_stop(driver.app, "standard", 1)
    end(driver, 1)
    assert "You have arrived!" in driver.text
    driver.click("Map")
    driver.click("Fly again in Summer")
    assert "Your best: 0 of 18 stars" in driver.text
    driver.click("Set off")
    assert driver.app.scene.match.setup == shipped_route("standard").setup(0, season=1)


def test_each_name_has_its_own_journey_and_album(driver):
    first, second = (end_stop(driver.app, "standard", 1).match for _ in range(2))
    album = Album.of(driver.app.seated[0].id, driver.app.profile.records)
    assert album.places == {second.setup.companion: ["Old Orchard"]}
    lines = [
        line
        for match in (first, second)
        for event in match.state.table.log
        for line in getattr(event, "birds", ())
        if isinstance(getattr(line, "bird", None), Bird)
    ]
    assert album.points.total() == sum(line.tally.points for line in lines)
    assert album.games.total() == 4 + 5
    assert journey(driver, "Ann") is None
    assert not Album.of(driver.app.profile.people.add("Ann").id, driver.app.profile.records).games


def test_a_map_that_another_copy_has_flown_on_from_catches_up_and_replaces_nothing(driver):
    open_map(driver)
    for _ in range(2):
        end_stop(driver.app, "standard", 1)
    driver.click("Set off")
    assert (driver.app.profile.matches.unfinished(), journey(driver).stop) == ([], 2)
    assert "Set off" not in driver.text


def test_whoever_has_the_second_seat_can_be_chosen_for_a_journey(driver):
    ben = driver.app.profile.people.add("Ben")
    driver.app.profile.people.seat(1, ben)
    open_map(driver)
    for target in (("name", 0), "Ben", "Set off"):
        driver.click(target)
    assert driver.app.scene.sitting.players[0].person == ben.id


@pytest.mark.parametrize(("flags", "status"), [((), 0), (("--seats", "computer:easy"), 2)])
def test_the_command_line_opens_the_map_for_a_person(command, tmp_path, flags, status):
    picture = tmp_path / "map.png"
    assert command("bandada", "--route", "shore", "--screenshot", picture, *flags).status == status
    assert picture.exists() == (status == 0)
