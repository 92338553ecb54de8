"""Typing a line of text, on the keyboard or on keys drawn for a pointer or a pad."""

from collections.abc import Callable
from functools import partial

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.speech import tr, tr_in
from game.ui import KEYBOARD, LEFT, SMALL, STRONG, Action, Box, Canvas, Input, Kind
from game.ui.colours import INK, MIST, PAPER, ROSE, YELLOW
from game.ui.widgets import button

_LETTERS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'. ")
DIGITS = ("12345", "67890")

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""They print nothing, but Persian and the scripts of India cannot be spelt without them."""
_LONGEST_NAME = 60
"""A longer limit is for a sentence, which gets several lines and is not replaced by typing."""
_SENTENCE_LINES, _LINE = 5, 26


class TextEntry(Screen):
    """`accept` gets the text. If it raises `ValueError`, the message shows and the text stays."""

    overlay = True
    wants_text = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], object],
        limit: int,
        keys: tuple[str, ...] = (),
        then: Action | None = None,
    ) -> None:
        """`then` is done once the text is accepted and this screen has closed."""
        super().__init__(app)
        self.title, self.text = title, text
        self._accept, self._limit = accept, limit
        # Translators: the last row of drawn keys, with up to ten accented letters.
        self._keys = keys or (*_LETTERS, tr_in("accented letters", "áéèíóöüçñå"))
        self._then = then
        self.is_code = False
        """A code is typed in capitals, or is pasted, with a button too, within a whole message."""
        self._is_sentence = limit > _LONGEST_NAME
        self._selected = bool(text) and not self._is_sentence
        self._problem = ""
        self._composing = ""
        """What an input method has so far. It is not yet part of the text."""

    def handle(self, event: Input) -> bool:
        if event.kind in (Kind.COMPOSE, Kind.CANCEL):
            self._composing = event.text
            return event.kind is Kind.COMPOSE
        if event.kind is Kind.TEXT:
            self._composing = ""
            self._type(event.text)
            self.controls.focus = "ok"
        elif (event.kind, event.device, event.button) == (Kind.PRESS, KEYBOARD, "backspace"):
            self._erase()
        elif (event.kind, event.button) == (Kind.PRESS, "ctrl+v"):
            self._paste()
        else:  # The space bar types here, so it must not also press a button.
            return (event.device, event.button) == (KEYBOARD, "space")
        return True

    def draw(self, canvas: Canvas) -> None:
        height = 16 + _SENTENCE_LINES * _LINE if self._is_sentence else 54
        room = sheet(canvas, self.title, 680, 208 + height + 54 * len(self._keys))
        line, room = room.cut_top(height, 2)
        note, room = room.cut_top(30, 2)
        row, room = room.cut_bottom(54, 18)
        (self._draw_sentence if self._is_sentence else self._draw_text)(canvas, line)
        count = tr("{typed} of {limit} characters", typed=len(self.text), limit=self._limit)
        advice = "" if self.is_code else count
        canvas.text(self._problem or advice, note, SMALL, ROSE if self._problem else MIST)
        for keys, place in zip(self._keys, room.rows(len(self._keys), 6), strict=True):
            for key, box in zip(keys, place.spread(len(keys), 80, 6), strict=True):
                label, style = (tr("space"), SMALL) if key == " " else (key.upper(), STRONG)
                button(
                    canvas,
                    box,
                    label,
                    partial(self._tap, key),
                    key=ord(key),
                    rapid=True,
                    style=style,
                )
        has_extra = self._is_sentence or self.is_code
        erase, *extra, cancel, done = row.columns(4 if has_extra else 3, 14)
        if self.is_code:
            button(canvas, extra[0], tr("Paste"), self._paste, key="paste")
        elif self._is_sentence:
            button(canvas, extra[0], tr_in("text", "Clear"), self._clear, key="clear")
        button(canvas, erase, tr("Erase"), self._erase, rapid=True, key="erase")
        button(canvas, cancel, tr("Cancel"), self.back, key="cancel")
        button(canvas, done, tr("OK"), self._finish, primary=True, key="ok")

    def _draw_text(self, canvas: Canvas, line: Box) -> None:
        canvas.box(line, PAPER, 10)
        style, room = STRONG._replace(size=24), line.inset(16, 8)
        selected = self._selected and not self._composing
        text = "" if self._selected and self._composing else self.text
        if selected:
            width = min(room.w, canvas.measure(text, style))
            canvas.box(room.cut_left(width)[0].inset(-4, 0), YELLOW, 4)
        taken = canvas.text(text + self._composing, room, style, INK, LEFT)
        if self._composing:
            width = min(taken.w, canvas.measure(self._composing, style))
            canvas.box(Box(taken.right - width, room.bottom - 2, width, 2), INK, 0)
        canvas.caret = Box(taken.right + 1, room.y + 3, 2, room.h - 6)
        if not selected:
            canvas.box(canvas.caret, INK, 0)

    def _draw_sentence(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, PAPER, 10)
        style, room = STRONG._replace(size=19, grows=False), box.inset(16, 8)
        lines = canvas.wrap(self.text + self._composing, room.w - 12, style)[-_SENTENCE_LINES:]
        end = room.cut_top(_LINE)[0]._replace(w=0)
        for text, place in zip(lines, room.rows(_SENTENCE_LINES), strict=False):
            end = canvas.text(text, place, style, INK, LEFT)
        gap = 7 if self.text.endswith(" ") else 1
        canvas.caret = Box(end.right + gap, end.y + 2, 2, end.h - 4)
        canvas.box(canvas.caret, INK, 0)

    def _tap(self, key: str) -> None:
        capital = (
            self._selected
            or not self.text
            or self.text.endswith(". " if self._is_sentence else " ")
        )
        self._type(key.upper() if capital else key)

    def _type(self, typed: str) -> None:
        text = ("" if self._selected else self.text) + "".join(filter(_is_typable, typed))
        if self.is_code:
            text = text.upper()
        self._problem = ""
        if len(text) > self._limit:
            self._problem = tr("The limit is {limit} characters.", limit=self._limit)
        self.text, self._selected = text[: self._limit], False

    def _paste(self) -> None:
        pasted = self.app.window.paste()
        if self.is_code:
            self._offer(pasted)
        else:
            self._type(" ".join(pasted.split()))

    def _erase(self) -> None:
        self.text = "" if self._selected else self.text[:-1]
        self._selected, self._problem = False, ""

    def _clear(self) -> None:
        self.text = self._problem = ""

    def _finish(self) -> None:
        self._offer(self.text.strip())

    def _offer(self, text: str) -> None:
        try:
            self._accept(text)
        except ValueError as error:
            self._problem = str(error)
        else:
            self.app.pop()
            if self._then:
                self._then()


def _is_typable(char: str) -> bool:
    return char.isprintable() or char in _JOINERS
