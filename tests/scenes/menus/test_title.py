from datetime import date
from xml.etree import ElementTree

import pygame
import pytest

from game.paths import ASSETS
from game.ui import Canvas
from tests.storage.playing import new_bandada, new_duel, play_on, play_round

SCREENS = {
    "Daily": "Daily challenge",
    "Rules": "How to play",
    "Cards": "The cards",
    "Records": "The trophy is still unclaimed",
    "Settings": "Volume",
    "Credits": "An unofficial adaptation",
}


@pytest.mark.parametrize(
    ("game", "at_the_table"), [("Bananagrams Duel", "Classic"), ("Bandada", "Round 1 of 4")]
)
def test_one_click_opens_a_set_up_and_the_next_starts_a_match(driver, game, at_the_table):
    driver.click(game)
    driver.click("Start")
    driver.settle()
    assert at_the_table in driver.text
    assert "Start" not in driver.text.split(" | ")


@pytest.mark.parametrize("device", ["pointer", "keyboard", "pad"])
def test_each_device_alone_opens_every_screen_comes_back_and_quits(driver, plug_pad, device):
    press, enter, back = driver.press, "return", "escape"
    if device == "pad":
        press, enter, back = plug_pad().press, "a", "b"
    press("down", "left")
    for label, screen in SCREENS.items():
        driver.click(label) if device == "pointer" else press(enter)
        assert screen in driver.text
        driver.click("Back") if device == "pointer" else press(back, "right")
    driver.click("Quit") if device == "pointer" else press(enter)
    assert driver.app.scenes == []


def test_escape_does_not_quit(driver):
    driver.press("escape")
    assert "Quit" in driver.text
    assert "Continue" not in driver.text


def test_continue_takes_the_latest_and_leads_to_the_rest(launch):
    profile = launch().app.profile
    profile.matches.keep(play_round(new_duel()))
    profile.matches.keep(play_on(new_bandada(), 4))
    driver = launch()
    assert "Continue Bandada | Ann and Zoë 玩家 | 1 more" in driver.text
    driver.press("return")
    assert "Round 1 of 4" in driver.text
    driver.app.go_home()
    driver.wait()
    driver.click("1 more")
    assert f"Bananagrams Duel · {date.today().day} " in driver.text
    assert "1 \N{EN DASH} 0" in driver.text
    for target in (("discard", 0), "Keep it", ("discard", 0), "Discard", ("continue", 0)):
        driver.click(target)
    driver.settle()
    assert driver.app.scene.live.state.cards == (1, 0)
    assert [save.game for save in launch().app.profile.matches.unfinished()] == ["duel"]


def test_leaving_a_table_puts_the_focus_on_its_continue(driver):
    driver.click("bandada")
    driver.click("Solo")
    driver.click("Start")
    driver.press("return", "escape")
    driver.click("Leave the table")
    assert driver.app.scene.controls.focus == "continue"


@pytest.mark.parametrize(
    ("moves", "writable", "note"),
    [(0, True, "not kept"), (1, True, "is saved as you play"), (1, False, "is not saved")],
)
def test_pause_says_what_is_true_of_the_save(launch, home, moves, writable, note):
    if not writable:
        home.write_text("a file where the folder should be")
    driver = launch()
    driver.app.play(new_bandada())
    driver.press(*["return"] * moves, "escape")
    driver.app.profile.flush()
    driver.wait()
    assert note in driver.text


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 600), (1720, 720)])
def test_no_bird_stands_in_front_of_the_moon(driver, monkeypatch, size):
    places = {}
    monkeypatch.setattr(Canvas, "art", lambda _, name, box, *more: places.update({name: box}))
    driver.resize(size)
    driver.app.change_settings(reduced_motion=True)
    driver.app.draw()
    drawing = ElementTree.parse(ASSETS / "art/title/moon.svg")
    radius = float(drawing.find(".//*[@id='moon']").get("r"))
    moon = places["title/moon"].scaled(2 * radius / float(drawing.getroot().get("width")))
    for bird in ("birds/macaw", "birds/blue-jay"):
        assert not pygame.FRect(places[bird]).colliderect(moon)
