"""The dealer, who sees that a hand can meet its theme, and that one from the ladder has a grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from game.rivals.duel.puzzles import DEALERS_EFFORT, puzzle_of
from game.rivals.duel.three_stars import search_for_stars
from game.rivals.duel.word_cards import cubes_for
from game.rivals.solver import Solution, solve
from game.rivals.thinking import Thought
from game.rules.core import SEATS, Chance, Seat, other
from game.rules.duel import Contest, Cube, Deal, Demands, Duel, Faces, propose_deal
from game.rules.duel.dealing import deal_of, hands_of, with_pins
from game.words import CHILD, FAMILIAR, Referee
from game.words.themes import word_on

_ATTEMPTS = 16
_STAR_ATTEMPTS = 24
_SPARE_CARDS = 3
_BLIND_DRAWS, _KIND_DRAWS, _LAST_DRAWS = 10, 8, 80


def deal(state: Duel, referee: Referee) -> Thought[Deal]:
    """The next round's deal: the first of the seed's proposals that is fair.

    A theme that these cubes never meet gives way to another card. If Fresh words has left no grid,
    as with a theme of a few words, spent words are allowed for the round. If nothing helps, the
    first proposal stands, and the players can ask for a fresh deal. Refused house words are
    respected, so two tables with different lists can, rarely, get different deals from one seed.
    """
    if state.setup.by_stars and (starry := (yield from _with_three_stars(state, referee))):
        return starry
    if vetted := (yield from _vetted(state, referee)):
        return vetted
    if any(map(state.spent, SEATS)):
        lenient = replace(state, setup=replace(state.setup, fresh_words=False))
        if vetted := (yield from _vetted(lenient, referee)):
            return replace(vetted, waives_spent=True)
    return propose_deal(state)


def _theme_cards(state: Duel) -> list[str | None]:
    """The round's own theme card, then a few to fall back on. Without themes it is just None."""
    first = propose_deal(state).theme
    pack = Chance.of(state.seed, "spare cards", state.deals).shuffled(state.setup.themes)
    return [first, *[theme for theme in pack if first and theme != first][:_SPARE_CARDS]]


def _with_three_stars(state: Duel, referee: Referee) -> Thought[Deal | None]:
    """A deal that can earn three stars in familiar words. A child's words are tried first."""
    handicap = state.handicaps[0]
    for level in (CHILD, FAMILIAR) if handicap.is_child else (FAMILIAR,):
        for theme, attempt in product(_theme_cards(state), range(_STAR_ATTEMPTS)):
            proposal = replace(propose_deal(state, attempt), theme=theme)
            cubes = tuple(cube.options for cube in hands_of(proposal)[0])
            demands = Demands(theme, handicap.min_length, handicap.familiar_only)
            if (yield from search_for_stars(cubes, demands, referee, level)):
                return proposal
    return None


def _vetted(state: Duel, referee: Referee) -> Thought[Deal | None]:
    first = propose_deal(state)
    for theme in _theme_cards(state):
        dealer = _Dealer(state, referee, theme)
        if word := word_on(theme or ""):
            if spelt := (yield from dealer.deal_spelling(word)):
                return spelt
            continue
        vetted = (yield from dealer.themed_deal()) if theme else first
        if vetted and (vetted := (yield from dealer.with_ladder_hands(vetted))):
            return vetted
    return None


class _Dealer:
    def __init__(self, state: Duel, referee: Referee, theme: str | None) -> None:
        self._state, self._referee, self._theme = state, referee, theme
        self._fixed = state.setup.mode.faces is Faces.FIXED
        seats = SEATS[:1] if state.setup.contest is Contest.PRACTICE else SEATS
        self._on_the_ladder = [seat for seat in seats if state.handicaps[seat].on_the_ladder]
        self._plain = [seat for seat in seats if seat not in self._on_the_ladder]

    def themed_deal(self) -> Thought[Deal | None]:
        """A deal in which each hand of twelve free cubes can meet the theme."""
        fixed, second_best = self._fixed, None
        for attempt in range(_ATTEMPTS):
            proposal = replace(propose_deal(self._state, attempt), theme=self._theme)
            grids = yield from self._grids(proposal.rolled if fixed else proposal.cubes)
            # With fixed faces nobody is promised a complete grid, only a word for the theme.
            if all(grid.complete or (fixed and grid.used) for grid in grids.values()):
                return proposal
            if second_best is None:
                if fixed:
                    grids = yield from self._grids(proposal.cubes)
                if all(grid.used for grid in grids.values()):
                    second_best = _turned(proposal, grids) if fixed else proposal
        return second_best

    def deal_spelling(self, word: str) -> Thought[Deal | None]:
        """A deal for one player, whose hand has a whole grid with this word in it."""
        state = self._state
        chance, (mine, theirs) = Chance.of(state.seed, "word card", state.deals), state.handicaps
        for _ in range(_LAST_DRAWS):
            cubes = cubes_for(word, state.setup.cubes, mine.hand, chance)
            rest = list((Counter(state.setup.cubes) - Counter(cubes)).elements())[: theirs.hand]
            hands = [tuple(Cube(f, chance.pick(f)) for f in some) for some in (cubes, rest)]
            if cubes and (yield from self._has_grid(0, hands[0])):
                return deal_of(hands, self._theme)
        return None

    def with_ladder_hands(self, proposal: Deal) -> Thought[Deal | None]:
        hands = hands_of(proposal)
        for seat in self._on_the_ladder:
            theirs = Counter(cube.faces for cube in hands[other(seat)])
            pool = list((Counter(self._state.setup.cubes) - theirs).elements())
            if not (hand := (yield from self._ladder_hand(seat, hands[seat], pool))):
                return None
            hands[seat] = hand
        return deal_of(hands, self._theme)

    def _ladder_hand(
        self, seat: Seat, hand: tuple[Cube, ...], pool: list[str]
    ) -> Thought[tuple[Cube, ...] | None]:
        """A small or pinned hand that has a grid.

        The first tries are left to luck. After those, the dealer chooses the faces of the cubes
        that cannot turn. Only if that fails too does the dealer pin fewer cubes.
        """
        chance = Chance.of(self._state.seed, "ladder", self._state.deals, seat)
        handicap = self._state.handicaps[seat]

        def drawn(pins: int) -> tuple[Cube, ...]:
            cubes = chance.shuffled(pool)[: handicap.hand]
            rolled = [Cube(faces, chance.pick(faces)) for faces in cubes]
            return with_pins(rolled, pins, chance, self._state.setup.letters)

        for _ in range(_BLIND_DRAWS):
            if (yield from self._has_grid(seat, hand)):
                return hand
            hand = drawn(handicap.pins)
        for pins in range(handicap.pins, -1, -1):
            for _ in range(_KIND_DRAWS if 0 < pins < handicap.pins else _LAST_DRAWS):
                hand = yield from self._landing_kindly(seat, drawn(pins))
                if hand and (yield from self._has_grid(seat, hand)):
                    return hand
        return None

    def _landing_kindly(self, seat: Seat, hand: tuple[Cube, ...]) -> Thought[tuple[Cube, ...]]:
        """The hand with each cube that cannot turn set to suit a grid, or () if none is found."""
        pin_faces = self._state.setup.letters.pin_faces
        grid = yield from self._grid(
            seat, [pin_faces(c.faces) if c.pinned else c.faces for c in hand]
        )
        if not grid.complete:
            return ()
        needed = {cube: letter for cube, _, letter in grid.placements}
        return tuple(
            replace(cube, top=needed[index]) if cube.pinned or self._fixed else cube
            for index, cube in enumerate(hand)
        )

    def _has_grid(self, seat: Seat, hand: tuple[Cube, ...]) -> Thought[bool]:
        grid = yield from self._grid(seat, [c.top if self._fixed else c.options for c in hand])
        return grid.complete

    def _grids(self, hands: Sequence[Sequence[str]]) -> Thought[dict[Seat, Solution]]:
        grids = {}
        for seat in self._plain:
            grids[seat] = yield from self._grid(seat, hands[seat])
        return grids

    def _grid(self, seat: Seat, cubes: Sequence[str]) -> Thought[Solution]:
        handicap = self._state.handicaps[seat]
        spent = frozenset(self._state.spent(seat))
        demands = Demands(self._theme, handicap.min_length, handicap.familiar_only, spent=spent)
        puzzle = yield from puzzle_of(tuple(cubes), demands, self._referee, FAMILIAR)
        yield
        return (yield from solve(puzzle, effort=DEALERS_EFFORT))


def _turned(proposal: Deal, grids: dict[Seat, Solution]) -> Deal:
    """The same deal, with just enough cubes turned to spell a theme word in each hand."""
    rolled = [list(faces) for faces in proposal.rolled]
    for seat, grid in grids.items():
        for cube, _, letter in grid.steps[0]:
            rolled[seat][cube] = letter
    return replace(proposal, rolled=("".join(rolled[0]), "".join(rolled[1])))
