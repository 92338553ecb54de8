"""What the game understood in a dropped file, shown before the file is kept."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.menus.dropped_backup import offer_backup
from game.scenes.menus.reading import read_then
from game.speech import figure, tr
from game.storage import ContentError
from game.storage.carrying.bundle import is_bundle
from game.storage.content.offer import Offer, bytes_to_read, read_offer
from game.storage.content.reading import Column
from game.storage.content.theme_tables import ALL_COLUMNS
from game.storage.text import quoted
from game.ui import BODY, LEFT, SMALL, STRONG, Action, Box, Canvas, Control
from game.ui.colours import INK, MIST, PAPER, PENCIL, RAISED, YELLOW
from game.ui.widgets import button, buttons, slab
from game.words import Language

_WIDTH, _LISTS_HEIGHT, _COLUMNS_HEIGHT, _REMARK_HEIGHT = 940, 180, 196, 44
_SHOWN_LETTERS, _SHOWN_REMARKS, _SHOWN_COLUMNS, _SHOWN_CELLS = 340, 3, 6, 4

_log = logging.getLogger(__name__)


def offer_file(app: App, path: Path) -> None:
    if is_bundle(path) and offer_backup(app, path):
        return

    language = app.word_language  # The file may be read on a thread, which cannot ask for this.

    def look() -> Offer | None:
        with _refusing(app, path.name):
            return read_offer(path, language)
        return None

    def show(offer: Offer | None) -> None:
        if offer and offer.content.decks:
            screens = (game.screens().offered_deck for game in app.games.values())
            app.push(next(filter(None, screens))(app, offer, partial(_keep, app, offer)))
        elif offer:
            app.push(DroppedFile(app, offer))

    read_then(app, bytes_to_read(path), look, show)


def practise(app: App, words: list[str], language: Language) -> None:
    next(filter(None, (game.screens().practise for game in app.games.values())))(
        app, words, language
    )


class DroppedFile(Screen):
    overlay = True
    quiet_start = 0.4

    def __init__(self, app: App, offer: Offer) -> None:
        super().__init__(app)
        self._dropped = offer
        self._first_column = 0
        self._show(offer)

    def draw(self, canvas: Canvas) -> None:
        content = self.offer.content
        has_columns = len(content.columns) > 1
        lists = _LISTS_HEIGHT / 2 if has_columns else _LISTS_HEIGHT
        # The sheet keeps its size when another column is chosen, so that nothing moves.
        extra = (
            _COLUMNS_HEIGHT + 2 * _REMARK_HEIGHT
            if has_columns
            else _REMARK_HEIGHT * len(self._remarks)
        )
        row, room = sheet(canvas, tr("Keep this file?"), _WIDTH, 240 + lists + extra).cut_bottom(
            54, 16
        )
        summary, room = room.cut_top(52, 6)
        said = tr("{file} holds {what}.", file=quoted(self.offer.name), what=content.describe())
        canvas.text(said, summary, STRONG, YELLOW)
        if has_columns:
            columns, room = room.cut_top(_COLUMNS_HEIGHT - 10, 10)
            self._draw_columns(canvas, columns)
        card, room = room.cut_top(lists, 10)
        self._draw_lists(canvas, card)
        for remark in self._remarks:
            place, room = room.cut_top(_REMARK_HEIGHT)
            mark, place = place.cut_left(20, 10)
            canvas.icon("warning", mark, YELLOW)
            canvas.text(remark, place, SMALL, MIST, LEFT)
        keep = partial(_keep, self.app, self.offer)
        choices: dict[str, tuple[str, Action]] = {"keep": (tr("Keep it"), keep)}
        if content.themes:
            choices["practise"] = tr("Practise these words"), partial(keep, to_practise=True)
        choices["cancel"] = tr("Cancel"), self.back
        buttons(canvas, row.spread(len(choices), 270, 14), choices)

    def _show(self, offer: Offer | None) -> None:
        if offer is None:
            return
        self.offer, self.dirty, content = offer, True, offer.content
        lists, has_columns = content.lists(), len(content.columns) > 1
        letters = _SHOWN_LETTERS // (3 if has_columns else len(lists))
        self._lists = {name: _some(lists[name], letters) for name in lists}
        shown = 2 if has_columns else _SHOWN_REMARKS
        self._remarks = [f"{said[0].upper()}{said[1:]}." for said in content.remarks[:shown]]
        if rest := content.remarks[shown:]:
            self._remarks[-1] = tr(
                "{remark} And {number} more like these.",
                remark=self._remarks[-1],
                number=figure(len(rest)),
            )

    def _draw_columns(self, canvas: Canvas, box: Box) -> None:
        columns = self.offer.content.columns
        bar, room = box.cut_top(40, 8)
        every, bar = bar.cut_right(190, 10)
        is_all = all(column.chosen for column in columns)
        press = None if is_all else partial(self._choose, ALL_COLUMNS)
        button(canvas, every, tr("All columns"), press, key="all columns")
        if len(columns) > _SHOWN_COLUMNS:
            more, bar = bar.cut_right(48, 10)
            button(canvas, more, "", self._turn, icon="right", key="more columns")
        canvas.text(tr("Press the column that has your words."), bar, SMALL, MIST, LEFT)
        places = room.columns(min(_SHOWN_COLUMNS, len(columns)), 10)
        for column, place in zip(columns[self._first_column :], places, strict=False):
            self._draw_column(canvas, place, column)

    def _draw_column(self, canvas: Canvas, box: Box, column: Column) -> None:
        control = Control(("column", column.number), box, partial(self._choose, column.number))
        face = slab(canvas, box, YELLOW if column.chosen else RAISED, canvas.controls.add(control))
        ink = INK if column.chosen else PAPER
        head, *places = face.inset(10, 4).rows(_SHOWN_CELLS + 1)
        if column.chosen:
            mark, head = head.cut_right(18, 4)
            canvas.icon("tick", mark, INK)
        name = column.name or tr("Column {number}", number=column.number)
        canvas.text(_start_of(canvas, name, head), head, STRONG._replace(size=16), ink, LEFT)
        for cell, place in zip(column.cells, places, strict=False):
            canvas.text(_start_of(canvas, cell, place), place, SMALL, ink, LEFT)

    def _draw_lists(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, PAPER, 14)
        places = card.inset(20, 14).rows(len(self._lists), 6)
        for place, (name, items) in zip(places, self._lists.items(), strict=True):
            label, place = place.cut_left(96, 8)
            canvas.text(name, label, STRONG, PENCIL, LEFT, top=True)
            canvas.text(items, place, BODY, INK, LEFT, top=True)

    def _turn(self) -> None:
        after = self._first_column + _SHOWN_COLUMNS
        self._first_column = after if after < len(self.offer.content.columns) else 0

    def _choose(self, number: int) -> None:
        def read() -> Offer | None:
            try:
                return self._dropped.with_column(number)
            except ContentError as error:
                self.app.notices.add(tr("That column cannot be used: {cause}.", cause=error))
                return None

        read_then(self.app, len(self._dropped.data), read, self._show)


def _keep(app: App, offer: Offer, to_practise: bool = False) -> None:
    """The preview closes last, so that the screen under it finds the file there."""

    def add() -> None:
        with _refusing(app, offer.name):
            news = app.profile.content.add(offer)
            where = [tr("You will find it under Cards.")] if offer.content.decks else []
            app.notices.add(" ".join((news, *where)))

    def go_on(_: None) -> None:
        app.photos.forget()  # A picture that was missing may have come with it.
        app.pop()
        if to_practise:
            practise(app, offer.content.theme_words, offer.content.language)

    read_then(app, len(offer.data) + sum(map(len, offer.pictures.values())), add, go_on)


def _some(items: list[str], letters: int) -> str:
    """List as many items as fill about this many letters, and count the rest."""
    for count, item in enumerate(items):
        letters -= len(item) + 2
        if letters < 0:
            some, rest = ", ".join(items[:count]), figure(len(items) - count)
            return tr("{words}, and {number} more", words=some, number=rest)
    return ", ".join(items)


def _start_of(canvas: Canvas, cell: str, box: Box) -> str:
    """As much of a cell as fits on one line."""
    start, *rest = canvas.wrap(cell[:80], box.w - 20, STRONG._replace(size=16)) or [""]
    return f"{start}\N{HORIZONTAL ELLIPSIS}" if rest else start


@contextmanager
def _refusing(app: App, name: str) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        _log.info("Refused %s: %s", name, error)
        app.notices.add(tr("{file} was not added: {cause}", file=name, cause=error))
