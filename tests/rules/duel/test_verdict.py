import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.duel import Demands, Flaw, from_rows, judge, to_rows
from game.words import Referee
from tests.rules.duel.rounds import BLUE_SHOE, FOUR_RHYMES, GOOD, MISSPELT, WORDS, grid_of

CELLS = st.tuples(st.integers(0, 4), st.integers(0, 4))
GRIDS = st.dictionaries(CELLS, st.sampled_from("aeiostnbh"), min_size=9, max_size=13) | (
    st.sampled_from([GOOD, MISSPELT, BLUE_SHOE, FOUR_RHYMES]).map(grid_of)
)


def verdict(rows, **demands):
    return judge(grid_of(rows), Demands(**demands), WORDS)


def test_every_run_across_or_down_is_a_word():
    found = verdict(GOOD)
    assert found.valid
    assert [word.text for word in found.words] == ["banana", "bird", "nest"]


def test_a_word_may_appear_twice():
    found = verdict("banana a..... n..... a..... n..... a..... s.....")
    assert found.valid
    assert verdict("sees e..e e..e sees").valid


def test_a_bad_word_is_named_with_its_reason_and_cells():
    found = verdict("paris. .n..h. .t..o. .s..e. ....s.")
    assert [bad.message for bad in found.bad_words] == ["PARIS is a name."]
    assert found.bad_words[0].word.cells == tuple((column, 0) for column in range(5))


@pytest.mark.parametrize(
    ("rows", "demands", "flaw", "message", "blamed"),
    [
        ("banana", {}, Flaw.UNFINISHED, "6 cubes are still to be placed.", 0),
        ("bananas ....... birds..", {}, Flaw.PIECES, "The grid is in 2 pieces: join them up.", 5),
        (
            GOOD,
            {"min_length": 5},
            Flaw.SHORT,
            "BIRD, NEST are too short: use 5 letters or more.",
            8,
        ),
        (GOOD, {"theme": "money"}, Flaw.THEME, "No word fits the theme.", 0),
        (
            "qintar ..e..o ..s..a ..t..d",
            {"familiar_only": True},
            Flaw.UNFAMILIAR,
            "QINTAR is too rare: use familiar words only.",
            6,
        ),
    ],
)
def test_each_problem_names_its_own_cause_and_cubes(rows, demands, flaw, message, blamed):
    (problem,) = verdict(rows, **demands).problems
    assert (problem.flaw, problem.message, len(problem.cells)) == (flaw, message, blamed)


def test_cubes_that_touch_only_at_a_corner_are_not_joined():
    assert verdict("banana...... ......banana").problems[0].flaw is Flaw.PIECES


def test_an_inflection_fits_a_theme():
    found = verdict("ewes....... ...hoemaker", theme="animals")
    assert [word.text for word in found.theme_words] == ["ewes"]


def test_each_word_scores_in_one_pair_unless_the_house_says_otherwise():
    assert verdict(BLUE_SHOE).rhyme_pairs == (("blue", "shoe"),)
    assert len(verdict(FOUR_RHYMES).rhyme_pairs) == 2
    assert len(verdict(FOUR_RHYMES, every_pair=True).rhyme_pairs) == 6


def test_pairs_are_chosen_to_give_the_most():
    class Chain(Referee):
        def rhyme(self, a, b):
            return {a, b} in ({"cat", "hat"}, {"cat", "mat"}, {"hat", "that"})

    pairs = judge(grid_of(FOUR_RHYMES), Demands(), Chain()).rhyme_pairs
    assert pairs == (("cat", "mat"), ("hat", "that"))


@given(GRIDS, st.integers(-50, 50), st.integers(-50, 50), st.booleans())
def test_a_verdict_survives_shifting_and_transposing(grid, dx, dy, transpose):
    def gist(cubes):
        found = judge(cubes, Demands("animals", 3), WORDS)
        return (
            sorted(word.text for word in found.words),
            sorted(bad.message for bad in found.bad_words),
            [(problem.flaw, len(problem.cells)) for problem in found.problems],
            found.rhyme_pairs,
        )

    moved = {(x + dx, y + dy)[:: -1 if transpose else 1]: one for (x, y), one in grid.items()}
    assert gist(moved) == gist(grid)


@given(GRIDS)
def test_rows_keep_a_grid_whole(grid):
    assert to_rows(from_rows(to_rows(grid))) == to_rows(grid)
    assert sorted(from_rows(to_rows(grid)).values()) == sorted(grid.values())
