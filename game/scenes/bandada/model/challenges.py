"""Solo's head starts, and how hard each is. `tools.solo_odds` measures the margins."""

from statistics import NormalDist
from typing import NamedTuple

from game.rules.bandada import HEAD_STARTS
from game.speech import tr

MARGINS = {
    "standard": ((6.2, 11.8), (18.3, 13.1), (10.5, 12.8), (23.6, 13.9)),
    "shore": ((6.5, 11.8), (16.0, 12.4), (12.9, 12.4), (23.8, 12.9)),
    "savanna": ((4.8, 11.8), (16.9, 12.6), (10.1, 12.8), (23.4, 14.2)),
    "all": ((7.3, 13.0), (18.1, 13.2), (12.7, 13.6), (24.8, 14.0)),
}
"""The mean and deviation of `normal`'s margin: plain, with a bonus card, a pawn, and both."""
_EXTRAS = ((False, False), (True, False), (False, True), (True, True))


class Challenge(NamedTuple):
    name: str
    head_start: int
    wins: float | None
    """The share of such games that `normal` wins. Unknown for a player's own deck."""

    @property
    def label(self) -> str:
        if not self.head_start:
            return self.name
        return tr("{challenge}: rival +{points}", challenge=self.name, points=self.head_start)

    @property
    def note(self) -> str:
        if self.wins is None:
            return tr("The rival's head start. It is not measured for your deck.")
        percent = 5 * round(20 * self.wins)
        if percent == 0:
            return tr("The Normal computer wins hardly any of these games.")
        if percent == 100:
            return tr("The Normal computer wins nearly all of these games.")
        return tr("The Normal computer wins about {percent}% of these games.", percent=percent)


def challenges(deck_id: str, bonus: bool, pawn: bool) -> dict[str, Challenge]:
    """Keyed by the plain game's head start. All but the rulebook's make up for the extras."""
    margins = MARGINS.get(deck_id, MARGINS["standard"])
    margin = NormalDist(*margins[_EXTRAS.index((bonus, pawn))])
    extra = round(margin.mean - margins[0][0])
    none, hard, fierce = HEAD_STARTS
    offers = [(str(none), tr("Rulebook"), none)]
    if bonus or pawn:
        offers.append(("fair", tr("Fair"), extra))
    offers += [(str(hard), tr("Hard"), hard + extra), (str(fierce), tr("Fierce"), fierce + extra)]
    return {
        key: Challenge(name, start, 1 - margin.cdf(start) if deck_id in MARGINS else None)
        for key, name, start in offers
    }
