from functools import partial
from itertools import count

import pytest

from game.rules.bandada import Draft
from game.rules.duel import Place
from game.ui import BASE_SIZE, Box, Canvas, Look
from game.ui.ahead import Expected
from game.ui.cache import Caches
from tests.scenes.bandada.playing import sit as sit_at_bandada
from tests.scenes.duel.conftest import sit

__all__ = ["sit"]


def test_a_piece_is_painted_a_part_at_a_time_and_then_not_again(driver, monkeypatch):
    painted, caches, box = [], Caches.for_window(BASE_SIZE), Box(0, 0, 50, 50)

    def part(name, canvas):
        canvas.sprite(name, box, lambda _: painted.append(name))

    def whole(canvas):
        canvas.sprite("whole", box, lambda on: [part(name, on) for name in "abc"])

    expected, progress = Expected([whole, partial(part, "d")]), []
    while expected:
        monkeypatch.setattr("game.ui.ahead.time.perf_counter", count().__next__)
        expected.paint(BASE_SIZE, Look(), caches, deadline=0.5)
        progress.append("".join(painted))
    assert list(dict.fromkeys(progress)) == ["a", "ab", "abc", "abcd"]
    whole(Canvas(BASE_SIZE, 1, Look(), caches))
    assert "".join(painted) == "abcd"


def test_what_is_only_expected_does_not_push_out_what_is_on_show(driver, monkeypatch):
    painted, caches = [], Caches.for_window(BASE_SIZE)

    def piece(name, canvas):
        canvas.sprite(name, Box(0, 0, 500, 500), lambda _: painted.append(name))

    piece("shown", canvas := Canvas(BASE_SIZE, 1, Look(), caches))
    expected = Expected(partial(piece, number) for number in range(30))
    while expected:
        monkeypatch.setattr("game.ui.ahead.time.perf_counter", count().__next__)
        expected.paint(BASE_SIZE, Look(), caches, deadline=0.5)
    piece("shown", canvas)
    assert (painted.count("shown"), 0 in painted, 29 in painted) == (1, True, False)


@pytest.fixture
def painted(monkeypatch):
    """The kinds of sprite that have had to be painted. Every frame has time to spare."""
    monkeypatch.setattr("game.ui.stage._SPARE_SECONDS", 60)
    kinds, sprite = [], Canvas.sprite

    def noting(canvas, key, box, paint, **more):
        def note(on):
            kinds.append(key[0])
            paint(on)

        sprite(canvas, key, box, note, **more)

    monkeypatch.setattr(Canvas, "sprite", noting)
    return kinds


def test_a_cube_is_painted_before_it_is_placed(driver, painted, sit):
    mouse, _ = sit().builders
    assert "cube" in painted
    painted.clear()
    assert mouse.play(Place(0, 0, (0, 0)))
    driver.app.scene.dirty = True
    driver.settle()
    assert "cube" not in painted


def test_a_bird_is_painted_before_it_is_drafted_or_dealt(driver, painted, monkeypatch):
    match = sit_at_bandada(driver, solo=True)
    driver.settle()
    assert {"card", "strip"} <= set(painted)
    monkeypatch.setattr("game.ui.stage._SPARE_SECONDS", 0)
    painted.clear()
    driver.app.scene.play(Draft(match.state.table.row[0].id))
    driver.settle()
    assert all(match.state.table.flocks)
    assert not {"card", "strip"} & set(painted)
