import math
from datetime import datetime

import pytest

from game.self_test.sights.menus import SIGHTS
from game.storage.matches.games.catalogue import result_of
from tests.storage.playing import new_bandada, new_duel, play_on, play_round, samples


@pytest.fixture
def profile(driver):
    return driver.app.profile


def open_recent(driver):
    driver.click("Records")
    driver.click("Recent matches")


def open_page(driver, name, tab):
    for target in ("Records", "who", name, ("tab", tab)):
        driver.click(target)


def nearest(driver, label, fits):
    at = driver.find(label)
    texts = (one for one in driver.app.writings if fits(one.box, at))
    return min(texts, key=lambda one: math.dist(one.box.centre, at)).text


def above(driver, label):
    return nearest(driver, label, lambda box, at: box.bottom < at[1])


def beside(driver, label):
    return nearest(driver, label, lambda box, at: box.x > at[0] and box.y < at[1] < box.bottom)


def margins(driver):
    bars = (one for one in driver.app.writings if one.text[0] in "+-")
    return [one.text for one in sorted(bars, key=lambda one: one.box.x)]


def test_with_no_records_it_invites_a_match(driver):
    driver.click("Records")
    assert "unclaimed" in driver.text
    driver.click("Play Bandada")
    assert "Start" in driver.text


def test_each_name_has_its_wins_times_words_rivals_and_chart(driver, profile):
    for seat, ms in ((0, 75_400), (0, 90_000), (1, 9_000)):
        profile.matches.finish(play_round(new_duel(cards=1), seat, ms))
    open_page(driver, "Ann", "duel")
    labels = ("Wins", "Losses", "Draws", "Longest word")
    assert [above(driver, label) for label in labels] == ["2", "1", "0", "MOCKINGBIRDS"]
    assert (beside(driver, "Classic"), beside(driver, "Zoë 玩家")) == ("1:15.4", "2 won, 1 lost")
    assert margins(driver) == ["+1", "+1", "-1"]
    driver.click("who")
    driver.click("Zoë 玩家")
    assert (beside(driver, "Classic"), margins(driver)) == ("0:09.0", ["-1", "-1", "+1"])
    driver.click("Bandada")
    assert "unclaimed" in driver.text


def test_it_opens_on_the_persons_streak_medals_journeys_and_words(driver):
    SIGHTS["records-person"](driver.app)
    driver.app.go_home()
    driver.wait()
    driver.click("Records")
    assert [above(driver, medal) for medal in ("Gold", "Silver", "Bronze")] == [
        f"\N{MULTIPLICATION SIGN} {won}" for won in (3, 1, 0)
    ]
    for phrase in ("Daily streak: 4", "Not flown yet", "Longest | MOCKINGBIRDS", "SYRINX"):
        assert phrase in driver.text
    driver.click("Recent matches")
    assert "Player 1 won gold in the daily" in driver.text


def test_a_solo_score_is_shown(driver, profile):
    result = profile.matches.finish(play_on(new_bandada(solo=True)))
    open_page(driver, "Ann", "bandada")
    assert f"Solo | {result.scores[0]}" in driver.text


def test_recent_matches_give_the_seed_and_mark_only_an_overruled_one(driver, profile):
    for sitting in samples().values():
        profile.matches.finish(sitting)
    open_recent(driver)
    assert driver.text.count("Disputed") == 1
    for phrase in ("Deal 7", "Ann won 0 cards in practice", "the solo rival", "stopped early"):
        assert phrase in driver.text


@pytest.mark.parametrize(
    ("name", "opening"), [("duel-themed", "Round 1, Birds, at 0:00"), ("bandada-full", "Step 1 of")]
)
def test_a_match_can_be_stepped_through(driver, profile, name, opening):
    profile.matches.finish(samples()[name])
    open_recent(driver)
    driver.click("Step through")
    assert opening in driver.text
    driver.press("escape")
    assert "Same deal" in driver.text


def test_the_same_deal_is_played_again_beside_an_unfinished_match(driver, profile):
    profile.matches.finish(play_on(new_bandada(41)))
    profile.matches.keep(play_on(new_bandada(2), 1))
    open_recent(driver)
    driver.click("Same deal")
    driver.press("return")
    assert [save.seed for save in profile.matches.unfinished()] == [41, 2]


def test_a_match_whose_file_is_lost_says_so(driver, profile):
    result = result_of(play_on(new_bandada()), datetime.now().astimezone())
    profile.database.write(lambda: profile.records.add(result))
    open_recent(driver)
    driver.click("Step through")
    driver.click("Same deal")
    assert list(driver.app.notices.waiting) == ["The moves of that match cannot be found."]


def test_older_matches_are_on_later_pages(driver):
    SIGHTS["records-recent"](driver.app)
    driver.wait()
    assert "18 October 2030" in driver.text
    driver.click(("page", -1))
    assert "1 September 2030" in driver.text
