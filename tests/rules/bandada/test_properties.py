"""What holds through any legal play, in every variant, with any deck."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings

from game.rules.bandada import (
    RULES,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Pass,
    Setup,
    Swap,
    UsePawn,
    events,
    legal_moves,
    outcome,
    score_sheet,
    view,
)
from game.rules.core import SEATS, Chance, IllegalMoveError, Match
from tests.rules.bandada.tables import VARIANTS, decks, random_match, seeds, variant_name

EVERY_MOVE = [
    Pass(),
    EndTurn(),
    *(kind(f"b{number}") for kind in (Draft, Swap) for number in range(13)),
    *(kind(die, way) for kind in (ChangeDie, UsePawn) for die in range(-1, 13) for way in Change),
]
REVEALS = (events.Dealt, events.Swapped, events.BonusScored, events.RivalScored)


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_name)
@settings(max_examples=15)
@given(cards=decks(), seed=seeds)
def test_random_play(variant, cards, seed):
    match = random_match(Setup(cards, **variant), seed)
    states = list(match.replay())
    for state in states:
        check_every_piece_is_accounted_for(state)
        check_a_view_hides_every_secret(state)
    for (before, after), move in zip(pairwise(states), match.moves, strict=True):
        check_undo_crosses_nothing(before, move, after)
    check_the_end(match.state.table)
    check_illegal_moves_change_nothing(match, Chance(seed).below(len(states)))
    assert Match(RULES, match.setup, seed, match.moves).state == states[-1] == match.state


def check_every_piece_is_accounted_for(state):
    table = state.table
    birds = [*state.pile, *table.row, *table.discards, *table.flocks[0], *table.flocks[1]]
    assert sorted(bird.id for bird in birds) == sorted(f"b{number}" for number in range(12))
    assert {bird.id for bird in table.unseen} == {bird.id for bird in state.pile}
    faces = list(table.log[0].dice)
    for event in table.log:
        if isinstance(event, events.DieChanged):
            assert event.after in event.change.outcomes(faces[event.die])
            faces[event.die] = event.after
    assert tuple(faces) == table.dice
    assert len(faces) == 12
    assert set(faces) <= {1, 2, 3, 4, 5, 6}


def check_a_view_hides_every_secret(state):
    bonuses = state.bonuses[:1] + state.bonuses[:0:-1]
    other = replace(state, pile=state.pile[::-1], bonuses=bonuses, chance=state.chance + 1)
    assert view(other, 0) == view(state, 0)


def check_undo_crosses_nothing(before, move, after):
    news = after.table.log[len(before.table.log) :]
    final = (
        getattr(move, "change", None) is Change.REROLL
        or any(isinstance(event, REVEALS) for event in news)
        or after.table.seat != before.table.seat
        or after.table.is_over
    )
    assert RULES.undoable(before, move, after) == (not final)
    if move == EndTurn():
        assert final, "a confirmation was asked for where undo would not have been lost"
    if isinstance(move, ChangeDie | UsePawn) and move.change is not Change.REROLL:
        assert not final, "undo was lost without a confirmation"


def check_the_end(table):
    assert [len(flock) for flock in table.flocks] == [4, 4]
    sums = tuple(sum(line.points[seat] or 0 for line in score_sheet(table)) for seat in SEATS)
    assert sums == outcome(table).totals


def check_illegal_moves_change_nothing(played, moves_made):
    match = Match(RULES, played.setup, played.seed, played.moves[:moves_made])
    before = match.state, match.moves, match.can_undo
    for move in set(EVERY_MOVE).difference(legal_moves(match.state.table)):
        with pytest.raises(IllegalMoveError):
            match.play(move)
    assert (match.state, match.moves, match.can_undo) == before
