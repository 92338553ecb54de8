"""After a game: where it was heading, and where the expert would have played differently."""

import math
from functools import partial
from itertools import groupby

from game.rivals.bandada import Slip, Turn, review
from game.rivals.bandada.outlook import expected_margins
from game.rules.core import Seat
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.model.descriptions import signed
from game.scenes.bandada.model.players import BandadaSitting, is_shared, names_at, people_at
from game.scenes.bandada.results.replay import BandadaReplay
from game.scenes.common.backdrops import page
from game.speech import figure, to_tr, tr, tr_in
from game.ui import BODY, LABEL, LEFT, RIGHT, SMALL, STRONG, Box, Canvas, Control, Point
from game.ui.colours import INK, MIST, PAPER, PENCIL, RAISED, ROSE, WELL, YELLOW
from game.ui.widgets import pager, slab, tabs

_PER_PAGE = 4
_BASIS = to_tr("Each move is judged on what could be seen at the time, so luck is not counted.")
_WITH_SECRETS = to_tr(
    "Hints ignored bonus cards, so a move is listed only if it lost points both with yours and "
    "without it."
)


class Review(Screen):
    def __init__(self, app: App, sitting: BandadaSitting) -> None:
        super().__init__(app)
        self._sitting, self._names = sitting, names_at(sitting)
        self._seats = people_at(sitting) or [0]
        self._tables = [state.table for state in sitting.match.replay()]
        self._margins: list[float] = []
        """The first seat's final margin, as it was expected at each table."""
        self._slips: dict[Seat, list[tuple[int, Slip]]] = {}
        """Each seat's slips, costliest first, each with the index of its table."""
        self._shared = is_shared(sitting)
        self._seat = self._page = 0
        self._look_at(self._seats[0])
        self.think("margins", expected_margins(sitting.match, self._shared), self._margins.extend)

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, self, tr("Review"))
        if len(self._seats) > 1:
            bar, room = room.cut_top(46, 12)
            options = {seat: self._names[seat] for seat in self._seats}
            tabs(canvas, bar, options, self._seat, self._look_at)
        basis, room = room.cut_bottom(26, 4)
        secrets = self._shared and self._sitting.match.setup.bonus
        canvas.text(tr(_WITH_SECRETS if secrets else _BASIS), basis, SMALL, MIST, LEFT)
        chart, slips = room.columns(2, 24)
        self._draw_chart(canvas, chart)
        self._draw_slips(canvas, slips)

    def _look_at(self, seat: Seat) -> None:
        self._seat, self._page = seat, 0
        if seat not in self._slips and not self.is_thinking(seat):
            self.think(
                seat, review(self._sitting.match, seat, self._shared), partial(self._note, seat)
            )

    def _note(self, seat: Seat, turns: tuple[Turn, ...]) -> None:
        slips = sorted((slip for turn in turns for slip in turn.slips), key=lambda s: -s.cost)
        self._slips[seat] = [(self._tables.index(slip.table), slip) for slip in slips]

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        seat = self._seat
        title, box = box.cut_top(32, 6)
        canvas.text(
            tr("Expected final margin for {name}", name=self._names[seat]),
            title,
            LABEL,
            PAPER,
            LEFT,
        )
        canvas.box(box, WELL, 14)
        if not self._margins:
            return
        axis, plot = box.inset(14, 22).cut_bottom(22)[1].cut_left(44, 10)
        leads = [-margin if seat else margin for margin in self._margins]
        reach = 5 * (max(map(abs, leads)) // 5 + 1)

        def at(step: float, lead: float) -> Point:
            across = step / (len(leads) - 1)
            return plot.x + plot.w * across, plot.centre[1] - plot.h / 2 * lead / reach

        for lead in (reach, 0, -reach):
            canvas.line([at(0, lead), at(len(leads) - 1, lead)], RAISED if lead else MIST, 1)
            label = Box(axis.x, at(0, lead)[1] - 12, axis.w, 24)
            canvas.text(
                signed(lead) if lead else tr_in("no lead", "level"), label, SMALL, MIST, RIGHT
            )
        for number, group in groupby(range(len(leads) - 1), lambda n: self._tables[n].round):
            steps = list(group)
            left, right = at(steps[0], 0)[0], at(steps[-1] + 1, 0)[0]
            canvas.line([(right, plot.y), (right, plot.bottom)], RAISED, 1)
            label = Box(left, plot.bottom + 10, right - left, 26)
            canvas.text(tr("Round {round}", round=number), label, SMALL, MIST)
        canvas.line([at(step, lead) for step, lead in enumerate(leads)], YELLOW, 3)
        for index, (number, step, _) in enumerate(sorted(self._listed(), key=lambda n: n[1])):
            x, y = at(step, leads[step])
            flag = Box.around((x, plot.y + 18 + 28 * index), 24)
            canvas.line([(x, y), flag.centre], ROSE, 1)
            canvas.disc((x, y), 5, ROSE)
            pill(canvas, flag, str(number), ROSE, style=CHIP)

    def _listed(self) -> list[tuple[int, int, Slip]]:
        """This page's slips, each with its number and its step."""
        slips = [(n, *each) for n, each in enumerate(self._slips.get(self._seat, ()), 1)]
        return slips[self._page * _PER_PAGE :][:_PER_PAGE]

    def _draw_slips(self, canvas: Canvas, box: Box) -> None:
        title, room = box.cut_top(32, 6)
        canvas.text(tr("Where the expert would differ"), title, LABEL, PAPER, LEFT)
        slips = self._slips.get(self._seat)
        if not slips:
            done = tr("Nowhere that mattered. Well played!")
            busy = tr("The expert is going through the game\N{HORIZONTAL ELLIPSIS}")
            canvas.text(busy if slips is None else done, room, BODY, MIST)
            return
        foot, room = room.cut_bottom(44, 10)
        for (number, _, slip), place in zip(self._listed(), room.rows(_PER_PAGE, 8), strict=False):
            self._draw_slip(canvas, place, number, slip)
        pages, note = foot.cut_right(210, 8)
        canvas.text(tr("Choose one to try it again."), note, SMALL, MIST, LEFT)
        pager(canvas, pages, self._page, math.ceil(len(slips) / _PER_PAGE), self._turn_to)

    def _draw_slip(self, canvas: Canvas, box: Box, number: int, slip: Slip) -> None:
        control = Control(("slip", number), box, partial(self._open, slip), default=True)
        mark, room = (
            slab(canvas, box, PAPER, canvas.controls.add(control)).inset(10, 4).cut_left(36)
        )
        pill(canvas, mark.cut_left(28)[0].middle(h=28), str(number), ROSE, style=CHIP)
        what, cost = room.rows((2, 1))
        canvas.text(slip.text, what, STRONG, INK, LEFT)
        note = tr(
            "Round {round}. It cost about {points} points.",
            round=slip.table.round,
            points=figure(slip.cost, 1),
        )
        canvas.text(note, cost, SMALL, PENCIL, LEFT)

    def _turn_to(self, number: int) -> None:
        self._page = number

    def _open(self, slip: Slip) -> None:
        self.app.push(BandadaReplay(self.app, self._sitting, slip))
