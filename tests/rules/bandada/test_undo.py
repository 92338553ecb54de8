"""Undo stays within a turn, and a turn asks to be confirmed only to keep it possible."""

from game.rules.bandada import (
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Op,
    Pass,
    Phase,
    Step,
    Swap,
    UsePawn,
)
from tests.rules.bandada.tables import RED, arranged, deck, match_from, to_phase

FLIP, REROLL = Step(Op.FLIP, RED), Step(Op.REROLL, RED)


def after_draft(*action, **variants):
    match = match_from(arranged(deck(action), **variants))
    match.play(Draft(match.state.table.row[0].id))
    return match


def test_undo_goes_back_through_a_whole_turn():
    match = after_draft(FLIP, FLIP)
    match.play(ChangeDie(0, Change.FLIP))
    assert match.play(ChangeDie(1, Change.FLIP)).table.confirming
    for _ in range(3):
        match.undo()
    assert match.state == next(match.replay())
    assert not match.can_undo


def test_undo_stops_at_a_reroll():
    match = after_draft(REROLL, FLIP)
    rolled = match.play(ChangeDie(0, Change.REROLL))
    match.play(ChangeDie(1, Change.FLIP))
    assert match.undo() == rolled
    assert not match.can_undo


def test_a_turn_that_ends_in_a_reroll_has_nothing_to_confirm():
    table = after_draft(REROLL).play(ChangeDie(0, Change.REROLL)).table
    assert (table.seat, table.confirming) == (1, False)


def test_a_confirmed_turn_is_final():
    match = after_draft(FLIP)
    match.play(ChangeDie(0, Change.FLIP))
    match.play(EndTurn())
    assert not match.can_undo


def test_where_the_same_seat_goes_on_there_is_no_confirmation_and_undo_reaches_back():
    match = after_draft(FLIP, solo=True, pawns=True)
    match.play(ChangeDie(0, Change.FLIP))
    assert match.play(UsePawn(0, Change.UP)).table.phase is Phase.SWAP
    for _ in range(3):
        match.undo()
    assert match.moves == ()


def test_a_swap_is_final_and_so_is_a_pass_that_hands_over():
    state = to_phase(arranged(pawns=True), Phase.SWAP)
    for move in Swap(state.table.flocks[0][0].id), Pass():
        match = match_from(state)
        match.play(move)
        assert not match.can_undo


def test_going_back_and_choosing_otherwise_gives_no_fresh_roll():
    for seed in range(10):
        direct, dithered = (after_draft(FLIP, REROLL, seed=seed) for _ in range(2))
        dithered.play(ChangeDie(3, Change.FLIP))
        dithered.undo()
        for match in direct, dithered:
            match.play(ChangeDie(0, Change.FLIP))
            match.play(ChangeDie(1, Change.REROLL))
        assert direct.state == dithered.state
