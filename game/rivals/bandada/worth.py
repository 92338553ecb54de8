"""What a position is worth, in points, in a form that is quick to add up and to read."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from operator import add, and_
from typing import TypeAlias

from game.rivals.bandada.positions import THROWS, Position, dice_at
from game.rivals.thinking import Thought
from game.rules.bandada import COLOURS, Count, Score, tally

Column: TypeAlias = Sequence[float]
"""A number for each throw of one colour."""

Joint: TypeAlias = Callable[[Position], float]
"""A worth that depends on the colours together, and so has no column."""

BLANK: Column = (0.0,) * len(THROWS)

# A throw is packed into one number, so that colours can be combined quickly. `_FACE_COUNTS` has a
# hexadecimal digit for each face, so adding two counts the faces of both. `_FACE_SETS` has a bit
# for each face, so `&` gives the faces that two throws share.
_FACE_COUNTS = [sum(16**face for face in throw) for throw in THROWS]
_FACE_SETS = [sum(2**face for face in set(throw)) for throw in THROWS]
_NO_FACES, _ALL_FACES = [0] * len(THROWS), [-1] * len(THROWS)


@dataclass(frozen=True, slots=True)
class Worth:
    """A column for each colour, weighted joint terms, and a constant."""

    columns: tuple[Column, ...] = (BLANK,) * len(COLOURS)
    joints: tuple[tuple[float, Joint], ...] = ()
    constant: float = 0.0

    def at(self, position: Position) -> float:
        red, blue, green = self.columns
        total = self.constant + red[position[0]] + blue[position[1]] + green[position[2]]
        for weight, joint in self.joints:
            total += weight * joint(position)
        return total

    def __add__(self, other: "Worth") -> "Worth":
        columns = tuple(map(_added, self.columns, other.columns))
        weights = {joint: weight for weight, joint in self.joints}
        for weight, joint in other.joints:
            weights[joint] = weights.get(joint, 0.0) + weight
        joints = tuple((weight, joint) for joint, weight in weights.items())
        return Worth(columns, joints, self.constant + other.constant)

    def __mul__(self, factor: float) -> "Worth":
        columns = tuple(
            BLANK if column is BLANK else [factor * value for value in column]
            for column in self.columns
        )
        joints = tuple((factor * weight, joint) for weight, joint in self.joints)
        return Worth(columns, joints, factor * self.constant)

    def __sub__(self, other: "Worth") -> "Worth":
        return self + other * -1


def higher(first: Worth, second: Worth) -> Worth:
    return Worth(joints=((1.0, lambda position: max(first.at(position), second.at(position))),))


def highest(worths: Sequence[Worth], count: int) -> Worth:
    """The sum of whichever `count` of these are highest at a position."""

    def joint(position: Position) -> float:
        return sum(sorted([worth.at(position) for worth in worths])[-count:])

    return Worth(joints=((1.0, joint),))


_SCORES: dict[Score, Worth] = {}


def points(score: Score) -> Thought[Worth]:
    """What a score gives on each position, as the rules work it out. The answer is cached."""
    if score not in _SCORES:
        if len(score.colours) > 1 and score.count not in (Count.FACES, Count.SUM):
            _SCORES[score] = Worth(joints=((1.0, _joint(score)),))
        else:
            _SCORES[score] = yield from _in_columns(score)
    return _SCORES[score]


def _in_columns(score: Score) -> Thought[Worth]:
    # Faces or a sum over several colours are the same count in each colour, added up.
    in_one_colour = replace(score, colour=COLOURS[0], second=None)
    column = []
    for throw in range(len(THROWS)):
        column.append(float(tally(in_one_colour, dice_at((throw, throw, throw))).points))
        yield
    return Worth(tuple(column if colour in score.colours else BLANK for colour in COLOURS))


def most_points(score: Score, throws: Sequence[Collection[int]]) -> Thought[int]:
    """The most that a score can give, if each colour may show any of its `throws`."""
    # Three free colours make two million positions, but only a few thousand that score apart.
    combine, start, packed = _packing(score)
    examples: dict[int, tuple[int, ...]] = {start: ()}
    for keys, choices in zip(packed, throws, strict=True):
        before, examples = examples, {}
        distinct = {keys[throw]: throw for throw in choices}
        for key, example in before.items():
            examples |= {combine(key, own): (*example, throw) for own, throw in distinct.items()}
            yield
    worth, most = (yield from points(score)), 0.0
    for red, blue, green in examples.values():
        most = max(most, worth.at((red, blue, green)))
        yield
    return round(most)


def _packing(score: Score) -> tuple[Callable[[int, int], int], int, list[list[int]]]:
    """How to pack a position into a key, such that positions with one key score the same.

    Returns the way to combine keys, the key of no dice, and each colour's key for each throw.
    """
    if score.count is Count.MATCHES:
        return and_, -1, [_FACE_SETS if each in score.colours else _ALL_FACES for each in COLOURS]
    return add, 0, [_FACE_COUNTS if each in score.colours else _NO_FACES for each in COLOURS]


def _joint(score: Score) -> Joint:
    known: dict[int, int] = {}
    combine, _, (reds, blues, greens) = _packing(score)

    def joint(position: Position) -> float:
        red, blue, green = position
        key = combine(combine(reds[red], blues[blue]), greens[green])
        if key not in known:
            known[key] = tally(score, dice_at(position)).points
        return known[key]

    return joint


def _added(first: Column, second: Column) -> Column:
    if first is BLANK or second is BLANK:
        return second if first is BLANK else first
    return list(map(add, first, second))
