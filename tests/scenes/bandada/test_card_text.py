"""Card text is made from a card's data, so the catalogues alone cannot show that it agrees."""

import pytest

from game.rules.bandada import Colour, Count, Op, Score, Step, wording
from game.scenes.screen_language import speak
from game.speech import tr_content
from game.storage.decks import SHIPPED, shipped_deck


@pytest.mark.parametrize(
    ("language", "one", "all_four", "two_colours"),
    [
        ("en", "a blue die", "blue dice", "the blue and green dice"),
        ("es", "un dado azul.", "dados azules", "los dados azules y verdes"),
        ("fr", "un dé bleu.", "dés bleus", "les dés bleus et verts"),
    ],
)
def test_a_colour_agrees_with_its_dice(language, one, all_four, two_colours):
    speak(language)
    assert one in wording.step_text(Step(Op.FLIP, Colour.BLUE))
    assert all_four in wording.step_text(Step(Op.FLIP, Colour.BLUE, every=True))
    assert two_colours in wording.score_text(Score(Count.SUM, Colour.BLUE, 1, (), Colour.GREEN))


def test_a_deck_file_stays_english():
    speak("fr")
    assert wording.step_label(Step(Op.FLIP, Colour.RED, every=True)) == "flip all red"
    assert wording.step_label(Step(Op.SET, None, 6)) == "set any to 6"


@pytest.mark.parametrize("deck", SHIPPED)
def test_each_of_our_decks_has_a_french_name(deck):
    speak("fr")
    assert tr_content(shipped_deck(deck).name) != shipped_deck(deck).name
