from dataclasses import replace

import pytest

from game.rules.core import IllegalMoveError
from game.rules.duel import AgreeFreshWords, Flaw, NotYetError, Overrule, Question, Settle
from tests.rules.duel.rounds import GOOD, MISSPELT, build, dealt, finish


def next_round(match, **changes):
    match.play(Settle())
    match.play(replace(match.moves[0], **changes))


def test_a_call_with_a_spent_word_is_refused_at_no_cost():
    match = dealt(fresh_words=True)
    finish(match, 0)
    next_round(match)
    assert match.state.current.spent == (("banana", "bird", "nest"), ())
    with pytest.raises(NotYetError, match="BANANA, BIRD, NEST are spent") as refusal:
        finish(match, 0)
    assert refusal.value.verdict.problems[0].flaw is Flaw.SPENT
    assert match.state.current.result is None


def test_the_other_seat_may_still_use_it():
    match = dealt(fresh_words=True)
    finish(match, 0)
    next_round(match)
    assert finish(match, 1).winner == 1


def test_without_fresh_words_nothing_is_spent_until_the_table_agrees():
    match = dealt()
    finish(match, 0)
    next_round(match)
    with pytest.raises(IllegalMoveError, match="between the rounds"):
        match.play(AgreeFreshWords())
    assert finish(match, 0).winner == 0
    match.play(AgreeFreshWords())
    next_round(match)
    assert "banana" in match.state.current.spent[0]


def test_a_card_from_a_slip_spends_nobodys_words():
    match = dealt(MISSPELT, fresh_words=True)
    build(match, 1, GOOD)
    assert finish(match, 0, MISSPELT).winner == 1
    next_round(match)
    assert match.state.current.spent == ((), ())


def test_a_grid_that_the_table_strikes_out_spends_nothing():
    match = dealt(fresh_words=True)
    finish(match, 0)
    match.play(Overrule(Question.WORD, ("nest",), allowed=False))
    next_round(match)
    assert match.state.current.spent == ((), ())


def test_with_fixed_faces_a_spent_word_neither_wins_nor_counts():
    match = dealt(mode="as-rolled", fresh_words=True)
    build(match, 0, GOOD)
    next_round(match)
    build(match, 0, GOOD)
    assert match.state.current.result is None
    assert match.state.current.boards[0].count < len("banana")


def test_a_waiver_lasts_for_one_round():
    match = dealt(fresh_words=True)
    finish(match, 0)
    next_round(match, waives_spent=True)
    assert finish(match, 0).winner == 0
    next_round(match)
    assert match.state.current.spent[0] == ("banana", "bird", "nest")
