"""The moves that need a dictionary. They carry its answers into the match."""

from typing import TypeAlias

from game.rules.core import Match, Seat
from game.rules.duel.grid import Grid, pieces_of
from game.rules.duel.lookup import Words
from game.rules.duel.moves import Call, Count, LayoutMove, Move, Undo
from game.rules.duel.round import Round
from game.rules.duel.setup import Faces, Setup
from game.rules.duel.state import Duel, View, view
from game.rules.duel.verdict import Verdict, consult, verdict_on

DuelMatch: TypeAlias = Match[Setup, Duel, Move]


def call(side: View, words: Words) -> Call:
    return Call(side.seat, consult(side.board.grid, side.demands, words))


def opinion(round_: Round, seat: Seat, grid: Grid, words: Words) -> Verdict:
    """The verdict on any grid, as if the seat had called with it. The table's overrules hold."""
    demands = round_.demands(seat)
    return verdict_on(grid, demands, round_.heard(consult(grid, demands, words)).lookup)


def play(match: DuelMatch, move: Move, words: Words) -> Duel:
    """Play a move. With fixed faces, also count any grid that could be the seat's best yet."""
    state = match.play(move)
    if match.setup.mode.faces is Faces.FIXED and isinstance(move, LayoutMove | Undo):
        side = view(state, move.seat)
        grid = side.board.grid
        if any(len(piece) > max(side.board.count, 1) for piece in pieces_of(grid)):
            return match.play(Count(side.seat, consult(grid, side.demands, words)))
    return state
