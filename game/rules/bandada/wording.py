"""A card's text and its small dice, made from its data so that they cannot disagree with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.bandada.cards import Count, Op, Score, Step
from game.rules.bandada.dice import COLOURS, Colour

_STEPS = {
    Op.UP: "Add 1 to {die}.",
    Op.DOWN: "Take 1 from {die}.",
    Op.UP_OR_DOWN: "Change {die} by 1, up or down.",
    Op.FLIP: "Flip {die}.",
    Op.REROLL: "Reroll {die}.",
}
_LONG = {
    Count.FACES: "{points} for each {colour}die that shows {faces}.",
    Count.RUN: "{points} for each die in the longest {colour}run{among}. 6 runs on to 1.",
    Count.GROUP: "{points} for each die in the biggest {colour}set of one number{among}.",
    Count.PAIRS: "{points} for each separate {colour}pair{among}.",
    Count.LOWEST: "{points} for each pip on the lowest {colour}die{among}.",
    Count.HIGHEST: "{points} for each pip on the highest {colour}die{among}.",
    Count.DIFFERENT: "{points} for each different {colour}number{among}.",
    Count.MATCHES: "{points} for each number that shows in all three colours.",
}
_SHORT = {
    Count.FACES: "{points} per {colour}die showing {faces}",
    Count.RUN: "{points} per die in the longest {colour}run",
    Count.GROUP: "{points} per {colour}die in the biggest matching set",
    Count.PAIRS: "{points} per matching {colour}pair",
    Count.LOWEST: "{points} per pip on the lowest {colour}die",
    Count.HIGHEST: "{points} per pip on the highest {colour}die",
    Count.DIFFERENT: "{points} per different {colour}number",
    Count.MATCHES: "{points} per number that all 3 colours show",
}
# The faces that the score counts, then those that are only there for comparison.
_EXAMPLES = {
    Count.RUN: ((2, 3, 4), ()),
    Count.GROUP: ((5, 5, 5), ()),
    Count.PAIRS: ((3, 3), ()),
    Count.LOWEST: ((3,), (5, 6)),
    Count.HIGHEST: ((5,), (3, 2)),
    Count.DIFFERENT: ((1, 4, 6), ()),
}


@dataclass(frozen=True)
class ExampleDie:
    colour: Colour | None
    """None where any colour would do."""
    face: int
    counted: bool = True


def step_text(step: Step) -> str:
    """A sentence, such as "Flip a red die"."""
    return _STEPS[step.op].format(die=f"a {step.colour.value} die" if step.colour else "any die")


def step_label(step: Step) -> str:
    """As a deck file has it: "flip red"."""
    return f"{step.op.value} {step.colour.value if step.colour else 'any'}"


def score_text(score: Score) -> str:
    """A sentence, such as "3 points for each red die that shows 5 or 6"."""
    return _fill(_LONG[score.count], score, points_text(score.points))


def score_label(score: Score) -> str:
    """Short enough for a card: "3 points per red die showing 5 or 6"."""
    return _fill(_SHORT[score.count], score, points_text(score.points))


def points_text(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def example(score: Score) -> tuple[ExampleDie, ...]:
    """A few dice that show what the score looks for."""
    if score.count is Count.MATCHES:
        return tuple(ExampleDie(colour, 4) for colour in COLOURS)
    counted, others = _EXAMPLES.get(score.count, (score.faces, ()))
    return (
        *(ExampleDie(score.colour, face) for face in counted),
        *(ExampleDie(score.colour, face, counted=False) for face in others),
    )


def _fill(template: str, score: Score, points: str) -> str:
    return template.format(
        points=points,
        colour=f"{score.colour.value} " if score.colour else "",
        among="" if score.colour else ", among all the dice",
        faces=_any_of(score.faces),
    )


def _any_of(faces: Sequence[int]) -> str:
    return " or ".join(", ".join(map(str, faces)).rsplit(", ", 1))
