"""The illustrated rules of both games."""

from functools import partial

from game.scenes.app import App, Game, Page, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.paging import page_turn
from game.speech import tr
from game.ui import BODY, HEADING, LEFT, SMALL, Box, Canvas, Control, Input
from game.ui.colours import FELT, INK, MIST, PAPER, PENCIL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import button, tabs


class RulesBook(Screen):
    offers_rules = False

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._shown = game
        self.at = 0

    @property
    def pages(self) -> tuple[Page, ...]:
        return self._shown.screens().rules

    def handle(self, event: Input) -> bool:
        self._go(self.at + (by := page_turn(event)))
        return bool(by)

    def draw(self, canvas: Canvas) -> None:
        top, room = page(canvas, self, tr("How to play")).cut_top(48, 14)
        bottom, room = room.cut_bottom(52, 14)
        titles = {game.id: game.title for game in self.app.games.values()}
        tabs(canvas, top.middle(310 * len(titles)), titles, self._shown.id, self._show)
        self._draw_page(canvas, room)
        lesson, dots, back, forward = bottom.columns((230, 480, 160, 160), 14)
        if self.app.table not in self.app.scenes:
            button(canvas, lesson, tr("Learn by playing"), self._learn, icon="cap", key="learn")
        self._draw_dots(canvas, dots)
        earlier = partial(self._go, self.at - 1) if self.at else None
        button(canvas, back, tr("Previous"), earlier, icon="left", rapid=True, key="previous")
        if self.at + 1 < len(self.pages):
            later = partial(self._go, self.at + 1)
            rapid = self.at + 2 < len(self.pages)  # A double click must not run on into Done.
            button(
                canvas,
                forward,
                tr("Next"),
                later,
                icon="right",
                primary=True,
                rapid=rapid,
                key="next",
            )
        else:
            button(canvas, forward, tr("Done"), self.back, icon="tick", primary=True, key="done")

    def _draw_page(self, canvas: Canvas, box: Box) -> None:
        shown = self.pages[self.at]
        felt, paper = box.cut_left(560, 14)
        canvas.box(felt, FELT, 16)
        shown.illustrate(canvas, felt.inset(16))
        canvas.box(paper, PAPER, 16)
        arrived = ease_out(canvas.motion.progress(("page", self._shown.id, self.at), 0.2))
        number, room = paper.inset(24, 16).moved(12 * (1 - arrived), 0).cut_top(24)
        title, text = room.cut_top(44, 8)
        canvas.text(
            tr("Page {number} of {total}", number=self.at + 1, total=len(self.pages)),
            number,
            SMALL,
            PENCIL,
            LEFT,
        )
        canvas.text(tr(shown.title), title, HEADING._replace(size=30), INK, LEFT)
        canvas.text(tr(shown.text), text, BODY._replace(size=22), INK, LEFT, top=True)

    def _draw_dots(self, canvas: Canvas, box: Box) -> None:
        for number, place in enumerate(box.spread(len(self.pages), 34)):
            press = partial(self._go, number)
            lit = canvas.controls.add(Control(("dot", number), place, press, focusable=False)).lit
            if number == self.at:
                canvas.disc(place.centre, 10, YELLOW)
            else:
                canvas.disc(place.centre, 7, MIST, line=0 if lit else 2)

    def _show(self, game: str) -> None:
        self._shown, self.at = self.app.games[game], 0

    def _go(self, number: int) -> None:
        self.at = max(0, min(len(self.pages) - 1, number))

    def _learn(self) -> None:
        self.app.pop()
        self.app.teach(self._shown)
