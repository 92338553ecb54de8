"""Offers of gifts, ways in, feathers and seasons."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.bandada import RULES, Op, Place, Step
from game.rules.bandada.gifts import MAX_COMPANIONS, Companion, GiftKind, Knack
from game.rules.bandada.journey import FEATHERS, Journey
from game.rules.bandada.route import STOPS, Route, Stop
from game.rules.bandada.seasons import SEASONS, Season
from game.rules.core import IllegalMoveError
from tests.rules.bandada.tables import BLUE, PER_BLUE_ONE, PER_RED_SIX, deck, decks, seeds

MARSH = Place("marsh", "Marsh", PER_BLUE_ONE)
STORMY = replace(MARSH, weather=Step(Op.DOWN, BLUE))
ROUTE = Route("Test", deck(), (Stop(MARSH, (0, 0)), Stop(STORMY, (0, 0), pawn=True)) * 3)
START = Journey(ROUTE, deck(), 1)


def free_birds(journey):
    perched = {bird.id for bird in journey.flock}
    return [bird.id for bird in journey.deck.birds if bird.id not in perched][:4]


@settings(max_examples=60)
@given(
    decks()
    | st.builds(deck, score=st.integers(15, 20).map(lambda n: replace(PER_RED_SIX, points=n))),
    seeds,
    st.sampled_from(SEASONS),
    st.data(),
)
def test_any_choices_with_any_deck_keep_every_promise(cards, seed, season, data):
    journey = Journey.begin(ROUTE, cards, seed, season)
    while not journey.arrived:
        gentle, hard = journey.ways
        assert gentle.weather != hard.weather
        assert gentle.demand < hard.demand
        assert (gentle.golden, hard.golden is None) == (None, journey.stop == STOPS - 1)
        way = data.draw(st.sampled_from(journey.ways))
        assert RULES.start(journey.setup(way), journey.deal).table.flocks[0] == journey.flock
        drafted = free_birds(journey)
        journey = journey.won(1, drafted, way.golden)
        if not journey.arrived:
            assert len(set(journey.offer)) == 3
            assert [g.kind for g in journey.offer if g.golden] == ([way.golden] if way.hard else [])
            assert all(g.bird in drafted for g in journey.offer if isinstance(g, Companion))
            journey = journey.with_gift(data.draw(st.sampled_from(journey.offer)))
    assert (len(journey.gifts), journey.offer) == (STOPS - 1, ())
    assert len(journey.flock) <= MAX_COMPANIONS


@pytest.mark.parametrize("season", SEASONS)
def test_the_demand_rises_along_the_route(season):
    demands = [replace(START, season=season, stars=(1,) * n).ways[0].demand for n in range(STOPS)]
    assert demands == sorted(set(demands))


def test_a_deck_that_scores_five_times_as_much_is_asked_five_times_as_much():
    rich = deck(score=replace(PER_RED_SIX, points=15))
    usual, more = (Journey(ROUTE, d, 1, stars=(1,) * 5).ways[0].demand for d in (deck(), rich))
    assert more == pytest.approx(5 * usual, abs=3)


def test_the_seed_draws_the_ways_in_and_a_loss_does_not_draw_them_again():
    assert len({replace(START, seed=seed).ways for seed in range(10)}) > 5
    assert START.lost().ways == START.ways


@pytest.mark.parametrize("season", SEASONS)
def test_the_last_stops_hard_way_needs_a_lower_score_for_three_stars(season):
    ways = replace(START, season=season, stars=(1,) * 5).ways
    gentle, hard = (way.demand + way.star_margins[1] for way in ways)
    assert hard < gentle


def test_summer_doubles_the_place_and_autumn_brings_a_gale_by_either_way():
    summer, autumn = (replace(START, season=each) for each in (Season.SUMMER, Season.AUTUMN))
    assert summer.setup(summer.ways[0]).place.score == replace(PER_BLUE_ONE, points=10)
    assert all(autumn.setup(way).weather.every for way in autumn.ways)


def test_only_a_gift_on_offer_can_be_taken_and_only_one():
    won = START.won(2, ["b1", "b2", "b3", "b4"], GiftKind.KNACK)
    with pytest.raises(IllegalMoveError):
        won.with_gift(Companion("b0"))
    (golden,) = (gift for gift in won.offer if isinstance(gift, Knack))
    assert (won.with_gift(golden).gifts, won.with_gift(golden).offer) == ((golden,), ())


def test_a_loss_costs_a_feather_and_deals_again_and_a_win_restores_one():
    start = replace(START, stars=(3,), gifts=(Companion("b0"),))
    twice = start.lost().drawn().lost()
    assert (twice.stop, twice.feathers, twice.gifts) == (1, 1, start.gifts)
    assert len({start.deal, start.lost().deal, start.lost().drawn().deal, twice.deal}) == 4
    assert (twice.won(1, (), None).feathers, start.won(1, (), None).feathers) == (2, FEATHERS)
    assert (twice.lost().is_over, twice.lost().arrived, twice.lost().stars) == (True, False, (3,))
