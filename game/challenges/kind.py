"""A challenge, the score of one go at it, and what each game must say of them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.challenges.digits import Digits
from game.rivals.thinking import Thought
from game.rules.core import Rules
from game.storage import AnySitting, ContentError


class NoCodeError(ContentError):
    """A game cannot be put into a code, or a code cannot be played. The message says why."""


class Challenge(NamedTuple):
    game: str
    setup: Any
    seed: int

    @classmethod
    def of(cls, sitting: AnySitting) -> "Challenge":
        return cls(sitting.match.rules.name, sitting.match.setup, sitting.match.seed)


class Score(NamedTuple):
    points: int
    """Stars or grids in Duel, and the player's points in Bandada."""
    against: int
    """Tenths of a second in Duel, and the rival's points in Bandada."""
    helped: bool = False
    """The player took a hint, or had a word allowed that the referee refuses."""
    seen: bool = False
    """The player had seen this deal before."""


class Kind(NamedTuple):
    rules: Rules[Any, Any, Any]
    put_setup: Callable[[Digits, Any], None]
    """Raises `NoCodeError` for a set-up that another computer could not make."""
    take_setup: Callable[[Digits], Any]
    points: range
    against: range
    """The values that a code can hold for a `Score`."""
    dealt: Callable[[Any, int], Thought[str]]
    """All that a set-up and a seed deal on this computer, as text to be compared with another's."""
    check_dealt: Callable[[AnySitting], Thought[None]]
    """Raises `NoCodeError` if a game was not dealt as its challenge would be."""
    score: Callable[[AnySitting], Score]
    merit: Callable[[Any, Score], tuple[int, ...]]
    """Given the set-up, a value that is greater for a better score."""
    describe_setup: Callable[[Any], str]
    describe_score: Callable[[Any, Score], str]
