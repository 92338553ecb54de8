import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import bandada, duel
from game.storage import ContentError
from game.storage.decks import standard_deck
from game.storage.files.codec import from_data, to_data


class Size(Enum):
    SMALL = "small"


@dataclass(frozen=True)
class Nest:
    eggs: tuple[int, ...]
    size: Size | None = None
    place: tuple[int, int] = (0, 0)


st.register_type_strategy(
    duel.Handicap,
    st.integers(6, 12).flatmap(
        lambda hand: st.builds(
            duel.Handicap,
            st.integers(2, 5),
            st.booleans(),
            hand=st.just(hand),
            pins=st.integers(0, hand - 4),
            hints=st.booleans(),
            forgiven=st.booleans(),
        )
    ),
)
st.register_type_strategy(
    bandada.Step, st.sampled_from([step for bird in standard_deck().birds for step in bird.action])
)


def has_no_huge_number(move):
    return not re.search(r"\d{16}", repr(move))


def there_and_back(hint, value):
    return from_data(hint, json.loads(json.dumps(to_data(hint, value))))


@pytest.mark.parametrize("hint", [duel.Move, bandada.Move])
@given(data=st.data())
def test_any_move_comes_back_the_same(hint, data):
    move = data.draw(st.from_type(hint).filter(has_no_huge_number))
    assert there_and_back(hint, move) == move


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (Nest, Nest((1, 2), Size.SMALL, (3, -4))),
        (frozenset[str], frozenset("abc")),
        (Mapping[str, bool | None], {"a": None, "b": False}),
        (datetime, datetime(2030, 1, 2, 3, 4, tzinfo=UTC)),
        (str, 'lone \ud800, \u2028 and "curly\u201d'),
    ],
)
def test_values_come_back_the_same(hint, value):
    assert there_and_back(hint, value) == value


@pytest.mark.parametrize(
    ("hint", "data", "cause"),
    [
        (Nest, [], "the value should be an object"),
        (Nest, {}, "eggs is missing"),
        (Nest, {"eggs": [1, True]}, "eggs[1] should be a whole number"),
        (Nest, {"eggs": "12"}, "eggs should be a list"),
        (Nest, {"eggs": [2**60]}, "eggs[0] is too big a number"),
        (Mapping[str, bool], {"a": "false"}, '["a"] should be true or false'),
        (Nest, {"eggs": [], "size": "big"}, "size should be one of small"),
        (Nest, {"eggs": [], "place": [1]}, "place should be a list of 2"),
        (Nest, {"eggs": [], "sise": None}, 'the value has an unknown field, "sise"'),
        (bandada.Move, {"type": "Cheat"}, "type should be one of Draft, "),
        (duel.Handicap, {"min_length": 9}, "A minimum word length is"),
        (datetime, "2030-01-02T03:04", "the value should be a date and time"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(hint, data, cause):
    with pytest.raises(ContentError) as refusal:
        from_data(hint, data)
    assert str(refusal.value).startswith(cause)
