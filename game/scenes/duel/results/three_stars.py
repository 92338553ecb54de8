"""After a grid that was played for stars: one that earns all three, with what its words mean."""

from game.rivals.solver import Solution
from game.rules.duel import Board, words_in
from game.scenes.common.furniture import draw_frame
from game.scenes.duel.drawing.layout import HEADER
from game.scenes.duel.drawing.pieces import still_grid
from game.speech import tr
from game.ui import BODY, HEADING, LEFT, STRONG, Box, Canvas
from game.ui.colours import INK, PAPER
from game.words import Language, explanation, meaning

_LINE = 46


def draw_example(
    canvas: Canvas, panel: Box, board: Board, example: Solution | None, language: Language
) -> None:
    """There is no `example` while it is being looked for."""
    title, room = draw_frame(canvas, panel).inset(10, 6).cut_top(HEADER)
    canvas.text(tr("Three stars from the same cubes"), title, HEADING._replace(size=22))
    if not example:
        return
    words = sorted({word.text for word in words_in(example.grid)}, key=lambda w: (-len(w), w))
    known = [word for word in words if meaning(word, language)]
    paper, stage = room.cut_bottom(_LINE * len(known) + 10, 8)
    pins = [cell for cube, cell, _ in example.placements if board.cubes[cube].pinned]
    still_grid(canvas, stage.inset(8), example.grid, pins=pins)
    if not known:
        return
    canvas.box(paper, PAPER, 10)
    for word, line in zip(known, paper.inset(12, 5).rows(len(known)), strict=True):
        name, sense = line.cut_left(150, 8)
        canvas.text(word.upper(), name, STRONG, INK, LEFT)
        canvas.text(explanation(word, language), sense, BODY._replace(size=16), INK, LEFT)
