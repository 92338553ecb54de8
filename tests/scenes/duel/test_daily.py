from datetime import date, timedelta

from game.rivals.duel import deal, three_star_grid
from game.rivals.thinking import finish
from game.rules.duel import Wait, words_in
from game.scenes.duel.daily import STARS_FROM, daily, daily_summary
from game.scenes.duel.results.round_result import RoundResultScreen
from game.words import Referee, explanation
from tests.scenes.duel.steps import go, make_child, reach
from tools.duel_players import by_keyboard, plan_for

STAR, NO_STAR = "\N{BLACK STAR}", "\N{WHITE STAR}"


def begin(driver):
    driver.app.play(sitting := daily(driver.app, STARS_FROM))
    driver.wait()
    driver.click("Ready")
    return sitting


def best_grid(builder):
    return finish(three_star_grid(builder.view, builder.live.referee))


def test_stars_begin_on_a_fixed_day_and_rhyme_time_leaves(driver):
    before = [daily(driver.app, STARS_FROM - timedelta(n)).match.setup for n in range(1, 5)]
    after = [daily(driver.app, STARS_FROM + timedelta(n)).match.setup for n in range(8)]
    assert {(each.by_stars, each.mode.id) for each in after} == {
        (True, "classic"),
        (True, "themed"),
        (True, "rollin"),
    }
    assert not any(each.by_stars for each in before)
    assert "rhyme" in {each.mode.id for each in before}


def test_an_earlier_day_keeps_its_deal_even_for_a_child(driver):
    make_child(driver)
    match = daily(driver.app, date(2026, 12, 31)).match
    dealt = finish(deal(match.state, Referee()))
    assert (match.setup.mode.id, match.seed, dealt.rolled[0], dealt.pinned[0]) == (
        "themed",
        827007807,
        "meepbdemglfh",
        (4, 7, 8),
    )


def test_long_words_win_gold_however_long_they_take(driver, act):
    sitting = begin(driver)
    while not sitting.match.is_over:
        builder = go(driver).builders[0]
        builder.live.play(Wait(3_600_000))
        act(by_keyboard(driver, builder, best_grid(builder).placements))
        assert "That earns all three stars" in driver.text
        driver.press("return")
        reach(driver, RoundResultScreen)
        assert "Three stars!" in driver.text
        driver.click("next")
    assert (
        daily_summary(sitting) == f"Classic, 9 of 9 stars, gold medal\n{' '.join([STAR * 3] * 3)}"
    )
    (result,) = driver.app.profile.records.results()
    assert (result.stars, result.medal) == (9, "gold")


def test_a_grid_can_be_improved_and_afterwards_a_better_one_is_shown(driver, act):
    begin(driver)
    builder = go(driver).builders[0]
    act(by_keyboard(driver, builder, plan_for(builder)))
    driver.wait(30)
    assert ("keep looking for a longer word" in driver.text, builder.view.can_build) == (True, True)
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.settle()
    for word in words_in(best_grid(builder).grid):
        assert explanation(word.text) in " ".join(driver.text.split())


def test_a_hint_asks_first_and_limits_its_grid_to_one_star(driver, act):
    sitting = begin(driver)
    builder = go(driver).builders[0]
    driver.press("ctrl+h")
    driver.click("Keep trying")
    assert not builder.board.hinted
    go(driver)
    driver.press("ctrl+h")
    driver.click("Take a hint")
    go(driver)
    driver.click(("tool", 0, "clear"))
    act(by_keyboard(driver, builder, best_grid(builder).placements))
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.click("next")
    assert daily_summary(sitting).endswith(f"with hints\n{STAR}{NO_STAR * 2}")


def test_a_child_has_her_own_hand_with_fewer_pins(driver):
    make_child(driver)
    begin(driver)
    builder = go(driver).builders[0]
    assert [cube.pinned for cube in builder.board.cubes].count(True) == 1
    assert (len(builder.board.cubes), builder.player.mark_words) == (8, True)
    assert "A word of 6 letters" in " ".join(driver.text.split())
