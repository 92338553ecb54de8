"""Look up a word: whether it counts and why, its meaning, its themes and some rhymes."""

import math
from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.house_words import ask_to_rule_for_good
from game.scenes.common.letter_keys import typed_letters
from game.scenes.common.spelling import likely_words
from game.speech import tr
from game.ui import (
    BODY,
    HEADING,
    KEYBOARD,
    LABEL,
    LEFT,
    SMALL,
    STRONG,
    Box,
    Canvas,
    Control,
    Input,
    Kind,
)
from game.ui.colours import FELT, INK, MINT, MIST, PAPER, PENCIL, ROSE, YELLOW
from game.ui.widgets import button, focus_ring
from game.words import Referee, explanation
from game.words.rhymes import endings, familiar_rhymes

_LIMIT = 16  # More than a grid can hold, so that a long word is told why it fails.
_RHYMES = 12
_KEYS_ACROSS = 6


class _Links(NamedTuple):
    themes: str
    rhymes: str


class LookUp(Screen):
    """The screen gives its verdict while the word is being typed."""

    wants_text = True

    def __init__(self, app: App, word: str = "") -> None:
        super().__init__(app)
        self._language = app.word_language
        self._key_letter = ""
        """The Latin letter that belongs to the place of the last key, whatever that key types."""
        self._show(word)

    def handle(self, event: Input) -> bool:
        if event.kind is Kind.COMPOSE:
            self._key_letter = ""
        elif (event.kind, event.device) == (Kind.PRESS, KEYBOARD):
            self._key_letter = event.text
        if event.kind is Kind.TEXT:
            # A Russian or Greek key types no Latin letter, so its place counts, as at the table.
            self._type(
                typed_letters(event.text, self._language)
                or typed_letters(self._key_letter, self._language)
            )
            self.controls.focus = "word"
        elif (event.kind, event.device, event.button) == (Kind.PRESS, KEYBOARD, "backspace"):
            self._erase()
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        title = self.app.naming(tr("Look up a word"), self._language)
        asking, answer = page(canvas, self, title).cut_left(400, 24)
        line, keys = asking.cut_top(64, 18)
        self._draw_word(canvas, line)
        self._draw_keys(canvas, keys)
        row, answer = answer.cut_bottom(54, 14)
        canvas.box(answer, FELT, 14)
        if self._word:
            self._draw_answer(canvas, answer.inset(22, 16))
        else:
            picture, advice = answer.middle(520, 330).cut_top(210, 12)
            canvas.art("birds/owl", picture)
            canvas.text(
                tr("Type a word to see if it counts, and what it means."), advice, BODY, MIST
            )
        self._draw_rulings(canvas, row)

    def _draw_word(self, canvas: Canvas, line: Box) -> None:
        control = Control("word", line, self._select, default=True)
        focus_ring(canvas, line, canvas.controls.add(control), 10)
        canvas.box(line, PAPER, 10)
        mark, room = line.inset(14, 10).cut_left(26, 12)
        canvas.icon("search", mark, PENCIL)
        text, style = self._word.upper(), STRONG._replace(size=28)
        if self._selected:
            width = min(room.w, canvas.measure(text, style))
            canvas.box(room.cut_left(width)[0].inset(-4, 0), YELLOW, 4)
        taken = canvas.text(text, room, style, INK, LEFT)
        canvas.caret = Box(taken.right + 1, room.y + 3, 2, room.h - 6)
        if not self._selected:
            canvas.box(canvas.caret, INK, 0)

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        row, box = box.cut_bottom(54, 14)
        alphabet = self._language.letters.alphabet
        places = box.grid(_KEYS_ACROSS, math.ceil(len(alphabet) / _KEYS_ACROSS), 8)
        for letter, place in zip(alphabet, places, strict=False):
            press = partial(self._type, letter)
            button(canvas, place, letter.upper(), press, key=ord(letter), rapid=True, style=STRONG)
        erase, clear = row.columns(2, 12)
        button(canvas, erase, tr("Erase"), self._erase, key="erase", rapid=True)
        button(canvas, clear, tr("New word"), partial(self._show, ""), key="clear")

    def _draw_answer(self, canvas: Canvas, box: Box) -> None:
        word, referee = self._word, self.app.referee
        counts = not referee.refusal(word)
        head, box = box.cut_top(48)
        mark, head = head.cut_left(34, 12)
        colour = MINT if counts else ROSE
        canvas.icon("tick" if counts else "cross", mark, colour)
        verdict = (
            tr("{word} counts", word=word.upper())
            if counts
            else tr("{word} does not count", word=word.upper())
        )
        canvas.text(verdict, head, HEADING._replace(size=30), colour, LEFT)
        why, box = box.cut_top(32, 10)
        canvas.text(referee.ruling(word), why, BODY, MIST, LEFT)
        if self._meant:
            self._draw_meant(canvas, box.cut_top(50)[0])
        if not counts:
            return
        if referee.is_rare(word):
            box = box.cut_top(50, 8)[1]
        parts = {tr("Meaning"): explanation(word, self._language)}
        if self._links:
            parts |= {tr("Themes"): self._links.themes, tr("Rhymes"): self._links.rhymes}
        for (title, text), place in zip(parts.items(), box.rows((5, 4, 4), 8), strict=False):
            heading, room = place.cut_top(30, 2)
            canvas.text(title, heading, LABEL, YELLOW, LEFT)
            canvas.text(text, room, BODY._replace(size=22), PAPER, LEFT, top=True)

    def _draw_meant(self, canvas: Canvas, row: Box) -> None:
        question, *places = row.columns((150, 160, 160, 160), 8)
        canvas.text(tr("Did you mean"), question, LABEL, YELLOW, LEFT)
        for word, place in zip(self._meant, places, strict=False):
            button(canvas, place, word.upper(), partial(self._show, word), key=("meant", word))

    def _draw_rulings(self, canvas: Canvas, row: Box) -> None:
        word, profile = self._word, self.app.profile
        if not self._language.is_spellable(word):
            return
        place, note = row.cut_right(250, 14)
        if profile.content.ruling_on(word, self._language) is not None:
            label, icon, ruling = tr("Forget our rule"), "undo", None
        elif self.app.referee.refusal(word):
            label, icon, ruling = tr("Allow it"), "tick", True
        else:
            label, icon, ruling = tr("Refuse it"), "cross", False
        canvas.text(tr("Your ruling is kept with your house words."), note, SMALL, MIST, LEFT)
        button(canvas, place, label, partial(self._rule, ruling), icon=icon, key="ruling")

    def _show(self, word: str) -> None:
        self._word, self._selected = word, False
        self._links: _Links | None = None
        self._meant: list[str] = []
        referee = self.app.referee
        self.think("meant", _meant(word, referee), self._take_meant)
        self.think("links", _links(word, referee), self._take_links)

    def _take_links(self, links: _Links) -> None:
        self._links = links

    def _take_meant(self, words: list[str]) -> None:
        self._meant = words

    def _type(self, letters: str) -> None:
        if letters:
            self._show((("" if self._selected else self._word) + letters)[:_LIMIT])

    def _erase(self) -> None:
        self._show("" if self._selected else self._word[:-1])

    def _select(self) -> None:
        """Enter ends a word, so the next letter starts another."""
        self._selected = bool(self._word)

    def _rule(self, allowed: bool | None) -> None:
        if allowed is None:
            self.app.profile.content.rule_word(self._word, None, self._language)
            self._show_ruling()
        else:
            ask_to_rule_for_good(self.app, self._word, self._language, allowed, self._show_ruling)

    def _show_ruling(self) -> None:
        self._show(self._word)
        self._select()


def _meant(word: str, referee: Referee) -> Generator[None, None, list[str]]:
    if not referee.language.is_spellable(word) or referee.is_familiar(word):
        return []
    return (yield from likely_words(word, referee))


def _links(word: str, referee: Referee) -> Generator[None, None, _Links]:
    yield  # The themes may have yet to be read, and the screen's first frame has enough to do.
    themes = []
    for theme in referee.themes.values():
        yield  # A theme lists its words when it is first asked.
        if referee.fits(theme.id, word):
            themes.append(theme.name)
    found = yield from familiar_rhymes(word, referee.language)
    rhymes = [other.upper() for other in found if not referee.refusal(other)][:_RHYMES]
    lacking = (
        tr("No familiar word rhymes with it.")
        if endings(word, referee.language)
        else tr("We do not know its sound.")
    )
    return _Links(", ".join(themes) or tr("It fits no theme card."), ", ".join(rhymes) or lacking)
