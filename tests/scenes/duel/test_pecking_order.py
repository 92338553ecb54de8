import pytest

from game.rivals.duel import pecking_order
from game.rules.duel import Concede, Ending, TakeHint
from game.scenes.duel.pecking_order.screen import PeckingOrder, match_against
from game.scenes.duel.records import birds_beaten, next_bird
from game.scenes.duel.results.round_result import RoundResultScreen
from tests.scenes.duel.steps import go, make_child, reach, start_against_level
from tools.duel_players import by_keyboard, plan_for

PUFFIN = pecking_order()[0]


def open_tree(driver):
    for target in ("duel", "Against the computer", "Choose a bird"):
        driver.click(target)
    return reach(driver, PeckingOrder)


def play_out(driver, loser, hint=False):
    for _ in range(3):
        live = go(driver).live
        if hint:
            live.play(TakeHint(0))
        live.play(Concede(loser))
        reach(driver, RoundResultScreen)
        driver.click("next")
    driver.wait(1)


def words(driver):
    return " ".join(driver.text.split())


def test_a_first_win_opens_the_next_three_birds_for_that_person_only(driver, act):
    open_tree(driver)
    driver.click(("bird", "flamingo"))
    assert "beat Puffin or any bird after it" in words(driver)
    assert "play" not in driver.app.scene.controls.all
    driver.click(("bird", "puffin"))
    driver.press("return")
    for number in range(3):
        builder = go(driver).builders[0]
        assert (PUFFIN.lines.greeting in words(driver)) == (number == 0)
        assert ("Spent words" in driver.text) == (number > 0)
        act(by_keyboard(driver, builder, plan_for(builder)))
        driver.press("return")
        reach(driver, RoundResultScreen)
        assert PUFFIN.lines.loses_card in words(driver)
        assert "Cubes and help" not in driver.text
        driver.click("next")
    driver.wait(1)
    assert "New birds to play: Flamingo, Swan, Pelican." in driver.text
    driver.click("To the tree")
    assert ("1 of 12 beaten" in driver.text, "Play Flamingo" in driver.text) == (True, True)
    for bird, label in (("pelican", "Play Pelican"), ("toucan", "Not open yet")):
        driver.click(("bird", bird))
        assert label in driver.text
    driver.click(("name", 0))
    driver.click("Player 2")
    assert ("0 of 12 beaten" in driver.text, "Play Puffin" in driver.text) == (True, True)


def test_a_loss_opens_nothing_and_offers_the_same_bird_again(driver):
    open_tree(driver)
    driver.click("Play Puffin")
    play_out(driver, loser=0)
    assert "Puffin wins!" in driver.text
    assert birds_beaten(driver.app, driver.app.seated[0].id) == {}
    driver.click("Rematch")
    assert go(driver).live.state.setup.rival == "puffin"


@pytest.mark.parametrize("hint", [False, True])
def test_a_child_keeps_her_help_and_a_win_without_it_earns_a_star(driver, launch, hint):
    make_child(driver)
    open_tree(driver)
    driver.click("Play Puffin")
    assert (go(driver).builders[0].player.mark_words, "Hint" in driver.text) == (True, True)
    play_out(driver, loser=1, hint=hint)
    app = launch().app
    assert birds_beaten(app, app.seated[0].id) == {"puffin": not hint}


def test_the_next_bird_is_the_one_above_your_best_and_then_any_that_you_passed():
    ids = [bird.id for bird in pecking_order()]
    assert next_bird([]).id == ids[0]
    assert next_bird([ids[0], ids[3]]).id == ids[4]
    assert next_bird([ids[0], ids[11]]).id == ids[1]
    assert next_bird(ids).id == ids[11]


def test_one_word_learnt_by_heart_wins_only_one_card_by_default(driver):
    table = start_against_level(driver, seed=11)
    driver.press(*"orientations", "return")
    reach(driver, RoundResultScreen)
    driver.click("next")
    go(driver)
    driver.press(*"orientations")
    assert "ORIENTATIONS is spent" in driver.text
    driver.press("return")
    assert (table.live.state.cards, table.live.round.result) == ((1, 0), None)


def test_a_bird_does_not_boast_of_a_grid_that_it_never_made(driver):
    driver.app.play(match_against(driver.app, PUFFIN, 1))
    builder = go(driver).builders[0]
    driver.press(*sorted(cube.top for cube in builder.board.cubes), "return")
    assert builder.live.round.result.ending is Ending.BAD_WORD
    assert PUFFIN.lines.wins_card not in words(driver)
    reach(driver, RoundResultScreen)
    assert "Puffin takes the card" in driver.text
    assert PUFFIN.lines.wins_card not in words(driver)
