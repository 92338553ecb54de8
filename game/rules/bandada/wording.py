"""A card's text and its small dice, made from its data so that they cannot disagree with it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.bandada.cards import Count, Op, Score, Step
from game.rules.bandada.dice import Colour
from game.rules.bandada.gifts import Knack
from game.rules.bandada.seasons import Season
from game.speech import all_of, any_of, figure, to_tr, tr, tr_in, tr_n

_STEPS = {
    Op.UP: to_tr("Add 1 to {die}."),
    Op.DOWN: to_tr("Take 1 from {die}."),
    Op.UP_OR_DOWN: to_tr("Change {die} by 1, up or down."),
    Op.FLIP: to_tr("Flip {die}."),
    Op.REROLL: to_tr("Reroll {die}."),
    Op.UP_TWO: to_tr("Add 2 to {die}."),
    Op.DOWN_TWO: to_tr("Take 2 from {die}."),
    Op.SET: to_tr("Set {die} to {face}."),
}
_STEP_CLAUSES = {
    # Translators: these follow "use your knack to" or "rather than", so may need an infinitive.
    Op.UP: to_tr("add 1 to {die}"),
    Op.DOWN: to_tr("take 1 from {die}"),
    Op.UP_OR_DOWN: to_tr("change {die} by 1, up or down"),
    Op.FLIP: to_tr("flip {die}"),
    Op.REROLL: to_tr("reroll {die}"),
    Op.UP_TWO: to_tr("add 2 to {die}"),
    Op.DOWN_TWO: to_tr("take 2 from {die}"),
    Op.SET: to_tr("set {die} to {face}"),
}
_FOR_ONE_COLOUR = {
    # Translators: {colour} agrees with one die, and {colours} with several dice.
    Count.FACES: to_tr("{points} for each {colour} die that shows {faces}."),
    Count.RUN: to_tr("{points} for each die in the longest {colours} run. 6 runs on to 1."),
    Count.GROUP: to_tr("{points} for each die in the biggest {colours} set of one number."),
    Count.PAIRS: to_tr("{points} for each separate {colours} pair."),
    Count.LOWEST: to_tr("{points} for each pip on the lowest {colour} die."),
    Count.HIGHEST: to_tr("{points} for each pip on the highest {colour} die."),
    Count.DIFFERENT: to_tr("{points} for each different {colour} number."),
    Count.SUM: to_tr("{points} for each pip on {dice}."),
    Count.SPREAD: to_tr("{points} for each pip that the highest {colour} die has over the lowest."),
}
_FOR_TWO_COLOURS = {
    Count.FACES: _FOR_ONE_COLOUR[Count.FACES],
    # Translators: {dice} is "the red and blue dice", or "all the dice".
    Count.RUN: to_tr("{points} for each die in the longest run, among {dice}. 6 runs on to 1."),
    Count.GROUP: to_tr("{points} for each die in the biggest set of one number, among {dice}."),
    Count.PAIRS: to_tr("{points} for each separate pair, among {dice}."),
    Count.LOWEST: to_tr("{points} for each pip on the lowest die, among {dice}."),
    Count.HIGHEST: to_tr("{points} for each pip on the highest die, among {dice}."),
    Count.DIFFERENT: to_tr("{points} for each different number, among {dice}."),
    Count.MATCHES: to_tr("{points} for each number that shows in both {first} and {second}."),
    Count.SUM: _FOR_ONE_COLOUR[Count.SUM],
    Count.SPREAD: to_tr(
        "{points} for each pip that the highest die has over the lowest, among {dice}."
    ),
}
_FOR_ALL_COLOURS = _FOR_TWO_COLOURS | {
    Count.FACES: to_tr("{points} for each die that shows {faces}."),
    Count.MATCHES: to_tr("{points} for each number that shows in all three colours."),
}
_SHORT_FOR_ONE_COLOUR = {
    # Translators: these go on a card, in three short lines. {colour} may be two: "red/blue".
    Count.FACES: to_tr("{points} per {colour} die showing {faces}"),
    Count.RUN: to_tr("{points} per die in the longest {colours} run"),
    Count.GROUP: to_tr("{points} per {colour} die in the biggest matching set"),
    Count.PAIRS: to_tr("{points} per matching {colours} pair"),
    Count.LOWEST: to_tr("{points} per pip on the lowest {colour} die"),
    Count.HIGHEST: to_tr("{points} per pip on the highest {colour} die"),
    Count.DIFFERENT: to_tr("{points} per different {colour} number"),
    Count.SUM: to_tr("{points} per pip on {dice}"),
    Count.SPREAD: to_tr(
        "{points} \N{MULTIPLICATION SIGN} (highest \N{MINUS SIGN} lowest {colour} die)"
    ),
}
_SHORT_FOR_TWO_COLOURS = _SHORT_FOR_ONE_COLOUR | {
    Count.GROUP: to_tr("{points} per {colour} die in the biggest set"),
    Count.MATCHES: to_tr("{points} per number in both {first} and {second}"),
}
_SHORT_FOR_ALL_COLOURS = {
    Count.FACES: to_tr("{points} per die showing {faces}"),
    Count.RUN: to_tr("{points} per die in the longest run"),
    Count.GROUP: to_tr("{points} per die in the biggest matching set"),
    Count.PAIRS: to_tr("{points} per matching pair"),
    Count.LOWEST: to_tr("{points} per pip on the lowest die"),
    Count.HIGHEST: to_tr("{points} per pip on the highest die"),
    Count.DIFFERENT: to_tr("{points} per different number"),
    Count.MATCHES: to_tr("{points} per number that all 3 colours show"),
    Count.SUM: _SHORT_FOR_ONE_COLOUR[Count.SUM],
    Count.SPREAD: to_tr("{points} \N{MULTIPLICATION SIGN} (highest \N{MINUS SIGN} lowest die)"),
}
_LONG = {1: _FOR_ONE_COLOUR, 2: _FOR_TWO_COLOURS, 3: _FOR_ALL_COLOURS}
_SHORT = {1: _SHORT_FOR_ONE_COLOUR, 2: _SHORT_FOR_TWO_COLOURS, 3: _SHORT_FOR_ALL_COLOURS}
_SEASONS = {
    Season.SPRING: to_tr("Spring"),
    Season.SUMMER: to_tr("Summer"),
    Season.AUTUMN: to_tr("Autumn"),
    Season.WINTER: to_tr("Winter"),
}
_TWISTS = {
    Season.SPRING: (to_tr("Dawn song"), to_tr("A bird also scores as you take it.")),
    Season.SUMMER: (to_tr("Long days"), to_tr("Every place scores double.")),
    Season.AUTUMN: (to_tr("Gales"), to_tr("The weather moves a whole colour, at every stop.")),
    Season.WINTER: (to_tr("Short days"), to_tr("Nothing scores in round 1.")),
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


def colour_of_one(colour: Colour) -> str:
    """A colour's name, in the form that agrees with one die."""
    match colour:
        case Colour.RED:
            return tr_in("one die", "red")
        case Colour.BLUE:
            return tr_in("one die", "blue")
        case Colour.GREEN:
            return tr_in("one die", "green")


def colour_of_many(colour: Colour) -> str:
    """A colour's name, in the form that agrees with several dice."""
    match colour:
        case Colour.RED:
            return tr_in("several dice", "red")
        case Colour.BLUE:
            return tr_in("several dice", "blue")
        case Colour.GREEN:
            return tr_in("several dice", "green")


def step_text(step: Step) -> str:
    """A sentence, such as "Flip a red die"."""
    return tr(_STEPS[step.op], die=_dice_to_change(step), face=step.face)


def step_clause(step: Step) -> str:
    """The step as part of a piece of advice: "flip a red die"."""
    return tr(_STEP_CLAUSES[step.op], die=_dice_to_change(step), face=step.face)


def step_label(step: Step) -> str:
    """The step as a deck file has it: "flip red", "flip all red" or "set red to 6"."""
    words = [step.op.value, step.colour.value if step.colour else "any"]
    if step.every:
        words.insert(1, "all")
    if step.face:
        words += ["to", str(step.face)]
    return " ".join(words)


def score_text(score: Score) -> str:
    """A sentence, such as "3 points for each red die that shows 5 or 6"."""
    return _filled(_LONG[len(score.colours)][score.count], score, points_text(score.points), any_of)


def score_label(score: Score, terse: bool = False) -> str:
    """The score in few enough words for a card: "3 points per red die showing 5 or 6".

    A `terse` label leaves out the word "points".
    """
    points = str(score.points) if terse else points_text(score.points)
    return _filled(_SHORT[len(score.colours)][score.count], score, points, "/".join)


def knack_scoring(knack: Knack) -> str:
    """What follows a knack's step, in a sentence."""
    return tr_n(
        "Then your best bird scores at once.",
        "Then your {count} best birds score at once.",
        knack.birds,
    )


def season_name(season: Season) -> str:
    return tr(_SEASONS[season])


def twist_name(season: Season) -> str:
    return tr(_TWISTS[season][0])


def twist_text(season: Season) -> str:
    """What is different in a season, in a sentence."""
    return tr(_TWISTS[season][1])


def points_text(points: int) -> str:
    return tr_n("{count} point", "{count} points", points)


def tenths(points: float) -> str:
    """Points to the nearest tenth, with no decimal if they are whole: "2.5" or "3"."""
    rounded = round(points, 1)
    return figure(rounded, 1 if rounded % 1 else 0)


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


def _dice_to_change(step: Step) -> str:
    if not step.colour:
        return tr("any die")
    if step.every:
        return tr("all four {colours} dice", colours=colour_of_many(step.colour))
    return tr("a {colour} die", colour=colour_of_one(step.colour))


def _filled(message: str, score: Score, points: str, join: Callable[[list[str]], str]) -> str:
    """Each message takes the forms of the colours that its own grammar needs."""
    one = [colour_of_one(colour) for colour in score.colours]
    many = [colour_of_many(colour) for colour in score.colours]
    dice = tr("the {colours} dice", colours=all_of(many)) if score.colour else tr("all the dice")
    return tr(
        message,
        points=points,
        colour=join(one),
        colours=join(many),
        first=one[0],
        second=one[-1],
        dice=dice,
        faces=any_of([str(face) for face in score.faces]),
    )
