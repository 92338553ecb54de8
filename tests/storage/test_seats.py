"""A save whose players could not sit at its table is refused before a screen meets it."""

import json
from pathlib import Path

import pytest

from game.rivals import bandada, duel
from game.storage import ContentError, Player
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.match_file import parse_match

FINISHED = Path(__file__).parents[1] / "fixtures" / "format-1" / "finished"


def seats(*kinds):
    return {"players": [{"name": "Ann", "seat": kind} for kind in kinds]}


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("bandada-full", seats("human"), "list of 2"),
        ("bandada-solo", seats("human", "human"), "list of 1"),
        ("bandada-full", seats("human", "computer:hard"), "computer:hard"),
        ("duel-themed", seats("mouse"), "list of 2"),
        ("duel-themed", seats("mouse", "human"), '"human" should be one of'),
        ("duel-themed", seats("mouse", "computer:greedy"), "computer:greedy"),
        ("duel-themed", {"id": "../x"}, "id should be"),
    ],
)
def test_a_head_that_does_not_fit_its_match_is_refused(name, change, cause):
    head, rest = (FINISHED / f"{name}.jsonl").read_text().split("\n", 1)
    with pytest.raises(ContentError, match=f"line 1: .*{cause}"):
        parse_match(f"{json.dumps(json.loads(head) | change)}\n{rest}")


@pytest.mark.parametrize(("game", "rival"), [("duel", duel), ("bandada", bandada)])
def test_saves_know_exactly_the_levels_that_the_computer_has(game, rival):
    levels = {Player("", seat).level for seat in adapter_for(game).seats}
    assert levels == {None, *rival.LEVELS}
