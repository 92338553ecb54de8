"""Test this deck: each bird's win rate and its margin, as the games are played."""

from collections.abc import Callable
from functools import partial

from game.rules.bandada import Bird, Deck
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import draw_thumbnail
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.editor.trial import FAIR, Trial, Verdict, WinRate
from game.scenes.common.backdrops import page
from game.scenes.common.paging import Paging
from game.storage.text import counted
from game.ui import LEFT, SMALL, STRONG, Box, Canvas, Control, Input
from game.ui.colours import INK, MINT, MIST, PAPER, RAISED, ROSE, WELL, YELLOW
from game.ui.widgets import button, focus_ring, row

_ROWS = 12
_REDRAW_SECONDS = 0.25
_EXTRA_SECONDS = 0.008
"""Little moves on this screen, so the games may have most of each frame."""
_COLUMNS = (300, 500, 180, 150)
_INKS = {Verdict.STRONG: YELLOW, Verdict.WEAK: ROSE, Verdict.FAIR: MINT, Verdict.OPEN: MIST}


class TrialChart(Screen):
    game = "bandada"

    def __init__(self, app: App, deck: Deck, edit: Callable[[int], object], at: int = 0) -> None:
        """It opens at the bird whose place in the deck is `at`. `edit` gets a pressed bird's."""
        super().__init__(app)
        self.trial, self._edit = Trial(deck), edit
        self._paging = Paging(_ROWS, list(enumerate(deck.birds)))
        self._paging.turn_to(at // _ROWS if at < len(deck.birds) else 0)
        self._redraw_at = 0.0

    def open(self) -> None:
        self._go_on()

    def stop(self) -> None:
        self.forget("game")

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def ponder(self, deadline: float) -> None:
        dirty = self.dirty
        super().ponder(deadline + _EXTRA_SECONDS)
        if self.is_thinking():  # Numbers that change with every game cannot be read.
            self.dirty = dirty or self.app.now >= self._redraw_at
            self._redraw_at = self.app.now + _REDRAW_SECONDS if self.dirty else self._redraw_at

    def draw(self, canvas: Canvas) -> None:
        foot, room = page(canvas, self, self.trial.deck.name, 1220).cut_bottom(52, 10)
        head, room = room.cut_top(30, 4)
        go, foot = foot.cut_right(190, 14)
        pager, advice = foot.cut_right(220, 14)
        birds = self._paging.draw(canvas, pager)
        self._draw_head(canvas, head)
        for (index, bird), place in zip(birds, room.rows(_ROWS, 3), strict=False):
            self._draw_bird(canvas, place, index, bird)
        canvas.text(self._advice, advice, SMALL._replace(size=16), PAPER, LEFT)
        if self.is_thinking():
            button(canvas, go, "Stop", self.stop, icon="pause", primary=True, key="go")
        elif self.trial.is_complete:
            button(canvas, go, "Done", self.back, icon="tick", primary=True, key="go")
        else:
            button(canvas, go, "Go on", self._go_on, icon="play", primary=True, key="go")

    @property
    def _advice(self) -> str:
        if {rate.verdict for rate in self.trial.rates.values()} & {Verdict.STRONG, Verdict.WEAK}:
            return "Press a bird to change it. Fewer points make it weaker, and more stronger."
        return "The computer plays itself. A bar is the margin of error, which more games narrow."

    def _draw_head(self, canvas: Canvas, box: Box) -> None:
        games, axis, figures, _ = box.columns(_COLUMNS, 12)
        played = f"{counted(self.trial.games, 'game')} played"
        canvas.text(played, games, STRONG, YELLOW, LEFT)
        for share, label in (
            (0.03, "0%"),
            (0.5, "Fair: {:.0%} to {:.0%}".format(*FAIR)),
            (0.96, "100%"),
        ):
            canvas.text(label, _span(axis, share, share).middle(200), SMALL, MIST)
        canvas.text("Its owner wins", figures, SMALL, MIST)

    def _draw_bird(self, canvas: Canvas, box: Box, index: int, bird: Bird) -> None:
        who, axis, figures, verdict = box.columns(_COLUMNS, 12)
        press = partial(self._choose, index)
        # The arrows could not get past a control as wide as the page.
        focus_ring(canvas, box, canvas.controls.add(Control(("bird", index), who, press)), 10)
        row(canvas, Control(("row", index), box, press, focusable=False), "")
        picture, name = who.inset(4, 1).cut_left(52, 10)
        rate = self.trial.rates[bird.id]
        draw_thumbnail(canvas, picture, bird)
        canvas.text(bird.name, name, STRONG._replace(size=17), PAPER, LEFT)
        _draw_margin(canvas, axis, rate)
        if rate.games:
            text = "{:.0%}  ({:.0%} to {:.0%})".format(rate.rate, *rate.margin)
            canvas.text(text, figures, SMALL, PAPER)
        called = rate.verdict is not Verdict.OPEN
        colours = (_INKS[rate.verdict], INK) if called else (WELL, MIST)
        words = "Not sure yet" if not (called or self.trial.is_complete) else rate.verdict.value
        pill(canvas, verdict.inset(4, 0).middle(h=26), words, *colours, CHIP)

    def _go_on(self, _: None = None) -> None:
        if not self.trial.is_complete:
            self.think("game", self.trial.play_one(), self._go_on)

    def _choose(self, index: int) -> None:
        self.app.pop()
        self._edit(index)


def _draw_margin(canvas: Canvas, axis: Box, rate: WinRate) -> None:
    canvas.box(axis.middle(h=2), RAISED, 0)
    canvas.box(_span(axis, *FAIR), RAISED, 0)
    canvas.box(_span(axis, *rate.margin).middle(h=10), _INKS[rate.verdict], 5)
    if rate.games:
        centre = _span(axis, rate.rate, rate.rate).centre
        canvas.box(Box.around(centre, 8, 22), INK, 4)
        canvas.box(Box.around(centre, 4, 18), PAPER, 2)


def _span(axis: Box, low: float, high: float) -> Box:
    return Box(axis.x + low * axis.w, axis.y, (high - low) * axis.w, axis.h)
