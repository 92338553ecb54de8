from random import Random
from unittest import mock

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui import shapes, sketch
from game.ui.colours import BLUE, INK, RED, YELLOW
from game.ui.sketch import paint_all, paint_changes

SIZE = (60, 60)
BACKGROUND = ((0, 0, *SIZE), pygame.Surface.fill, (INK,))
GLASS = shapes.shadow((24, 24), 4)
PLACE = st.sampled_from([-5, 10, 20, 45])


def box(x, y, colour, line):
    return (x, y, 22, 18), shapes.rounded, ((x, y, 22, 18), colour, 6, line)


def glass(x, y, alpha):
    return (x, y, *GLASS.size), shapes.stamp, (GLASS, x, y, alpha)


STROKE = st.builds(box, PLACE, PLACE, st.sampled_from([RED, BLUE, YELLOW]), st.integers(0, 2)) | (
    st.builds(glass, PLACE, PLACE, st.sampled_from([128, 255]))
)


@given(st.lists(STROKE, min_size=6, max_size=6), st.lists(st.lists(st.integers(0, 5)), min_size=3))
def test_painting_the_changes_gives_what_painting_it_all_would(stock, frames):
    surface, whole, before = shapes.opaque(SIZE), shapes.opaque(SIZE), []
    for frame in frames:
        strokes = [BACKGROUND, *(stock[index] for index in frame)]
        with mock.patch.object(sketch, "_BIG_OUTLINE", 20):
            assert bool(paint_changes(surface, strokes, before)) == (strokes != before)
        paint_all(whole, strokes)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
        before = strokes


def test_a_big_outline_leaves_alone_what_it_goes_round():
    surface, area = shapes.opaque((500, 500)), (0, 0, 500, 500)
    surface.set_at((250, 250), YELLOW)
    ground, ring = (area, pygame.Surface.fill, (INK,)), (area, shapes.rounded, (area, RED, 20, 4))
    paint_changes(surface, [ground, ring], [ground])
    assert (surface.get_at((250, 1))[:3], surface.get_at((250, 250))[:3]) == (RED, YELLOW)


def test_only_a_piece_that_comes_to_the_top_is_painted_again():
    lifted, others = glass(0, 0, 255), [box(x, 0, RED, 0) for x in (30, 60, 90)]
    damage = paint_changes(shapes.opaque((200, 60)), [*others, lifted], [lifted, *others])
    assert damage == [pygame.Rect(lifted[0])]


def test_what_has_not_changed_is_left_alone():
    surface, before = shapes.opaque(SIZE), [BACKGROUND, box(0, 0, RED, 0)]
    paint_all(surface, before)
    surface.set_at((50, 50), YELLOW)
    paint_changes(surface, [BACKGROUND, box(0, 0, BLUE, 0)], before)
    assert (surface.get_at((10, 10))[:3], surface.get_at((50, 50))[:3]) == (BLUE, YELLOW)


@given(st.lists(STROKE, min_size=1, max_size=4), st.sampled_from([1, 2]))
def test_a_magnified_backdrop_is_mended_exactly_where_a_piece_has_left(pieces, times):
    size = (61, 59)
    noise = Random(0).randbytes(3 * 61 * 59)
    scenery = pygame.image.frombytes(noise, size, "RGB")
    backdrop = ((0, 0, *size), shapes.magnify, (scenery, times))
    surface = shapes.opaque(size)
    paint_all(surface, [backdrop, *pieces])
    paint_changes(surface, [backdrop], [backdrop, *pieces])
    whole = pygame.transform.scale_by(scenery, times).subsurface((0, 0), size)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize(("line", "shows"), [(0, False), (3, True)])
def test_nothing_is_painted_beneath_a_box_that_fills_the_change(line, shows):
    ground, area = mock.Mock(), (0, 0, *SIZE)
    before = [(area, ground, ()), (area, shapes.rounded, (area, RED, 12, line))]
    paint_changes(shapes.opaque(SIZE), [*before, glass(18, 18, 255)], before)
    assert ground.called is shows


@given(st.integers(0, 30), st.integers(0, 36), st.integers(0, 36), st.integers(30, 60))
def test_the_corners_of_a_box_and_what_is_clipped_off_it_hide_nothing(radius, x, y, width):
    panel = ((0, 0, width, 60), shapes.rounded, ((0, 0, *SIZE), RED, radius, 0))
    surface, whole = shapes.opaque(SIZE), shapes.opaque(SIZE)
    paint_all(surface, [BACKGROUND, panel, glass(x, y, 255)])
    paint_changes(surface, [BACKGROUND, panel], [BACKGROUND, panel, glass(x, y, 255)])
    paint_all(whole, [BACKGROUND, panel])
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")
