from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.core import Chance, IllegalMoveError, Match, Rules, leader


def add(total, move):
    if move == 0:
        raise IllegalMoveError("Nothing to add.")
    return total + move


# Only small steps can be undone, as a real game's rolls cannot.
COUNTING = Rules(
    "counting", lambda start, seed: start, add, lambda n: n >= 20, lambda a, m, b: m < 5
)


def test_chance_is_splitmix64_so_that_old_saves_replay():
    chance = Chance(1234567)
    assert [chance.below(1 << 64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_a_die_is_fair():
    chance = Chance.of(1, "die")
    counts = Counter(chance.below(6) for _ in range(12_000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(1850 < count < 2150 for count in counts.values())


@given(st.integers(), st.lists(st.integers()))
def test_a_shuffle_keeps_every_item_and_follows_its_seed(seed, items):
    shuffled = Chance.of(seed).shuffled(items)
    assert sorted(shuffled) == sorted(items)
    assert shuffled == Chance.of(seed).shuffled(items)


def test_labels_give_separate_streams():
    labels = [(1, 23), (12, 3), (123,), (1, "deal"), (2, "deal")]
    assert len({Chance.of(*each).fraction() for each in labels}) == len(labels)


def test_an_illegal_move_changes_nothing():
    match = Match(COUNTING, 0, 0, [1, 2])
    with pytest.raises(IllegalMoveError):
        match.play(0)
    assert (match.state, match.moves) == (3, (1, 2))


def test_undo_stops_at_a_move_that_is_final():
    match = Match(COUNTING, 0, 0, [1, 9, 2, 3])
    assert [match.undo(), match.undo(), match.can_undo] == [12, 10, False]
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        match.undo()
    assert list(match.replay()) == [0, 1, 10]


def test_a_tie_has_no_leader():
    assert [leader((2, 1)), leader((1, 2)), leader((2, 2))] == [0, 1, None]
