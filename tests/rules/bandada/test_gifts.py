"""Companions, training, knacks and the seasons' twists, at the table."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.bandada import (
    RULES,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Op,
    Pass,
    Phase,
    Place,
    Setup,
    Step,
    UseKnack,
    events,
    legal_moves,
    score_sheet,
)
from game.rules.bandada.gifts import Companion, Knack, Training
from game.rules.bandada.seasons import SEASONS, Season
from game.rules.bandada.sheet import earnings
from game.rules.core import IllegalMoveError, SetupError
from tests.rules.bandada.tables import (
    PER_BLUE_ONE,
    arranged,
    deck,
    decks,
    logged,
    match_from,
    random_match,
    scores,
    seeds,
    steps,
    to_end,
    to_phase,
)

FLIP = Knack(Step(Op.FLIP, None))
GOLDEN = Knack(Step(Op.UP_OR_DOWN, None), golden=True)
THREE = Companion("b3"), Companion("b5", 1), Companion("b7")


def total(**options):
    return to_end(arranged(solo=True, **options)).table.totals[0]


def test_a_companion_scores_every_round_and_training_adds_to_each_count():
    # Two red sixes show all game, and every bird pays 3 for each.
    plain, joined = total(), total(gifts=(Companion("b0"),))
    assert joined - plain == 4 * 2 * 3
    assert total(gifts=(Companion("b0", 1), Training("b0", 3))) - joined == 4 * 2 * 4


def test_a_knack_changes_a_die_once_and_the_best_bird_scores():
    gifts = Companion("b0", 2), FLIP
    match = match_from(to_phase(arranged(solo=True, gifts=gifts), Phase.KNACK))
    offered = match.state.table
    assert legal_moves(offered) == (Pass(), UseKnack(FLIP))
    match.play(UseKnack(FLIP))
    table = match.play(ChangeDie(2, Change.FLIP)).table
    assert (table.dice[:4], table.totals[0], table.confirming) == ((6, 6, 6, 2), 3 * 5, True)
    match.undo()
    assert match.undo().table == offered
    for move in UseKnack(FLIP), ChangeDie(2, Change.FLIP), EndTurn():
        match.play(move)
    with pytest.raises(IllegalMoveError, match="has been used"):
        match.play(UseKnack(FLIP))
    assert len(logged(to_end(match.state), events.KnackScored)) == 1


def test_a_golden_knack_makes_two_birds_score_and_several_fit_in_one_round():
    gifts = Companion("b0", 2), FLIP, GOLDEN
    match = match_from(to_phase(arranged(solo=True, gifts=gifts), Phase.KNACK))
    match.play(UseKnack(GOLDEN))
    table = match.play(ChangeDie(8, Change.UP)).table
    assert table.totals[0] == 2 * 5 + 2 * 3
    assert legal_moves(table) == (Pass(), UseKnack(FLIP))


def test_a_knack_that_is_kept_is_offered_every_round_but_never_before_the_draft():
    state = arranged(solo=True, gifts=(FLIP,))
    assert all(isinstance(move, Draft) for move in legal_moves(state.table))
    assert UseKnack(FLIP) in legal_moves(to_phase(state, Phase.KNACK, 4).table)


def test_in_spring_a_bird_scores_as_it_is_taken_and_in_winter_round_1_scores_nothing():
    assert total(season=Season.SPRING) - total() == 4 * 6
    assert total(season=Season.WINTER) - total() == -6


def test_the_rivals_card_lies_face_up_only_in_a_fitted_game():
    place = Place("marsh", "Marsh", PER_BLUE_ONE)
    assert arranged(solo=True, place=place).table.rival_card is None
    state = arranged(solo=True, place=place, fitted=True, head_start=-200)
    assert state.table.rival_card == to_end(state).table.log[-1].card


@settings(max_examples=30)
@given(decks(), scores(), steps, steps, st.sampled_from(SEASONS), seeds)
def test_any_play_with_a_full_flock_adds_up(cards, score, weather, knack, season, seed):
    gifts = *THREE, Training("b5", 2), Knack(knack), GOLDEN
    place = Place("here", "Here", score, weather)
    setup = Setup(cards, solo=True, pawns=True, bonus=True, place=place, gifts=gifts, season=season)
    trained = RULES.start(setup, seed).table.flocks[0][1]
    assert trained.score == replace(cards.birds[5].score, points=cards.birds[5].score.points + 3)
    state = random_match(setup, seed).state
    dealt = [event.bird.id for event in logged(state, events.Dealt)]
    assert len(set(dealt) - {"b3", "b5", "b7"}) == 8
    assert sum(line.points[0] or 0 for line in score_sheet(state.table)) == state.table.totals[0]
    assert sum(earnings(state.table, 0).values()) == state.table.totals[0]


@pytest.mark.parametrize(
    ("gifts", "cause"),
    [
        ((Companion("dodo"),), "deck's birds"),
        ((Companion("b1"), Companion("b1")), "joins once"),
        ((Training("b1", 1),), "Only a companion"),
        ((*THREE, Companion("b1")), "At most 3"),
        ((Companion("b1", 18),), "from 1 to 20"),
    ],
)
def test_gifts_that_cannot_be_played_say_why(gifts, cause):
    with pytest.raises(SetupError, match=cause):
        Setup(deck(), solo=True, gifts=gifts)
