"""The rivals weigh the place, its weather, knacks, and the choice of a gift."""

from dataclasses import replace

import pytest

from game.rivals.bandada import LEVELS, choose, play_out, review
from game.rivals.bandada.gifts import gift_worths
from game.rivals.thinking import finish
from game.rules.bandada import (
    Change,
    ChangeDie,
    Count,
    Draft,
    Op,
    Place,
    Score,
    Setup,
    Step,
    events,
    view,
)
from game.rules.bandada.gifts import Companion, Knack, Training
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import Route, Stop
from game.rules.core import Chance
from game.storage.routes import shipped_route
from tests.rules.bandada.tables import (
    BLUE,
    GREEN,
    PER_BLUE_ONE,
    arranged,
    deck,
    logged,
    match_from,
    play,
)

DOWN_BLUE = Step(Op.DOWN, BLUE)
MARSH = Place("marsh", "Marsh", PER_BLUE_ONE)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_planner_spends_steps_and_weather_on_the_place(level):
    stormy = arranged(solo=True, faces="6612 4524 1234", place=replace(MARSH, weather=DOWN_BLUE))
    calm = arranged(deck((DOWN_BLUE,)), solo=True, faces="6612 4524 1234", place=MARSH)
    for state in stormy, play(calm, Draft(calm.table.row[0].id)):
        assert finish(choose(level, view(state, 0), Chance(0))) == ChangeDie(6, Change.DOWN)


def test_the_review_counts_weather_that_was_wasted():
    state = arranged(solo=True, faces="6612 1524 1234", place=replace(MARSH, weather=DOWN_BLUE))
    match = match_from(state)
    match.play(ChangeDie(4, Change.DOWN))
    (turn,) = finish(review(match, 0))
    assert turn.slips[0].better.move == ChangeDie(6, Change.DOWN)
    assert turn.cost > 5


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_stop_with_everything_in_it(level):
    route = shipped_route("shore")
    gifts = Companion("pelican"), Training("pelican", 2), Knack(DOWN_BLUE)
    journey = Journey(route, route.deck, 1, stars=(1,) * 5, gifts=gifts)
    assert play_out(journey.setup(journey.ways[1]), [level], 1).is_over


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_planner_keeps_a_knack_that_gains_nothing_but_never_wastes_it(level):
    setup = Setup(deck(), solo=True, gifts=(Knack(Step(Op.FLIP, GREEN)),))
    used = logged(play_out(setup, [level], 1).state, events.KnackUsed)
    assert [event.round for event in used] == [4]


def test_the_best_companion_is_the_one_that_wants_what_the_places_want():
    cards = deck((Step(Op.UP_OR_DOWN, BLUE),))
    low, high = (Score(Count.FACES, BLUE, 4, (face,)) for face in (1, 4))
    birds = (replace(cards.birds[0], score=low), replace(cards.birds[1], score=high, corner=10))
    cards = replace(cards, birds=(*birds, *cards.birds[2:]))
    for best, score in zip(birds, (low, high), strict=True):
        stop = Stop(Place("here", "Here", replace(score, points=9)), (0, 0))
        journey = Journey(Route("Test", cards, (stop,) * 6), cards, 1).won(1, ("b0", "b1"), None)
        worths = finish(gift_worths(journey))
        assert max((Companion("b0"), Companion("b1")), key=worths.get) == Companion(best.id)
