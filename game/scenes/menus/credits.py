"""Who and what the game owes thanks to, and their licences."""

from game import __version__
from game.paths import ASSETS
from game.scenes.app import NAME, App, Screen
from game.scenes.common.backdrops import page, page_room
from game.scenes.common.paging import Paging
from game.speech import to_tr, tr
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, Box, Canvas, Input
from game.ui.colours import INK, MIST, PAPER, YELLOW
from game.ui.fonts import LINE_HEIGHT
from game.ui.widgets import button, chooser

_LICENCES = ASSETS / "licences"
_MARGINS = (70, 18)
_THANKS = {
    to_tr("An unofficial adaptation"): to_tr(
        "Bananagrams Duel and Bandada belong to their makers, who have no part in this program. "
        "The cards, cubes, themes, art and sounds here are our own. Our themes, meanings "
        "and translations are model-written, so your table has the last word."
    ),
    to_tr("Words"): to_tr(
        "SCOWL, by Kevin Atkinson. Meanings from WordNet 3.0, Princeton University. Rhymes from "
        "the CMU Pronouncing Dictionary. Words to avoid from cuss, by Titus Wormer. Spanish and "
        "French: Letterpress, RLA-ES, Dicollecte, Lexique and wordfreq."
    ),
    to_tr("Fonts"): to_tr("Fredoka, and Atkinson Hyperlegible Next from the Braille Institute."),
    to_tr("Libraries"): to_tr("Python, pygame-ce, SDL, SQLite, Pillow, platformdirs and others."),
}


class Credits(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notice = _licence("ukacd.txt")

    def draw(self, canvas: Canvas) -> None:
        ours, theirs = page(canvas, self, tr("Credits")).columns((46, 54), 24)
        top, room = ours.cut_top(84, 14)
        icon, words = top.cut_left(84, 18)
        name, version = words.rows((3, 2))
        canvas.art("icon", icon)
        canvas.text(NAME, name, HEADING._replace(size=34), align=LEFT)
        canvas.text(
            tr("Version {version}, under the MIT licence", version=__version__),
            version,
            SMALL,
            MIST,
            LEFT,
        )
        places = room.rows((15, 12, 9, 9), 8)
        for place, (heading, text) in zip(places, _THANKS.items(), strict=True):
            line, rest = place.cut_top(30)
            canvas.text(tr(heading), line, LABEL, YELLOW, LEFT)
            canvas.text(tr(text), rest, BODY._replace(size=17), PAPER, LEFT, top=True)
        more, card = theirs.cut_bottom(52, 14)
        self._draw_notice(canvas, card)
        button(canvas, more, tr("Read the licences"), self._read, icon="book", key="read")

    def _draw_notice(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, PAPER, 16)
        top, text = card.inset(18).cut_top(130, 14)
        picture, heading = top.cut_left(170, 8)
        canvas.art("birds/puffin", picture)
        title = tr("Our word list draws on The UK Advanced Cryptics Dictionary")
        canvas.text(title, heading, HEADING, INK, LEFT)
        # A licence has fixed line breaks. Only those are changed, never a word.
        paragraphs = (" ".join(part.split()) for part in self._notice.split("\n\n"))
        canvas.text("\n\n".join(paragraphs), text, BODY._replace(size=19), INK, LEFT, top=True)

    def _read(self) -> None:
        self.app.push(Licences(self.app))


class Licences(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        files = (file for file in _LICENCES.rglob("*") if file.is_file())
        self._names = sorted(file.relative_to(_LICENCES).as_posix() for file in files)
        self._name = self._names[0]
        self._paging: Paging[str] = Paging(1)
        self._set_for: object = None

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def lay_out(self, canvas: Canvas) -> None:
        room = page_room(canvas.area).cut_top(50, 14)[1].inset(*_MARGINS)
        if self._set_for != (self._name, canvas.scale, canvas.look):
            self._set_for = self._name, canvas.scale, canvas.look
            self._paging.items = canvas.wrap(_licence(self._name), room.w)
        pitch = BODY.size * LINE_HEIGHT * (1.3 if canvas.look.large_text else 1.05)
        self._paging.per_page = int(room.h / pitch)

    def draw(self, canvas: Canvas) -> None:
        top, card = page(canvas, self, tr("Licences")).cut_top(50, 14)
        choice, pager = top.columns((5, 2), 24)
        label = tr(
            "Licence {number} of {total}",
            number=self._names.index(self._name) + 1,
            total=len(self._names),
        )
        options = {name: name for name in self._names}
        chooser(canvas, choice, label, options, self._name, self._show, "licence", 0.65)
        canvas.box(card, PAPER, 16)
        lines = self._paging.draw(canvas, pager)
        canvas.text("\n".join(lines), card.inset(*_MARGINS), BODY, INK, LEFT, top=True)

    def _show(self, name: str) -> None:
        self._name = name
        self._paging.turn_to(0)


def _licence(name: str) -> str:
    text = (_LICENCES / name).read_text(encoding="utf-8", errors="replace")
    return "\n".join(line.rstrip() for line in text.expandtabs(4).splitlines()).strip("\n")
