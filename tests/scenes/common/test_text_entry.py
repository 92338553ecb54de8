import pygame
import pytest

from game.scenes.common.text_entry import TextEntry


@pytest.fixture
def names(driver):
    accepted = []

    def accept(text):
        if text == "Bad":
            raise ValueError("Not that one.")
        accepted.append(text)

    driver.app.push(TextEntry(driver.app, "Name", "Old", accept, 8))
    driver.settle()
    return accepted


def test_typing_replaces_the_old_text_and_space_presses_nothing(driver, names):
    driver.type("Jo")
    driver.press("space")
    driver.type(" Bx")
    driver.press("backspace", "return")
    assert names == ["Jo B"]


def test_a_pointer_alone_can_type_even_a_double_letter(driver, names):
    driver.click("A")
    for _ in range(2):
        driver.down(driver.find("N"))
        driver.up(driver.find("N"))
    for key in ("space", "B", "O", "Erase", "OK"):
        driver.click(key)
    assert names == ["Ann B"]


def test_a_pointer_alone_can_type_accented_letters(driver, names):
    for key in ("Í", "Ñ", "I", "G", "O", "OK"):
        driver.click(key)
    assert names == ["Íñigo"]


def test_a_pad_alone_can_type(driver, names, plug_pad):
    pad = plug_pad()
    pad.press("up", "up")
    letter = chr(driver.app.scene.controls.focus).upper()
    pad.press("a", "down", "down", "a")
    assert names == [letter]


def test_a_refusal_is_shown_and_the_text_stays(driver, names):
    driver.type("Bad")
    driver.press("return")
    assert "Not that one." in driver.text
    driver.type("ger")
    driver.press("return")
    assert names == ["Badger"]


def test_past_the_limit_it_says_so(driver, names):
    driver.type("a\0bcdefghij")
    assert "abcdefgh | The limit is 8 characters." in driver.text


def test_a_held_backspace_erases_everything(driver, names):
    driver.type("abcdef")
    driver.key("backspace", (pygame.KEYDOWN,))
    driver.wait(2, step=0.05)
    assert driver.app.scene.text == ""


def test_escape_changes_nothing(driver, names):
    driver.type("New")
    driver.press("escape")
    assert (names, len(driver.app.scenes)) == ([], 1)
