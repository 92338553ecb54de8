"""What the game understood in the player's folder, and how to add to it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.scenes.app import App
from game.scenes.common.paging import Paging
from game.scenes.menus.reading import once_read
from game.scenes.menus.settings.file_manager import show_folder
from game.scenes.menus.settings.tab import Tab
from game.storage import Content
from game.storage.text import counted
from game.ui import BODY, HEADING, LEFT, SMALL, STRONG, Box, Canvas, Input
from game.ui.colours import FELT, INK, MIST, PAPER, PENCIL, ROSE, WELL, YELLOW
from game.ui.widgets import button

_ROWS, _ROWS_WITH_CAUSES = 6, 4
_KINDS = (
    ("book", "A theme", "A word a line, as in pets.txt"),
    ("tick", "House words", "A word a line, in allow.txt or refuse.txt"),
    ("cube", "A cube set", "24 lines of six different letters"),
    ("cards", "A Bandada deck", "A .toml file, or make one in Cards"),
)


class _Item(NamedTuple):
    icon: str
    name: str
    detail: str
    faulty: bool = False
    long: bool = False


class ContentTab(Tab):
    title = "Your own content"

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
        button(canvas, folder, "Open the folder", self._open, icon="folder", key="open")
        look = partial(once_read, self.app, self._look_again)
        button(canvas, again, "Look again", look, icon="refresh", key="look")
        _draw_guide(canvas, guide)
        canvas.box(found, FELT, 14)
        heading, rows = found.inset(14, 12).cut_top(40, 6)
        items = self._paging.items
        canvas.text("In your folder" if items else "Nothing in your folder yet", heading, HEADING)
        if not items:
            canvas.art("birds/parakeet", rows.middle(h=260))
        shown = self._paging.draw(canvas, pager.middle(300))
        for place, item in zip(rows.rows(self._paging.per_page, 6), shown, strict=False):
            _draw_item(canvas, place, item)

    def _open(self) -> None:
        folder = self.app.profile.content.folder.open()
        message = f"No file manager would open. Your folder is {folder}"
        show_folder(folder, lambda: self.app.notices.add(message))

    def _look_again(self) -> None:
        content = self.app.profile.content.rescan()
        news = f"Looked again, and found {counted(len(list(_items(content))), 'thing')} to use"
        doubtful = sum(bool(file.doubts) for file in content.remarked.values())
        if faulty := len(content.unusable) + doubtful:
            news += f" and {counted(faulty, 'file')} to mend"
        self.app.notices.add(f"{news}.")


def _draw_item(canvas: Canvas, box: Box, item: _Item) -> None:
    canvas.box(box, WELL, 10)
    mark, words = box.inset(14, 5 if item.long else 2).cut_left(26, 14)
    name, detail = words.rows((1, 2)) if item.long else words.middle(h=min(words.h, 60)).rows(2)
    canvas.icon(item.icon, mark, ROSE if item.faulty else YELLOW)
    canvas.text(item.name, name, STRONG, PAPER, LEFT)
    canvas.text(item.detail, detail, SMALL, ROSE if item.faulty else MIST, LEFT)


def _draw_guide(canvas: Canvas, card: Box) -> None:
    canvas.box(card, PAPER, 14)
    heading, room = card.inset(24, 12).cut_top(40, 2)
    advice, room = room.cut_top(84, 6)
    canvas.text("Drop a file on this window", heading, HEADING, INK, LEFT)
    text = "Or put it in your folder. If it cannot be used, the game says which line is wrong."
    canvas.text(text, advice, BODY, PENCIL, LEFT, top=True)
    for place, (icon, kind, shape) in zip(room.rows(len(_KINDS), 6), _KINDS, strict=True):
        mark, words = place.middle(h=56).cut_left(56, 16)
        canvas.box(mark, YELLOW, 14)
        canvas.icon(icon, mark.inset(13), INK)
        name, detail = words.rows(2)
        canvas.text(kind, name, STRONG, INK, LEFT)
        canvas.text(shape, detail, SMALL, PENCIL, LEFT)


def _unusable(content: Content) -> Iterator[_Item]:
    for name, cause in content.unusable.items():
        yield _Item("warning", name, f"Not being used: {cause}.", faulty=True, long=True)


def _remarked(content: Content) -> Iterator[_Item]:
    for name, file in content.remarked.items():
        more = f" (and {len(file.remarks) - 1:,} more)" if len(file.remarks) > 1 else ""
        detail = f"In use, but see {file.remarks[0]}{more}."
        yield _Item("warning", name, detail, faulty=bool(file.doubts), long=True)


def _items(content: Content) -> Iterator[_Item]:
    for theme in content.themes:
        yield _Item("book", theme.name, f"A theme, with {counted(len(theme.base_words), 'word')}")
    if content.allowed:
        yield _Item("tick", "House words", f"{counted(len(content.allowed), 'word')} to allow")
    if content.refused:
        yield _Item("cross", "House words", f"{counted(len(content.refused), 'word')} to refuse")
    for name, cubes in content.cube_sets.items():
        yield _Item("cube", name, f"A set of {len(cubes)} cubes")
    for title, deck in content.decks.items():
        cards = f"{len(deck.birds)} birds and {len(deck.bonuses)} bonus cards"
        yield _Item("cards", title, f"A deck of {cards}")
