"""A target that fits the deal: the rival's head start, worked out by playing the cards first."""

from dataclasses import replace
from statistics import fmean
from typing import TypeAlias

from game.rivals.bandada.levels import best_moves, judge_for
from game.rivals.thinking import Thought
from game.rules.bandada import RULES, Move, Setup, State, Table, legal_moves, view
from game.rules.core import Chance

TRIALS = 6
LEVEL = "normal"

_Choices: TypeAlias = dict[Table, list[Move]]
"""The best moves at each table that has been met. Trials often pass through the same ones."""


def fit(setup: Setup, seed: int) -> Thought[Setup]:
    """A solo set-up whose head start, so far only a demand, has the deal's par added to it."""
    return replace(setup, head_start=setup.head_start + (yield from par(setup, seed)), fitted=True)


def par(setup: Setup, seed: int) -> Thought[int]:
    """The margin that `normal` makes on a deal, with no gifts and no head start.

    Every trial has the deal's cards and first roll, but rerolls of its own. So the answer says
    how kind the deal is, and nothing about how the real game's rerolls will fall.
    """
    dealt = RULES.start(replace(setup, head_start=0), seed)
    # The companions stay out of the pile, as in the real game, but do not score.
    bare = dealt.then(flocks=((), ()), discards=dealt.table.setup.companions, knacks=())
    known: _Choices = {}
    margins = []
    for trial in range(TRIALS):
        state = replace(bare, chance=Chance.of(seed, "trial rerolls", trial).state)
        margins.append((yield from _play(state, Chance.of(seed, "trial ties", trial), known)))
    return round(fmean(margins))


def _play(state: State, ties: Chance, known: _Choices) -> Thought[int]:
    while not state.table.is_over:
        moves = list(legal_moves(state.table))
        if len(moves) > 1:
            table = replace(state.table, log=())
            if table not in known:
                known[table] = best_moves((yield from judge_for(LEVEL, view(state, 0)).values()))
            moves = known[table]
        state = RULES.apply(state, ties.pick(moves))
        yield
    own, rivals = state.table.totals
    return own - rivals
