"""The words that this table allows or refuses, whatever the word list says."""

import textwrap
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
from game.speech import to_tr, tr, tr_n
from game.storage import ContentError
from game.ui import BODY, HEADING, LEFT, SMALL, STRONG, Box, Canvas, Control, Input
from game.ui.colours import FELT, MINT, MIST, ROSE
from game.ui.widgets import button, chooser, row
from game.words import ENGLISH_WORDS, LONGEST, system_dictionaries

_COLUMNS, _ROWS = 4, 6
_KEYS_ACROSS = 9
_NO_DICTIONARY = to_tr(
    "Extra dictionary: this computer has no English Enchant dictionary. The game does not need one."
)


class WordsTab(Tab):
    title = to_tr("House words")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging: Paging[str] = Paging(_COLUMNS * _ROWS)
        self._language = app.word_language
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
        ask = partial(self._ask, tr("A word to allow"), partial(self._rule, True))
        button(canvas, allow, tr("Allow a word"), ask, icon="tick", key=("rule", True))
        ask = partial(self._ask, tr("A word to refuse"), partial(self._rule, False))
        button(canvas, refuse, tr("Refuse a word"), ask, icon="cross", key=("rule", False))
        if len(self._words) > self._paging.per_page:
            ask = partial(self._ask, tr("Go to a word"), self._find)
            button(canvas, find, tr("Find"), ask, icon="eye", key="find")
        self._draw_words(canvas, room, pager)
        if self._language == ENGLISH_WORDS:
            self._draw_dictionary(canvas, dictionary)
        else:
            note = tr(
                "Each language has its own house words. These are for {language}.",
                language=self._language.name,
            )
            canvas.text(note, dictionary, SMALL, MIST)

    def _draw_words(self, canvas: Canvas, box: Box, pager: Box) -> None:
        canvas.box(box, FELT, 14)
        if not self._words:
            picture, words = box.middle(760, 220).cut_left(260, 20)
            canvas.art("birds/owl", picture)
            heading, text = words.middle(h=170).cut_top(44, 4)
            canvas.text(tr("Your table, your words"), heading, HEADING, align=LEFT)
            advice = tr("Allow a word that Duel turns down, or refuse one that it accepts.")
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
        tally = (
            tr_n("{count} allowed", "{count} allowed", allowed),
            tr_n("{count} refused", "{count} refused", len(self._words) - allowed),
        )
        advice = tr("Choose a word to change or remove it.")
        canvas.text(f"{', '.join(tally)}. {advice}", count, SMALL, MIST)

    def _draw_dictionary(self, canvas: Canvas, box: Box) -> None:
        chosen = self.app.settings.dictionary
        options: dict[str | None, str] = {
            None: tr("Off"),
            **{tag: tag for tag in self._dictionaries},
        }
        if chosen not in options:
            options[chosen] = tr("{dictionary} (missing)", dictionary=chosen)
        if len(options) == 1:
            canvas.text(tr(_NO_DICTIONARY), box, SMALL, MIST)
            return
        label = tr("Also accept the words of a dictionary on this computer")
        chooser(canvas, box, label, options, chosen, self._use, "dictionary", 0.3)

    def _use(self, tag: str | None) -> None:
        self.app.change_settings(dictionary=tag)

    def _read(self) -> None:
        self._content = self.app.profile.content.current
        self._allowed, refused = self.app.profile.content.house_lists(self._language)
        self._words = self._paging.items = WordIndex(chain(self._allowed, refused))

    def _ask(self, title: str, accept: Callable[[str], object]) -> None:
        keys = tuple(textwrap.wrap(self._language.letters.alphabet, _KEYS_ACROSS))
        title = self.app.naming(title, self._language)
        self.app.push(TextEntry(self.app, title, "", accept, LONGEST, keys))

    def _edit(self, word: str) -> None:
        allowed = word in self._allowed
        choices = {
            tr("Keep"): None,
            tr("Refuse it") if allowed else tr("Allow it"): partial(self._rule, not allowed, word),
            tr("Remove"): partial(self._rule, None, word),
        }
        ruling = (
            tr("Your table allows this word.") if allowed else tr("Your table refuses this word.")
        )
        text = " ".join((ruling, tr("Remove it, and the game's own list decides.")))
        self.app.push(Dialog(self.app, word.upper(), text, choices))

    def _rule(self, allowed: bool | None, word: str) -> None:
        try:
            self.app.profile.content.rule_word(word, allowed, self._language)
        except ContentError as error:
            raise ValueError(f"{error}.") from error
        self._read()
        self._find(word)

    def _find(self, word: str) -> None:
        self._paging.turn_to(
            bisect_left(self._words, self._language.plain_spelling(word)) // self._paging.per_page
        )
