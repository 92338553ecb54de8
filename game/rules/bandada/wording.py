"""A card's text and its small dice, made from its data so that they cannot disagree with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.bandada.cards import Count, Op, Score, Step
from game.rules.bandada.dice import Colour
from game.rules.bandada.gifts import Knack
from game.rules.bandada.seasons import Season

_STEPS = {
    Op.UP: "Add 1 to {die}.",
    Op.DOWN: "Take 1 from {die}.",
    Op.UP_OR_DOWN: "Change {die} by 1, up or down.",
    Op.FLIP: "Flip {die}.",
    Op.REROLL: "Reroll {die}.",
    Op.UP_TWO: "Add 2 to {die}.",
    Op.DOWN_TWO: "Take 2 from {die}.",
    Op.SET: "Set {die} to {face}.",
}
_LONG = {
    Count.FACES: "{points} for each {either}die that shows {faces}.",
    Count.RUN: "{points} for each die in the longest {colour}run{among}. 6 runs on to 1.",
    Count.GROUP: "{points} for each die in the biggest {colour}set of one number{among}.",
    Count.PAIRS: "{points} for each separate {colour}pair{among}.",
    Count.LOWEST: "{points} for each pip on the lowest {colour}die{among}.",
    Count.HIGHEST: "{points} for each pip on the highest {colour}die{among}.",
    Count.DIFFERENT: "{points} for each different {colour}number{among}.",
    Count.MATCHES: "{points} for each number that shows in {each}.",
    Count.SUM: "{points} for each pip on {dice}.",
    Count.SPREAD: "{points} for each pip that the highest {colour}die has over the lowest{among}.",
}
_SHORT = {
    Count.FACES: "{points} per {colour}die showing {faces}",
    Count.RUN: "{points} per die in the longest {colour}run",
    Count.GROUP: "{points} per {colour}die in the biggest {matching}set",
    Count.PAIRS: "{points} per matching {colour}pair",
    Count.LOWEST: "{points} per pip on the lowest {colour}die",
    Count.HIGHEST: "{points} per pip on the highest {colour}die",
    Count.DIFFERENT: "{points} per different {colour}number",
    Count.MATCHES: "{points} per number {each}",
    Count.SUM: "{points} per pip on {dice}",
    Count.SPREAD: "{points} \N{MULTIPLICATION SIGN} (highest \N{MINUS SIGN} lowest {colour}die)",
}
_TWISTS = {
    Season.SPRING: ("Dawn song", "A bird also scores as you take it."),
    Season.SUMMER: ("Long days", "Every place scores double."),
    Season.AUTUMN: ("Gales", "The weather moves a whole colour, at every stop."),
    Season.WINTER: ("Short days", "Nothing scores in round 1."),
}
# The faces that the score counts, then those that are only there for comparison.
_EXAMPLES = {
    Count.RUN: ((2, 3, 4), ()),
    Count.GROUP: ((5, 5, 5), ()),
    Count.PAIRS: ((3, 3), ()),
    Count.LOWEST: ((3,), (5, 6)),
    Count.HIGHEST: ((5,), (3, 2)),
    Count.DIFFERENT: ((1, 4, 6), ()),
    Count.SUM: ((2, 3, 5, 6), ()),
    Count.SPREAD: ((6, 1), ()),
}


@dataclass(frozen=True)
class ExampleDie:
    colour: Colour | None
    """The die's colour, or None if any colour would do."""
    face: int
    counted: bool = True


def step_text(step: Step) -> str:
    """A sentence, such as "Flip a red die"."""
    die = "any die"
    if step.colour:
        die = f"all four {step.colour.value} dice" if step.every else f"a {step.colour.value} die"
    return _STEPS[step.op].format(die=die, face=step.face)


def step_label(step: Step) -> str:
    """The step as a deck file has it: "flip red", "flip all red" or "set red to 6"."""
    colour = step.colour.value if step.colour else "any"
    dice = f"all {colour}" if step.every else colour
    return f"{step.op.value} {dice}" + (f" to {step.face}" if step.face else "")


def score_text(score: Score) -> str:
    """A sentence, such as "3 points for each red die that shows 5 or 6"."""
    names = [colour.value for colour in score.colours]
    dice = f"the {' and '.join(names)} dice" if score.colour else "all the dice"
    return _LONG[score.count].format(
        points=points_text(score.points),
        colour=f"{names[0]} " if len(names) == 1 else "",
        either=f"{' or '.join(names)} " if score.colour else "",
        among="" if len(names) == 1 else f", among {dice}",
        each=f"both {' and '.join(names)}" if score.colour else "all three colours",
        dice=dice,
        faces=_any_of(score.faces),
    )


def score_label(score: Score, terse: bool = False) -> str:
    """The score in few enough words for a card: "3 points per red die showing 5 or 6".

    A `terse` label leaves out the word "points".
    """
    names = [colour.value for colour in score.colours]
    return _SHORT[score.count].format(
        points=score.points if terse else points_text(score.points),
        colour=f"{'/'.join(names)} " if score.colour else "",
        matching="" if score.second else "matching ",
        each=f"in both {' and '.join(names)}" if score.colour else "that all 3 colours show",
        dice=f"the {' and '.join(names)} dice" if score.colour else "all the dice",
        faces=_any_of(score.faces),
    )


def knack_scoring(knack: Knack) -> str:
    """What follows a knack's step, in a sentence."""
    if knack.birds > 1:
        return f"Then your {knack.birds} best birds score at once."
    return "Then your best bird scores at once."


def season_name(season: Season) -> str:
    return season.value.capitalize()


def twist_name(season: Season) -> str:
    return _TWISTS[season][0]


def twist_text(season: Season) -> str:
    """What is different in a season, in a sentence."""
    return _TWISTS[season][1]


def points_text(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def example(score: Score) -> tuple[ExampleDie, ...]:
    """A few dice that show what the score looks for."""
    if score.count is Count.MATCHES:
        return tuple(ExampleDie(colour, 4) for colour in score.colours)
    if score.count is Count.FACES and score.second:
        return tuple(ExampleDie(colour, face) for colour in score.colours for face in score.faces)
    counted, others = _EXAMPLES.get(score.count, (score.faces, ()))
    faces = (*counted, *others)
    last = score.second or score.colour
    return tuple(
        ExampleDie(score.colour if index < len(faces) // 2 else last, face, index < len(counted))
        for index, face in enumerate(faces)
    )


def _any_of(faces: Sequence[int]) -> str:
    return " or ".join(", ".join(map(str, faces)).rsplit(", ", 1))
