"""Moving cubes about: single cases, and properties over any moves at all."""

from contextlib import suppress
from dataclasses import fields
from itertools import permutations
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.core import IllegalMoveError, Match
from game.rules.duel import (
    RULES,
    Arrange,
    AskDeal,
    Contest,
    Faces,
    GiveUp,
    Handicap,
    Mode,
    Place,
    Roll,
    Settle,
    Setup,
    Shift,
    Stuck,
    TakeBack,
    Turn,
    Undo,
    Wait,
    find_letter,
    findable,
    play,
    propose_deal,
    to_rows,
    view,
)
from game.rules.duel.board import MAX_SPAN
from game.storage import standard_cubes
from tests.rules.duel.rounds import GOOD, WORDS, build, dealt, shout

SEAT, CUBE = st.integers(0, 1), st.integers(-1, 12)
CELL = st.tuples(st.integers(-2, 2), st.integers(-2, 2))
CUBES = st.lists(CUBE, max_size=5).map(tuple)
LETTER = st.sampled_from("aeiost")
MOVES = st.one_of(
    *[st.builds(Place, SEAT, CUBE, CELL, st.none() | LETTER)] * 3,
    st.builds(Turn, SEAT, CUBE, LETTER),
    st.builds(TakeBack, SEAT, CUBES),
    st.builds(Shift, SEAT, CUBES, CELL),
    st.builds(Roll, SEAT, CUBE),
    st.builds(Wait, st.sampled_from([1, 700, 61_000])),
    *(st.builds(kind, SEAT) for kind in (Undo, Stuck, GiveUp, AskDeal)),
    st.builds(Settle),
)
SETUPS = st.builds(
    Setup,
    st.just(standard_cubes()),
    st.builds(Mode, st.sampled_from(Faces), rhymes=st.booleans()),
    contest=st.sampled_from(Contest),
)


def rows(match, seat=0):
    return " ".join(to_rows(match.state.current.boards[seat].grid))


def test_a_drop_on_a_filled_cell_swaps():
    match = dealt()
    build(match, 0, "ban")
    match.play(Place(0, 0, (2, 0)))
    assert rows(match) == "nab"
    match.play(Place(0, 11, (0, 0)))
    assert rows(match) == "tab"
    assert match.state.current.boards[0].cubes[2].cell is None


def test_cubes_in_the_way_of_a_slide_take_the_cells_that_it_leaves():
    match = dealt()
    build(match, 0, "bant")
    match.play(Shift(0, (0, 1, 2), (1, 0)))
    assert rows(match) == "tban"
    match.play(Shift(0, (0, 1, 2), (-1, 0)))
    assert rows(match) == "bant"


def test_undo_restores_one_seats_layout_and_not_the_others():
    match = dealt()
    build(match, 0, "ban")
    match.play(Turn(0, 0, "k"))
    build(match, 1, "bird")
    match.play(Undo(0))
    assert (rows(match, 0), rows(match, 1)) == ("ban", "bird")


def test_no_cube_can_be_put_out_of_reach():
    match = dealt()
    match.play(Place(0, 0, (0, 0)))
    match.play(Place(0, 1, (0, MAX_SPAN - 1)))
    with pytest.raises(IllegalMoveError, match="too far"):
        match.play(Place(0, 2, (0, -1)))


def test_an_arrangement_cannot_stack_cubes():
    with pytest.raises(IllegalMoveError, match="share a cell"):
        dealt().play(Arrange(0, "bananaiersdt", ((0, 0),) * 12))


def test_a_view_holds_neither_the_seed_nor_the_other_hand():
    one, another = dealt(GOOD, GOOD), dealt(GOOD, "mockingbirds")
    build(another, 1, "mock")
    assert view(one.state, 0) == view(another.state, 0)
    assert "seed" not in {field.name for field in fields(view(one.state, 0))}


@given(st.integers(0, 999), st.text("aeiourstnzjkb", min_size=4, max_size=4))
def test_find_my_letters_spells_whatever_the_cubes_can(seed, word):
    match = Match(RULES, Setup(standard_cubes()), seed)
    hand = match.play(propose_deal(match.state)).current.deal.cubes[0]
    possible = any(all(map(str.__contains__, cubes, word)) for cubes in permutations(hand, 4))
    with suppress(IllegalMoveError):
        for column, letter in enumerate(word):
            match.play(find_letter(view(match.state, 0), (column, 0), letter))
    assert (rows(match) == word) == possible


@given(st.integers(0, 999), st.integers(0, 8), st.integers(0, 12), st.integers(0, 12))
def test_the_letters_said_to_be_findable_are_those_that_are_found(seed, pins, placed, column):
    match = Match(RULES, Setup(standard_cubes(), handicaps=(Handicap(pins=pins),) * 2), seed)
    match.play(propose_deal(match.state))
    for cube in range(placed):
        if match.state.current.boards[0].cubes[cube].cell is None:
            with suppress(IllegalMoveError):
                match.play(Place(0, cube, (cube, 0)))
    side, found = view(match.state, 0), ""
    for letter in ascii_lowercase:
        with suppress(IllegalMoveError):
            find_letter(side, (column, 0), letter)
            found += letter
    assert findable(side.board, (column, 0)) == found


def test_find_my_letters_reassigns_a_placed_cube():
    match = dealt()
    match.play(Place(0, 0, (0, 0), "q"))  # The only B is now under a Q, which every cube has.
    move = find_letter(view(match.state, 0), (1, 0), "b")
    match.play(move)
    assert (type(move), rows(match)) == (Arrange, "qb")


def test_find_my_letters_uses_top_faces_only_where_cubes_cannot_turn():
    with pytest.raises(IllegalMoveError, match="No loose cube shows Q"):
        find_letter(view(dealt(mode="rollin").state, 0), (0, 0), "q")


@settings(max_examples=80)
@given(SETUPS, st.integers(0, 999), st.lists(MOVES, min_size=30, max_size=80))
def test_no_moves_lose_or_double_a_cube_and_the_match_replays(setup, seed, moves):
    match = Match(RULES, setup, seed)
    for move in moves:
        if not match.state.round and not match.is_over:
            match.play(propose_deal(match.state))
        before = match.state
        try:
            play(match, move, WORDS)
        except IllegalMoveError:
            assert match.state is before
        for hand, board in zip(
            before.current.deal.cubes, (match.state.round or before.round).boards, strict=True
        ):
            assert tuple(cube.faces for cube in board.cubes) == hand
            assert len(board.grid) == sum(cube.cell is not None for cube in board.cubes)
            assert all(cube.top in cube.faces for cube in board.cubes)
    assert Match(RULES, setup, seed, match.moves).state == match.state


def test_a_replay_needs_no_dictionary():
    match = dealt()
    build(match, 0, GOOD)
    shout(match, 0)
    assert list(match.replay())[-1].current.result.cards == (1, 0)
