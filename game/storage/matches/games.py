"""What storage knows of each game: its types, and what a match leaves in the records.

The rules are imported late, so that the title screen need not wait for them.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from game.rules.core import SEATS, Match, Rules, Seat
from game.storage.matches.result import CLIMB, Earnings, Result
from game.storage.sitting import DEVICES, PEOPLE, AnySitting, computers

if TYPE_CHECKING:
    from game.rules import bandada, duel


AnyMatch: TypeAlias = Match[Any, Any, Any]


class StoredGame(NamedTuple):
    rules: Rules[Any, Any, Any]
    setup_type: Any
    move_type: Any
    seats: tuple[str, ...]
    """What a `Player.seat` may be."""
    players_in: Callable[[Any], int]
    """How many play, given the set-up."""

    facts: Callable[[Any], dict[str, Any]]
    """The fields of a `Result` that depend on the game, given its state."""
    scores: Callable[[Any], tuple[int, int]]
    movers: Callable[[AnyMatch], Iterable[Seat]]
    """The seats that have made a move."""
    ended: Callable[[AnyMatch], AnyMatch | None]
    """The match as it will end, if nothing is left but to accept its result."""


def _duel() -> StoredGame:
    from game.rules.duel import RULES, Contest, Move, Settle, Setup

    def ended(match: AnyMatch) -> AnyMatch | None:
        if match.state.round and match.state.round.result:
            match = match.branch()
            match.play(Settle())
        return match if match.is_over else None

    seats = (*DEVICES, *computers("easy", "normal", "hard", "expert"))
    return StoredGame(
        RULES,
        Setup,
        Move,
        seats,
        lambda setup: 1 if setup.contest is Contest.PRACTICE else 2,
        _duel_facts,
        lambda state: state.cards,
        lambda match: (move.seat for move in match.moves if hasattr(move, "seat")),
        ended,
    )


def _bandada() -> StoredGame:
    from game.rules.bandada import RULES, Move, Setup, events

    seats = (*PEOPLE, *computers("easy", "greedy", "normal", "expert"))
    return StoredGame(
        RULES,
        Setup,
        Move,
        seats,
        lambda setup: len(setup.players),
        _bandada_facts,
        lambda state: state.table.totals,
        lambda match: (e.seat for e in match.state.table.log if isinstance(e, events.Drafted)),
        lambda match: match if match.is_over else None,
    )


GAMES = {"duel": _duel, "bandada": _bandada}


@cache
def stored_game(name: str) -> StoredGame:
    return GAMES[name]()


def result_of(sitting: AnySitting, when: datetime) -> Result:
    match = sitting.match
    return Result(
        id=sitting.id,
        game=match.rules.name,
        players=sitting.players,
        when=when,
        seed=match.seed,
        daily=sitting.daily,
        complete=match.is_over,
        occasion=sitting.occasion,
        **stored_game(match.rules.name).facts(match.state),
    )


def _duel_facts(state: "duel.Duel") -> dict[str, Any]:
    from game.rules.duel import Course

    words: tuple[list[str], ...] = ([], [])
    for round_, seat in product(state.rounds, SEATS):
        if round_.is_unaided_win(seat) and round_.result and round_.result.verdict:
            words[seat].extend(word.text for word in round_.result.verdict.words)
    times = fastest_rounds(state.rounds)
    return {
        "mode": CLIMB if state.setup.course is Course.CLIMB else duel_mode(state.setup),
        "scores": state.cards,
        "winner": state.winner,
        "overruled": state.overruled,
        "best_ms": tuple(times.get((seat, "")) for seat in SEATS),
        "ladder_ms": tuple((seat, rung, ms) for (seat, rung), ms in times.items() if rung),
        "longest_words": tuple(max(each, key=len, default="") for each in words),
    }


def duel_mode(setup: "duel.Setup") -> str:
    """What its best times are kept under."""
    from game.storage.content.cubes import standard_cubes

    return setup.mode.name + ", own cubes" * (sorted(setup.cubes) != sorted(standard_cubes()))


def fastest_rounds(rounds: Iterable["duel.Round"]) -> dict[tuple[Seat, str], int]:
    """For each seat and rung. The rulebook's rung has no name."""
    times: dict[tuple[Seat, str], int] = {}
    for round_, seat in product(rounds, SEATS):
        if round_.is_unaided_win(seat) and round_.result and round_.result.caller == seat:
            key = seat, round_.rung(seat).rung_name * round_.rung(seat).on_the_ladder
            times[key] = min(round_.ms, times.get(key, round_.ms))
    return times


def _bandada_facts(state: "bandada.State") -> dict[str, Any]:
    from game.rules.bandada import outcome
    from game.storage.decks import is_shipped, standard_deck

    setup, ending = state.table.setup, outcome(state.table)
    parts = (
        "Solo" if setup.solo else "Beginner" if setup.beginner else "Standard",
        setup.bonus and "bonus cards",
        setup.pawns and "pawns",
        setup.head_start and f"head start {setup.head_start}",
        setup.deck != standard_deck() and f"deck {setup.deck.name}",
    )
    mode = ", ".join(str(part) for part in parts if part)
    return {
        "mode": f"Migration, {setup.place.name}" if setup.place else mode,
        "birds": _earnings(state.table),
        "own_deck": "" if is_shipped(setup.deck) else setup.deck.name,
        "scores": state.table.totals,
        "winner": ending.winner if ending else None,
    }


def _earnings(table: "bandada.Table") -> tuple[Earnings, ...]:
    from game.rules.bandada import Bird, events
    from game.rules.bandada.sheet import earnings

    drafted = [(e.bird, e.seat) for e in table.log if isinstance(e, events.Drafted)]
    return tuple(
        Earnings(card.id, seat, points, (card, seat) in drafted)
        for seat in table.setup.players
        for card, points in earnings(table, seat).items()
        if isinstance(card, Bird)
    )
