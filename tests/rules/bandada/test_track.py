from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.bandada import Op, Outcome, Place, Setup, Step, view
from game.rules.bandada.gifts import Companion, Knack
from game.rules.bandada.seasons import SEASONS
from game.rules.bandada.track import Threshold, track
from tests.rules.bandada.tables import (
    PER_BLUE_ONE,
    arranged,
    deck,
    decks,
    random_match,
    seeds,
    to_end,
)

MARSH = Place("marsh", "Marsh", PER_BLUE_ONE)


@given(st.sampled_from([None, *SEASONS]), st.booleans())
def test_the_pace_is_the_final_score_when_no_counted_die_changes(season, bonus):
    options = {"place": MARSH, "season": season, "bonus": bonus, "gifts": (Companion("b1", 2),)}
    state = arranged(solo=True, **options)
    assert track(view(state, 0)).pace == to_end(state).table.totals[0]


def test_the_marks_are_a_range_until_the_rivals_card_is_seen():
    hidden = arranged(deck(corner=10), solo=True, head_start=8)
    assert track(view(hidden, 0)).marks == (Threshold(49, 54), Threshold(58, 63), Threshold(68, 73))
    shown = arranged(deck(corner=10), solo=True, place=MARSH, fitted=True)
    win = 41 + shown.table.rival_card.corner
    assert track(view(shown, 0)).marks[0] == Threshold(win, win)


@settings(max_examples=25)
@given(decks(), seeds, st.booleans())
def test_the_track_keeps_secrets_and_comes_true(cards, seed, fitted):
    gifts = Companion("b1"), Knack(Step(Op.FLIP, None))
    setup = Setup(cards, solo=True, bonus=True, pawns=True, place=MARSH, gifts=gifts, fitted=fitted)
    match = random_match(setup, seed)
    own, rivals = match.state.table.totals
    for state in match.replay():
        now = track(view(state, 0))
        bonuses = state.bonuses[:1] + state.bonuses[:0:-1]
        assert track(view(replace(state, pile=state.pile[::-1], bonuses=bonuses), 0)) == now
        assert now.estimated == (len(state.table.drafted) < 4)
        assert now.estimated or now.marks[0].low <= rivals + 1 <= now.marks[0].high
    assert now.score == now.pace == own
    if own != rivals:
        stars = Outcome.of(state.table).stars(setup.star_margins)
        assert stars == len([mark for mark in now.marks if own >= mark.high])
