"""A match as lines of JSON: a summary, the set-up, then a move a line. Loading is replaying."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from game.paths import ENGLISH
from game.rules.core import IllegalMoveError, Match
from game.speech import tr
from game.storage.files.codec import from_json
from game.storage.files.formats import LinesFile
from game.storage.matches.games.adapter import Adapter, AnyMatch
from game.storage.matches.games.catalogue import GAMES, adapter_for
from game.storage.sitting import AnySitting, Grade, Occasion, Player, Sitting, check_id, check_table
from game.storage.text import ContentError, quoted

KIND = "match"

_SETUP_LINE = 2
_SHARED = tuple(each.name for each in fields(Sitting) if each.name != "match")
"""The fields that a `Sitting` and its `Summary` both have."""


@dataclass(frozen=True)
class Summary:
    """Enough to offer a match on a menu, known without replaying it."""

    id: str
    game: str
    players: tuple[Player, ...]
    daily: str | None
    seed: int
    when: datetime
    """When it was last played."""
    occasion: Occasion | None = None
    scores: tuple[int, int] = (0, 0)
    decided: bool = False
    """Its last result waits to be accepted, or overruled."""
    hints: int | None = None
    grade: Grade | None = None
    language: str = ENGLISH
    seen: bool = False
    dare: str = ""

    def __post_init__(self) -> None:
        check_table(self.players, self.daily)
        check_id(self.id)
        if self.game not in GAMES:
            raise ValueError(tr("game should be one of {choices}", choices=", ".join(GAMES)))

    @classmethod
    def of(cls, sitting: AnySitting, when: datetime) -> "Summary":
        match, adapter = sitting.match, adapter_for(sitting.match.rules.name)
        return cls(
            game=match.rules.name,
            seed=match.seed,
            when=when,
            scores=adapter.scores(match.state),
            decided=adapter.ended(match) is not None,
            language=adapter.language(match.setup),
            **{name: getattr(sitting, name) for name in _SHARED},
        )

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.shown_name for player in self.players)

    def sitting_at(self, match: AnyMatch) -> AnySitting:
        return Sitting(match, **{name: getattr(self, name) for name in _SHARED})


def parse_match(text: str) -> tuple[AnySitting, Summary]:
    file = LinesFile.read(KIND, text)
    summary: Summary = file.head_as(Summary)
    return replayed(summary, file.lines), summary


def replayed(summary: Summary, lines: Sequence[str]) -> AnySitting:
    """Every move goes through the rules again, so that no impossible match can be loaded."""
    *_, sitting = replaying(summary, lines)
    return sitting


def replaying(summary: Summary, lines: Sequence[str]) -> Iterator[AnySitting]:
    """The same in steps: it gives one sitting again and again, each time further on."""
    adapter, number = adapter_for(summary.game), _SETUP_LINE
    if not lines:
        raise ContentError(tr("cut short"), 1)
    try:
        match = Match(adapter.rules, from_json(adapter.setup_type, lines[0]), summary.seed)
        adapter.language(match.setup)  # A match from a later release may be in a language we lack.
        sitting = summary.sitting_at(match)
        for line in lines[1:]:
            yield sitting
            number += 1
            match.play(from_json(adapter.move_type, line))
    except ContentError as error:
        raise ContentError(error.cause, number) from error
    except IllegalMoveError as error:
        refusal = quoted(str(error), limit=200)
        raise ContentError(
            tr("a move is against the rules: {refusal}", refusal=refusal), number
        ) from error
    _check_seats(adapter, match.setup, summary.players)
    yield sitting


def _check_seats(adapter: Adapter, setup: Any, players: tuple[Player, ...]) -> None:
    if len(players) != (wanted := adapter.players_in(setup)):
        raise ContentError(
            tr("players should be a list of {wanted} for this set-up", wanted=wanted), 1
        )
    for player in players:
        if player.seat not in adapter.seats:
            seats = ", ".join(adapter.seats)
            raise ContentError(
                tr(
                    "the seat {seat} should be one of {seats}",
                    seat=quoted(player.seat),
                    seats=seats,
                ),
                1,
            )
