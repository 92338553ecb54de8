"""Short runs of `tools.monkey` and `tools.kill_test`."""

from contextlib import ExitStack

import pytest

from game.self_test.tour import sights
from tools.kill_test import kill_once, kill_upgrades
from tools.monkey import let_loose


def test_a_monkey_breaks_nothing_on_any_screen(tmp_path):
    with ExitStack() as stack:
        monkey = let_loose(tmp_path, 0, stack)
        monkey.run(30 * len(sights()), per_visit=30)
    assert len(monkey.scenes) > 25


@pytest.mark.parametrize(
    "games", [["duel"], ["bandada"], ["migration"], ["duel", "bandada"]], ids=str
)
def test_after_a_kill_every_move_is_saved_and_play_goes_on(games, home):
    first = kill_once(games, home, 0.05, after=2)
    second = kill_once(games, home, 0.05, after=1 + max(saved.moves for _, saved in first))
    for (_, before), (reached, saved) in zip(first, second, strict=True):
        assert 0 < before.moves < reached.moves <= saved.moves


def test_an_upgrade_that_is_killed_ends_as_one_that_was_left_alone(tmp_path):
    """`kill_upgrades` compares the two."""
    arrived = kill_upgrades(tmp_path, matches=200, kills=2)
    assert 0 < arrived[0] < 200
