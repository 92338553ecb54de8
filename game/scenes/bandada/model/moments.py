"""One move can end a round, score it and deal the next. This unfolds it, to be shown in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.bandada import RIVAL, Bird, Place, Table, events
from game.rules.core import SEATS, Seat

_BEFORE_SCORING, _AFTER_SCORING, _PER_CARD = 0.3, 0.5, 1.6
_ALL_BIRDS, _SLOWEST_BIRD = 1.2, 0.4
"""However many birds there are, they score one after another within the first of these."""

Happening = events.Event | events.BirdScored
Award = events.BirdScored | events.BonusScored | events.RivalScored


@dataclass(frozen=True, eq=False)
class Moment:
    """The table at one moment. Each moment is its own key for the motion that it sets off."""

    table: Table
    fresh: tuple[Happening, ...] = ()
    """What has just happened."""
    seconds: float = 0
    """How long it stays; zero for the moment that play goes on from."""

    @property
    def award(self) -> Award | None:
        """The points that this moment is there to show."""
        last = self.fresh[-1] if self.seconds and self.fresh else None
        return last if isinstance(last, Award) else None

    @property
    def awards(self) -> dict[Bird | Place, events.DraftScored | events.BirdScored]:
        """What each card has just scored. While a round is scored, these mount up."""
        last = self.table.log[-1]
        if self.seconds and isinstance(last, events.RoundScored):
            return {each.bird: each for each in last.birds}
        awards: dict[Bird | Place, events.DraftScored | events.BirdScored] = {}
        for event in self.fresh:
            if isinstance(event, events.DraftScored):
                awards[event.bird] = event
            elif isinstance(event, events.KnackScored):
                awards |= {each.bird: each for each in event.birds}
        return awards


def moments_between(before: Table, after: Table) -> Iterator[Moment]:
    fresh = after.log[len(before.log) :]
    scored = next((event for event in fresh if isinstance(event, events.RoundScored)), None)
    if not scored:
        yield Moment(after, fresh)
        return
    at = fresh.index(scored)
    table = _about_to_score(before, after, fresh[:at])
    yield Moment(table, fresh[:at], _BEFORE_SCORING)
    each = min(_SLOWEST_BIRD, _ALL_BIRDS / len(scored.birds))
    for count, bird in enumerate(scored.birds, 1):
        so_far = replace(scored, birds=scored.birds[:count])
        seconds = each + _AFTER_SCORING if so_far == scored else each
        yield Moment(replace(table, log=(*table.log, so_far)), (bird,), seconds)
    for end, event in enumerate(fresh, len(before.log) + 1):
        if isinstance(event, Award):
            yield Moment(replace(after, log=after.log[:end]), (event,), _PER_CARD)
    yield Moment(after, () if after.is_over else fresh[at + 1 :])


def revealed_bonuses(table: Table) -> dict[Seat, events.BonusScored | events.RivalScored]:
    """The bonus cards that have been turned up, which is the last thing to happen in a game."""
    return {
        event.seat if isinstance(event, events.BonusScored) else RIVAL: event
        for event in table.log[-len(SEATS) :]
        if isinstance(event, events.BonusScored | events.RivalScored)
    }


def _about_to_score(before: Table, after: Table, last: tuple[events.Event, ...]) -> Table:
    """The dice and flocks of `after`, with the row not yet cleared away."""
    discards = before.discards
    for event in last:
        if isinstance(event, events.Reshuffled):
            discards = ()
        elif isinstance(event, events.Swapped):
            discards += (event.out,)
    log = before.log + last
    return replace(after, round=before.round, row=before.row, discards=discards, log=log)
