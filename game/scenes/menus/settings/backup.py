"""Backing up everything, to keep it safe or to carry it to another computer."""

from datetime import date
from functools import partial
from pathlib import Path

from game import paths
from game.scenes.app import NAME, App
from game.scenes.common.working import Working
from game.scenes.menus.settings.file_manager import show_folder
from game.scenes.menus.settings.tab import Tab
from game.speech import to_tr, tr
from game.storage import ContentError
from game.storage.carrying.exporter import export
from game.storage.files.disk import free_path
from game.ui import BODY, HEADING, LEFT, SMALL, Box, Canvas
from game.ui.colours import CREAM, FELT, INK, MINT, MIST, PAPER, PENCIL
from game.ui.widgets import button

_HOLDS = to_tr(
    "One zip file in your Documents folder, with every match, person, setting and house word, "
    "and your own themes, decks and pictures."
)
_BRINGING = to_tr(
    "Drop the zip on this window, on any computer. The game shows what it holds, and then adds "
    "that to what is there. Nothing is written over, and twice is the same as once."
)


class BackupTab(Tab):
    title = to_tr("Back up")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._written: Path | None = None

    def draw(self, canvas: Canvas, box: Box) -> None:
        card, side = box.columns((3, 2), 24)
        canvas.shadow(card)
        canvas.box(card, PAPER, 16)
        action, room = card.inset(16).cut_bottom(56, 10)
        words, picture = room.cut_bottom(124, 8)
        canvas.box(picture, CREAM, 10)
        canvas.art("birds/pelican", picture.inset(14))
        heading, text = words.cut_top(42)
        canvas.text(tr("Take it all with you"), heading, HEADING, INK)
        canvas.text(tr(_HOLDS), text, BODY, PENCIL)
        button(
            canvas, action, tr("Back up"), self._back_up, icon="folder", primary=True, key="back up"
        )
        canvas.box(side, FELT, 16)
        note, room = side.inset(22, 16).cut_bottom(96, 6)
        picture, room = room.cut_top(room.h - 230, 8)
        canvas.art("birds/arctic-tern", picture)
        heading, text = room.cut_top(42, 6)
        canvas.text(tr("Bringing it back"), heading, HEADING, align=LEFT)
        canvas.text(tr(_BRINGING), text, BODY, PAPER, LEFT, top=True)
        if self._written:
            canvas.text(tr("Your backup is {path}", path=self._written), note, SMALL, MINT, LEFT)
        else:
            advice = tr(
                "The game also keeps its last few days by itself, in case a file is damaged."
            )
            canvas.text(advice, note, SMALL, MIST, LEFT)

    def _back_up(self) -> None:
        path = free_path(paths.documents() / f"{NAME} {date.today()}.zip")
        steps = export(self.app.profile, path)
        self.app.push(
            Working(self.app, tr("Backing up"), steps, partial(self._show, path), self._fail)
        )

    def _show(self, path: Path, _: None) -> None:
        self._written = path
        self.app.notices.add(tr("{file} is in {folder}.", file=path.name, folder=path.parent))
        show_folder(path.parent, failed=lambda: None)  # The screen says where it is, in any case.

    def _fail(self, error: ContentError) -> None:
        self.app.notices.add(tr("No backup was made: {cause}.", cause=error))
