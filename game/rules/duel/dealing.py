"""The seeded deal, and what makes a deal legal."""

from collections import Counter
from collections.abc import Sequence

from game.rules.core import SEATS, Chance, IllegalMoveError
from game.rules.duel.board import Cube
from game.rules.duel.moves import Deal
from game.rules.duel.setup import HAND
from game.rules.duel.state import Duel
from game.rules.letters import Letters
from game.speech import all_of, tr


def propose_deal(state: Duel, attempt: int = 0) -> Deal:
    """Mix and roll the cubes. A dealer that does not like the hands asks for the next attempt."""
    chance = Chance.of(state.seed, "deal", state.deals, attempt)
    cubes = [Cube(faces, chance.pick(faces)) for faces in chance.shuffled(state.setup.cubes)]
    pins, hands = Chance.of(state.seed, "pins", state.deals, attempt), []
    for seat, handicap in enumerate(state.handicaps):
        hand = cubes[seat * HAND :][: handicap.hand]
        hands.append(with_pins(hand, handicap.pins, pins, state.setup.letters))
    return deal_of(hands, _theme_card(state))


def with_pins(
    cubes: Sequence[Cube], pins: int, chance: Chance, letters: Letters
) -> tuple[Cube, ...]:
    chosen = chance.shuffled(range(len(cubes)))[:pins]
    return tuple(
        Cube(cube.faces, chance.pick(letters.pin_faces(cube.faces)), pinned=True)
        if index in chosen
        else cube
        for index, cube in enumerate(cubes)
    )


def deal_of(hands: Sequence[Sequence[Cube]], theme: str | None) -> Deal:
    cubes = [tuple(cube.faces for cube in hand) for hand in hands]
    tops = ["".join(cube.top for cube in hand) for hand in hands]
    pins = [tuple(at for at, cube in enumerate(hand) if cube.pinned) for hand in hands]
    return Deal((cubes[0], cubes[1]), (tops[0], tops[1]), theme, (pins[0], pins[1]))


def hands_of(deal: Deal) -> list[tuple[Cube, ...]]:
    return [
        tuple(Cube(faces, tops[at], pinned=at in pins) for at, faces in enumerate(cubes))
        for cubes, tops, pins in zip(deal.cubes, deal.rolled, deal.pinned, strict=True)
    ]


def check_deal(state: Duel, deal: Deal) -> None:
    setup, handicaps = state.setup, state.handicaps
    sizes = [{len(deal.cubes[s]), len(deal.rolled[s]), handicaps[s].hand} for s in SEATS]
    strangers = Counter(deal.cubes[0] + deal.cubes[1]) - Counter(setup.cubes)
    if strangers or any(len(size) > 1 for size in sizes):
        hands = all_of(list(dict.fromkeys(str(each.hand) for each in handicaps)))
        raise IllegalMoveError(
            tr("A deal gives each seat {number} of the match's cubes.", number=hands)
        )
    if deal.theme not in (setup.themes if setup.mode.themed else (None,)):
        raise IllegalMoveError(tr("That theme card is not in this match."))
    for hand, pins, handicap in zip(hands_of(deal), deal.pinned, handicaps, strict=True):
        if any(cube.top not in cube.faces for cube in hand):
            raise IllegalMoveError(tr("A cube cannot land on a face that it does not have."))
        shown = sum(
            cube.pinned and cube.top in setup.letters.pin_faces(cube.faces) for cube in hand
        )
        if not shown == len(pins) <= handicap.pins:
            raise IllegalMoveError(
                tr("A deal pins no more cubes than were agreed, on awkward faces.")
            )


def _theme_card(state: Duel) -> str | None:
    if not state.setup.mode.themed:
        return None
    pack, card = divmod(len(state.rounds), len(state.setup.themes))
    return Chance.of(state.seed, "themes", pack).shuffled(state.setup.themes)[card]
