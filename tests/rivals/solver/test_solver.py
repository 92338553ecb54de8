import random
from collections import Counter
from itertools import permutations
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import ASSETS
from game.rivals.solver import EVERY_WORD, Puzzle, index_at, solve
from game.rivals.solver.hand import Hand
from game.rivals.solver.index import build_index
from game.rivals.thinking import finish
from game.rules.core import Chance
from game.rules.duel import Demands, judge, to_rows, words_in
from game.storage.cube_sets import standard_cubes
from game.words import FAMILIAR, Referee

REFEREE = Referee()
BAG = sorted("".join(standard_cubes()))

seeds = st.integers(0, 10**6)


def familiar():
    return finish(index_at(FAMILIAR))


def solved(cubes, words, **options):
    return finish(solve(Puzzle(tuple(cubes), finish(build_index(words.split())), **options)))


def texts(solution):
    return {word.text for word in words_in(solution.grid)}


@given(seeds, st.booleans(), st.integers(2, 5), st.none() | st.sampled_from(list(REFEREE.themes)))
def test_every_grid_passes_the_referee_after_every_step(seed, fixed, min_length, theme):
    chance = Chance(seed)
    cubes = chance.shuffled(standard_cubes())[:12]
    if fixed:
        cubes = tuple(map(chance.pick, cubes))
    wanted = (REFEREE.themes[theme].words,) if theme else ()
    solution = finish(solve(Puzzle(cubes, familiar(), wanted, min_length), chance, effort=40))

    grid = {}
    for step in solution.steps:
        grid |= {cell: letter for _, cell, letter in step}
        assert judge(grid, Demands(theme, min_length, True, cubes=len(grid)), REFEREE).valid
    assert all(letter in cubes[cube] for cube, _, letter in solution.placements)
    assert len({cube for cube, _, _ in solution.placements}) == len(grid) == solution.used
    assert solution.complete == (solution.used == 12)
    assert solution.complete or fixed or theme


def test_it_completes_190_of_the_200_benchmark_hands():
    chance, index = random.Random(12), finish(index_at(EVERY_WORD))
    hands = [tuple(chance.sample(BAG, 12)) for _ in range(200)]
    assert sum(finish(solve(Puzzle(hand, index), effort=200)).complete for hand in hands) >= 190


def test_the_widest_vocabulary_has_odd_pairs_but_nothing_offensive():
    words = {word for shelf in finish(index_at(EVERY_WORD)).shelves for word in shelf.words}
    never = (ASSETS.parent / "tools/words/lists/never_play.txt").read_text().splitlines()
    assert {"qi", "re", "at"} <= words
    assert words.isdisjoint(never)


@given(seeds, st.integers(1, 3))
def test_kept_words_stay_where_they_are(seed, kept):
    chance = Chance(seed)
    cubes = chance.shuffled(standard_cubes())[:12]
    first = finish(solve(Puzzle(cubes, familiar(), max_length=4), chance))
    second = finish(solve(Puzzle(cubes, familiar(), keep=first.steps[:kept]), chance))
    assert second.steps[:kept] == first.steps[:kept]
    assert judge(second.grid, Demands(), REFEREE).valid


def test_a_wanted_word_is_not_grown_into_another():
    assert solved("cater", "cat cater").complete
    assert texts(solved("cater", "cat cater", wanted=(frozenset(["cat"]),))) == {"cat"}


def test_without_the_wanted_word_there_is_no_grid():
    assert solved("cater", "cat cater dog", wanted=(frozenset(["dog"]),)).used == 0


def test_words_can_be_laid_side_by_side():
    assert to_rows(solved("atto", "at to").grid) == ("at", "to")


def test_a_vetoed_word_is_not_even_made_sideways():
    assert solved("amto", "am to at mo").complete
    assert solved("amto", "am to at mo", allows=lambda word: word not in ("mo", "at")).used == 2


def test_the_most_cubes_are_used_when_not_all_can_be():
    solution = solved("catsq", "at cat cats")
    assert (texts(solution), solution.complete) == ({"cats"}, False)


@pytest.mark.parametrize(
    "cubes", [("jqvxzk",) * 12, ("q",) * 12, ("aeinst",) * 9 + ("q",) * 3, tuple("retainsolvqq")]
)
def test_hopeless_cubes_end_within_the_effort(cubes):
    puzzle = Puzzle(cubes, familiar())
    assert sum(1 for _ in solve(puzzle, effort=50)) <= 60
    assert not finish(solve(puzzle, effort=50)).complete


def test_chance_varies_the_grid_and_a_seed_repeats_it():
    puzzle = Puzzle(standard_cubes()[:12], familiar(), max_length=6)
    grids = [finish(solve(puzzle, Chance(seed))) for seed in (1, 2, 3, 1)]
    assert grids[0] == grids[3]
    assert len(set(grids)) == 3


def test_an_index_is_built_in_steps_whatever_the_order_of_its_words():
    words = [word for shelf in familiar().shelves[:6] for word in shelf.words]
    assert sum(1 for _ in build_index(words)) > 10
    assert finish(build_index(reversed(words))).shelves[4].words == familiar().shelves[4].words


@given(st.lists(st.sampled_from(BAG), min_size=4, max_size=12))
def test_the_bitsets_agree_with_counting_letters(letters):
    shelf, supply = familiar().shelves[3], Counter(letters)
    found = shelf.within(shelf.everything, [(each, supply[each]) for each in ascii_lowercase])
    assert sorted(shelf.read(found, 100)) == [w for w in shelf.words if Counter(w) <= supply]


@given(
    st.lists(st.text("abcde", min_size=1, max_size=3), min_size=1, max_size=5),
    st.text("abcde", min_size=1, max_size=5),
)
def test_letters_find_cubes_whenever_some_order_of_cubes_would_do(cubes, letters):
    possible = any(
        all(letter in cube for letter, cube in zip(letters, order, strict=True))
        for order in permutations(cubes, len(letters))
    )
    hand = Hand(cubes)
    assert (hand.take(hand.all_loose, letters) is not None) == possible


def test_it_stops_once_only_cubes_that_no_word_takes_are_left():
    puzzle = Puzzle(tuple("eesqraesxlna"), finish(index_at(EVERY_WORD)))
    assert sum(1 for _ in solve(puzzle)) < 60
    found = finish(solve(puzzle))
    assert (found.used, found.complete) == (11, False)
