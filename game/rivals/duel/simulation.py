"""Computer against computer, on a simulated clock."""

from collections.abc import Sequence
from math import ceil

from game.rivals.duel.computer import Computer
from game.rivals.duel.dealer import deal
from game.rivals.thinking import finish
from game.rules.core import SEATS, Match, Seat, SetupError
from game.rules.duel import RULES, DuelMatch, Move, Settle, Setup, Wait, play, view
from game.words import Referee

_BARREN_DEALS = 40


def play_match(setup: Setup, seed: int, levels: Sequence[str], referee: Referee) -> DuelMatch:
    """A whole match. Raises `SetupError` if deal after deal gives nobody a card."""
    match = Match(RULES, setup, seed)
    computers = [Computer(level, seed + seat, referee) for seat, level in enumerate(levels)]
    barren = 0
    while not match.is_over:
        cards = match.state.cards
        match.play(finish(deal(match.state, referee)))
        play_round(match, computers, referee)
        if match.state.round:
            match.play(Settle())
        barren = barren + 1 if match.state.cards == cards else 0
        if barren == _BARREN_DEALS:
            # English: only the command line runs a simulation.
            raise SetupError(
                f"nobody won a card in {barren} deals: these cubes are too hard for these rules"
            )
    return match


def play_round(match: DuelMatch, computers: Sequence[Computer], referee: Referee) -> None:
    """Play the round in hand until it has a result, or the seats agree on a fresh deal."""
    now = 0
    due: dict[Seat, tuple[int, Move | None]] = {}
    while _in_play(match):
        for seat, computer in zip(SEATS, computers, strict=False):
            if seat not in due:
                plan = finish(computer.think(view(match.state, seat)))
                due[seat] = now + ceil(plan.pause * 1000), plan.move
        seat = min(due, key=lambda seat: due[seat][0])
        then, move = due.pop(seat)
        building = match.state.current.building
        match.play(Wait(then - now))
        now = then
        if move and _in_play(match) and match.state.current.building == building:
            play(match, move, referee)


def _in_play(match: DuelMatch) -> bool:
    return match.state.round is not None and match.state.round.result is None
