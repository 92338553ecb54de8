"""What a seat's panel says, in each variant."""

from dataclasses import dataclass, replace

from game.rules.bandada import RIVAL, ROUNDS, Bonus, Table, events, tally, view
from game.rules.core import SEATS, Seat
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.players import BandadaSitting, names_at


@dataclass(frozen=True)
class SeatSummary:
    name: str
    total: int
    caption: str = ""
    bonus_label: str = ""
    """Empty where there is no bonus card."""
    by_corners: bool = False
    slots: int = ROUNDS
    bonus: Bonus | None = None
    """A card that lies face up, as in solo there is nobody to hide it from."""


def summaries(sitting: BandadaSitting, table: Table) -> tuple[SeatSummary, ...]:
    variant = _solo if table.setup.solo else _beginner if table.setup.beginner else _standard
    return tuple(variant(_plain(sitting, table, seat), table, seat) for seat in SEATS)


def _plain(sitting: BandadaSitting, table: Table, seat: Seat) -> SeatSummary:
    label = ""
    if table.setup.bonus and seat in table.setup.players:
        label = "secret" if sitting.players[seat].level else "hold to peek"
    face_up = view(sitting.match.state, seat).bonus if table.setup.solo else None
    if revealed := revealed_bonuses(table).get(seat):
        label, face_up = f"scored {events.points_from(revealed, seat)}", None
    return SeatSummary(
        names_at(sitting)[seat], table.totals[seat], bonus_label=label, bonus=face_up
    )


def _standard(plain: SeatSummary, table: Table, seat: Seat) -> SeatSummary:
    """The order matters, as the second player has the last word on the dice."""
    began = next(e for e in reversed(table.log) if isinstance(e, events.RoundBegan))
    return replace(plain, caption="goes first" if seat == began.first else "goes second")


def _beginner(plain: SeatSummary, table: Table, seat: Seat) -> SeatSummary:
    """Nothing scores until the end, so until then a panel shows what its flock is worth."""
    if table.is_over or isinstance(table.log[-1], events.RoundScored):
        return plain
    worth = sum(tally(bird.score, table.dice).points for bird in table.flocks[seat])
    return replace(plain, total=worth, caption="if it ended now")


def _solo(plain: SeatSummary, table: Table, seat: Seat) -> SeatSummary:
    """The rival's panel keeps a running sum of the corners of the birds that it is left."""
    if seat != RIVAL:
        slots = ROUNDS + len(table.setup.companions)
        return replace(plain, caption="scores after each round", slots=slots)
    head_start = table.setup.head_start
    total = head_start + sum(bird.corner for bird in table.flocks[RIVAL])
    label = f"adds {bonus_corners(table)}"
    if isinstance(last := table.log[-1], events.RivalScored):
        total, label = last.points, f"added {last.card.corner}"
    caption = f"{head_start} head start" if head_start else "gets the bird you leave"
    return SeatSummary(plain.name, total, caption, label, by_corners=True)


def bonus_corners(table: Table) -> str:
    """What the solo rival's last card can bring, such as "1 to 21"."""
    cards = [table.rival_card] if table.rival_card else table.setup.deck.bonuses
    corners = [card.corner for card in cards]
    return " to ".join(map(str, sorted({min(corners), max(corners)})))
