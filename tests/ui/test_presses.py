"""Double click, double tap and held key: one action, and nothing spills into the next screen."""

import pygame
import pytest

from game.scenes.common.dialog import Dialog
from game.ui import Kind
from tests.ui.conftest import Probe

DOWN, UP = (pygame.KEYDOWN,), (pygame.KEYUP,)


@pytest.fixture
def answers(driver):
    """Two questions, one under the other, with their buttons in the same place."""
    given = []
    for name in ("second", "first"):
        choices = {"OK": lambda name=name: given.append(name)}
        driver.app.push(Dialog(driver.app, name, "?", choices))
    driver.settle()
    return given


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("gap", [0, 0.2])
def test_a_double_click_or_tap_answers_one_question(driver, answers, touch, gap):
    at = driver.find("OK")
    for _ in range(2):
        driver.down(at, touch=touch)
        driver.up(at, touch=touch)
        driver.wait(gap)
    driver.wait(1)
    assert answers == ["first"]
    driver.click("OK", touch=touch)
    assert answers == ["first", "second"]


def test_a_double_press_of_enter_answers_one_question(driver, answers):
    driver.key("return")
    driver.key("return")
    driver.wait(1)
    assert answers == ["first"]


def test_a_held_enter_answers_one_question(driver, answers):
    driver.key("return", DOWN)
    driver.wait(3, step=0.05)
    driver.key("return", UP)
    driver.wait()
    assert answers == ["first"]


def test_a_double_press_of_escape_goes_back_once(driver, answers):
    driver.key("escape")
    driver.key("escape")
    driver.wait(1)
    assert driver.app.scene.title == "second"


def test_a_double_press_on_a_pad_answers_one_question(driver, plug_pad, answers):
    pad = plug_pad()
    pad.tap("a")
    pad.tap("a")
    driver.wait(1)
    assert answers == ["first"]


def test_quick_clicks_on_different_buttons_all_count(driver, probe):
    for corner in ("nw", "se", "nw"):
        driver.down(driver.find(corner))
        driver.up(driver.find(corner))
    driver.wait()
    assert probe.pressed == ["nw", "se", "nw"]


@pytest.mark.parametrize("end", ["release", "focus lost", "new screen"])
def test_a_held_arrow_repeats_until(driver, probe, end):
    driver.key("down", DOWN)
    driver.wait(1, step=0.05)
    repeats = len(probe.heard(Kind.PRESS))
    assert repeats > 3
    if end == "release":
        driver.key("down", UP)
    elif end == "focus lost":
        driver.post(pygame.WINDOWFOCUSLOST)
    else:
        driver.app.replace(probe)
    driver.wait(1, step=0.05)
    assert len(probe.heard(Kind.PRESS)) == repeats


def test_a_press_that_leaves_its_button_or_loses_the_focus_does_nothing(driver, probe):
    driver.drag(driver.find("nw"), driver.find("se"))
    driver.down(driver.find("nw"))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.up(driver.find("nw"))
    driver.wait()
    assert probe.pressed == []


def test_a_quiet_start_waits_for_the_typing_to_stop(driver):
    probe = Probe(driver.app)
    probe.quiet_start = 0.6
    driver.app.push(probe)
    driver.press(*["return"] * 5)
    assert probe.pressed == []
    driver.wait(1)
    driver.press("return")
    assert probe.pressed == ["nw"]

    driver.app.push(Probe(driver.app))
    driver.app.pop()  # Coming back to it, there is no typing to wait for.
    driver.press("return")
    assert probe.pressed == ["nw", "nw"]
