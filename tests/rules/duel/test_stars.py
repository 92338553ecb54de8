import pytest

from game.rules.duel import (
    HANDS,
    Contest,
    Course,
    Handicap,
    Overrule,
    Question,
    TakeHint,
    daily_pins,
    letters_for,
    stars_for,
    stars_won,
)
from tests.rules.duel.rounds import GOOD, build, dealt, finish

SEVEN = "bananas i.o.... r...... d...... s......"
EIGHT = "elephant a....... r....... l....... y......."
NINE = "butterfly i........ r........ d........"


def daily(rows):
    return dealt(rows, contest=Contest.PRACTICE, course=Course.DAILY, by_stars=True)


@pytest.mark.parametrize(("rows", "stars"), [(GOOD, 1), (SEVEN, 2), (EIGHT, 2), (NINE, 3)])
def test_the_longest_word_gives_the_stars(rows, stars):
    match = daily(rows)
    finish(match, 0, rows)
    assert stars_won(match.state.current) == stars


@pytest.mark.parametrize("cubes", HANDS)
def test_two_stars_take_over_half_of_the_cubes_and_three_take_three_quarters(cubes):
    assert letters_for(2, cubes) > cubes / 2 >= letters_for(2, cubes) - 1
    assert letters_for(3, cubes) >= 0.75 * cubes > letters_for(3, cubes) - 1


def test_an_unfinished_grid_has_no_stars():
    match = daily(NINE)
    build(match, 0, NINE, cubes=11)
    round_ = match.state.current
    assert stars_for(round_, 0, round_.verdict(0)) == stars_won(round_) == 0


@pytest.mark.parametrize("help_", [TakeHint(0), Overrule(Question.WORD, ("butterfly",))])
def test_a_hint_or_an_overrule_limits_a_grid_to_one_star(help_):
    match = daily(NINE)
    match.play(help_)
    finish(match, 0, NINE)
    assert stars_won(match.state.current) == 1


def test_a_small_hand_has_fewer_pins():
    assert (daily_pins(12), daily_pins(8)) == ((3, 4, 5), (1, 2, 2))
    for hand in HANDS:
        assert Handicap(hand=hand, pins=max(daily_pins(hand))).pins
