from functools import partial

import pytest

from game.scenes.app import Screen
from game.ui import Box, Kind, aside
from game.ui.colours import FELT
from game.ui.widgets import button
from tools.driver import FRAME


class Counter(Screen):
    """A key adds one. The count stands once as a piece, and on two buttons that are asides."""

    wants_moves = True

    def __init__(self, app):
        super().__init__(app)
        self.count, self.pressed, self.drawn = 0, [], {}

    def handle(self, event):
        if event.kind is Kind.PRESS and event.text:
            self.count += 1
        return False

    def draw(self, canvas):
        canvas.fill(FELT)
        self.drawn["piece"] = self.count
        for x in (200, 400):
            aside(canvas, x, partial(self._draw_button, x))

    def _draw_button(self, x, canvas):
        self.drawn[x], press = self.count, partial(self.pressed.append, self.count)
        button(canvas, Box(x, 0, 100, 50), str(self.count), press, key=x)


@pytest.fixture
def counter(driver):
    driver.app.push(Counter(driver.app))
    driver.settle()
    return driver.app.scene


def shown_after(driver, seconds=FRAME):
    driver.app.frame(seconds)
    return "".join(map(str, driver.app.scene.drawn.values()))


def test_after_a_move_they_catch_up_one_in_each_frame(driver, counter):
    driver.key("a")
    assert (shown_after(driver), driver.app.settled) == ("100", False)
    assert list(counter.controls.all) == [200, 400]
    assert [shown_after(driver), shown_after(driver)] == ["110", "111"]
    driver.wait()
    assert (driver.text, driver.app.settled) == ("1 | 1", True)


def test_none_is_left_behind_by_a_pointer_that_never_rests(driver, counter):
    driver.key("a")
    for x in range(3):
        driver.move((x, 300))
        shown = shown_after(driver)
    assert shown == "111"


def test_none_waits_where_frames_are_long(driver, counter):
    driver.key("a")
    assert shown_after(driver, 0.1) == "111"


def test_a_press_never_reaches_a_button_that_is_behind(driver, counter):
    driver.key("a")
    assert shown_after(driver) == "100"
    driver.down(at := driver.find(400))
    driver.up(at)
    driver.app.frame(FRAME)
    assert counter.pressed == [1]


def test_a_screen_is_drawn_only_as_the_pointer_comes_to_another_control(driver, probe):
    draws = []
    for at in ((300, 300), (10, 10), (12, 12), (300, 300)):
        before = probe.draws
        driver.move(at)
        driver.wait()
        draws.append(probe.draws - before)
    assert draws == [0, 1, 0, 1]
