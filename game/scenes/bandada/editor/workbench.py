"""The deck that is being edited, and the card in hand. Every change is saved, and can be undone."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any, TypeAlias, TypeVar

from game.rules.bandada import Bird, Bonus, Colour, Count, Op, Score, Step
from game.rules.bandada.cards import (
    BIRDS_IN_DECK,
    BONUSES_IN_DECK,
    MAX_BIRDS,
    MAX_BONUSES,
    MAX_NAME_LENGTH,
)
from game.scenes.bandada.model.decks import likeness
from game.speech import to_tr, tr
from game.storage.decks import ALL_THE_BIRDS, DeckFile, shipped_deck
from game.storage.own_deck import OwnDeck

Card: TypeAlias = Bird | Bonus
CardT = TypeVar("CardT", bound=Card)

PLAIN = "generic"
"""The likeness of a card that has no drawing of its own."""
NEW_STEP = Step(Op.UP, Colour.RED)
NEW_BIRD = Bird(
    PLAIN, to_tr("New bird"), (NEW_STEP,), Score(Count.FACES, Colour.RED, 3, (5, 6)), 13
)
NEW_BONUS = Bonus(
    PLAIN,
    to_tr("New bonus"),
    (Score(Count.RUN, Colour.RED, 3), Score(Count.GROUP, Colour.BLUE, 3)),
    10,
)

_UNDOS = 500


class Workbench:
    def __init__(self, deck: OwnDeck, index: int = 0) -> None:
        self.deck = deck
        self.index = min(index, len(self.cards) - 1)
        self._past: deque[tuple[DeckFile, int]] = deque(maxlen=_UNDOS)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The birds, then the bonus cards. There is always at least one."""
        return self.deck.cards.cards or (NEW_BIRD,)

    @property
    def card(self) -> Card:
        return self.cards[self.index]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def has_room_for(self, card: Card) -> bool:
        most = MAX_BIRDS if isinstance(card, Bird) else MAX_BONUSES
        return sum(type(each) is type(card) for each in self.cards) < most

    def change(self, **fields: Any) -> None:
        """Raises `SetupError`, fit to show, if the card would not be valid."""
        cards = list(self.cards)
        card = cards[self.index] = replace(self.card, **fields)
        self._keep(cards, card)

    def look_like(self, drawing: str) -> None:
        self.change(id=self._id_for(drawing), picture="")

    def add(self, card: Card) -> None:
        card = _unique(card, self.cards)
        self._keep([*self.cards, card], card)

    def copy(self) -> None:
        cards, card = list(self.cards), _unique(self.card, self.cards)
        cards.insert(self.index + 1, card)
        self._keep(cards, card)

    def remove(self) -> None:
        cards = [card for card in self.cards if card is not self.card]
        self._keep(cards, cards[min(self.index, len(cards) - 1)])

    def fill_up(self) -> None:
        """Add as many of our cards as a match needs."""
        ours, cards = shipped_deck(ALL_THE_BIRDS), list(self.cards)
        names = {card.name for card in cards}
        for spares, least in ((ours.birds, BIRDS_IN_DECK), (ours.bonuses, BONUSES_IN_DECK)):
            short = least - sum(type(card) is type(spares[0]) for card in cards)
            for spare in [card for card in spares if card.name not in names][: max(0, short)]:
                cards.append(_unique(spare, cards))
        self._keep(cards, self.card)

    def undo(self) -> None:
        if self._past:
            cards, self.index = self._past.pop()
            self.deck.save(cards)

    def _id_for(self, drawing: str) -> str:
        if drawing == likeness(self.card):
            return self.card.id
        return _free(drawing, "-", (card.id for card in self.cards))

    def _keep(self, cards: Sequence[Card], in_hand: Card) -> None:
        birds = tuple(card for card in cards if isinstance(card, Bird))
        bonuses = tuple(card for card in cards if isinstance(card, Bonus))
        if (birds, bonuses) != (self.deck.cards.birds, self.deck.cards.bonuses):
            self._past.append((self.deck.cards, self.index))
            self.deck.save(replace(self.deck.cards, birds=birds, bonuses=bonuses))
            self.index = self.cards.index(in_hand)


def named(card: CardT) -> CardT:
    """`NEW_BIRD` or `NEW_BONUS`, under its name in the players' language."""
    return replace(card, name=tr(card.name))


def _unique(card: Card, others: Sequence[Card]) -> Card:
    """With an id and a name that none of the others has."""
    names = [each.name for each in others]
    name = card.name
    if name in names:
        name = _free(name.rstrip("0123456789 ") or name, " ", names)
    return replace(card, id=_free(likeness(card) or PLAIN, "-", (c.id for c in others)), name=name)


def _free(stem: str, joint: str, taken: Iterable[str]) -> str:
    short, used = stem[: MAX_NAME_LENGTH - 4].rstrip(), set(taken)
    return next(n for n in chain([stem], (f"{short}{joint}{i}" for i in count(2))) if n not in used)
