"""The four computer players."""

from collections.abc import Sequence

from game.rivals.bandada.forecast import drift, steady
from game.rivals.bandada.judge import DeepJudge, GreedyJudge, Judge, Values
from game.rivals.thinking import Thought, finish
from game.rules.bandada import (
    RULES,
    BandadaMatch,
    Move,
    Pass,
    Phase,
    Setup,
    View,
    legal_moves,
    view,
)
from game.rules.core import Chance, IllegalMoveError, Match, SetupError
from game.speech import tr

LEVELS = ("easy", "greedy", "normal", "expert")

HAIR = 1e-6
"""Values closer than this differ only by rounding, which varies between Python versions."""


def choose(level: str, view: View, chance: Chance) -> Thought[Move]:
    """The next move for the seat whose turn it is. `chance` breaks ties, and guides `easy`."""
    if level not in LEVELS:
        # English: only a programmer can name a level that does not exist.
        raise SetupError(f"The computer plays at {', '.join(LEVELS)}, not at {level!r}.")
    moves = moves_for(view)
    if len(moves) == 1 or (level == "easy" and view.table.phase is Phase.DRAFT):
        return chance.pick(moves)
    return chance.pick(best_moves((yield from judge_for(level, view).values())))


def choose_in(match: BandadaMatch, level: str) -> Thought[Move]:
    """The computer's next move in a match, which depends only on the seed and the moves so far.

    Each move takes one draw from the stream that breaks ties. So a game is the same whether it
    is watched or simulated, and whether or not it was saved and continued.
    """
    chance = Chance.of(match.seed, "rivals")
    chance.skip(len(match.moves))
    return choose(level, view(match.state, match.state.table.seat), chance)


def play_out(setup: Setup, levels: Sequence[str], seed: int) -> BandadaMatch:
    """A whole game between computers, a level for each seat that moves."""
    return finish(play_on(Match(RULES, setup, seed), levels))


def play_on(match: BandadaMatch, levels: Sequence[str]) -> Thought[BandadaMatch]:
    while not match.is_over:
        match.play((yield from choose_in(match, levels[match.state.table.seat])))
        yield
    return match


def moves_for(view: View) -> tuple[Move, ...]:
    if view.table.is_over:
        raise IllegalMoveError(tr("The game is over."))
    if view.table.seat != view.seat:
        raise IllegalMoveError(tr("It is the other player's turn."))
    return legal_moves(view.table)


def judge_for(level: str, view: View) -> Judge:
    match level:
        case "expert":
            return DeepJudge(view, drift(view.table.setup.deck))
        case "normal":
            return Judge(view, steady)
        case _:
            return GreedyJudge(view)


def best_moves(values: Values) -> list[Move]:
    best = max(values.values())
    moves = [move for move, value in values.items() if value > best - HAIR]
    # When passing is as good as any change, a change would only puzzle whoever is watching.
    return [Pass()] if Pass() in moves else moves
