"""What the table says of each seat, in each variant."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.bandada import RIVAL, Bonus, Table, View, events, tally, view
from game.rules.bandada.track import Track, track
from game.rules.core import SEATS, Seat
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.players import BandadaSitting, names_at
from game.speech import tr, tr_in


@dataclass(frozen=True)
class SeatSummary:
    name: str
    total: int
    face: str
    caption: str = ""
    bonus_label: str = ""
    """A few words on its bonus card, or none if it has no card."""
    bonus: Bonus | None = None
    """A card that lies face up, as in solo there is nobody to hide it from."""
    track: Track | None = None
    """Only the solo player has a track."""


def summaries(
    sitting: BandadaSitting, table: Table, faces: Sequence[str]
) -> tuple[SeatSummary, ...]:
    """`faces` are the players' birds."""
    if table.setup.solo:
        return _solo_player(_plain(sitting, table, 0, faces[0]), table), _rival(sitting, table)
    variant = _beginner if table.setup.beginner else _standard
    return tuple(variant(_plain(sitting, table, seat, faces[seat]), table, seat) for seat in SEATS)


def _plain(sitting: BandadaSitting, table: Table, seat: Seat, face: str) -> SeatSummary:
    label = ""
    if table.setup.bonus:
        label = tr("secret") if sitting.players[seat].level else tr("hold to peek")
    face_up = view(sitting.match.state, seat).bonus if table.setup.solo else None
    if revealed := revealed_bonuses(table).get(seat):
        label, face_up = (
            tr_in("bonus card", "scored {points}", points=events.points_from(revealed, seat)),
            None,
        )
    name, total = names_at(sitting)[seat], table.totals[seat]
    return SeatSummary(name, total, face, bonus_label=label, bonus=face_up)


def _standard(plain: SeatSummary, table: Table, seat: Seat) -> SeatSummary:
    """The order matters, as the second player has the last word on the dice."""
    began = next(e for e in reversed(table.log) if isinstance(e, events.RoundBegan))
    return replace(plain, caption=tr("goes first") if seat == began.first else tr("goes second"))


def _beginner(plain: SeatSummary, table: Table, seat: Seat) -> SeatSummary:
    """Nothing scores until the end, so until then the score is what the flock is worth."""
    if table.is_over or isinstance(table.log[-1], events.RoundScored):
        return plain
    worth = sum(tally(bird.score, table.dice).points for bird in table.flocks[seat])
    return replace(plain, total=worth, caption=tr("if it ended now"))


def _solo_player(plain: SeatSummary, table: Table) -> SeatSummary:
    if isinstance(table.log[-1], events.RoundScored):
        # The round is being counted bird by bird. That moves the score, but not where it will end.
        table = replace(table, log=table.log[:-1])
    return replace(plain, track=replace(track(View(table, 0, plain.bonus)), score=plain.total))


def _rival(sitting: BandadaSitting, table: Table) -> SeatSummary:
    """Its total is a running sum of its head start and the corners of the birds left to it."""
    total = table.setup.head_start + sum(bird.corner for bird in table.flocks[RIVAL])
    label = tr("adds {points}", points=bonus_corners(table))
    if isinstance(last := table.log[-1], events.RivalScored):
        total, label = last.points, tr("added {points}", points=last.card.corner)
    return SeatSummary(names_at(sitting)[RIVAL], total, "generic", bonus_label=label)


def bonus_corners(table: Table) -> str:
    """What the solo rival's last card can bring, such as "1 to 21"."""
    cards = [table.rival_card] if table.rival_card else table.setup.deck.bonuses
    corners = [card.corner for card in cards]
    low, high = min(corners), max(corners)
    return str(low) if low == high else tr_in("range", "{low} to {high}", low=low, high=high)
