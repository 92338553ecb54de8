"""The score sheet, during a game or after it."""

from collections.abc import Mapping, Sequence

from game.rules.bandada import Outcome, SheetLine, Table, score_sheet
from game.rules.bandada.sheet import BONUS_LINE
from game.rules.core import Seat
from game.scenes.app import App, Screen
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.common.backdrops import sheet
from game.speech import tr, tr_content
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, STRONG, Box, Canvas
from game.ui.colours import CREAM, INK, PAPER, PENCIL, YELLOW
from game.ui.widgets import button

_COLUMNS = (1.5, 1, 1)


class ScoreSheet(Screen):
    overlay = True

    def __init__(self, app: App, table: Table, names: Sequence[str]) -> None:
        super().__init__(app)
        self._table, self._names = table, names

    def draw(self, canvas: Canvas) -> None:
        title = tr("Score sheet") if self._table.is_over else tr("The scores so far")
        height = min(700, 330 + 36 * len(score_sheet(self._table)))
        row, room = sheet(canvas, title, 680, height).cut_bottom(52, 16)
        draw_sheet(canvas, room, self._table, self._names)
        button(canvas, row.middle(220), tr("Close"), self.back, primary=True, key="close")


def draw_sheet(canvas: Canvas, box: Box, table: Table, names: Sequence[str]) -> None:
    outcome, lines = Outcome.of(table), score_sheet(table)
    canvas.box(box, PAPER, 14)
    head, room = box.inset(14, 8).cut_top(44)
    corners, room = room.cut_bottom(34, 2)
    total, room = room.cut_bottom(46, 4)
    for name, cell in zip(names, head.columns(_COLUMNS, 8)[1:], strict=True):
        canvas.text(name, cell, LABEL, INK)
    cards = {seat: tr_content(event.card.name) for seat, event in revealed_bonuses(table).items()}
    rows = room.rows([1.6 if line.label == tr(BONUS_LINE) else 1 for line in lines])
    for number, (line, place) in enumerate(zip(lines, rows, strict=True)):
        if number % 2 == 0:
            canvas.box(place, CREAM, 6)
        _draw_line(canvas, place, line, cards if line.label == tr(BONUS_LINE) else {})
    canvas.box(total, INK, 8)
    label, *cells = total.columns(_COLUMNS, 8)
    canvas.text(tr("Total"), label.inset(10, 0), HEADING, PAPER, LEFT)
    for points, cell in zip(outcome.totals, cells, strict=True):
        canvas.text(str(points), cell, HEADING, YELLOW)
    decides = table.is_over and outcome.tied
    if decides:
        canvas.box(corners, YELLOW, 8)
    label, *cells = corners.columns(_COLUMNS, 8)
    style, ink = (STRONG, INK) if decides else (SMALL, PENCIL)
    canvas.text(tr("Tie-break: corner values"), label.inset(10, 0), style, ink, LEFT)
    for points, cell in zip(outcome.corners, cells, strict=True):
        canvas.text(str(points), cell, style, ink)


def _draw_line(canvas: Canvas, box: Box, line: SheetLine, cards: Mapping[Seat, str]) -> None:
    label, *cells = box.columns(_COLUMNS, 8)
    canvas.text(line.label, label.inset(10, 0), BODY, INK, LEFT)
    for seat, (points, cell) in enumerate(zip(line.points, cells, strict=True)):
        figure = cell
        if seat in cards:
            name, figure = cell.cut_bottom(cell.h * 0.48)
            canvas.text(cards[seat], name, SMALL, PENCIL, top=True)
        canvas.text("\N{EN DASH}" if points is None else str(points), figure, STRONG, INK)
