"""The cards of this match, where each bird is, and any one of them seen large."""

from collections.abc import Sequence
from functools import partial

from game.rules.bandada import Bird, Bonus, Place, Table
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import CARD, draw_card, draw_thumbnail
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.common.backdrops import jungle, sheet
from game.speech import tr, tr_content
from game.ui import LABEL, Box, Canvas, Control
from game.ui.colours import INK, MINT, PAPER, WELL, YELLOW
from game.ui.widgets import button, focus_ring

_LARGE = (CARD[0] * 1.8, CARD[1] * 1.8)


class CardsInPlay(Screen):
    """The birds are in the deck's order, which says nothing of the pile's."""

    def __init__(
        self, app: App, table: Table, names: Sequence[str], shown: Bird | Place | None = None
    ) -> None:
        super().__init__(app)
        deck, place = table.setup.deck, table.setup.place
        where = dict.fromkeys(table.unseen, tr("In the pile")) | dict.fromkeys(
            table.row, tr("In the row")
        )
        where |= dict.fromkeys(table.discards, tr("Discarded"))
        for name, flock in zip(names, table.flocks, strict=True):
            where |= dict.fromkeys(flock, name)
        # A trained companion is no longer equal to the deck's card, so birds are matched by id.
        order = [bird.id for bird in deck.birds]
        birds = sorted(where, key=lambda bird: order.index(bird.id))
        self._where: dict[Bird | Bonus | Place, str] = {bird: where[bird] for bird in birds}
        self._where |= dict.fromkeys(deck.bonuses, tr("Bonus card"))
        if place:
            self._where[place] = tr("The place")
        self._title, self._unseen = tr_content(deck.name), table.unseen
        self._shown: Bird | Bonus | Place = shown or (*table.row, *birds)[0]
        self.controls.focus = self._shown

    def lay_out(self, canvas: Canvas) -> None:
        if self.controls.by_keys and isinstance(lit := self.controls.lit, Bird | Bonus | Place):
            self._shown = lit

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)  # The sheet would hide nearly all of the table, so that is not drawn.
        side, shelf = sheet(canvas, self._title, 1250, 680).cut_right(_LARGE[0], 20)
        columns = 6 if len(self._where) <= 18 else 5
        places = shelf.grid(columns, -(-len(self._where) // columns), 10)
        for card, place in zip(self._where, places, strict=False):
            self._draw_tile(canvas, place, card)
        draw_card(canvas, side.cut_top(_LARGE[1])[0], self._shown, _LARGE[0])
        button(canvas, side.cut_bottom(52)[0], tr("Close"), self.back, primary=True, key="close")

    def _draw_tile(self, canvas: Canvas, box: Box, card: Bird | Bonus | Place) -> None:
        attention = canvas.controls.add(Control(card, box, partial(self._show, card), sound=""))
        name, picture = box.cut_bottom(42, 14)
        if card == self._shown:
            canvas.box(picture.inset(-4), YELLOW, 13, line=3)
        focus_ring(canvas, picture, attention, 9)
        draw_thumbnail(canvas, picture, card)
        canvas.text(tr_content(card.name), name, LABEL._replace(size=16), PAPER, top=True)
        where = self._where[card]
        colours = (MINT, INK) if card in self._unseen else (WELL, PAPER)
        tag = picture.cut_bottom(24)[0].inset(8, 0).moved(0, 12)
        pill(canvas, tag, where, *colours, CHIP._replace(size=14))

    def _show(self, card: Bird | Bonus | Place) -> None:
        self._shown = card
