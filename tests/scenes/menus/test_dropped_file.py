"""Choosing a list's column, and practising its words."""

import pygame
import pytest

from game.rivals.duel import could_have_made, deal
from game.rivals.duel.word_cards import obstacle
from game.rivals.thinking import finish
from game.rules.core import Match
from game.rules.duel import MODES, RULES, Contest, Handicap, Place, Settle, call, play, view
from game.scenes.duel.table.word_practice import WordPracticeTable
from game.storage import standard_cubes
from game.storage.matches.new_duel import duel_setup
from game.words import Referee
from game.words.themes import word_card


def drop(driver, path, text):
    path.write_text(text, "utf-8")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def test_one_click_chooses_another_column(driver, tmp_path):
    drop(driver, tmp_path / "pets.csv", "Pet,Legs,Young\ncat,4,kitten\nhen,2,chick")
    assert "Words | cat, hen" in driver.text
    driver.click(("column", 2))
    assert driver.app.notices.waiting[0].startswith("That column cannot be used")
    driver.click(("column", 3))
    assert "Words | chick, kitten" in driver.text
    driver.click("keep")
    assert driver.app.profile.content.rescan().theme_words == ["chick", "kitten"]


def test_a_list_says_what_cannot_be_practised_and_then_deals_the_rest(launch, driver, tmp_path):
    drop(driver, tmp_path / "week.txt", "cat\nparis\npizzazz")
    driver.click("Practise these words")
    assert "PARIS is a name." in driver.text
    assert "too few of the letters for PIZZAZZ" in driver.text
    driver.click("Start")
    driver.until(lambda: driver.app.scene.racing)
    driver.press("c", "a", "t", "return")
    driver.wait()
    assert "Make CAT" in driver.text
    driver = launch()
    assert driver.app.profile.content.current.theme_words == ["cat", "paris", "pizzazz"]
    assert driver.app.resume(driver.app.profile.matches.unfinished()[0])
    assert isinstance(driver.app.table, WordPracticeTable)


def test_a_list_with_nothing_to_practise_starts_nothing(driver, tmp_path):
    drop(driver, tmp_path / "week.txt", "paris")
    driver.click("Practise these words")
    assert "No word of this list can be made" in driver.text
    assert "Start" not in driver.text


def test_a_kept_list_can_be_practised_again(driver, tmp_path):
    drop(driver, tmp_path / "week.txt", "cat\ndog")
    for target in ("keep", "Settings", "Your own content", "Practise"):
        driver.click(target)
    assert "2 words come up in turn" in driver.text


@pytest.mark.parametrize("seed", range(3))
def test_each_word_comes_up_once_in_a_hand_that_can_make_it(seed):
    words = ["ox", "quiz", "zorb", "giraffe", "temperature", "neighbouring"]
    referee = Referee(allowed=frozenset(["zorb"]))
    assert not any(obstacle(word, standard_cubes(), referee) for word in words)
    setup = duel_setup(
        MODES["themed"],
        map(word_card, words),
        cards=len(words),
        contest=Contest.PRACTICE,
        handicaps=(Handicap(), Handicap()),
    )
    match, made = Match(RULES, setup, seed), []
    while not match.is_over:
        state = match.play(finish(deal(match.state, referee)))
        for cube, cell, letter in finish(could_have_made(view(state, 0), referee)).placements:
            state = play(match, Place(0, cube, cell, letter), referee)
        verdict = match.play(call(view(state, 0), referee)).current.result.verdict
        made.append(verdict.theme_words[0].text)
        match.play(Settle())
    assert sorted(made) == sorted(words)


def test_only_the_very_word_fits_its_card():
    assert [Referee().fits(word_card("cat"), word) for word in ("cat", "cats")] == [True, False]
