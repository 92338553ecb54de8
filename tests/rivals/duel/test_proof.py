from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rivals.duel import why_no_grid
from game.rivals.solver import EVERY_WORD, Puzzle, index_at, solve
from game.rivals.thinking import finish
from game.rules.duel import Demands, Overrule, Question
from game.words import ENGLISH_WORDS, Referee

HAND = "eesqraesxlna"


def why(letters=HAND, referee=None, overrules=(), **demands):
    return finish(why_no_grid(letters, Demands(**demands), referee or Referee(), overrules))


@pytest.mark.parametrize(
    ("letters", "demands", "reason"),
    [
        (HAND, {}, "no word in these letters takes the Q"),
        ("q" * 12, {}, "these letters make no word"),
        ("eesqraesilna", {}, ""),
        ("eesqraesilna", {"min_length": 4}, "no word of 4 or more in these letters takes the Q"),
        ("eesqraesilna", {"familiar_only": True}, "no familiar word in these letters takes the Q"),
        ("totototototo", {"theme": "birds"}, "no word in these letters fits the theme"),
    ],
)
def test_the_reason(letters, demands, reason):
    assert why(letters, **demands) == reason


def test_the_houses_words_and_the_tables_count():
    assert why(referee=Referee(allowed=frozenset({"qaxe"}))) == ""
    assert why(referee=Referee(allowed=frozenset({"qaxxe"}))) != ""
    assert why(overrules=[Overrule(Question.WORD, ("qaxe",))]) == ""
    assert why("totototototo", overrules=[Overrule(Question.THEME, ("tot",))], theme="birds") == ""
    assert "Q" in why("eesqraesilna", Referee(refused=frozenset({"qi", "qis", "qin", "qins"})))


def test_nothing_is_proved_with_a_dictionary_that_cannot_be_listed(monkeypatch):
    monkeypatch.setattr("game.words.referee.system_dictionary", lambda tag, language: object())
    assert why(referee=Referee(dictionary="en_GB")) == ""


def test_every_word_that_the_letters_spell_is_listed():
    hand = Counter("aacdehinrstz")
    listed = {word for some in Referee().words_in("".join(hand.elements())) for word in some}
    known = {w for w in ENGLISH_WORDS.lexicon.vocabulary(EVERY_WORD) if set(w) <= hand.keys()}
    assert {word for word in known if Counter(word) <= hand} <= listed
    assert "shit" in listed - known  # The computer would not play it, but a person may.


@settings(max_examples=25)
@given(st.text("aeioqvjxtnsr", min_size=12, max_size=12))
def test_no_hand_that_has_a_grid_is_called_hopeless(letters):
    found = finish(solve(Puzzle(tuple(letters), finish(index_at(EVERY_WORD))), effort=20))
    assert not (found.complete and why(letters))
