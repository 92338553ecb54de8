"""The monkey's check for stale pictures can fail."""

import pytest

from game.scenes.app import Screen
from game.ui import Box
from tools.layout import visit
from tools.monkey import check_picture

BOX = Box(100, 100, 200, 60)


def paint_count(canvas, count):
    canvas.text(str(count), canvas.area)


class Counter(Screen):
    count = 0

    def update(self, seconds):
        self.count += 1
        self.dirty = True

    def draw(self, canvas):
        canvas.fill((0, 0, 0))
        canvas.sprite(BOX, paint_count, self.count)


class ForgetsDirty(Counter):
    def update(self, seconds):
        self.count += 1


class StaleSprite(Counter):
    def draw(self, canvas):
        canvas.fill((0, 0, 0))
        canvas.sprite(BOX, self.paint)

    def paint(self, canvas):
        paint_count(canvas, self.count)


def check_after_a_frame(kind):
    with visit(lambda app: app.push(kind(app)), (1280, 720)) as app:
        app.frame(0.1)
        check_picture(app)
        return app.writings[0].text, app.scene.count


def test_a_sound_screen_passes():
    shown, count = check_after_a_frame(Counter)
    assert shown == str(count)


@pytest.mark.parametrize("kind", [ForgetsDirty, StaleSprite])
def test_a_stale_picture_is_caught_and_named(kind):
    with pytest.raises(AssertionError, match=f"stale picture of {kind.__name__}"):
        check_after_a_frame(kind)
