"""Migration's routes, written in TOML like decks."""

import re
from functools import cache
from typing import Any

from game.paths import ASSETS
from game.rules.bandada import Place
from game.rules.bandada.route import Route, Stop
from game.speech import tr
from game.storage.decks import HABITATS, CardReader, shipped_deck
from game.storage.text import read_text
from game.storage.toml_fields import Fields, Where, read_fields

ROUTES = HABITATS
"""Each habitat has a route, with the same id as its deck."""

_STOP_TABLE = re.compile(r"^[ \t]*\[\[? *stops? *\]", re.MULTILINE | re.IGNORECASE)
_STOP_KEYS = ("id", "name", "score", "weather", "at", "bonus", "pawn")
_RETIRED_KEYS = ("head_start", "stars")
"""Older routes have these. They are passed over, as both are now worked out for each deal."""


@cache
def shipped_route(route_id: str) -> Route:
    return parse_route(read_text(ASSETS / "routes" / f"{route_id}.toml"))


def looks_like_route(text: str) -> bool:
    return bool(_STOP_TABLE.search(text))


def parse_route(text: str) -> Route:
    top, reader = read_fields(text, tr("a route"), ("name", "deck"), ("stop",)), CardReader()
    deck_id = top.choice("deck", top.get("deck", str), {each: each for each in HABITATS})
    stops = tuple(_stop(reader, *table) for table in top.tables("stop"))
    return top.build(Route, top.get("name", str).strip(), shipped_deck(deck_id), stops)


def _stop(reader: CardReader, data: Any, where: Where) -> Stop:
    fields = Fields(data, where, tr("a stop"), _STOP_KEYS + _RETIRED_KEYS)
    score = reader.score(fields.get("score", dict), where.at("score"))
    step = fields.get("weather", str, default="")
    weather = reader.step(step, fields, "weather") if step else None
    return fields.build(
        Stop,
        fields.build(Place, *reader.identity(fields), score, weather),
        fields.items("at", int),
        fields.get("bonus", bool, default=False),
        fields.get("pawn", bool, default=False),
    )
