import subprocess
import sys
from pathlib import Path

import pytest

from game.words import CHILD, ENGLISH_WORDS, FAMILIAR, meaning
from game.words.lexicon import LEVELS
from game.words.spelling import is_spellable, plain_spelling
from tools.words import own_lists


def test_levels_rise_with_rarity():
    assert (
        ENGLISH_WORDS.lexicon.level("the")
        < ENGLISH_WORDS.lexicon.level("otter")
        < ENGLISH_WORDS.lexicon.level("zyzzyva")
    )
    assert ENGLISH_WORDS.lexicon.level("qwxz") is None


def test_each_vocabulary_adds_the_words_of_its_level():
    known = set()
    for level in LEVELS:
        vocabulary = ENGLISH_WORDS.lexicon.vocabulary(level)
        assert list(vocabulary) == sorted(vocabulary)
        assert known < set(vocabulary)
        assert {ENGLISH_WORDS.lexicon.level(word) for word in set(vocabulary) - known} == {level}
        known = set(vocabulary)
    assert all(map(is_spellable, known))


def test_the_familiar_words_are_everyday_ones():
    familiar = set(ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR))
    assert 37_000 < len(familiar) < 41_000
    assert {"otter", "colour", "color", "donut", "app"} <= familiar
    assert not {"zac", "tost", "hes", "qi"} & familiar


def test_no_vocabulary_has_rude_words():
    assert own_lists.words("never_play").isdisjoint(ENGLISH_WORDS.lexicon.vocabulary(max(LEVELS)))


def test_only_the_widest_vocabulary_has_odd_two_letter_words():
    narrower, widest = (
        {word for word in ENGLISH_WORDS.lexicon.vocabulary(level) if len(word) == 2}
        for level in LEVELS[-2:]
    )
    assert narrower == own_lists.words("two_letter_computer")
    assert widest == own_lists.words("two_letter") - own_lists.words("never_play")


def test_the_tables_were_built_from_the_present_lists():
    for word in own_lists.words("allow") | own_lists.words("two_letter"):
        assert word in ENGLISH_WORDS.lexicon, word
    for word in own_lists.entries("deny"):
        assert word not in ENGLISH_WORDS.lexicon, word
    for word in own_lists.words("everyday"):
        assert ENGLISH_WORDS.lexicon.in_vocabulary(word, FAMILIAR), word
    for word in own_lists.words("obscure"):
        assert not ENGLISH_WORDS.lexicon.in_vocabulary(word, 50), word


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Café", "cafe"),
        ("CAFE\u0301", "cafe"),
        ("Æon", "aeon"),
        ("\ufb01sh", "fish"),
        ("猫 1", "猫 1"),
    ],
)
def test_plain_spelling(typed, plain):
    assert plain_spelling(typed) == plain


def test_importing_loads_neither_data_nor_enchant():
    script = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])))\n"
        "import game.words, game.cli.commands.words\n"
        "assert opened and not [path for path in opened if path.endswith(('.tsv', '.txt'))]\n"
        "assert 'enchant' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


def test_an_unsuggested_word_is_still_familiar_but_in_no_vocabulary():
    unsuggested = own_lists.words("unsuggested")
    assert {"bondage", "sadism", "humping", "panties"} <= unsuggested
    assert all(map(ENGLISH_WORDS.lexicon.is_familiar, unsuggested))
    assert unsuggested.isdisjoint(ENGLISH_WORDS.lexicon.vocabulary(max(LEVELS)))
    assert not any(ENGLISH_WORDS.lexicon.in_vocabulary(word, max(LEVELS)) for word in unsuggested)


def test_a_childs_words_are_familiar_have_meanings_and_follow_the_list():
    words = ENGLISH_WORDS.lexicon.vocabulary(CHILD)
    assert {"cat", "cats", "jumped", "bigger", "children"} <= set(words)
    assert not {"fate", "brethren", "nite"} & set(words)
    assert all(
        ENGLISH_WORDS.lexicon.in_vocabulary(word, FAMILIAR) and meaning(word) for word in words
    )
    assert {word for stems in own_lists.sections("child").values() for word in stems} <= set(words)


def test_crude_slang_counts_for_people_but_is_in_no_vocabulary():
    for word in ("butthole", "buttholes", "smartasses", "whoring", "blueballs"):
        assert word in ENGLISH_WORDS.lexicon
        assert not ENGLISH_WORDS.lexicon.in_vocabulary(word, max(LEVELS))
