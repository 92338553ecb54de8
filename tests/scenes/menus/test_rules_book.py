import pytest

from game.scenes.menus.rules_book import RulesBook
from game.storage import Player
from tests.scenes.conftest import GAMES_BY_ID
from tests.storage.playing import new_bandada

LESSON = "Learn by playing"


@pytest.mark.parametrize(
    "way",
    [(("name", 0),), ("Start", "scores"), ("Start", "corner"), ("Start", "corner", "Settings")],
    ids=str,
)
def test_f1_opens_the_rules_of_the_game_that_lies_below(driver, way):
    for target in ("bandada", *way):
        driver.click(target)
    driver.press("f1")
    assert "Twelve dice lie between you" in driver.text


@pytest.mark.parametrize("game", GAMES_BY_ID)
def test_next_reads_every_page_and_then_closes_the_book(driver, game):
    driver.click("Rules")
    driver.click(GAMES_BY_ID[game].title)
    for page in GAMES_BY_ID[game].screens().rules:
        assert f"{page.title} | {page.text}" in driver.text
        driver.click("Done" if page is GAMES_BY_ID[game].screens().rules[-1] else "Next")
    assert len(driver.app.scenes) == 1


def test_a_double_click_onto_the_last_page_does_not_close_it(driver):
    driver.click("Rules")
    book = driver.app.scene
    driver.click(("dot", len(book.pages) - 2))
    at = driver.find("Next")
    for _ in range(2):
        driver.down(at)
        driver.up(at)
    driver.wait()
    assert driver.app.scene is book
    assert "Done" in driver.text


def test_shoulders_and_page_keys_turn_the_pages(driver, plug_pad):
    driver.press("f1", "f1", "pageup", "pagedown")
    plug_pad().press("rb", "rb", "lb")
    assert "Page 3 of" in driver.text
    assert len(driver.app.scenes) == 2


@pytest.mark.parametrize("game", GAMES_BY_ID)
def test_the_lesson_starts_from_the_book_but_not_from_within_itself(driver, game):
    driver.click("Rules")
    driver.click(GAMES_BY_ID[game].title)
    driver.click(LESSON)
    assert driver.app.scene.game == game
    assert driver.app.settings.taught == {game}
    driver.press("f1")
    assert isinstance(driver.app.scene, RulesBook)
    assert LESSON not in driver.text


def test_over_a_match_it_opens_at_that_game_and_offers_no_lesson(driver):
    driver.app.play(new_bandada(players=(Player("Ann", "human"), Player("Bo", "human"))))
    driver.press("f1")
    assert GAMES_BY_ID["bandada"].screens().rules[0].text in driver.text
    assert LESSON not in driver.text
