"""One choice about a step or a score, with whatever else must give way for it to be valid."""

from collections.abc import Collection
from dataclasses import replace

from game.rules.bandada import COLOURS, Colour, Count, Op, Score, Step
from game.rules.bandada.cards import WHOLE_COLOUR_OPS
from game.speech import tr


def with_op(step: Step, op: Op) -> Step:
    face = (step.face or 6) if op is Op.SET else None
    return Step(op, step.colour, face, step.every and op in WHOLE_COLOUR_OPS)


def with_die(step: Step, colour: Colour | None) -> Step:
    return replace(step, colour=colour, every=step.every and colour is not None)


def with_whole_colour(step: Step, every: bool) -> Step:
    return replace(step, colour=step.colour or Colour.RED, every=every)


def with_count(score: Score, count: Count) -> Score:
    faces = (score.faces or (5, 6)) if count is Count.FACES else ()
    colours = COLOURS if count is Count.MATCHES and len(score.colours) == 1 else score.colours
    return _over(colours, count, score.points, faces)


def toggling_colour(score: Score, colour: Colour) -> Score:
    """Raises `ValueError`, fit to show, if that would leave too few."""
    colours = set(score.colours) ^ {colour}
    if not colours:
        raise ValueError(tr("It needs one colour at least. Pick another first."))
    if len(colours) == 1 and score.count is Count.MATCHES:
        raise ValueError(tr("Matches compare colours, so they need two at least."))
    return _over(colours, score.count, score.points, score.faces)


def toggling_face(score: Score, face: int) -> Score:
    """Raises `ValueError`, fit to show, if that would leave none."""
    if not (faces := set(score.faces) ^ {face}):
        raise ValueError(tr("It needs one number at least. Pick another first."))
    return replace(score, faces=tuple(sorted(faces)))


def _over(colours: Collection[Colour], count: Count, points: int, faces: tuple[int, ...]) -> Score:
    named = [each for each in COLOURS if each in colours and len(colours) < len(COLOURS)]
    first, second, *_ = *named, None, None
    return Score(count, first, points, faces, second)
