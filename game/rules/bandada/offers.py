"""The three gifts that a win offers, made from the steps and scores that cards have."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from math import ceil

from game.rules.bandada.cards import MAX_POINTS, Bird, Deck, Op, Step, find_bird
from game.rules.bandada.dice import FACES
from game.rules.bandada.gifts import (
    MAX_COMPANIONS,
    Companion,
    Gift,
    GiftKind,
    Knack,
    Training,
    companions,
    knacks,
)
from game.rules.core import Chance

OFFERED = 3

_TRAINING, _GILDING = Fraction(2, 3), Fraction(1, 2)
"""What training adds to a card's points, and what a golden gift adds besides, as shares of them."""

KNACK_STEPS = (
    *(Step(op, None) for op in (Op.UP_OR_DOWN, Op.FLIP, Op.UP_TWO, Op.DOWN_TWO)),
    *(Step(Op.SET, None, face) for face in FACES),
)


def kinds_open(gifts: Sequence[Gift], deck: Deck) -> list[GiftKind]:
    """The kinds of gift that a player who has these could be offered next."""
    is_open = {
        GiftKind.COMPANION: len(companions(gifts, deck)) < MAX_COMPANIONS,
        GiftKind.TRAINING: bool(_trainings(gifts, deck)),
        GiftKind.KNACK: True,
    }
    return [kind for kind in GiftKind if is_open[kind]]


def offer(
    gifts: Sequence[Gift],
    deck: Deck,
    drafted: Sequence[str],
    golden: GiftKind | None,
    chance: Chance,
) -> tuple[Gift, ...]:
    """One gift of each kind that is open, and second ones until there are three.

    The first gift of the `golden` kind is a better one than usual.
    """
    free = {bird.id for bird in deck.birds} - {bird.id for bird in companions(gifts, deck)}
    known = {knack.step for knack in knacks(gifts)}
    candidates: dict[GiftKind, Sequence[Gift]] = {
        GiftKind.COMPANION: [Companion(bird) for bird in drafted if bird in free],
        GiftKind.TRAINING: _trainings(gifts, deck),
        GiftKind.KNACK: [Knack(step) for step in KNACK_STEPS if step not in known],
    }
    piles = [chance.shuffled(candidates[kind]) for kind in kinds_open(gifts, deck)]
    dealt: list[Gift] = [gift for row in zip_longest(*piles) for gift in row if gift][:OFFERED]
    best = next((gift for gift in dealt if gift.kind is golden), None)
    return tuple(_gilded(gift, gifts, deck) if gift is best else gift for gift in dealt)


def _trainings(gifts: Sequence[Gift], deck: Deck) -> list[Training]:
    """Each companion can be trained once."""
    trained = {gift.bird for gift in gifts if isinstance(gift, Training)}
    return [
        Training(bird.id, _extra_points(bird, deck, _TRAINING))
        for bird in companions(gifts, deck)
        if bird.id not in trained and bird.score.points < MAX_POINTS
    ]


def _gilded(gift: Gift, gifts: Sequence[Gift], deck: Deck) -> Gift:
    """A golden knack makes another bird score. Other golden gifts add to their bird's points."""
    if isinstance(gift, Knack):
        return replace(gift, golden=True)
    bird = find_bird(companions((*gifts, gift), deck), gift.bird)
    return replace(gift, points=gift.points + _extra_points(bird, deck, _GILDING), golden=True)


def _extra_points(bird: Bird, deck: Deck, share: Fraction) -> int:
    """A share of the points that are printed on a bird's card, up to the most that it can have."""
    printed = find_bird(deck.birds, bird.id).score.points
    return min(ceil(share * printed), MAX_POINTS - bird.score.points)
