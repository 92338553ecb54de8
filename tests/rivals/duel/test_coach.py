from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rivals.duel import could_have_made, hint
from game.rivals.thinking import finish
from game.rules.core import Chance
from game.rules.duel import (
    MODES,
    ROLL_MS,
    Board,
    Contest,
    Cube,
    Faces,
    Handicap,
    Mode,
    Place,
    Roll,
    TakeBack,
    Wait,
    from_rows,
    judge,
    view,
    words_in,
)
from game.words import CHILD, ENGLISH_WORDS


@pytest.fixture
def side(dealt):
    """A view of a board laid out as rows, with the rest of the cubes loose."""

    def make(rows, loose, mode="classic"):
        cubes = [Cube(letter, letter, cell) for cell, letter in from_rows(rows).items()]
        cubes += [Cube(faces, faces[0]) for faces in loose]
        return replace(view(dealt(mode=MODES[mode]).state, 0), board=Board(tuple(cubes)))

    return make


def test_a_grid_you_could_have_made_keeps_your_good_words(side, referee):
    mine = side(["cat", "..o", "..p", "..x"], ["aeinst"] * 6)
    grid = finish(could_have_made(mine, referee)).grid
    assert from_rows(["cat", "..o", "..p"]).items() <= grid.items()
    assert judge(grid, mine.demands, referee).valid


def test_it_has_only_familiar_words_though_a_hint_lets_a_rare_one_stay(side, referee):
    mine = side(["etui"], ["aeinst"] * 8)
    grid = finish(could_have_made(mine, referee)).grid
    assert judge(grid, replace(mine.demands, familiar_only=True), referee).valid
    assert finish(hint(mine, referee)).place


@pytest.mark.parametrize(
    ("rows", "letter"),
    [
        pytest.param(["beast", "i...o", "r....", "dog.."], "n", id="it ends a word"),
        pytest.param(["best..", "i.....", "r..net", "d....o"], "o", id="it joins two pieces"),
        pytest.param(["beast", "i...w", "r....", "dog.."], "o", id="it mends a bad word"),
        pytest.param(["etuis", "a...o", "s....", "top.."], "n", id="the grid has a rare word"),
    ],
)
def test_one_cube_short_you_are_shown_that_cube(side, referee, rows, letter):
    mine = side(rows, [letter + "qjxzv"])
    grid = finish(could_have_made(mine, referee)).grid
    assert from_rows(rows).items() < grid.items()
    assert judge(grid, mine.demands, referee).valid
    assert [each.letter for each in finish(hint(mine, referee)).place] == [letter]


def test_the_last_letter_may_come_from_a_cube_that_another_can_stand_in_for(side, referee):
    rows = ["beast", "i...w", "r....", "dog.."]
    mine = side(rows, ["bqjxzv"])
    cubes = (Cube("bo", "b", (0, 0)), *mine.board.cubes[1:])
    grid = finish(could_have_made(replace(mine, board=Board(cubes)), referee)).grid
    assert grid == {**from_rows(rows), (4, 2): "o"}


@given(seed=st.integers(0, 10**6), mode=st.sampled_from(["classic", "rhyme"]))
def test_a_childs_hints_keep_to_a_childs_words(dealt, referee, seed, mode):
    child = Handicap(hand=8, hints=True, forgiven=True)
    match = dealt(seed, mode=MODES[mode], handicaps=(child, Handicap()))
    while (advice := finish(hint(view(match.state, 0), referee))).place:
        assert ENGLISH_WORDS.lexicon.in_vocabulary(advice.word, CHILD)
        for placement in advice.place:
            match.play(Place(0, *placement))
    assert "Bananas" in advice.text


def test_neither_a_hint_nor_the_grid_shown_has_a_spent_word(dealt, referee):
    mine = view(dealt().state, 0)
    spent = frozenset(word.text for word in words_in(finish(could_have_made(mine, referee)).grid))
    mine = replace(mine, demands=replace(mine.demands, spent=spent))
    assert judge(finish(could_have_made(mine, referee)).grid, mine.demands, referee).valid
    assert finish(hint(mine, referee)).word not in spent


def test_with_fixed_faces_it_uses_the_top_faces_only(side, referee):
    mine = side([], ["cabdef", "abcdef", "tabcde"] + ["qaeiou"] * 9, "as-rolled")
    solution = finish(could_have_made(mine, referee))
    assert (solution.used, solution.complete) == (3, False)


def test_a_hint_names_the_cubes_to_take_back(side, referee):
    advice = finish(hint(side(["catxz"], ["aeinst"] * 7), referee))
    assert (advice.text, advice.take_back) == ("Move X and Z off the board.", (3, 4))


def test_a_hint_admits_that_cubes_are_hopeless(side, referee):
    assert "new deal" in finish(hint(side([], ["jkqvxz"] * 12), referee)).text


@settings(max_examples=20)
@given(
    seed=st.integers(0, 10**6),
    faces=st.sampled_from([Faces.TURN, Faces.REROLL]),
    themed=st.booleans(),
    cubes_per_hint=st.sampled_from([1, 12]),
)
def test_following_hints_finishes_the_grid(dealt, referee, seed, faces, themed, cubes_per_hint):
    match, chance = dealt(seed, mode=Mode(faces, themed), contest=Contest.PRACTICE), Chance(seed)
    for cube in range(chance.below(8)):
        match.play(Place(0, cube, (chance.below(3), chance.below(3))))
    for _ in range(150):
        advice = finish(hint(view(match.state, 0), referee))
        if "Bananas" in advice.text:
            break
        match.play(TakeBack(0, advice.take_back))
        for cube in advice.roll:
            match.play(Roll(0, cube))
            match.play(Wait(ROLL_MS))
        for placement in advice.place[:cubes_per_hint]:
            match.play(Place(0, *placement))
        if advice.place and cubes_per_hint == 12:
            grid = match.state.current.boards[0].grid
            assert "".join(grid[cell] for cell in advice.cells) == advice.word
    final = view(match.state, 0)
    assert judge(final.board.grid, final.demands, referee).valid


def test_hints_do_not_take_back_their_own_advice(dealt, referee):
    """With this deal, they once went round in circles."""
    hands = Handicap(pins=8), Handicap()
    match = dealt(26, mode=MODES["rollin"], handicaps=hands, contest=Contest.PRACTICE)
    while (advice := finish(hint(view(match.state, 0), referee))).word:
        for cube in advice.roll:
            match.play(Roll(0, cube))
            match.play(Wait(ROLL_MS))
        for placement in advice.place:
            match.play(Place(0, *placement))
    assert "Bananas" in advice.text
