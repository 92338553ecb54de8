"""The words that this table allows or refuses, whatever the word list says."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import chain

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.paging import Paging
from game.scenes.common.text_entry import TextEntry
from game.scenes.menus.settings.tab import Tab
from game.scenes.menus.settings.word_index import WordIndex
from game.storage import ContentError
from game.ui import BODY, HEADING, LEFT, SMALL, STRONG, Box, Canvas, Control, Input
from game.ui.colours import FELT, MINT, MIST, ROSE
from game.ui.widgets import button, chooser, row
from game.words import LONGEST, plain_spelling, system_dictionaries

_COLUMNS, _ROWS = 4, 6
_ALPHABET = ("abcdefghi", "jklmnopqr", "stuvwxyz")
_NO_DICTIONARY = (
    "Extra dictionary: this computer has no English Enchant dictionary. The game does not need one."
)


class WordsTab(Tab):
    title = "House words"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging: Paging[str] = Paging(_COLUMNS * _ROWS)
        self._dictionaries = system_dictionaries()
        self._read()

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def lay_out(self) -> None:
        if self._content is not self.app.profile.content.current:
            self._read()

    def draw(self, canvas: Canvas, box: Box) -> None:
        top, room = box.cut_top(50, 12)
        dictionary, room = room.cut_bottom(50, 12)
        allow, refuse, find, pager = top.columns((5, 5, 3, 6), 14)
        for place, verb, allowed in ((allow, "Allow", True), (refuse, "Refuse", False)):
            ask = partial(self._ask, f"A word to {verb.lower()}", partial(self._rule, allowed))
            button(
                canvas,
                place,
                f"{verb} a word",
                ask,
                icon="tick" if allowed else "cross",
                key=("rule", allowed),
            )
        if len(self._words) > self._paging.per_page:
            button(
                canvas,
                find,
                "Find",
                partial(self._ask, "Go to a word", self._find),
                icon="eye",
                key="find",
            )
        self._draw_words(canvas, room, pager)
        self._draw_dictionary(canvas, dictionary)

    def _draw_words(self, canvas: Canvas, box: Box, pager: Box) -> None:
        canvas.box(box, FELT, 14)
        if not self._words:
            picture, words = box.middle(760, 220).cut_left(260, 20)
            canvas.art("birds/owl", picture)
            heading, text = words.middle(h=170).cut_top(44, 4)
            canvas.text("Your table, your words", heading, HEADING, align=LEFT)
            advice = "Allow a word that Duel turns down, or refuse one that it accepts."
            canvas.text(advice, text, BODY, MIST, LEFT, top=True)
            return
        count, grid = box.inset(12, 10).cut_bottom(28, 6)
        shown = self._paging.draw(canvas, pager)
        for index, (cell, word) in enumerate(
            zip(grid.grid(_COLUMNS, _ROWS, 8), shown, strict=False)
        ):
            control = Control(("word", index), cell, partial(self._edit, word))
            mark, name = row(canvas, control, "").inset(12, 0).cut_left(20, 10)
            icon, colour = ("tick", MINT) if word in self._allowed else ("cross", ROSE)
            canvas.icon(icon, mark, colour)
            canvas.text(word.upper(), name, STRONG, colour, LEFT)
        allowed = len(self._allowed)
        tally = f"{allowed:,} allowed, {len(self._words) - allowed:,} refused."
        canvas.text(f"{tally} Choose a word to change or remove it.", count, SMALL, MIST)

    def _draw_dictionary(self, canvas: Canvas, box: Box) -> None:
        chosen = self.app.settings.dictionary
        options: dict[str | None, str] = {None: "Off", **{tag: tag for tag in self._dictionaries}}
        if chosen not in options:
            options[chosen] = f"{chosen} (missing)"
        if len(options) == 1:
            canvas.text(_NO_DICTIONARY, box, SMALL, MIST)
            return
        label = "Also accept the words of a dictionary on this computer"
        chooser(canvas, box, label, options, chosen, self._use, "dictionary", 0.3)

    def _use(self, tag: str | None) -> None:
        self.app.change_settings(dictionary=tag)

    def _read(self) -> None:
        self._content = self.app.profile.content.current
        self._allowed, refused = self.app.profile.content.house_lists
        self._words = self._paging.items = WordIndex(chain(self._allowed, refused))

    def _ask(self, title: str, accept: Callable[[str], object]) -> None:
        self.app.push(TextEntry(self.app, title, "", accept, LONGEST, _ALPHABET))

    def _edit(self, word: str) -> None:
        allowed = word in self._allowed
        choices = {
            "Keep": None,
            "Refuse it" if allowed else "Allow it": partial(self._rule, not allowed, word),
            "Remove": partial(self._rule, None, word),
        }
        ruling = "allows" if allowed else "refuses"
        text = f"Your table {ruling} this word. Remove it, and the game's own list decides."
        self.app.push(Dialog(self.app, word.upper(), text, choices))

    def _rule(self, allowed: bool | None, word: str) -> None:
        try:
            self.app.profile.content.rule_word(word, allowed)
        except ContentError as error:
            raise ValueError(f"{error}.") from error
        self._read()
        self._find(word)

    def _find(self, word: str) -> None:
        self._paging.turn_to(
            bisect_left(self._words, plain_spelling(word)) // self._paging.per_page
        )
