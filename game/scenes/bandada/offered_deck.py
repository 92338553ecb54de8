"""A deck that has been dropped on the window: its cards, shown before it is kept."""

from functools import partial
from zlib import crc32

from game.rules.bandada import Bird, Bonus
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import CARD, draw_card
from game.scenes.bandada.editor.parts import tile
from game.scenes.bandada.model.decks import fact_of
from game.scenes.common.backdrops import page
from game.scenes.common.paging import Paging
from game.speech import tr, tr_content, tr_n
from game.storage.content.offer import Offer
from game.ui import BODY, LEFT, SMALL, Action, Box, Canvas, Control, Input
from game.ui.colours import MIST, PAPER, WELL, YELLOW
from game.ui.widgets import buttons

_COLUMNS, _ROWS = 6, 3
_CARD_WIDTH = 250


class OfferedDeck(Screen):
    game = "bandada"
    quiet_start = 0.4

    def __init__(self, app: App, offer: Offer, keep: Action) -> None:
        super().__init__(app)
        (filed,), self._offer, self._keep = offer.content.deck_files.values(), offer, keep
        # The player may have another picture of the same name, so these go by what they hold.
        names = {name: f"offer-{crc32(data)}" for name, data in offer.pictures.items()}
        self._pictures = {names[name]: data for name, data in offer.pictures.items()}
        cards = filed.cards.with_pictures_renamed(names | dict.fromkeys(offer.unfit_pictures, ""))
        self._paging = Paging(_COLUMNS * _ROWS, cards.cards)
        self.shown = cards.cards[0]

    def open(self) -> None:
        self.uncover()

    def uncover(self) -> None:
        super().uncover()
        self.app.profile.content.folder.on_offer = self._pictures

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def lay_out(self, canvas: Canvas) -> None:
        if self.controls.by_keys and isinstance(self.controls.focus, Bird | Bonus):
            self.shown = self.controls.focus

    def draw(self, canvas: Canvas) -> None:
        foot, room = page(canvas, self, tr("Keep this deck?"), 1220).cut_bottom(54, 10)
        detail, room = room.cut_right(340, 24)
        warning, shelf = room.cut_bottom(56, 4)
        pager, foot = foot.cut_left(176, 20)
        choices, summary = foot.cut_right(340, 24)
        places = shelf.grid(_COLUMNS, _ROWS, 10)
        for card, place in zip(self._paging.draw(canvas, pager), places, strict=False):
            name, picture = place.cut_bottom(44, 4)
            control = Control(card, place, partial(self._show, card), sound="card")
            tile(canvas, control, card, card == self.shown, picture)
            canvas.text(tr_content(card.name), name, SMALL, PAPER, top=True)
        self._draw_detail(canvas, detail)
        if said := self._warning:
            mark, warning = warning.cut_left(24, 10)
            canvas.icon("warning", mark, YELLOW)
            canvas.text(said, warning, SMALL, YELLOW, LEFT)
        held = tr("It holds {what}.", what=self._offer.content.describe())
        canvas.text(held, summary, SMALL, MIST, LEFT)
        answers = {"keep": (tr("Keep it"), self._keep), "cancel": (tr("Cancel"), self.back)}
        buttons(canvas, choices.columns(2, 12), answers)

    @property
    def _warning(self) -> str:
        unfit = self._offer.unfit_pictures
        for name, cause in unfit.items():
            return tr_n(
                "{count} picture cannot be shown ({file}: {cause}). "
                "Share, in Cards, makes one file that has the pictures too.",
                "{count} pictures cannot be shown (such as {file}: {cause}). "
                "Share, in Cards, makes one file that has the pictures too.",
                len(unfit),
                file=name[:40],
                cause=cause,
            )
        return next((tr("See {remark}.", remark=r) for r in self._offer.content.remarks), "")

    def _draw_detail(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, WELL, 16)
        top, fact = box.inset(14).cut_top(_CARD_WIDTH * CARD[1] / CARD[0], 8)
        draw_card(canvas, top.middle(_CARD_WIDTH), self.shown, _CARD_WIDTH)
        if isinstance(self.shown, Bird):
            text = tr_content(fact_of(self.shown))
            canvas.text(text, fact, BODY._replace(size=16), PAPER, LEFT, top=True)

    def _show(self, card: Bird | Bonus) -> None:
        self.shown = card
