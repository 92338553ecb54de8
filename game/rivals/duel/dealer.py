"""The dealer, who never deals a themed hand that cannot meet its theme."""

from dataclasses import replace

from game.rivals.duel.puzzles import puzzle_of
from game.rivals.solver import Solution, solve
from game.rivals.thinking import Thought
from game.rules.core import SEATS, Chance, Seat
from game.rules.duel import Contest, Deal, Demands, Duel, Faces, propose_deal
from game.words import FAMILIAR, Referee

_ATTEMPTS = 16
_EFFORT = 40
_SPARE_CARDS = 3


def deal(state: Duel, referee: Referee) -> Thought[Deal]:
    """The next round's deal: the first of the seed's proposals that is fair to its theme.

    A theme that these cubes never meet gives way to another card. If nothing helps, the first
    proposal stands, and the players can ask for a fresh deal.
    """
    first = propose_deal(state)
    if first.theme is None:
        return first
    pack = Chance.of(state.seed, "spare cards", state.deals).shuffled(state.setup.themes)
    spares = [theme for theme in pack if theme != first.theme][:_SPARE_CARDS]
    for theme in (first.theme, *spares):
        if vetted := (yield from _deal_for(theme, state, referee)):
            return vetted
    return first


def _deal_for(theme: str, state: Duel, referee: Referee) -> Thought[Deal | None]:
    fixed = state.setup.mode.faces is Faces.FIXED
    second_best = None
    for attempt in range(_ATTEMPTS):
        proposal = replace(propose_deal(state, attempt), theme=theme)
        grids = yield from _grids(proposal, state, referee, tops_only=fixed)
        # With fixed faces nobody is promised a complete grid, only a word for the theme.
        if all(grid.complete or (fixed and grid.used) for grid in grids):
            return proposal
        if second_best is None:
            if fixed:
                grids = yield from _grids(proposal, state, referee, tops_only=False)
            if all(grid.used for grid in grids):
                second_best = _turned(proposal, grids) if fixed else proposal
    return second_best


def _grids(
    proposal: Deal, state: Duel, referee: Referee, tops_only: bool
) -> Thought[list[Solution]]:
    grids = []
    for seat in _seats(state):
        cubes = tuple(proposal.rolled[seat]) if tops_only else proposal.cubes[seat]
        handicap = state.setup.handicaps[seat]
        demands = Demands(proposal.theme, handicap.min_length, handicap.familiar_only)
        puzzle = yield from puzzle_of(cubes, demands, referee, FAMILIAR)
        grids.append((yield from solve(puzzle, effort=_EFFORT)))
        yield
    return grids


def _seats(state: Duel) -> tuple[Seat, ...]:
    return SEATS[:1] if state.setup.contest is Contest.PRACTICE else SEATS


def _turned(proposal: Deal, grids: list[Solution]) -> Deal:
    """When no roll spelt a theme word: the same deal, with just enough cubes landing kindly."""
    rolled = [list(faces) for faces in proposal.rolled]
    for faces, grid in zip(rolled, grids, strict=False):
        for cube, _, letter in grid.steps[0]:
            faces[cube] = letter
    return replace(proposal, rolled=("".join(rolled[0]), "".join(rolled[1])))
