import pytest

from game.paths import ASSETS
from game.storage.decks import shipped_deck
from game.storage.routes import ROUTES, parse_route, shipped_route
from game.storage.text import ContentError

ROUTE = (ASSETS / "routes" / "standard.toml").read_text()


def test_each_deck_has_a_route_and_no_two_places_play_alike():
    assert [shipped_route(each).deck for each in ROUTES] == list(map(shipped_deck, ROUTES))
    places = [stop.place for each in ROUTES for stop in shipped_route(each).stops]
    assert len({place.score for place in places}) == len({place.id for place in places}) == 18


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('deck = "standard"', 'deck = "all"', "one of standard, shore, savanna"),
        ("pawn = true", 'pawn = "yes"', "true or false"),
        ("at = [", "at = [1, ", "two numbers"),
        ('weather = "', 'weather = "much ', "should"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(old, new, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        parse_route(ROUTE.replace(old, new, 1))
    assert refusal.value.line == ROUTE[: ROUTE.index(old)].count("\n") + 1


def test_a_route_that_still_has_a_head_start_and_stars_is_read():
    old = ROUTE.replace("at = [", "head_start = 19\nstars = [10, 20]\nat = [")
    assert parse_route(old) == shipped_route("standard")


def test_a_route_has_six_stops():
    with pytest.raises(ContentError, match="6 stops, not 5"):
        parse_route(ROUTE.rpartition("[[stop]]")[0])
