import sys
import threading
from itertools import product
from string import ascii_lowercase

import pygame
import pytest

from game.scenes.menus.settings import house_words


def open_tab(driver, tab):
    driver.click("Settings")
    driver.click(tab)


def enter(driver, button, text):
    driver.click(button)
    driver.type(text)
    driver.press("return")


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("Mute", "muted"),
        ("Full screen", "fullscreen"),
        ("Larger text", "large_text"),
        ("High contrast", "high_contrast"),
        ("Reduced motion", "reduced_motion"),
    ],
)
def test_a_switch_is_kept(driver, launch, label, name):
    driver.click("Settings")
    driver.click(label)
    assert getattr(launch().app.settings, name) is True


def test_the_volume_follows_the_pointer_the_keys_and_a_pad(driver, plug_pad):
    app = driver.app
    driver.click("Settings")
    driver.press("down", "left")
    assert app.settings.volume == 60
    plug_pad().press(*["right"] * 5)
    assert (app.settings.volume, app.speaker.volume) == (100, 1)
    driver.click(("volume", "at", 2))
    assert app.settings.volume == 20


def test_a_key_is_rebound_swapped_and_reset(driver):
    open_tab(driver, "Keys")
    driver.click("Hint")
    driver.press("left ctrl", "ctrl+j")
    assert "Hint | Ctrl+J" in driver.text
    driver.click("Bananas!")
    driver.press("space")
    assert driver.app.settings.keys == {"hint": "ctrl+j", "bananas": "space", "direction": "return"}
    driver.click("Reset all keys")
    assert driver.app.settings.keys == {}


@pytest.mark.parametrize(
    ("key", "why"),
    [("q", "choose cubes"), (3, "choose cubes"), ("f1", "has a job")],
)
def test_a_key_with_another_job_is_refused(driver, key, why):
    open_tab(driver, "Keys")
    driver.click("Hint")
    driver.press(key)
    assert why in driver.text
    driver.press("escape")
    assert driver.app.settings.keys == {}
    assert "Reset all keys" in driver.text


def test_a_pad_can_leave_the_key_prompt(driver, plug_pad):
    open_tab(driver, "Keys")
    pad = plug_pad()
    pad.press("down", "a")
    assert "Press the key" in driver.text
    pad.press("a")
    assert "Reset all keys" in driver.text


def test_a_house_word_is_allowed_refused_and_removed(driver):
    profile = driver.app.profile
    open_tab(driver, "House words")
    enter(driver, "Allow a word", "Zorb")
    enter(driver, "Refuse a word", "cat")
    assert profile.content.house_words.rulings == {"zorb": True, "cat": False}
    driver.click("ZORB")
    driver.click("Refuse it")
    driver.click("CAT")
    driver.click("Remove")
    assert profile.content.house_words.rulings == {"zorb": False}
    assert "CAT" not in driver.text


def test_what_is_not_a_word_is_refused_with_the_reason(driver):
    open_tab(driver, "House words")
    enter(driver, "Allow a word", "r2d2")
    assert "is not one word" in driver.text
    assert driver.app.profile.content.house_words.rulings == {}


def test_thousands_of_dropped_words_are_paged_and_can_be_found(driver, tmp_path):
    file = tmp_path / "allow.txt"
    file.write_text("\n".join(map("".join, product("abcdefgh", ascii_lowercase, ascii_lowercase))))
    open_tab(driver, "House words")
    driver.post(pygame.DROPFILE, file=str(file))
    driver.settle()
    driver.click("keep")
    driver.settle()
    assert "5,408 allowed" in driver.text
    driver.press("pagedown")
    assert "2 of 226" in driver.text
    enter(driver, "Find", "fox")
    assert "FOX" in driver.text
    enter(driver, "Find", "zebra")
    assert "HZZ" in driver.text


def test_the_extra_dictionary_is_off_until_chosen(driver, monkeypatch):
    monkeypatch.setattr(house_words, "system_dictionaries", lambda: ("en_GB",))
    open_tab(driver, "House words")
    assert driver.app.settings.dictionary is None
    driver.click("Off")
    assert driver.app.settings.dictionary == "en_GB"


def test_a_dictionary_that_has_gone_can_be_turned_off_and_then_it_says_there_is_none(
    driver, monkeypatch
):
    monkeypatch.setattr(house_words, "system_dictionaries", tuple)
    driver.app.change_settings(dictionary="en_GB")
    open_tab(driver, "House words")
    driver.click("en_GB (missing)")
    assert driver.app.settings.dictionary is None
    assert "has no English Enchant dictionary" in driver.text


def test_looking_again_finds_new_files_and_names_a_bad_one(driver):
    open_tab(driver, "Your own content")
    assert "Nothing in your folder yet" in driver.text
    folder = driver.app.profile.content.folder.open()
    (folder / "pets.txt").write_text("cat\ndog")
    (folder / "my-cubes.txt").write_text("abc")
    driver.click("Look again")
    assert "Pets | A theme, with 2 words" in driver.text
    assert any("my-cubes.txt is not being used" in note for note in driver.app.notices.waiting)


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
@pytest.mark.parametrize("status", [0, 3, None])
def test_the_folder_is_opened_or_else_its_path_is_given(
    driver, tmp_path, monkeypatch, home, status
):
    monkeypatch.setenv("PATH", str(tmp_path))
    if status is not None:
        opener = tmp_path / "xdg-open"
        opener.write_text(f'#!/bin/sh\n: > "$1/opened"\nexit {status}\n')
        opener.chmod(0o755)
    open_tab(driver, "Your own content")
    driver.click("Open the folder")
    for thread in threading.enumerate():
        if thread.name == "file manager":
            thread.join()
    assert (home / "content" / "opened").exists() == (status is not None)
    assert any(str(home / "content") in note for note in driver.app.notices.waiting) == (
        status != 0
    )


def test_a_file_that_cannot_be_used_is_listed_with_its_cause_until_it_is_mended(driver):
    path = driver.app.profile.content.folder.open() / "pets.txt"
    path.write_text("cat\n12 %\n$$")
    open_tab(driver, "Your own content")
    driver.click("Look again")
    assert "pets.txt | Not being used: line 2: not a list of words" in driver.text
    path.write_text("cat\ndog")
    driver.click("Look again")
    assert "Pets | A theme, with 2 words" in driver.text
    assert "Not being used" not in driver.text
