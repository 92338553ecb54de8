"""On every sight: drawing changes nothing, and no control is known by its label."""

import sys

import pytest

from game.scenes.app import App, Screen
from game.self_test.tour import sights
from game.storage.matches.saves import Matches
from game.storage.settings import SettingsStore
from game.ui import Canvas
from game.ui.cache import Caches
from game.ui.canvas import Look
from game.ui.sound import Speaker
from tools.layout import visit

SIGHTS = sights()


def state_of(value, seen):
    """All that the scene's own objects hold, by identity where it is not theirs."""
    if isinstance(value, list | tuple | set | frozenset):
        return [state_of(each, seen) for each in value]
    if isinstance(value, dict):
        return {key: state_of(each, seen) for key, each in value.items()}
    ours = type(value).__module__.startswith(("game.scenes", "game.self_test"))
    ours = ours and not isinstance(value, App)
    if ours and hasattr(value, "__dict__") and id(value) not in seen:
        seen.add(id(value))
        return state_of(vars(value), seen)
    return value


def changes_in_drawing(scene):
    """At a size that it has not seen, where anything noted of the layout would differ."""
    canvas = Canvas((1500, 800), 1, Look(), Caches.for_window((1500, 800)))
    scene.lay_out(canvas)
    before = state_of(scene, set())
    scene.draw(canvas)
    return [name for name, now in state_of(scene, set()).items() if now != before.get(name)]


@pytest.mark.parametrize("name", SIGHTS)
def test_drawing_writes_nothing_and_keys_are_not_labels(name):
    with visit(SIGHTS[name], (1280, 720)) as app:
        keys = (key if isinstance(key, tuple) else (key,) for key in app.scene.controls.all)
        assert {part for key in keys for part in key} & {one.text for one in app.writings} == set()
        assert changes_in_drawing(app.scene) == []


def test_a_drawing_that_writes_is_found():
    class Noting(Screen):
        __module__ = Screen.__module__

        def draw(self, canvas):
            self.area = canvas.area

    with visit(lambda app: app.push(Noting(app)), (1280, 720)) as app:
        assert changes_in_drawing(app.scene) == ["area"]


@pytest.mark.parametrize("name", SIGHTS)
def test_making_a_screen_neither_saves_nor_sounds(name, monkeypatch):
    acts = []

    def watch(kind, method):
        real = getattr(kind, method)

        def watched(*arguments, **options):
            frame = sys._getframe(1)
            while frame:
                if frame.f_code.co_name == "__init__" and isinstance(
                    frame.f_locals["self"], Screen
                ):
                    acts.append(method)
                frame = frame.f_back
            return real(*arguments, **options)

        monkeypatch.setattr(kind, method, watched)

    watch(Speaker, "play")
    watch(SettingsStore, "change")
    for method in ("keep", "finish"):
        watch(Matches, method)
    with visit(SIGHTS[name], (320, 180)):
        assert acts == []
