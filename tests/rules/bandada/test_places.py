from dataclasses import replace

import pytest

from game.rules.bandada import (
    RULES,
    Change,
    ChangeDie,
    Draft,
    Op,
    Phase,
    Place,
    Setup,
    Step,
    events,
    preview,
)
from game.rules.bandada.gifts import Companion
from game.rules.bandada.sheet import stars_for
from game.rules.core import IllegalMoveError, SetupError
from tests.rules.bandada.tables import (
    BLUE,
    PER_BLUE_ONE,
    arranged,
    deck,
    logged,
    match_from,
    to_end,
)

MARSH = Place("marsh", "Marsh", PER_BLUE_ONE)
STORMY = replace(MARSH, weather=Step(Op.DOWN, BLUE))


def test_a_place_scores_every_round_like_a_bird():
    plain, placed = (to_end(arranged(solo=True, place=place)) for place in (None, MARSH))
    assert placed.table.totals[0] - plain.table.totals[0] == 4 * 5


def test_weather_must_be_taken_as_each_round_begins_and_can_be_undone():
    match = match_from(arranged(solo=True, place=STORMY))
    table = match.state.table
    with pytest.raises(IllegalMoveError, match=r"weather comes first\. Take 1 from a blue die"):
        match.play(Draft(table.row[0].id))
    assert [(each.bird, each.gain) for each in preview(table, 5, Change.DOWN)] == [(STORMY, 5)]
    assert match.play(ChangeDie(5, Change.DOWN)).table.phase is Phase.DRAFT
    assert match.undo().table == table
    changes = logged(to_end(match.state), events.DieChanged)
    assert [change.round for change in changes if change.by_weather] == [1, 2, 3, 4]


def test_a_place_needs_the_solo_variant():
    with pytest.raises(SetupError, match="need the solo"):
        Setup(deck(), place=MARSH)


def test_an_old_saves_companion_is_dealt_as_a_gift_is():
    old, new = (
        RULES.start(Setup(deck(), solo=True, place=MARSH, **options), 7)
        for options in ({"companion": "b3"}, {"gifts": (Companion("b3"),)})
    )
    assert (old.pile, old.table.flocks) == (new.pile, new.table.flocks)
    assert old.table.flocks[0] == (deck().birds[3],)


@pytest.mark.parametrize(("margin", "stars"), [(0, 1), (4, 1), (5, 2), (9, 2), (10, 3)])
def test_stars_go_by_the_margin_of_a_win(margin, stars):
    earned = [stars_for((50 + margin, 50), winner, (5, 10)) for winner in (0, 1, None)]
    assert earned == [stars, 0, 0]
