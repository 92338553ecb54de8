"""The adapters by game. Each is imported on first use, so the title need not wait for the rules."""

from collections.abc import Callable
from datetime import datetime

from game.storage.matches.games.adapter import Adapter
from game.storage.matches.result import Result
from game.storage.sitting import AnySitting


def _duel() -> Adapter:
    from game.storage.matches.games.duel import ADAPTER

    return ADAPTER


def _bandada() -> Adapter:
    from game.storage.matches.games.bandada import ADAPTER

    return ADAPTER


GAMES: dict[str, Callable[[], Adapter]] = {"duel": _duel, "bandada": _bandada}


def adapter_for(game: str) -> Adapter:
    return GAMES[game]()


def mode_name(result: Result) -> str:
    return adapter_for(result.game).mode_name(result)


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
        **adapter_for(match.rules.name).facts(sitting),
    )
