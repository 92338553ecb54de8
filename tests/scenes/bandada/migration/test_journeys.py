"""Journeys, through the screens and across restarts."""

from dataclasses import replace
from functools import partial

import pytest

from game.rivals.bandada import play_out
from game.rivals.bandada.fitting import par
from game.rivals.bandada.gifts import gift_worths
from game.rivals.thinking import finish
from game.rules.bandada import RULES, Bird, Setup
from game.rules.bandada.gifts import Companion, Gift
from game.rules.bandada.journey import Journey
from game.rules.bandada.seasons import Season
from game.rules.core import Match
from game.scenes.bandada.migration.gift_cards import gift_name
from game.scenes.bandada.migration.outdoors import travels_of
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.screens import SCREENS
from game.self_test.sights.migration import end_stop
from game.storage import Sitting
from game.storage.decks import shipped_deck
from game.storage.matches.journeys import Album
from game.storage.routes import shipped_route
from game.storage.sitting import HUMAN, MIGRATION, Occasion, seated
from tests.scenes.bandada.playing import click_on, play_to_the_end


def open_map(driver, route="standard", **options):
    driver.app.change_settings(reduced_motion=True)
    driver.app.go_home()
    driver.app.push(RouteMap(driver.app, route, seed=1, **options))
    driver.settle()


def fly(driver, way="gentle"):
    driver.click(way)
    driver.until(lambda: driver.app.in_play)
    driver.settle()
    return driver.app.scene.match


def end(driver, margin):
    driver.app.change_settings(reduced_motion=True)
    sitting = end_stop(driver.app, "standard", margin)
    driver.app.push(StopResult(driver.app, sitting, "standard"))
    driver.settle()
    driver.wait(1)
    return sitting.match


def travels(driver, seat=0):
    return travels_of(driver.app, driver.app.seated[seat], "standard")


def on_offer(driver):
    return [key for key in driver.app.scene.controls.all if isinstance(key, Gift)]


def test_a_stop_is_reached_from_set_up_and_losing_it_deals_again_for_a_feather(driver):
    driver.app.change_settings(reduced_motion=True)
    driver.app.push(SCREENS.set_up(driver.app))
    driver.wait()
    driver.click("migration")
    assert "1. Garden Feeder" in driver.text
    open_map(driver)
    driver.click("Set off")
    lost = fly(driver, "hard")
    demand = travels(driver).journey.ways[1].demand
    assert lost.setup.head_start == finish(par(lost.setup, lost.seed)) + demand
    play_to_the_end(driver, partial(click_on, driver))
    driver.settle()
    assert "That cost a feather" in driver.text
    driver.click("Try again")
    again = fly(driver)
    assert again.setup.place.id == lost.setup.place.id
    assert again.seed != lost.seed
    assert travels(driver).journey.feathers == 2


def test_a_win_by_the_hard_way_leads_to_a_golden_gift_that_survives_a_restart(driver, launch):
    end(driver, 1)
    driver.click("Choose a gift")
    (golden,) = (gift for gift in on_offer(driver) if gift.golden)
    driver.click(next(gift for gift in on_offer(driver) if gift != golden))
    driver.click("Back")
    driver.click(golden)
    driver.settle()
    assert "Your gifts should add about" in driver.text
    match = fly(driver)
    click_on(driver)
    assert match.setup.gifts == (golden,)
    driver = launch()
    open_map(driver)
    assert "Your best: 1 of 18 stars" in driver.text
    driver.click("Back to Old Orchard")
    assert driver.app.scene.match.state == match.state


def test_the_hint_names_the_gift_that_is_worth_most(driver):
    end(driver, 1)
    driver.click("Choose a gift")
    journey = travels(driver).journey
    worths = finish(gift_worths(journey))
    driver.click("hint")
    driver.settle()
    assert f"Hint. Take {gift_name(max(worths, key=worths.get), journey)}" in driver.text


def test_a_journey_keeps_its_twelve_birds_whatever_deck_is_chosen_later(driver):
    open_map(driver, deck=shipped_deck("all"))
    driver.click("Set off")
    first = fly(driver)
    driver.app.profile.matches.discard(*driver.app.profile.matches.unfinished())
    open_map(driver, deck=shipped_deck("shore"))
    driver.click("go")
    assert fly(driver).setup.deck == first.setup.deck == shipped_deck("all").drawn(1)


def test_the_deck_is_chosen_on_the_map_and_starts_as_the_routes_own(driver):
    open_map(driver, "shore")
    assert "Shore and Sea" in driver.text
    driver.click(("deck", 1))
    driver.click("Set off")
    assert fly(driver).setup.deck == shipped_deck("savanna")


def test_a_stop_with_weather_and_knacks_is_reviewed_and_stepped_through(driver):
    for _ in range(5):
        end_stop(driver.app, "standard", 1)
    assert end(driver, -1).setup.knacks
    driver.click("Review")
    driver.settle()
    driver.click(("slip", 1))
    for _ in range(40):
        driver.press("left")
    assert "Great River" in driver.text
    assert "Round 1 of 4" in driver.text


def test_discarding_a_stop_loses_it_and_the_last_feather_ends_the_journey(driver):
    end_stop(driver.app, "standard", 1)
    gifts = end_stop(driver.app, "standard", -1).match.setup.gifts
    for feathers in 1, 0:
        open_map(driver)
        driver.click("go")
        assert fly(driver).setup.gifts == gifts
        driver.app.profile.matches.discard(*driver.app.profile.matches.unfinished())
        assert travels(driver).journey.feathers == feathers
    open_map(driver)
    assert "Your best: 1 of 18 stars" in driver.text
    driver.click("Set off")
    fly(driver)
    journey = travels(driver).journey
    assert (journey.stop, journey.feathers, journey.gifts) == (0, 3, ())


def test_a_flight_does_not_land_on_a_journey_that_has_gone_on_elsewhere(driver):
    open_map(driver)
    driver.click("Set off")
    end_stop(driver.app, "standard", 1)
    driver.click("gentle")
    driver.until(lambda: len(driver.app.scenes) == 1)
    assert not driver.app.profile.matches.unfinished()
    assert travels(driver).journey.stop == 1


def test_a_map_that_another_copy_has_flown_on_from_catches_up_and_replaces_nothing(driver):
    open_map(driver)
    for _ in range(2):
        end_stop(driver.app, "standard", 1)
    driver.click("Set off")
    assert (driver.app.profile.matches.unfinished(), travels(driver).journey.stop) == ([], 2)
    assert "Set off" not in driver.text


def test_whoever_has_the_second_seat_can_be_chosen_for_a_journey(driver):
    ben = driver.app.profile.people.add("Ben")
    driver.app.profile.people.seat(1, ben)
    open_map(driver)
    for target in (("name", 0), "Ben", "Set off"):
        driver.click(target)
    fly(driver)
    assert driver.app.scene.sitting.players[0].person == ben.id


def test_arriving_shows_the_flock_and_opens_the_next_season(driver):
    for _ in range(5):
        end_stop(driver.app, "standard", 1)
    end(driver, 1)
    driver.click("Arrive")
    assert "you have arrived!" in driver.text
    assert "Summer is open" in driver.text
    driver.click("Fly again")
    assert "Your best: 0 of 18 stars" in driver.text
    driver.click("Set off")
    assert fly(driver).setup.season is Season.SUMMER


def old_stop(app, stop, companion):
    """A stop as format 2 stored it: a fixed head start, and one companion."""
    route = shipped_route("standard")
    setup = Setup(route.deck, solo=True, place=route.stops[stop].place, companion=companion)
    deal = Journey(route, route.deck, 9, deals=stop).deal
    occasion = Occasion(MIGRATION, "standard", 0, stop, 9, companion)
    return Sitting(Match(RULES, setup, deal), seated(app.seated, [HUMAN]), occasion=occasion)


def test_an_old_journey_keeps_its_stars_and_its_companion_and_is_owed_its_gifts(driver):
    for stop, (companion, margin) in enumerate([(None, 9), ("owl", 10), ("puffin", 20)]):
        sitting = old_stop(driver.app, stop, companion)
        played = play_out(sitting.match.setup, ["normal"], sitting.match.seed)
        own, rivals = played.state.table.totals
        setup = replace(played.setup, head_start=own - rivals - margin)
        sitting.match = Match(RULES, setup, played.seed, played.moves)
        driver.app.profile.matches.finish(sitting)
    assert travels(driver).best_stars(Season.SPRING) == [1, 2, 3, 0, 0, 0]
    open_map(driver)
    driver.click("Choose a gift")
    for _ in range(2):
        driver.click(on_offer(driver)[0])
    setup = fly(driver).setup
    assert (setup.place.id, setup.gifts[0], len(setup.gifts)) == (
        "windy-pass",
        Companion("puffin"),
        3,
    )


def test_an_old_stop_that_was_being_played_goes_on_as_it_was(driver):
    sitting = old_stop(driver.app, 0, None)
    driver.app.profile.matches.keep(sitting)
    open_map(driver)
    driver.click("Back to Garden Feeder")
    assert driver.app.scene.match.state == sitting.match.state


def test_each_person_has_their_own_journey_and_album(driver):
    matches = [end_stop(driver.app, "standard", 1).match for _ in range(3)]
    first, second = matches[-1].setup.companions
    records, (own, other) = driver.app.profile.records, driver.app.seated
    album = Album.of(own.id, records)
    assert album.places == {first.id: ["Old Orchard", "Reed Marsh"], second.id: ["Reed Marsh"]}
    points = [
        line.tally.points
        for match in matches
        for event in match.state.table.log
        for line in (event, *getattr(event, "birds", ()))
        if isinstance(getattr(line, "bird", None), Bird) and hasattr(line, "tally")
    ]
    assert album.points.total() == sum(points)
    assert album.games.total() == 4 + 5 + 6
    assert travels(driver, seat=1).journey is None
    assert not Album.of(other.id, records).games


@pytest.mark.parametrize(
    ("flags", "status"), [((), 0), (("--deck", "all"), 0), (("--seats", "computer:easy"), 2)]
)
def test_the_command_line_opens_the_map_for_a_person(command, tmp_path, flags, status):
    picture = tmp_path / "map.png"
    assert command("bandada", "--route", "shore", "--screenshot", picture, *flags).status == status
    assert picture.exists() == (status == 0)
