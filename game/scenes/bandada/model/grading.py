"""How well a solo game was played, apart from its luck."""

from typing import NamedTuple

from game.rivals.bandada import review
from game.rivals.bandada.levels import play_on
from game.rivals.thinking import Thought
from game.rules.core import Match
from game.scenes.bandada.model.players import BandadaSitting
from game.scenes.common.trophies import BRONZE_CUP, GOLD_CUP, SILVER_CUP
from game.speech import to_tr, tr, tr_n
from game.storage import Profile
from game.storage.sitting import Grade


class Rank(NamedTuple):
    most: float
    """The most points that may be given away."""
    praise: str
    """It is in English, and is translated where it is shown."""
    cup: str
    """The art that a win earns, if any."""


RANKS = (
    Rank(3, to_tr("Gold play"), GOLD_CUP),
    Rank(8, to_tr("Silver play"), SILVER_CUP),
    Rank(15, to_tr("Bronze play"), BRONZE_CUP),
    Rank(float("inf"), to_tr("Room to grow"), ""),
)
_GUIDED = Rank(float("inf"), to_tr("Guided play"), "")
HINT_COST = 2
"""The points that a hint counts for in a rank. Otherwise following hints would be perfect play."""


def grade(sitting: BandadaSitting, profile: Profile) -> Thought[None]:
    """Give a finished solo game its grade, and file it again with that."""
    match = sitting.match
    if sitting.grade or not match.setup.solo:
        return
    turns = yield from review(match, 0)
    experts = yield from play_on(Match(match.rules, match.setup, match.seed), ["expert"])
    own, rivals = experts.state.table.totals
    sitting.grade = Grade(round(sum(turn.cost for turn in turns)), (own, rivals))
    profile.matches.finish(sitting)


def rank_of(grade: Grade, hints: int | None) -> Rank:
    """Gold is for a player's own choices."""
    if not hints:
        return next(rank for rank in RANKS if grade.given_away <= rank.most)
    lost = grade.given_away + HINT_COST * hints
    return next((rank for rank in RANKS[1:-1] if lost <= rank.most), _GUIDED)


def hints_text(hints: int) -> str:
    return tr_n("{count} hint", "{count} hints", hints) if hints else tr("no hints")
