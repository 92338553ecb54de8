"""What the game understood in the player's folder, and how to add to it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.scenes.app import App
from game.scenes.common.paging import Paging
from game.scenes.menus.dropped_file import practise
from game.scenes.menus.reading import once_read
from game.scenes.menus.settings.file_manager import show_folder
from game.scenes.menus.settings.tab import Tab
from game.speech import all_of, figure, to_tr, tr, tr_n
from game.storage import Content
from game.ui import BODY, HEADING, LEFT, SMALL, STRONG, Box, Canvas, Input
from game.ui.colours import FELT, INK, MIST, PAPER, PENCIL, ROSE, WELL, YELLOW
from game.ui.widgets import button
from game.words import ENGLISH_WORDS, Theme

_ROWS, _ROWS_WITH_CAUSES = 6, 4
_KINDS = (
    ("book", to_tr("A theme"), to_tr("A word a line, as in pets.txt")),
    ("tick", to_tr("House words"), to_tr("A word a line, in allow.txt or refuse.txt")),
    ("cube", to_tr("A cube set"), to_tr("24 lines of six different letters")),
    ("cards", to_tr("A Bandada deck"), to_tr("A friend's .zip or .toml, or make one in Cards")),
)


class _Item(NamedTuple):
    icon: str
    name: str
    detail: str
    faulty: bool = False
    long: bool = False
    theme: Theme | None = None
    """A theme's words can be practised."""


class ContentTab(Tab):
    title = to_tr("Your own content")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging: Paging[_Item] = Paging(_ROWS)

    def lay_out(self) -> None:
        content = self.app.profile.content.current
        self._paging.items = [*_unusable(content), *_remarked(content), *_items(content)]
        # A fault's cause needs more room than a count of words.
        causes = content.unusable or content.remarked
        self._paging.per_page = _ROWS_WITH_CAUSES if causes else _ROWS

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def draw(self, canvas: Canvas, box: Box) -> None:
        buttons, room = box.cut_bottom(52, 14)
        guide, found = room.columns(2, 20)
        folder, again, pager = buttons.columns((1, 1, 2.08), 14)
        button(canvas, folder, tr("Open the folder"), self._open, icon="folder", key="open")
        look = partial(once_read, self.app, self._look_again)
        button(canvas, again, tr("Look again"), look, icon="refresh", key="look")
        _draw_guide(canvas, guide)
        canvas.box(found, FELT, 14)
        heading, rows = found.inset(14, 12).cut_top(40, 6)
        items = self._paging.items
        canvas.text(
            tr("In your folder") if items else tr("Nothing in your folder yet"), heading, HEADING
        )
        if not items:
            canvas.art("birds/parakeet", rows.middle(h=260))
        shown = self._paging.draw(canvas, pager.middle(300))
        places = rows.rows(self._paging.per_page, 6)
        for row, (place, item) in enumerate(zip(places, shown, strict=False)):
            canvas.box(place, WELL, 10)
            if item.theme:
                end, place = place.cut_right(140)
                press = partial(self._practise, item.theme)
                box = end.inset(6).middle(h=44)
                button(canvas, box, tr("Practise"), press, key=("practise", row))
            _draw_item(canvas, place, item)

    def _practise(self, theme: Theme) -> None:
        practise(self.app, sorted(theme.base_words), theme.language)

    def _open(self) -> None:
        folder = self.app.profile.content.folder.open()
        message = tr("No file manager would open. Your folder is {folder}", folder=folder)
        show_folder(folder, lambda: self.app.notices.add(message))

    def _look_again(self) -> None:
        content = self.app.profile.content.rescan()
        things = tr_n("{count} thing to use", "{count} things to use", len(list(_items(content))))
        found = [things]
        doubtful = [file for file in content.remarked.values() if file.doubts]
        if faulty := len(content.unusable) + len(doubtful):
            found.append(tr_n("{count} file to mend", "{count} files to mend", faulty))
        self.app.notices.add(tr("Looked again, and found {what}.", what=all_of(found)))


def _draw_item(canvas: Canvas, box: Box, item: _Item) -> None:
    mark, words = box.inset(14, 5 if item.long else 2).cut_left(26, 14)
    name, detail = words.rows((1, 2)) if item.long else words.middle(h=min(words.h, 60)).rows(2)
    canvas.icon(item.icon, mark, ROSE if item.faulty else YELLOW)
    canvas.text(item.name, name, STRONG, PAPER, LEFT)
    canvas.text(item.detail, detail, SMALL, ROSE if item.faulty else MIST, LEFT)


def _draw_guide(canvas: Canvas, card: Box) -> None:
    canvas.box(card, PAPER, 14)
    heading, room = card.inset(24, 12).cut_top(40, 2)
    advice, room = room.cut_top(84, 6)
    canvas.text(tr("Drop a file on this window"), heading, HEADING, INK, LEFT)
    text = tr("Or put it in your folder. If it cannot be used, the game says which line is wrong.")
    canvas.text(text, advice, BODY, PENCIL, LEFT, top=True)
    for place, (icon, kind, shape) in zip(room.rows(len(_KINDS), 6), _KINDS, strict=True):
        mark, words = place.middle(h=56).cut_left(56, 16)
        canvas.box(mark, YELLOW, 14)
        canvas.icon(icon, mark.inset(13), INK)
        name, detail = words.rows(2)
        canvas.text(tr(kind), name, STRONG, INK, LEFT)
        canvas.text(tr(shape), detail, SMALL, PENCIL, LEFT)


def _unusable(content: Content) -> Iterator[_Item]:
    for name, cause in content.unusable.items():
        yield _Item(
            "warning", name, tr("Not being used: {cause}.", cause=cause), faulty=True, long=True
        )


def _remarked(content: Content) -> Iterator[_Item]:
    for name, file in content.remarked.items():
        first, *more = file.remarks
        detail = tr("In use, but see {remark}.", remark=first)
        if more:
            number = figure(len(more))
            detail = tr(
                "In use, but see {remark} (and {number} more).", remark=first, number=number
            )
        yield _Item("warning", name, detail, faulty=bool(file.doubts), long=True)


def _items(content: Content) -> Iterator[_Item]:
    for theme in content.themes:
        words, name = theme.base_words, theme.name
        if theme.language != ENGLISH_WORDS:
            name += f" ({theme.language.name})"
        detail = tr_n("A theme, with {count} word", "A theme, with {count} words", len(words))
        yield _Item("book", name, detail, theme=theme)
    if allowed := len(content.allowed):
        detail = tr_n("{count} word to allow", "{count} words to allow", allowed)
        yield _Item("tick", tr("House words"), detail)
    if refused := len(content.refused):
        detail = tr_n("{count} word to refuse", "{count} words to refuse", refused)
        yield _Item("cross", tr("House words"), detail)
    for name, cubes in content.cube_sets.items():
        yield _Item("cube", name, tr("A set of {cubes} cubes", cubes=len(cubes)))
    for title, deck in content.decks.items():
        sizes = {"birds": len(deck.birds), "bonuses": len(deck.bonuses)}
        yield _Item(
            "cards", title, tr("A deck of {birds} birds and {bonuses} bonus cards", **sizes)
        )
