"""Recent results as bars: a win stands above the line with a tick, a loss hangs below it."""

from collections.abc import Sequence

from game.speech import to_tr, tr
from game.storage import Result
from game.ui import BODY, LABEL, LEFT, SMALL, Box, Canvas, Rgb
from game.ui.colours import FELT, INK, MINT, MIST, RAISED, ROSE, YELLOW
from game.ui.motion import ease_out

MOST_BARS, _CLIMBS = 16, 10
_SHORTEST_BAR = 20
_MARKS: dict[int, tuple[str, str, Rgb]] = {
    1: (to_tr("Won"), "tick", MINT),
    0: (to_tr("Drawn"), "minus", MIST),
    -1: (to_tr("Lost"), "cross", ROSE),
}


def draw_chart(canvas: Canvas, box: Box, played: Sequence[Result], person: str) -> None:
    """`played` are this person's complete matches against a rival, oldest first."""
    canvas.box(box, FELT, 14)
    side, plot = box.inset(16, 10).cut_left(190, 12)
    title, note, *legend = side.middle(h=190).rows((36, 52, 30, 30, 30))
    canvas.text(tr("Recent results"), title, LABEL._replace(size=20), align=LEFT)
    canvas.text(
        tr("Each bar is the margin. The newest is last."), note, SMALL, MIST, LEFT, top=True
    )
    for place, (word, icon, colour) in zip(legend, _MARKS.values(), strict=True):
        mark, label = place.cut_left(22, 10)
        canvas.box(mark.middle(h=22), colour, 5)
        canvas.icon(icon, mark.inset(4), INK)
        canvas.text(tr(word), label, SMALL, MIST, LEFT)
    most = min(MOST_BARS, int(plot.w // 44))
    shown = played[-most:]
    if not shown:
        canvas.text(tr("Matches against a rival will be charted here."), plot, BODY, MIST)
        return
    canvas.box(plot.middle(h=2), RAISED, 0)
    margins = [abs(result.scores[0] - result.scores[1]) for result in shown]
    reach = plot.h / 2 - 26 - _SHORTEST_BAR
    for index, (column, result) in enumerate(zip(plot.columns(most, 6), shown, strict=False)):
        grown = ease_out(canvas.motion.progress(("bar", person, result.id), 0.35, 0.02 * index))
        length = _SHORTEST_BAR + reach * grown * margins[index] / max(1, *margins)
        _draw_bar(canvas, column, _outcome(result, person), length, margins[index])


def draw_climbs(canvas: Canvas, box: Box, grids: Sequence[int], best: int) -> None:
    """How far each of the latest Climbs got."""
    canvas.box(box, FELT, 14)
    title, plot = box.inset(16, 10).cut_top(34, 4)
    canvas.text(tr("The Climb: best {best}", best=best), title, LABEL._replace(size=20), align=LEFT)
    for column, made in zip(plot.columns(_CLIMBS, 6), grids[-_CLIMBS:], strict=False):
        bar, above = column.cut_bottom(4 + (column.h - 30) * made / max(1, best))
        canvas.box(bar, YELLOW if made == best else MINT, 4)
        canvas.text(str(made), above.cut_bottom(24)[0], SMALL._replace(grows=False), MIST)


def _outcome(result: Result, person: str) -> int:
    if result.winner is None:
        return 0
    return 1 if result.winner == result.seat_of(person) else -1


def _draw_bar(canvas: Canvas, column: Box, outcome: int, length: float, margin: int) -> None:
    _, icon, colour = _MARKS[outcome]
    bar = column.middle(30, length).moved(0, -outcome * (length / 2 + 2))
    canvas.box(bar, colour, 5)
    canvas.icon(icon, column.middle(14, 14).moved(0, -outcome * (_SHORTEST_BAR / 2 + 2)), INK)
    if outcome:
        figure = column.middle(h=24).moved(0, -outcome * (length + 15))
        canvas.text(f"{outcome * margin:+}", figure, SMALL, colour)
