import pytest

from game.paths import ENGLISH
from game.scenes.app import Screen
from game.scenes.screen_language import languages
from game.self_test.tour import sights
from game.ui import Box, Control
from tools.layout import LONGEST_NAMES, SIZES, faults, visit

SIGHTS = sights()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", SIGHTS)
def test_nothing_is_clipped_overlapping_or_outside_the_window(name, language):
    settings = {"large_text": True, "language": language}
    with visit(SIGHTS[name], SIZES[0], names=LONGEST_NAMES, **settings) as app:
        assert app.writings
        # The two biggest windows are slow to draw, and have no less room than the others.
        for size in SIZES if language == ENGLISH else SIZES[:3]:
            app.window.size = size
            app.draw()
            assert faults(app) == [], size


def test_each_kind_of_layout_fault_is_found():
    class Faulty(Screen):
        def draw(self, canvas):
            canvas.text("much too long for its box", Box(0, 0, 60, 24))
            canvas.text("one", Box(200, 200, 100, 30))
            canvas.text("two", Box(205, 204, 100, 30))
            canvas.controls.add(Control("stray", Box(1270, 0, 40, 40)))

    with visit(lambda app: app.push(Faulty(app)), (1280, 720)) as app:
        assert faults(app) == [
            "text 'much too long for its box' is clipped",
            "control 'stray' is outside the window",
            "text 'one' overlaps 'two'",
        ]
