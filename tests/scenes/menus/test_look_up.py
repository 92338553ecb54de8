import pygame
import pytest

from tools.layout import faults


@pytest.fixture
def ask(driver):
    driver.click("Look up a word")

    def type_and_read(word):
        driver.type(word)
        driver.press("return")
        driver.settle()
        assert faults(driver.app) == []
        return " ".join(driver.text.split())

    return type_and_read


def test_a_word_has_a_verdict_a_meaning_themes_and_rhymes(ask):
    shown = ask("Owl")
    for phrase in ("OWL counts", "a familiar word", "A night bird", "Animals, Birds", "FOUL"):
        assert phrase in shown


def test_enter_starts_another_word_and_only_letters_are_taken(ask):
    assert "PARIS does not count | PARIS is a name." in ask("paris")
    assert "CAFE counts" in ask("Ca-fé 1")
    assert " is longer than 12 letters." in ask("w" * 30)


def test_a_rude_word_counts_but_is_neither_explained_nor_offered_as_a_rhyme(ask):
    assert "leaves its meaning out" in ask("bitch")
    shown = ask("ditch")
    assert "WITCH" in shown
    assert "BITCH" not in shown


@pytest.mark.parametrize(
    ("word", "label", "allowed"), [("paris", "Allow it", True), ("owl", "Refuse it", False)]
)
def test_the_table_overrules_the_list_and_can_forget_it(driver, ask, word, label, allowed):
    ask(word)
    driver.click(label)
    assert driver.app.profile.content.house_words.rulings == {}
    driver.click("Yes, always" if allowed else "Yes, never")
    assert driver.app.profile.content.house_words.rulings == {word: allowed}
    assert "by house rule" in driver.text
    driver.click("Forget our rule")
    assert driver.app.profile.content.house_words.rulings == {}
    assert label in driver.text


def test_a_refused_word_is_no_rhyme(driver, ask):
    driver.app.profile.content.rule_word("foul", False)
    shown = ask("owl")
    assert "HOWL" in shown
    assert "FOUL" not in shown


def test_a_pointer_alone_can_spell_and_erase(driver, ask):
    for letter in "oxx":
        driver.click(ord(letter))
    driver.click("Erase")
    assert "OX counts" in driver.text
    driver.click("New word")
    assert "Type a word" in driver.text


@pytest.mark.parametrize(("typed", "meant"), [("freind", "FRIEND"), ("fone", "PHONE")])
def test_a_misspelt_or_rare_word_offers_the_one_that_was_meant(driver, ask, typed, meant):
    assert f"Did you mean | {meant}" in ask(typed)
    driver.click(meant)
    assert f"{meant} counts" in driver.text


@pytest.mark.parametrize("typed", ["\u0449\u0446\u0434", "\u03bf\u03c2\u03bb"], ids=["ru", "el"])
def test_keys_of_another_script_give_letters_by_their_place(driver, ask, typed):
    for letter, place in zip(typed, (pygame.KSCAN_O, pygame.KSCAN_W, pygame.KSCAN_L), strict=True):
        driver.post(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=0)
        driver.type(letter)
        driver.post(pygame.KEYUP, key=ord(letter), scancode=place, mod=0)
    assert "OWL counts" in driver.text
