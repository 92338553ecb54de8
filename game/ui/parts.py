"""Parts of a screen that need not be drawn again in every frame."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias

from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.memory import Mover, Part

P = ParamSpec("P")
Drawing: TypeAlias = Callable[Concatenate[Canvas, Box, P], None]


def kept(draw: Drawing[P]) -> Drawing[P]:
    """For a drawing that follows from its arguments, all of them values, and from `motion`.

    While they stay equal and it is at rest, its strokes are used again and `draw` is not called.
    While nothing but such parts move, only they are drawn. It may not use `controls`.
    """

    @wraps(draw)
    def draw_or_repeat(canvas: Canvas, box: Box, /, *values: P.args, **more: P.kwargs) -> None:
        key, given = (draw, box), (values, more, canvas.clip)
        part = canvas.last.parts.get(key)
        if part and part.given == given:
            _repeat(canvas, part)
        else:
            part = _drawn(canvas, given, lambda on: draw(on, box, *values, **more))
        if part:
            canvas.memory.parts[key] = part

    return draw_or_repeat


def apart(canvas: Canvas, draw: Callable[[Canvas], None]) -> None:
    """For a drawing that cannot be `kept`, but may be all that moves."""
    _drawn(canvas, None, draw)


def aside(canvas: Canvas, key: Hashable, draw: Callable[[Canvas], None]) -> None:
    """For words and buttons beside the pieces. While those are busy, asides take turns."""

    def draw_or_wait(on: Canvas) -> None:
        asides, controls, others = on.asides, on.controls, on.controls.all
        if key in asides.kept:
            part, own = asides.kept[key]
            _repeat(on, part)
            on.motion.stirs += key in asides.behind  # As a mover, it can be drawn alone.
        else:
            own = controls.all = {}
            if fresh := _drawn(on, None, draw):
                asides.kept[key] = fresh, own
        controls.all = others | own

    apart(canvas, draw_or_wait)


def draw_movers(canvas: Canvas) -> None:
    """Bring a canvas up to date, when all that has changed is the time."""
    strokes, written, movers = canvas.strokes, canvas.written, canvas.memory.movers
    canvas.last, canvas.memory = canvas.memory, canvas.memory.carried_on()
    canvas.strokes, canvas.written, done = [], [], 0
    for mover in movers:
        canvas.strokes += strokes[done : mover.first]
        canvas.clip, done = mover.clip, mover.end
        _drawn(canvas, None, mover.draw)
    canvas.strokes += strokes[done:]
    canvas.written, canvas.clip = written, None


def _repeat(canvas: Canvas, part: Part) -> None:
    canvas.strokes += part.strokes
    canvas.written += part.written
    canvas.motion.seen |= part.motion
    canvas.memory.parts |= part.inner


def _drawn(canvas: Canvas, given: object, draw: Callable[[Canvas], None]) -> Part | None:
    """None unless it would be just the same another time."""
    memory, motion = canvas.memory, canvas.motion
    first, first_text, first_mover = len(canvas.strokes), len(canvas.written), len(memory.movers)
    stirs, makeshifts = motion.stirs, memory.makeshifts
    parts, seen, memory.parts, motion.seen = memory.parts, motion.seen, {}, {}
    draw(canvas)
    inner, keys, memory.parts, motion.seen = memory.parts, motion.seen, parts, seen
    parts |= inner
    seen |= keys
    stirs = motion.stirs - stirs
    if stirs and stirs > sum(mover.stirs for mover in memory.movers[first_mover:]):
        mover = Mover(draw, first, len(canvas.strokes), canvas.clip, stirs)
        memory.movers[first_mover:] = [mover]
    if stirs or memory.makeshifts != makeshifts:
        return None
    return Part(given, canvas.strokes[first:], canvas.written[first_text:], keys, inner)
