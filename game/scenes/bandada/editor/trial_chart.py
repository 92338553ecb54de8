"""Test this deck: an answer on the card in hand, and each bird's win rate as games are played."""

from collections.abc import Callable
from functools import partial

from game.rules.bandada import Bird, Bonus, Deck
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import draw_thumbnail
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.editor.trial import FAIR, DeckTest, Verdict, WinRate
from game.scenes.common.backdrops import page
from game.scenes.common.paging import Paging
from game.storage.text import counted
from game.ui import LEFT, SMALL, STRONG, Box, Canvas, Control, Input
from game.ui.colours import INK, MINT, MIST, PAPER, RAISED, ROSE, WELL, YELLOW
from game.ui.widgets import button, focus_ring, row

_ROWS = 12
_GAMES_AT_ONCE = 10
"""The chart is drawn after each batch, as numbers that change with every game cannot be read."""
_COLUMNS = (300, 500, 180, 150)
_LOOKS = {
    Verdict.STRONG: "Looks strong",
    Verdict.WEAK: "Looks weak",
    Verdict.FAIR: "Fair so far",
    Verdict.OPEN: "Too few games",
}
_INKS = {Verdict.STRONG: YELLOW, Verdict.WEAK: ROSE, Verdict.FAIR: MINT, Verdict.OPEN: MIST}


class TrialChart(Screen):
    game = "bandada"

    def __init__(self, app: App, deck: Deck, edit: Callable[[int], object], at: int = 0) -> None:
        """`at` is the place in the deck of the card in hand. `edit` gets that of a pressed bird."""
        super().__init__(app)
        self.trial, self._edit = DeckTest(deck), edit
        self._paging = Paging(_ROWS, list(enumerate(deck.birds)))
        self._paging.turn_to(at // _ROWS if at < len(deck.birds) else 0)
        cards: list[Bird | Bonus] = [*deck.birds, *deck.bonuses]
        self._card = cards[at]

    def open(self) -> None:
        self._go_on()

    def stop(self) -> None:
        self.forget("game")

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def draw(self, canvas: Canvas) -> None:
        foot, room = page(canvas, self, self.trial.deck.name, 1220).cut_bottom(52, 10)
        answer, room = room.cut_top(72, 6)
        self._draw_answer(canvas, answer)
        head, room = room.cut_top(28, 2)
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

    def _draw_answer(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, PAPER)
        picture, words = box.inset(6).cut_left(84, 12)
        draw_thumbnail(canvas, picture, self._card)
        canvas.text(answer_on(self._card, self.trial), words, STRONG._replace(size=21), INK, LEFT)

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
        words = rate.verdict.value if called or self.trial.is_complete else _LOOKS[rate.leaning]
        pill(canvas, verdict.inset(4, 0).middle(h=26), words, *colours, CHIP)

    def _go_on(self, _: None = None) -> None:
        if not self.trial.is_complete:
            self.think("game", self.trial.play(_GAMES_AT_ONCE), self._go_on)

    def _choose(self, index: int) -> None:
        self.app.pop()
        self._edit(index)


def answer_on(card: Bird | Bonus, test: DeckTest) -> str:
    """What the games so far say of one card, in a sentence or two."""
    if isinstance(card, Bonus):
        means = {
            each: round(points / max(1, test.games)) for each, points in test.bonus_points.items()
        }
        return (
            f"{card.name} would score {means[card]} in an average game. "
            f"This deck's bonus cards score from {min(means.values())} to {max(means.values())}."
        )
    rate = test.rates[card.id]
    if rate.leaning is Verdict.OPEN:
        return f"The {card.name} has been in only {counted(rate.games, 'game')} so far."
    sure = rate.verdict is not Verdict.OPEN
    opinion = {
        (Verdict.STRONG, True): f"The {card.name} is too strong",
        (Verdict.STRONG, False): f"The {card.name} looks a little strong",
        (Verdict.WEAK, True): f"The {card.name} is too weak",
        (Verdict.WEAK, False): f"The {card.name} looks a little weak",
        (Verdict.FAIR, True): f"The {card.name} is fair",
        (Verdict.FAIR, False): f"The {card.name} looks fair so far",
    }[rate.leaning, sure]
    return f"{opinion}: whoever takes it wins {rate.rate:.0%} of games."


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
