"""What a score will earn over the rest of a game, as a worth of today's position."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from game.rivals.bandada.positions import THROWS, choices, position_of, slots
from game.rivals.bandada.worth import BLANK, Column, Worth, points
from game.rivals.thinking import Thought
from game.rules.bandada import COLOURS, ROUNDS, Deck, Op, Phase, Score, Step, Table, roll
from game.rules.core import Chance, Seat

# How often a die that a bird must change is changed for this score's sake, rather than for
# another's: by the score's owner, and against it by the opponent. Likewise for a pawn.
OWNER_PULL = 0.55
OPPONENT_PULL = 0.4
PAWN_PULL = 0.6
# Each turn, a score over several colours keeps this share of its distance from its average.
JOINT_MEMORY = 0.75
# A turn that is spent wholly on such a score adds this much to its count.
JOINT_EDGE = 0.1
_SAMPLES = 400
_PAWN = Step(Op.UP_OR_DOWN, None)


class Kind(IntEnum):
    """The kinds of beat. `BONUS` is the scoring of bonus cards, which ends the game."""

    DRAFT = 0
    PAWN = 1
    SCORING = 2
    BONUS = 3
    WEATHER = 4


class Beat(NamedTuple):
    """Something that is still to happen."""

    kind: Kind
    seat: Seat | None = None
    slot: int | None = None
    """For a pawn's beat, the index of the pawn's colour."""
    weather: Step | None = None


Future: TypeAlias = tuple[Beat, ...]


def future_of(table: Table) -> Future:
    """The weather, drafts, pawn changes and scorings that follow the turn in hand."""
    beats: list[Beat] = []
    order = table.order
    for number in range(table.round, ROUNDS + 1):
        drafts = [Beat(Kind.DRAFT, seat) for seat in order]
        pawns = [
            Beat(Kind.PAWN, seat, COLOURS.index(pawn))
            for seat in order
            if (pawn := table.pawns[seat])
        ]
        turns = drafts + pawns
        if number == table.round:
            turns = turns[_turns_begun(table, turns) :]
        elif table.setup.weather:
            turns = [Beat(Kind.WEATHER, table.seat, weather=table.setup.weather), *turns]
        beats += turns
        if table.setup.scores_round(number):
            beats.append(Beat(Kind.SCORING))
        order = order[::-1]
    return (*beats, Beat(Kind.BONUS))


def _turns_begun(table: Table, turns: list[Beat]) -> int:
    if table.phase is Phase.SWAP:
        return len(turns)
    # Weather and knacks are counted with the draft, which the judge plans together with them.
    kind = Kind.PAWN if table.phase is Phase.PAWN else Kind.DRAFT
    return 1 + [(beat.kind, beat.seat) for beat in turns].index((kind, table.seat))


class Forecast(Protocol):
    def __call__(self, score: Score, owner: Seat, future: Future, pays: Kind) -> Thought[Worth]:
        """What `score` earns its owner in `future`, being paid at each beat of kind `pays`."""


def steady(score: Score, owner: Seat, future: Future, pays: Kind) -> Thought[Worth]:
    """A forecast which supposes that the dice stay as they are."""
    return (yield from points(score)) * future.count(Beat(pays))


class _Tug(IntEnum):
    """What a beat means for one colour of one score: who may move its dice, or that it pays."""

    OWNER_DRAFTS = 0
    OPPONENT_DRAFTS = 1
    OWNER_PAWN = 2
    OPPONENT_PAWN = 3
    PAID = 4


_Tugs: TypeAlias = tuple[_Tug | Step, ...]
"""All that is to come for one colour of one score. A `Step` is weather that can change it."""


class Drift:
    """A forecast which supposes a tug of war, in which each turn may move the dice either way.

    So a bird that is one step from scoring well is worth more than one that is three away, and
    a bird at its peak is expected to slip. It is worked backwards from the end of the game.
    """

    def __init__(self, deck: Deck) -> None:
        actions = [bird.action for bird in deck.birds]
        self._odds = [_odds(actions, slot) for slot in slots(None)]
        self._columns: dict[tuple[Score, int, _Tugs], Column] = {}
        self._usual: dict[Score, float] = {}

    def __call__(self, score: Score, owner: Seat, future: Future, pays: Kind) -> Thought[Worth]:
        # Scores that differ only in their points, as a trained bird's do, share one table.
        count = replace(score, points=1)
        now = yield from points(count)
        if now.joints:
            tugs = _tugs(future, owner, pays, None)
            return (yield from self._joint(count, now, tugs)) * score.points
        columns = list(now.columns)
        for slot in map(COLOURS.index, score.colours):
            tugs = _tugs(future, owner, pays, slot)
            columns[slot] = yield from self._column(count, now.columns[slot], slot, tugs)
        return Worth(tuple(columns)) * score.points

    def _column(self, score: Score, now: Column, slot: int, tugs: _Tugs) -> Thought[Column]:
        if not tugs:
            return BLANK
        key = score, slot, tugs
        if key not in self._columns:
            later = yield from self._column(score, now, slot, tugs[1:])
            column = array("d")
            for throw in range(len(THROWS)):
                column.append(later[throw] + self._gain(tugs[0], slot, throw, now, later))
                yield
            self._columns[key] = column
        return self._columns[key]

    def _gain(self, tug: _Tug | Step, slot: int, throw: int, now: Column, later: Column) -> float:
        if tug is _Tug.PAID:
            return now[throw]
        best = min if tug in (_Tug.OPPONENT_DRAFTS, _Tug.OPPONENT_PAWN) else max
        if tug in (_Tug.OWNER_PAWN, _Tug.OPPONENT_PAWN):
            return PAWN_PULL * best(0.0, *_gains(_PAWN, throw, later))
        pull = OPPONENT_PULL if tug is _Tug.OPPONENT_DRAFTS else OWNER_PULL
        steps = _odds([[tug]], slot) if isinstance(tug, Step) else self._odds[slot]
        total = 0.0
        for step, odds in steps.items():
            gains = _gains(step, throw, later)
            total += odds * (pull * best(gains) + (1 - pull) * sum(gains) / len(gains))
        return total

    def _joint(self, score: Score, now: Worth, tugs: _Tugs) -> Thought[Worth]:
        """A score over several colours is too big to tabulate, so it fades to its average."""
        if score not in self._usual:
            self._usual[score] = yield from _mean(now)
        usual = self._usual[score]
        kept, offset = 1.0, 0.0
        weight = constant = 0.0
        for tug in tugs:
            if tug is _Tug.PAID:
                weight += kept
                constant += (1 - kept) * usual + offset
                continue
            if isinstance(tug, Step):
                if tug.colour in (None, *score.colours):
                    kept *= JOINT_MEMORY
                    offset *= JOINT_MEMORY
                continue
            if tug in (_Tug.OWNER_DRAFTS, _Tug.OPPONENT_DRAFTS):
                kept *= JOINT_MEMORY
                offset *= JOINT_MEMORY
            owners = tug in (_Tug.OWNER_DRAFTS, _Tug.OWNER_PAWN)
            offset += JOINT_EDGE * (OWNER_PULL if owners else -OPPONENT_PULL)
        return now * weight + Worth(constant=constant)


@lru_cache(maxsize=2)
def drift(deck: Deck) -> Drift:
    """The forecast for a deck, cached so that its tables last from one decision to the next."""
    return Drift(deck)


def _odds(actions: Sequence[Sequence[Step]], slot: int) -> dict[Step, float]:
    """How likely one of these actions is to do each thing to one colour."""
    odds: dict[Step, float] = {}
    for step in (step for action in actions for step in action):
        if slot in (touched := slots(step.colour)):
            here = replace(step, colour=COLOURS[slot])
            odds[here] = odds.get(here, 0) + 1 / len(touched) / len(actions)
    crowding = max(1.0, sum(odds.values()))
    return {step: chance / crowding for step, chance in odds.items()}


def _tugs(future: Future, owner: Seat, pays: Kind, slot: int | None) -> _Tugs:
    tugs: list[_Tug | Step] = []
    for beat in future:
        if beat.kind is pays:
            tugs.append(_Tug.PAID)
        elif beat.kind is Kind.DRAFT:
            tugs.append(_Tug.OWNER_DRAFTS if beat.seat == owner else _Tug.OPPONENT_DRAFTS)
        elif beat.weather and slot in (None, *slots(beat.weather.colour)):
            tugs.append(beat.weather)
        elif beat.kind is Kind.PAWN and slot in (None, beat.slot):
            tugs.append(_Tug.OWNER_PAWN if beat.seat == owner else _Tug.OPPONENT_PAWN)
    return tuple(tugs)


def _gains(step: Step, throw: int, column: Column) -> list[float]:
    here = column[throw]
    return [sum([column[to] for to in each]) / len(each) - here for each in choices(step)[throw]]


def _mean(worth: Worth) -> Thought[float]:
    """The average worth of a fresh roll, taken over the same sample of rolls every time."""
    chance, total = Chance(0), 0.0
    for _ in range(_SAMPLES):
        total += worth.at(position_of(roll(chance)))
        yield
    return total / _SAMPLES
