import re

import pytest

from game.words import FAMILIAR, lexicon, meaning
from tools.words import own_lists


def test_every_familiar_and_two_letter_word_has_a_short_clean_meaning():
    never = own_lists.words("never_play")
    for word in {*lexicon().vocabulary(FAMILIAR), *own_lists.words("two_letter")} - never:
        gloss = meaning(word)
        assert gloss, word
        assert len(gloss) < 180, word
        assert not re.search(r"None$|>|: $", gloss), word
        assert never.isdisjoint(re.findall("[a-z]+", gloss.lower())), word


def test_an_inflection_leads_to_its_stem():
    assert meaning("otters") == f"plural of OTTER: {meaning('otter')}"
    assert meaning("mice").startswith("plural of MOUSE: ")
    assert meaning("ran").startswith("past form of RUN: ")
    assert meaning("happier").startswith("comparative of HAPPY: ")


@pytest.mark.parametrize(
    ("word", "clue"),
    [("taco", "tortilla"), ("shrimp", "crustacean"), ("pansy", "plant"), ("news", "information")],
)
def test_the_everyday_sense_is_chosen(word, clue):
    assert clue in meaning(word)


def test_our_own_glosses_are_the_ones_shipped():
    for word, gloss in own_lists.entries("glosses").items():
        assert meaning(word).startswith(gloss.split(">")[0]), word


def test_rude_words_and_non_words_have_no_meaning():
    assert [word for word in {*own_lists.words("never_play"), "qzx", ""} if meaning(word)] == []
