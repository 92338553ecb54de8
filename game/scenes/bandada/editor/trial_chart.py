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
from game.speech import to_tr, tr, tr_content, tr_n
from game.ui import LEFT, SMALL, STRONG, Box, Canvas, Control, Input
from game.ui.colours import INK, MINT, MIST, PAPER, RAISED, ROSE, WELL, YELLOW
from game.ui.widgets import button, focus_ring, row

_ROWS = 12
_GAMES_AT_ONCE = 10
"""The chart is drawn after each batch, as numbers that change with every game cannot be read."""
_COLUMNS = (300, 500, 180, 150)
_LOOKS = {
    Verdict.STRONG: to_tr("Looks strong"),
    Verdict.WEAK: to_tr("Looks weak"),
    Verdict.FAIR: to_tr("Fair so far"),
    Verdict.OPEN: to_tr("Too few games"),
}
_OPINIONS = {
    (Verdict.STRONG, True): to_tr(
        "The {name} is too strong: whoever takes it wins {share} of games."
    ),
    (Verdict.STRONG, False): to_tr(
        "The {name} looks a little strong: whoever takes it wins {share} of games."
    ),
    (Verdict.WEAK, True): to_tr("The {name} is too weak: whoever takes it wins {share} of games."),
    (Verdict.WEAK, False): to_tr(
        "The {name} looks a little weak: whoever takes it wins {share} of games."
    ),
    (Verdict.FAIR, True): to_tr("The {name} is fair: whoever takes it wins {share} of games."),
    (Verdict.FAIR, False): to_tr(
        "The {name} looks fair so far: whoever takes it wins {share} of games."
    ),
}
"""What to say of a bird, by its leaning and by whether that is sure."""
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
        foot, room = page(canvas, self, tr_content(self.trial.deck.name), 1220).cut_bottom(52, 10)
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
            button(canvas, go, tr("Stop"), self.stop, icon="pause", primary=True, key="go")
        elif self.trial.is_complete:
            button(canvas, go, tr("Done"), self.back, icon="tick", primary=True, key="go")
        else:
            button(canvas, go, tr("Go on"), self._go_on, icon="play", primary=True, key="go")

    @property
    def _advice(self) -> str:
        if {rate.verdict for rate in self.trial.rates.values()} & {Verdict.STRONG, Verdict.WEAK}:
            return tr("Press a bird to change it. Fewer points make it weaker, and more stronger.")
        return tr(
            "The computer plays itself. A bar is the margin of error, which more games narrow."
        )

    def _draw_answer(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, PAPER)
        picture, words = box.inset(6).cut_left(84, 12)
        draw_thumbnail(canvas, picture, self._card)
        canvas.text(answer_on(self._card, self.trial), words, STRONG._replace(size=21), INK, LEFT)

    def _draw_head(self, canvas: Canvas, box: Box) -> None:
        games, axis, figures, _ = box.columns(_COLUMNS, 12)
        played = tr_n("{count} game played", "{count} games played", self.trial.games)
        canvas.text(played, games, STRONG, YELLOW, LEFT)
        for share, label in (
            (0.03, _percent(0)),
            (0.5, tr("Fair: {low} to {high}", low=_percent(FAIR[0]), high=_percent(FAIR[1]))),
            (0.96, _percent(1)),
        ):
            canvas.text(label, _span(axis, share, share).middle(200), SMALL, MIST)
        canvas.text(tr("Its owner wins"), figures, SMALL, MIST)

    def _draw_bird(self, canvas: Canvas, box: Box, index: int, bird: Bird) -> None:
        who, axis, figures, verdict = box.columns(_COLUMNS, 12)
        press = partial(self._choose, index)
        # The arrows could not get past a control as wide as the page.
        focus_ring(canvas, box, canvas.controls.add(Control(("bird", index), who, press)), 10)
        row(canvas, Control(("row", index), box, press, focusable=False), "")
        picture, name = who.inset(4, 1).cut_left(52, 10)
        rate = self.trial.rates[bird.id]
        draw_thumbnail(canvas, picture, bird)
        canvas.text(tr_content(bird.name), name, STRONG._replace(size=17), PAPER, LEFT)
        _draw_margin(canvas, axis, rate)
        if rate.games:
            share, low, high = map(_percent, (rate.rate, *rate.margin))
            text = tr("{share}  ({low} to {high})", share=share, low=low, high=high)
            canvas.text(text, figures, SMALL, PAPER)
        called = rate.verdict is not Verdict.OPEN
        colours = (_INKS[rate.verdict], INK) if called else (WELL, MIST)
        words = rate.verdict.value if called or self.trial.is_complete else _LOOKS[rate.leaning]
        pill(canvas, verdict.inset(4, 0).middle(h=26), tr(words), *colours, CHIP)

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
        return tr(
            "{name} would score {points} in an average game. "
            "This deck's bonus cards score from {low} to {high}.",
            name=tr_content(card.name),
            points=means[card],
            low=min(means.values()),
            high=max(means.values()),
        )
    rate = test.rates[card.id]
    if rate.leaning is Verdict.OPEN:
        return tr_n(
            "The {name} has been in only {count} game so far.",
            "The {name} has been in only {count} games so far.",
            rate.games,
            name=tr_content(card.name),
        )
    opinion = _OPINIONS[rate.leaning, rate.verdict is not Verdict.OPEN]
    return tr(opinion, name=tr_content(card.name), share=_percent(rate.rate))


def _percent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))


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
