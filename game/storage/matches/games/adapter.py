"""The questions that storage asks of a game."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from game.paths import ENGLISH
from game.rules.core import Match, Rules, Seat
from game.storage.matches.result import Mark, Result
from game.storage.sitting import AnySitting

AnyMatch: TypeAlias = Match[Any, Any, Any]


class Adapter(NamedTuple):
    rules: Rules[Any, Any, Any]
    setup_type: Any
    move_type: Any
    seats: tuple[str, ...]
    """What a `Player.seat` may be."""
    players_in: Callable[[Any], int]
    """How many play, given the set-up."""
    scores: Callable[[Any], tuple[int, int]]
    """The score so far, given the state."""
    movers: Callable[[AnyMatch], Iterable[Seat]]
    """The seats that have made a move."""
    ended: Callable[[AnyMatch], AnyMatch | None]
    """The match as it will end, if nothing is left but to accept its result."""
    waited_ms: Callable[[Any], int | None]
    """How long a move lasts if it is only time passing, and otherwise None."""
    facts: Callable[[AnySitting], dict[str, Any]]
    """The fields of a `Result` that depend on the game."""
    marks: Callable[[Result, Seat, bool], Iterable[Mark]]
    """What a result adds to one seat's records, given whether it was their first go at the deal."""
    mode_name: Callable[[Result], str]
    """A result's mode, as a player would read it."""
    mode_from_name: Callable[[Result], str]
    """The id for a result of format 1 or 2, whose `mode` is a name."""
    language: Callable[[Any], str] = lambda setup: ENGLISH
    """The id of the language of a set-up's words. Raises `ContentError` if the game lacks it."""
