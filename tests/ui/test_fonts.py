from itertools import pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui import Face, fonts
from game.ui.colours import WHITE


@pytest.fixture(autouse=True, scope="module")
def _font_module():
    pygame.font.init()


def pixels(text):
    return fonts.render([fonts.printable(text)], Face.TEXT, 24, WHITE, 0).get_buffer().raw


def needs_font_for(letter):
    paths = filter(None, map(pygame.font.match_font, fonts._SYSTEM_FONTS))
    if not any(fonts._can_draw(path, letter) for path in paths):
        pytest.skip("this computer has no font for it")


@given(st.text(st.characters(exclude_categories=()), max_size=40), st.sampled_from(Face))
def test_any_text_is_set_within_its_room(text, face):
    lines, size, _ = fonts.fit(fonts.printable(text), face, range(18, 12, -1), (120, 50))
    drawn = fonts.render(lines, face, size, WHITE, 0.5)
    assert drawn.width <= 120
    assert drawn.height <= 54


def test_characters_without_a_shape_are_left_out():
    assert pixels("A\0n\u200bn\x1b\ud800") == pixels("Ann")


def test_an_accent_typed_apart_joins_its_letter():
    assert pixels("Zoe\u0308") == pixels("Zoë")


@pytest.mark.parametrize("letters", ["ЖЯ", "אש", "玩家", "😀😎"])
def test_a_system_font_draws_what_ours_lacks(letters):
    needs_font_for(letters[0])
    assert pixels(letters[0]) != pixels(letters[1]), "two empty boxes would look alike"


@pytest.mark.parametrize(("tall", "short"), [("לל", "םם"), ("لل", "رر")])
def test_the_first_word_of_a_right_to_left_name_is_on_the_right(tall, short):
    needs_font_for(tall[0])
    drawn = fonts.render([f"{tall} {short}"], Face.TEXT, 48, WHITE, 0)
    ink = drawn.get_bounding_rect()
    highest = drawn.subsurface((0, ink.top, drawn.width, 3)).get_bounding_rect()
    assert highest.centerx > ink.centerx


def test_with_no_font_for_a_letter_a_box_stands_in():
    assert any(pixels("\U00016a40"))


@given(st.text("Wil m.\N{MINUS SIGN}", max_size=40), st.integers(30, 300))
def test_each_wrapped_line_is_as_full_as_it_can_be(text, room):
    lines = fonts.wrap(text, Face.TEXT, 18, room)
    assert " ".join(lines) == text
    assert all(" " not in line or fonts.width(line, Face.TEXT, 18) <= room for line in lines)
    for line, after in pairwise(lines):
        assert fonts.width(f"{line} {after.split(' ')[0]}", Face.TEXT, 18) > room


@pytest.mark.parametrize("size", range(11, 20))
def test_a_line_with_accents_is_set_word_by_word(size):
    words = ["À", "votre", "tour,", "l'été", "y", "va"]
    apart = sum(fonts.width(word, Face.TEXT, size) for word in words)
    spaces = (len(words) - 1) * fonts.width(" ", Face.TEXT, size)
    assert fonts.width(" ".join(words), Face.TEXT, size) == apart + spaces
