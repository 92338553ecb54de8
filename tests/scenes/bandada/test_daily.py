from datetime import date, timedelta

import pytest

from game.rivals.thinking import finish
from game.rules.bandada import Setup
from game.scenes.bandada.daily import FIRST_FITTED_DAY, seed_on, setup_on
from game.storage.decks import standard_deck


def test_a_day_before_the_fitted_ones_keeps_its_deal():
    day = date(2026, 12, 31)
    assert (seed_on(day), finish(setup_on(day))) == (301357056, Setup(standard_deck(), solo=True))


@pytest.mark.parametrize(
    ("day", "place", "head_start"),
    [
        ("2027-01-01", "windy-pass", 18),
        ("2027-01-02", "mudflats", 32),
        ("2027-01-03", "great-river", 40),
        ("2027-01-04", "garden-feeder", 15),
        ("2027-01-05", "old-baobab", 24),
        ("2027-01-06", "tall-grass", 56),
        ("2027-01-07", "sand-dunes", 29),
        ("2027-01-08", "ice-shelf", 21),
    ],
)
def test_a_days_target_never_moves(day, place, head_start):
    """If this fails, `normal` plays differently, and two releases would disagree on a daily."""
    setup = finish(setup_on(date.fromisoformat(day)))
    assert (setup.place.id, setup.head_start, setup.fitted) == (place, head_start, True)


def test_the_days_draw_on_every_deck_and_on_many_places_and_weathers():
    setups = [finish(setup_on(FIRST_FITTED_DAY + timedelta(days))) for days in range(24)]
    assert len({setup.deck.name for setup in setups}) == 4
    assert len({setup.place.id for setup in setups}) >= 10
    assert len({setup.weather for setup in setups}) >= 10
