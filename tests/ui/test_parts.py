import pytest

from game.scenes.app import Screen
from game.self_test.tour import sights
from game.ui import Box, kept
from game.ui.colours import FELT, PAPER


class Board(Screen):
    """Two labels in a kept row. Each glides to its place."""

    wants_moves = True

    def __init__(self, app):
        super().__init__(app)
        self.places, self.drawn = (100, 300), []

        @kept
        def label(canvas, box, name):
            self.drawn.append(name)
            canvas.box(at := canvas.motion.follow(name, box), PAPER)
            canvas.text(name, at)

        @kept
        def row(canvas, _area, places):
            for name, x in zip("ab", places, strict=True):
                label(canvas, Box(x, 100, 80, 40), name)

        self._row = row

    def draw(self, canvas):
        self.drawn.append("scene")
        canvas.fill(FELT)
        self._row(canvas, canvas.area, self.places)


@pytest.fixture
def board(driver):
    driver.app.push(board := Board(driver.app))
    driver.settle()
    board.drawn.clear()
    return board


def test_a_part_at_rest_is_not_drawn_again_but_still_shows(driver, board):
    driver.move((5, 5))
    driver.wait()
    assert (board.drawn, driver.text) == (["scene"], "a | b")


def test_only_what_moves_is_drawn_and_it_sets_out_from_where_it_rested(driver, board):
    for x in (5, 6):
        driver.move((x, 5))
        driver.wait()
    board.places, board.dirty, board.drawn[:] = (100, 700), True, []
    for _ in range(4):
        driver.wait()
    assert board.drawn == ["scene", "b", "b", "b", "b"]
    driver.settle()
    assert driver.find("b") == pytest.approx((740, 120), abs=1)


@pytest.mark.parametrize("name", ["duel-computer", "duel-winner", "duel-daily-medal"])
def test_drawing_only_the_movers_puts_all_where_drawing_it_all_would(driver, name, monkeypatch):
    app, whole = driver.app, []
    sights()[name](app)
    draw = app.draw
    monkeypatch.setattr(app, "draw", lambda: whole.append(draw()))
    short_cuts = 0
    for _ in range(40):
        whole.clear()
        driver.wait(0.03)
        if app.scene.motion.moving and not whole:
            areas, short_cuts = [area for area, *_ in app.strokes], short_cuts + 1
            draw(afresh=True)
            assert areas == [area for area, *_ in app.strokes]
    assert short_cuts
