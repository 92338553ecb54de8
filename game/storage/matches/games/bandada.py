"""What storage knows of Bandada.

A mode's id is its parts with commas between, as in `solo,bonus,head-start:8,deck:shore`. The deck
comes last, as the id of a player's own may hold anything. A stop's is `place:` and the place's id.
The daily has another place and deck each day, so it is just `daily`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from game.rules.bandada import RULES, Bird, Move, Setup, Table, events, outcome
from game.rules.bandada.sheet import earnings, stars_for
from game.rules.core import Seat
from game.speech import to_tr, tr, tr_content
from game.storage.decks import SHIPPED, id_of, is_shipped, shipped_deck
from game.storage.matches.games.adapter import Adapter
from game.storage.matches.result import Earnings, Mark, Result
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import MIGRATION, PEOPLE, AnySitting, computers

SCORE = "score"
"""The kind of mark whose value is the points of any complete match."""
SOLO_SCORE = "solo score"
"""The same for a solo game, with its mode as the key."""
JOURNEY = "journey"
"""The kind of mark whose key is the seed of a journey."""

_OWN_DECK = "own-deck:"
_NAMES = {
    "solo": to_tr("Solo"),
    "daily": to_tr("Daily challenge"),
    "beginner": to_tr("Beginner"),
    "standard": to_tr("Standard"),
    "bonus": to_tr("bonus cards"),
    "pawns": to_tr("pawns"),
}
_NAMES_IN_FORMAT_2 = {"bonus cards": "bonus"}


def birds_of(own_deck: str) -> str:
    """The kind of mark whose key is a bird and whose value is its points, for a deck's id.

    Our decks share one, with an empty id. A player's has its own, as it may reuse our birds' ids.
    """
    return f"birds {own_deck}"  # English: it is a stored key.


def companions_of(own_deck: str) -> str:
    """The kind of mark whose key is `BIRD/ROUTE/STOP`: a deck's bird has flown to that stop."""
    return f"companions {own_deck}"  # English: it is a stored key.


def stars_on(route: str) -> str:
    """The kind of mark whose key is `SEASON/STOP`, and whose value is the stars of a win."""
    return f"stars {route}"  # English: it is a stored key.


def stars_in(result: Result) -> int:
    """The stars that a stop of Migration earned. One that was lost or given up earned none."""
    if not (result.occasion and result.complete):
        return 0
    return stars_for(result.scores, result.winner, result.occasion.star_margins)


def _mode_of(setup: Setup, is_daily: bool) -> str:
    if setup.place and is_daily:
        return "daily"
    parts = [f"place:{setup.place.id}"] if setup.place else _variant(setup)
    if not is_shipped(setup.deck):
        parts.append(_OWN_DECK + id_of(setup.deck, setup.deck.name))
    elif not setup.place and (ours := _decks_by_name()[setup.deck.name]) != "standard":
        parts.append(f"deck:{ours}")
    return ",".join(parts)


def _variant(setup: Setup) -> list[str]:
    parts = ["solo" if setup.solo else "beginner" if setup.beginner else "standard"]
    if setup.bonus:
        parts.append("bonus")
    if setup.pawns:
        parts.append("pawns")
    if setup.head_start:
        parts.append(f"head-start:{setup.head_start}")
    return parts


def _mode_name(result: Result) -> str:
    ours, is_own, _ = result.mode.partition(f",{_OWN_DECK}")
    names = [_name_of_part(part) for part in ours.split(",")]
    if is_own:
        names.append(tr("deck {name}", name=result.own_deck))
    return ", ".join(names)


def _name_of_part(part: str) -> str:
    match part.split(":", 1):
        case ["place", place]:
            return tr("Migration, {place}", place=tr_content(_place_names().get(place, place)))
        case ["head-start", points]:
            return tr("head start {points}", points=points)
        case ["deck", deck] if deck in SHIPPED:
            return tr("deck {name}", name=tr_content(shipped_deck(deck).name))
    return tr(_NAMES[part]) if part in _NAMES else part


# English: format 2 stored these very words.
def _mode_from_name(result: Result) -> str:
    if result.mode.startswith("Migration, "):
        name = result.mode.removeprefix("Migration, ")
        ids = (place for place, its_name in _place_names().items() if its_name == name)
        return f"place:{next(ids, name)}"
    variant, _, deck = result.mode.partition(", deck ")
    parts = [
        _NAMES_IN_FORMAT_2.get(name, name.lower().replace("head start ", "head-start:"))
        for name in variant.split(", ")
    ]
    if deck in _decks_by_name() and not result.own_deck:
        parts.append(f"deck:{_decks_by_name()[deck]}")
    elif deck:
        parts.append(_OWN_DECK + deck)
    return ",".join(parts)


@cache
def _decks_by_name() -> dict[str, str]:
    return {shipped_deck(deck).name: deck for deck in SHIPPED}


@cache
def _place_names() -> dict[str, str]:
    stops = (stop for route in ROUTES for stop in shipped_route(route).stops)
    return {stop.place.id: stop.place.name for stop in stops}


def _facts(sitting: AnySitting) -> dict[str, Any]:
    table: Table = sitting.match.state.table
    deck, ending = table.setup.deck, outcome(table)
    return {
        "mode": _mode_of(table.setup, sitting.daily is not None),
        "birds": _earnings(table),
        "own_deck": "" if is_shipped(deck) else deck.name,
        "scores": table.totals,
        "winner": ending.winner if ending else None,
    }


def _earnings(table: Table) -> tuple[Earnings, ...]:
    drafted = [(e.bird, e.seat) for e in table.log if isinstance(e, events.Drafted)]
    return tuple(
        Earnings(card.id, seat, points, (card, seat) in drafted)
        for seat in table.setup.players
        for card, points in earnings(table, seat).items()
        if isinstance(card, Bird)
    )


def _marks(result: Result, seat: Seat, first_go: bool) -> Iterator[Mark]:
    at = result.occasion if result.occasion and result.occasion.kind == MIGRATION else None
    own_deck = result.mode.partition(_OWN_DECK)[2]
    if at:
        yield Mark(JOURNEY, str(at.journey))
        for companion in filter(None, (*at.older_companions, at.companion)):
            yield Mark(companions_of(own_deck), f"{companion}/{at.route}/{at.stop}")
    if not result.complete:
        return
    score = result.scores[seat]
    yield Mark(SCORE, value=score)
    if len(result.players) == 1:
        yield Mark(SOLO_SCORE, result.mode, score)
    if at and result.winner == seat:
        yield Mark(stars_on(at.route), f"{at.season}/{at.stop}", stars_in(result))
    for bird in result.birds:
        if bird.seat == seat:
            yield Mark(birds_of(own_deck), bird.id, bird.points)


ADAPTER = Adapter(
    rules=RULES,
    setup_type=Setup,
    move_type=Move,
    seats=(*PEOPLE, *computers("easy", "greedy", "normal", "expert")),
    players_in=lambda setup: len(setup.players),
    scores=lambda state: state.table.totals,
    movers=lambda match: (e.seat for e in match.state.table.log if isinstance(e, events.Drafted)),
    ended=lambda match: match if match.is_over else None,
    waited_ms=lambda move: None,
    facts=_facts,
    marks=_marks,
    mode_name=_mode_name,
    mode_from_name=_mode_from_name,
)
