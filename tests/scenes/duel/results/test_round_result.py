import pytest

from game.rules.duel import STUCK_AFTER_MS, Concede, Contest, Faces, Mode, Settle, Stuck, Wait
from game.scenes.duel.results.match_result import MatchResult
from game.scenes.duel.results.round_result import RoundResultScreen
from game.self_test.sights.duel import SIGHTS
from tests.rules.duel.rounds import BLUE_SHOE, GOOD, MISSPELT, finish, setup_and_deal
from tests.scenes.duel.steps import go, reach


def test_rhymes_are_named_and_can_be_disputed(driver, sit, type_grid):
    table = sit(GOOD, BLUE_SHOE, mode="rhyme")
    type_grid(table.builders[1], BLUE_SHOE)
    driver.press("return")
    reach(driver, RoundResultScreen)
    assert "Player 2 takes 2 cards" in driver.text
    assert "BLUE and SHOE" in driver.text
    for target in ("Dispute a rhyme", ("pick", "blue"), ("pick", "shoe"), "No"):
        driver.click(target)
    assert "Player 2 takes the card" in driver.text


class TestResult:
    @pytest.fixture
    def table(self, driver, sit, type_grid):
        table = sit(GOOD, MISSPELT, cards=1)
        type_grid(table.builders[1], MISSPELT)
        driver.press("return")
        return table

    def test_keys_typed_as_the_round_ends_do_not_dismiss_it(self, driver, table):
        driver.press(*["return"] * 8)
        assert isinstance(driver.app.scene, RoundResultScreen)
        driver.press(*["return"] * 4)  # But whoever keeps on pressing is not locked out.
        assert isinstance(driver.app.scene, MatchResult)

    def test_a_bad_word_is_explained(self, driver, table):
        reach(driver, RoundResultScreen)
        driver.settle()
        assert "Player 1 takes the card" in driver.text
        assert "BIRT is not in the word list." in driver.text
        assert "Did you mean" in driver.text

    def test_the_table_overrules_once_or_for_good_before_the_winner_is_crowned(self, driver, table):
        reach(driver, RoundResultScreen)
        once = ("Dispute a word", ("pick", "birt"), "Accept once")
        for target in (*once, "Dispute a word", "Accept for good", "Yes, always", "next"):
            driver.click(target)
        profile = driver.app.profile
        assert "Player 2 wins!" in driver.text
        assert profile.content.house_words.rulings == {"nesd": True}
        assert profile.records.results()[0].overruled

    def test_it_gives_meanings_and_a_grid_that_could_have_been_made(self, driver, table):
        reach(driver, RoundResultScreen)
        driver.click((1, "banana"))
        assert "fruit" in driver.text.lower()
        driver.click("Close")
        driver.click(("could", 1))
        driver.settle()
        words = [key[1] for key in driver.app.scene.controls.all if key[0] == 1]
        assert "banana" in words
        assert all(map(table.live.referee.is_familiar, words))

    def test_devices_swap_between_rounds(self, driver, table):
        reach(driver, RoundResultScreen)
        driver.click("Swap devices")
        assert [player.seat for player in table.live.players] == ["keyboard", "mouse"]


def test_a_rhyme_can_be_disputed_after_a_win_by_count(driver, sit, type_grid):
    table = sit(GOOD, BLUE_SHOE, mode=Mode(Faces.FIXED, rhymes=True))
    type_grid(table.builders[1], BLUE_SHOE, cubes=7)
    for move in (Wait(STUCK_AFTER_MS), Stuck(0), Stuck(1)):
        table.live.play(move)
    reach(driver, RoundResultScreen)
    assert "Player 2 takes 2 cards" in driver.text
    for target in ("Dispute a rhyme", ("pick", "blue"), ("pick", "shoe"), "No"):
        driver.click(target)
    assert "Player 2 takes the card" in driver.text


def test_quitting_at_the_last_result_loses_no_win(driver, launch, sit, type_grid):
    type_grid(sit(cards=1).builders[1])
    driver.press("return")
    (result,) = launch().app.profile.records.results()
    assert (result.complete, result.scores) == (True, (0, 1))


def win_again(driver, table, type_grid, ms):
    table.live.play(Settle())
    table.live.play(setup_and_deal()[1])
    driver.app.pop()
    go(driver)
    table.live.play(Wait(ms))
    type_grid(table.builders[1])
    driver.press("return")
    reach(driver, RoundResultScreen)


def test_a_time_is_set_against_ones_best_and_a_second_win_with_one_grid_offers_pins(
    driver, sit, type_grid
):
    table = sit()
    table.live.play(Wait(30_000))
    type_grid(table.builders[1])
    driver.press("return")
    reach(driver, RoundResultScreen)
    assert ("Your first time in Classic" in driver.text, "pins" in driver.text) == (True, False)
    win_again(driver, table, type_grid, 60_000)
    assert "Your best is 0:3" in driver.text
    win_again(driver, table, type_grid, 0)
    assert "A new best" in driver.text
    driver.click(("pins", 1))
    driver.click("next")
    assert list(map(len, go(driver).live.round.deal.pinned)) == [0, 4]


def test_rungs_and_help_change_between_rounds_and_are_saved(driver, launch, sit, type_grid):
    table = sit()
    type_grid(table.builders[1])
    driver.press("return")
    reach(driver, RoundResultScreen)
    for target in ("Cubes and help", ("child", 0), "Done", "next"):
        driver.click(target)
    go(driver)
    profile = launch().app.profile
    saved = profile.matches.resume(*profile.matches.unfinished())
    assert (len(saved.match.state.current.boards[0].cubes), saved.players[0].mark_words) == (
        8,
        True,
    )


@pytest.mark.parametrize(
    ("choice", "rungs"),
    [("Play these hands", ["2 pins", "10 cubes"]), ("As before", ["12 cubes", "12 cubes"])],
)
def test_after_a_lopsided_match_a_rematch_offers_closer_rungs(driver, sit, choice, rungs):
    table = sit(cards=3)
    for _ in range(3):
        go(driver).live.play(Concede(1))
        reach(driver, RoundResultScreen)
        driver.click("next")
    assert table.live.state.cards == (3, 0)
    driver.click("Rematch")
    driver.click(choice)
    assert [go(driver).live.round.rung(seat).rung_name for seat in (0, 1)] == rungs


def test_whoever_may_yet_have_their_turn_is_not_shown_a_grid_for_their_cubes(
    driver, sit, type_grid
):
    table = sit(MISSPELT, GOOD, seats=("both", "both"), contest=Contest.TURNS)
    driver.wait(1)
    driver.click("Ready")
    type_grid(go(driver).builders[0], MISSPELT)
    driver.press("return")
    offers = reach(driver, RoundResultScreen).controls.all
    assert (("could", 0) in offers, ("could", 1) in offers) == (True, False)
    for target in (
        "Dispute a word",
        ("pick", "birt"),
        "Accept once",
        "Dispute a word",
        "Accept once",
    ):
        driver.click(target)
    assert (table.live.round.building, "Your turn, Player 2" in driver.text) == ((1,), True)


def test_pins_between_rounds_bring_find_my_letters_to_all_who_have_not_declined_it(driver, sit):
    table = sit()
    table.live.play(Concede(0))
    reach(driver, RoundResultScreen)
    driver.click("Cubes and help")
    for target, finding in (
        ((("hand", 0), 1), [True, True]),
        ((("hand", 0), -1), [False, False]),
        ((("hand", 1), 1), [True, True]),
        (("find_letters", 0), [False, True]),
        ((("hand", 1), 1), [False, True]),
    ):
        driver.click(target)
        assert [player.find_letters for player in table.live.players] == finding


def test_a_conceded_match_offers_no_dispute_and_is_not_listed_as_won(driver, sit, type_grid):
    table = sit(cards=1)
    type_grid(table.builders[1], cubes=6)
    table.live.play(Concede(1))
    reach(driver, RoundResultScreen)
    assert ("BANANA" in driver.text, "Dispute" in driver.text) == (True, False)
    for target in ("Pause", "Leave the table", "saves"):
        driver.click(target)
    assert "Over, and recorded" in driver.text


def test_a_hand_with_no_complete_grid_is_told_why(driver):
    SIGHTS["result-no-grid"](driver.app)
    driver.settle()
    assert driver.text.count("No complete grid existed") == 1
    assert "existed: no word in these letters takes the Q." in driver.text


def test_reading_a_meaning_rules_on_nothing_and_for_good_asks_first(driver, sit, type_grid):
    table = sit()
    type_grid(table.builders[1])
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.click((1, "bird"))
    assert list(driver.app.scene.choices) == ["Close"]
    strike = ("Dispute a word", ("pick", "bird"), "Strike for good")
    for target in ("Close", *strike, "Cancel"):
        driver.click(target)
    rulings = driver.app.profile.content.house_words.rulings
    assert (rulings, table.live.round.result.winner) == ({}, 1)
    for target in (*strike, "Yes, never"):
        driver.click(target)
    rulings = driver.app.profile.content.house_words.rulings
    assert (rulings, table.live.round.result.winner) == ({"bird": False}, 0)


@pytest.mark.parametrize(("margin", "news"), [(30, "by a whisker!"), (1500, "by 1.5 s!")])
def test_a_very_narrow_best_is_not_given_as_no_time_at_all(driver, sit, margin, news):
    live = sit().live
    for number, ms in enumerate((30_000, 30_000 - margin)):
        if number:
            live.play(Settle())
            live.play(setup_and_deal()[1])
        live.unwritten_ms = 0
        live.play(Wait(ms - live.round.ms))
        finish(live.sitting.match, 0)
    driver.app.push(RoundResultScreen(live))
    driver.wait(1)
    assert f"A new best, {news}" in " ".join(driver.text.split())


@pytest.mark.parametrize("answer", ["Play Fresh words", "No, thanks"])
def test_two_people_are_offered_fresh_words_once_when_a_winning_word_repeats(
    driver, sit, type_grid, answer
):
    table = sit()
    type_grid(table.builders[1])
    driver.press("return")
    reach(driver, RoundResultScreen)
    win_again(driver, table, type_grid, 0)
    driver.click("next")
    assert "Player 2 has now won twice with BANANA" in driver.text
    driver.click(answer)
    go(driver)
    agreed = answer == "Play Fresh words"
    assert ("Spent words: NEST, BIRD, BANANA" in driver.text) == agreed
    table.live.play(Concede(1))
    reach(driver, RoundResultScreen)
    driver.click("next")
    assert driver.app.scene is table
