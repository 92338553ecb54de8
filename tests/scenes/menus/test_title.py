import pygame
import pytest

from game.scenes.games import TITLES, game_named
from game.scenes.menus.title import Title
from tests.storage.playing import new_bandada, new_duel, play_on

MOON = (0xF7, 0xE9, 0xB8)
SCREENS = {
    "Daily": "Daily",
    "Rules": "RulesBook",
    "Cards": "Gallery",
    "Records": "RecordsScreen",
    "Settings": "SettingsScreen",
    "Credits": "Credits",
}


@pytest.mark.parametrize("game", TITLES)
def test_one_click_opens_a_set_up_and_the_next_starts_a_match(driver, game):
    app = driver.app
    driver.click(game)
    assert type(app.scene) is type(game_named(game).set_up(app))
    driver.click("Start")
    assert app.table in app.scenes
    assert app.table.game == game


@pytest.mark.parametrize("device", ["pointer", "keyboard", "pad"])
def test_each_device_alone_opens_every_screen_comes_back_and_quits(driver, plug_pad, device):
    press, enter, back = driver.press, "return", "escape"
    if device == "pad":
        press, enter, back = plug_pad().press, "a", "b"
    press("down", "left", "left")
    for label, screen in SCREENS.items():
        driver.click(label) if device == "pointer" else press(enter)
        assert type(driver.app.scene).__name__ == screen
        driver.click("Back") if device == "pointer" else press(back, "right")
    driver.click("Quit") if device == "pointer" else press(enter)
    assert driver.app.scenes == []


def test_escape_does_not_quit(driver):
    driver.press("escape")
    assert "Quit" in driver.text
    assert "Continue" not in driver.text


def test_continue_is_offered_for_each_game_and_enter_takes_the_latest(launch):
    profile = launch().app.profile
    profile.save(new_duel())
    profile.save(play_on(new_bandada(), 4))
    driver = launch()
    for title in TITLES.values():
        assert f"Continue {title} | Ann and Zoë 玩家" in driver.text
    driver.press("return")
    assert driver.app.table.game == "bandada"


def test_leaving_a_table_puts_the_focus_on_its_continue(driver):
    driver.click("bandada")
    driver.click("Start")
    driver.press("escape")
    driver.click("Leave the table")
    assert driver.app.scene.controls.focus == ("continue", "bandada", False)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 600), (1720, 720)])
def test_no_bird_stands_in_front_of_the_moon(driver, monkeypatch, size):
    def moon():
        driver.resize(size)
        driver.app.show(Title(driver.app))
        driver.settle()
        return pygame.mask.from_threshold(driver.app.window.surface, MOON, (1, 1, 1)).count()

    with_logo = moon()
    monkeypatch.setattr("game.scenes.menus.title.logo", lambda canvas, box: None)
    assert with_logo >= moon() > 500
