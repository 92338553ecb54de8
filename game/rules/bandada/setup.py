"""The choices made before a game, and what follows from them."""

from dataclasses import dataclass, replace

from game.rules.bandada.cards import Bird, Deck, Place, Step
from game.rules.bandada.gifts import Companion, Gift, Knack, companions, knacks
from game.rules.bandada.seasons import Season
from game.rules.core import SEATS, Seat, SetupError
from game.speech import tr

ROUNDS = 4
HEAD_STARTS = (0, 8, 16)
"""The solo challenge levels. The first is the rulebook's."""
MAX_HEAD_START = 60
"""The most that a player can choose. At a place, a head start is worked out, and has no limit."""
MAX_STARS = 3
STAR_MARGINS = (10, 20)
"""The margins that earn a second star and a third, unless a set-up has its own."""

RIVAL: Seat = 1
"""In solo, the seat of the rival, which collects birds but never moves."""


@dataclass(frozen=True)
class Setup:
    deck: Deck
    solo: bool = False
    beginner: bool = False
    bonus: bool = False
    pawns: bool = False
    head_start: int = 0
    place: Place | None = None
    companion: str | None = None
    """Saves of format 2 had no gifts, and named their one companion here."""
    gifts: tuple[Gift, ...] = ()
    season: Season | None = None
    """The season whose twist is in play."""
    fitted: bool = False
    """The head start was worked out for this deal, and the rival's card lies face up."""
    star_margins: tuple[int, int] = STAR_MARGINS
    """The margins by which a solo win earns a second star, and a third."""

    def __post_init__(self) -> None:
        if self.beginner and self.solo:
            raise SetupError(
                tr(
                    "The beginner variant does not combine with solo: it scores only once, "
                    "so it could not keep up with the solo rival."
                )
            )
        if self.beginner and self.bonus:
            raise SetupError(
                tr(
                    "The beginner variant does not combine with bonus cards: it uses just the 12 "
                    "birds."
                )
            )
        if self.beginner and self.pawns:
            raise SetupError(
                tr("The beginner variant does not combine with pawns: it uses just the 12 birds.")
            )
        if not (self.place or 0 <= self.head_start <= MAX_HEAD_START):
            raise SetupError(tr("A head start is from 0 to {most}.", most=MAX_HEAD_START))
        if self.head_start and not self.solo:
            raise SetupError(
                tr("A head start is for the solo rival, so it needs the solo variant.")
            )
        if not self.solo and any((self.place, self.all_gifts, self.season, self.fitted)):
            raise SetupError(tr("Places, gifts and seasons need the solo variant."))
        if not 0 < self.star_margins[0] < self.star_margins[1]:
            raise SetupError(tr("Each star needs a wider margin than the one before."))
        _ = self.companions  # Working them out refuses gifts that do not fit the deck.

    def drawn(self, seed: int) -> "Setup":
        """With only the cards that the match with this seed uses."""
        deck = self.deck.drawn(seed)
        return self if deck is self.deck else replace(self, deck=deck)

    @property
    def companions(self) -> tuple[Bird, ...]:
        """The flock that the solo player starts with. A bird's score includes its training."""
        return companions(self.all_gifts, self.deck)

    @property
    def all_gifts(self) -> tuple[Gift, ...]:
        """The gifts, with an old save's companion as one of them."""
        return (Companion(self.companion), *self.gifts) if self.companion else self.gifts

    @property
    def knacks(self) -> tuple[Knack, ...]:
        return knacks(self.gifts)

    @property
    def weather(self) -> Step | None:
        return self.place.weather if self.place else None

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that make moves."""
        return SEATS[:1] if self.solo else SEATS

    @property
    def row_size(self) -> int:
        return 2 if self.solo else 3

    @property
    def scores_drafts(self) -> bool:
        return self.season is Season.SPRING or not (self.solo or self.beginner)

    def scores_round(self, number: int) -> bool:
        if self.beginner:
            return number == ROUNDS
        return number > 1 or self.season is not Season.WINTER
