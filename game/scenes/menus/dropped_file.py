"""What the game understood in a dropped file, shown before the file is kept."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.menus.dropped_backup import offer_backup
from game.scenes.menus.reading import read_then
from game.storage import Content, ContentError
from game.storage.carrying.bundle import is_bundle
from game.storage.content.folder import preview
from game.storage.text import quoted
from game.ui import BODY, LEFT, SMALL, STRONG, Box, Canvas
from game.ui.colours import INK, MIST, PAPER, PENCIL, YELLOW
from game.ui.widgets import buttons

_WIDTH, _LISTS_HEIGHT, _REMARK_HEIGHT = 860, 180, 44
_SHOWN_LETTERS, _SHOWN_REMARKS = 340, 3

_log = logging.getLogger(__name__)


def offer_file(app: App, path: Path) -> None:
    if is_bundle(path) and offer_backup(app, path):
        return

    def look() -> DroppedFile | None:
        with _refusing(app, path):
            return DroppedFile(app, path, preview(path))
        return None

    read_then(app, _size_of(path), look, lambda offer: app.push(offer) if offer else None)


class DroppedFile(Screen):
    overlay = True
    quiet_start = 0.4

    def __init__(self, app: App, path: Path, content: Content) -> None:
        super().__init__(app)
        self._path, self._summary = path, f"{quoted(path.name)} holds {content.describe()}."
        lists = content.lists()
        self._lists = {name: _some(lists[name], _SHOWN_LETTERS // len(lists)) for name in lists}
        self._remarks = [
            f"{said[0].upper()}{said[1:]}." for said in content.remarks[:_SHOWN_REMARKS]
        ]
        if rest := content.remarks[_SHOWN_REMARKS:]:
            self._remarks[-1] += f" And {len(rest):,} more like these."

    def draw(self, canvas: Canvas) -> None:
        height = 240 + _LISTS_HEIGHT + _REMARK_HEIGHT * len(self._remarks)
        row, room = sheet(canvas, "Keep this file?", _WIDTH, height).cut_bottom(54, 16)
        summary, room = room.cut_top(52, 6)
        card, room = room.cut_top(_LISTS_HEIGHT, 10)
        canvas.text(self._summary, summary, STRONG, YELLOW)
        self._draw_lists(canvas, card)
        for remark in self._remarks:
            place, room = room.cut_top(_REMARK_HEIGHT)
            mark, place = place.cut_left(20, 10)
            canvas.icon("warning", mark, YELLOW)
            canvas.text(remark, place, SMALL, MIST, LEFT)
        choices = {"keep": ("Keep it", self._keep), "cancel": ("Cancel", self.back)}
        buttons(canvas, row.spread(2, 240, 14), choices)

    def _draw_lists(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, PAPER, 14)
        places = card.inset(20, 14).rows(len(self._lists), 6)
        for place, (name, items) in zip(places, self._lists.items(), strict=True):
            label, place = place.cut_left(86, 8)
            canvas.text(name, label, STRONG, PENCIL, LEFT, top=True)
            canvas.text(items, place, BODY, INK, LEFT, top=True)

    def _keep(self) -> None:
        def add() -> None:
            with _refusing(self.app, self._path):  # The file may have changed meanwhile.
                self.app.notices.add(self.app.profile.content.add(self._path))

        self.app.pop()
        read_then(self.app, _size_of(self._path), add, lambda _: None)


def _some(items: list[str], letters: int) -> str:
    """List as many items as fill about this many letters, and count the rest."""
    for count, item in enumerate(items):
        letters -= len(item) + 2
        if letters < 0:
            return f"{', '.join(items[:count])}, and {len(items) - count:,} more"
    return ", ".join(items)


def _size_of(path: Path) -> int:
    with suppress(OSError, ValueError):
        return path.stat().st_size
    return 0


@contextmanager
def _refusing(app: App, path: Path) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        _log.info("Refused %s: %s", path, error)
        app.notices.add(f"{path.name} was not added: {error}")
