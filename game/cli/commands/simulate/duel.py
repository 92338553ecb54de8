"""A run of Duel matches between computers: a line of JSON for each, and a summary of all."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from statistics import median

from game.cli.arguments import UsageError, language_from
from game.cli.options.duel import own_themes, seats_from, setup_from
from game.rivals.duel import play_match
from game.rules.core import SEATS
from game.rules.duel import Ending, Round, RoundResult, Rows, Setup, to_rows
from game.storage.sitting import COMPUTER
from game.words import Referee


class Trials:
    def __init__(self, setup: Setup, levels: Sequence[str], referee: Referee) -> None:
        self._setup, self._levels, self._referee = setup, levels, referee
        self._wins: Counter[int | None] = Counter()
        self._cards = [0, 0]
        self._seconds: Counter[int] = Counter()
        self._unfinished = self._rhymes = self._fresh_deals = 0

    def play(self, seed: int) -> dict[str, object]:
        state = play_match(self._setup, seed, self._levels, self._referee).state
        rounds = [(past, past.result) for past in state.rounds if past.result]
        self._wins[state.winner] += 1
        self._cards = [self._cards[seat] + state.cards[seat] for seat in SEATS]
        self._fresh_deals += state.deals - len(rounds)
        for past, result in rounds:
            self._seconds[round(past.ms / 1000)] += 1
            if result.caller is None:
                self._unfinished += 1
            self._rhymes += result.bonus
        return {
            "cards": state.cards,
            "winner": state.winner,
            "rounds": [_record(past, result) for past, result in rounds],
            "seed": seed,
        }

    def summary(self) -> str:
        games, rounds = self._wins.total(), self._seconds.total()
        lines = [
            f"{self._setup.mode.name}, first to {self._setup.cards}: "
            f"{games:,} {'match' if games == 1 else 'matches'}",
            "",
            f"{'Seat':<12}{'Wins':>8}{'Cards':>8}",
            *(
                f"{f'{seat + 1}. {level}':<12}"
                f"{self._wins[seat] / games:>8.1%}{self._cards[seat] / games:>8.1f}"
                for seat, level in enumerate(self._levels)
            ),
            "",
            f"Rounds: {rounds:,}, with a median of {median(self._seconds.elements()):.0f} s",
            f"Rounds that nobody finished: {self._unfinished:,}",
            f"Fresh deals: {self._fresh_deals:,}",
        ]
        if self._setup.mode.rhymes:
            lines.append(f"Cards for rhymes: {self._rhymes:,}")
        return "\n".join(lines)


def _record(past: Round, result: RoundResult) -> dict[str, object]:
    return {
        "cubes": past.deal.cubes,
        "rolled": past.deal.rolled,
        "pinned": past.deal.pinned,
        "theme": past.deal.theme,
        "grids": _grids(past, result),
        "caller": result.caller,
        "cards": result.cards,
        "seconds": past.ms / 1000,
    }


def _grids(past: Round, result: RoundResult) -> list[Rows]:
    """Each seat's grid at the end or, if the cubes were counted, the best grid that it had."""
    counted = result.ending is Ending.COUNT
    return [board.best if counted else to_rows(board.grid) for board in past.boards]


def prepare(options: Namespace) -> Trials:
    referee = Referee(themes=own_themes(options), language=language_from(options))
    setup = setup_from(options, referee)
    seats = seats_from(options, default=(f"{COMPUTER}normal", f"{COMPUTER}normal"))
    for seat in seats:
        if not seat.startswith(COMPUTER):
            raise UsageError(f"--seats: a simulation has no {seat} seat; use {COMPUTER}LEVEL")
    return Trials(setup, [seat.removeprefix(COMPUTER) for seat in seats], referee)
