"""A list's title and headings, and so whether each line is a theme's, allowed or refused."""

import re

from game.storage.content.reading import SHORT_LIST, Line, Reading, most
from game.storage.content.rulings import Ruling, plain_ruling, ruling_in, sounds_like_refusal
from game.storage.content.typed_lists import Row, split_label, split_note
from game.storage.text import quoted

USE_HEADINGS = 'put words under "Allow:" or "Refuse:"'

_TITLES = ("word", "words", "word list", "theme", "list", "title", "name")
_BRACKETED = re.compile(r"^ *\[([a-z' ]+)\] *$", re.IGNORECASE | re.MULTILINE)
_DASHED = re.compile(
    r"^((?:don't )?(?:allow|refuse)e?d?) +[-=\u2013] +", re.IGNORECASE | re.MULTILINE
)


def with_colons(text: str) -> str:
    """Rewrite the headings `[allow]` and `allow = qi` with colons, unless most words have [ ]."""
    if len(_BRACKETED.findall(text)) * 2 <= len(text.split()):
        text = _BRACKETED.sub(r"\1:", text)
    return _DASHED.sub(r"\1: ", text)


def under_headings(rows: list[Row], name: str, reading: Reading) -> list[Line]:
    return _Headings(rows, name, reading).lines


class _Headings:
    def __init__(self, rows: list[Row], name: str, reading: Reading) -> None:
        self.lines: list[Line] = []
        self._reading, self._name = reading, name
        self._rows = [row for row in rows if row.cells]
        self._ruling = ruling_in(name) or Ruling.THEME
        self._headed = False
        self._unknown: tuple[int, str] | None = None
        """An unclear heading, with its line. It is reported only if a word follows it."""
        index = 0
        for row in rows:
            if not row.cells:
                self._comment(row)
                continue
            if not self._is_taken(row, index):
                self._add(row, row.cells)
            index += 1

    def _comment(self, row: Row) -> None:
        if ruling := plain_ruling(row.comment):
            # "# House words" over a list to refuse is no more than a title.
            if self._ruling is not Ruling.REFUSE or "house" not in row.comment.lower():
                self._begin(ruling)
        elif self._ruling is Ruling.ALLOW and sounds_like_refusal(row.comment):
            self._unknown = row.line, row.comment

    def _is_taken(self, row: Row, index: int) -> bool:
        """Whether the row is a title or a heading, or begins with one."""
        first = row.cells[0]
        follows_on = index > SHORT_LIST and self._rows[index - 1].line == row.line - 1
        # Nearly every row of a long list is a plain word, and needs no closer look.
        if follows_on and first.isalpha() and not first.istitle():
            return False
        label, rest = split_label(row.filled)
        if label and not (rest and rest[0].endswith(":")):
            return self._label(row, label, rest, index)
        if len(row.filled) > 1:
            return False
        text = row.filled[0]
        if index == 0 and self._is_title():
            self._title(row.line, text)
        elif self._is_heading(text, index):
            self._heading(row.line, text)
        else:
            return False
        return True

    def _label(self, row: Row, label: str, rest: list[str], index: int) -> bool:
        if not rest:
            is_title = index == 0 and "house" not in self._name.lower()
            if is_title or label.lower() in _TITLES:
                self._title(row.line, label)
            else:
                self._heading(row.line, label)
        elif self._ruling is Ruling.REFUSE and not self._headed and label in ("accept", "accepts"):
            return False  # This is a word to refuse, followed by its note.
        elif ruling := ruling_in(label):
            self._begin(ruling)
            self._add(row, tuple(rest), labelled=True)
        elif index == 0 and len(rest) == 1 and label.lower() in ("theme", "title", "name"):
            self._title(row.line, rest[0])
        else:
            return False
        return True

    def _title(self, line: int, text: str) -> None:
        if ruling := ruling_in(text):
            if self._ruling is not Ruling.REFUSE or "house" not in text.lower():
                self._begin(ruling)
        elif self._ruling is Ruling.ALLOW and sounds_like_refusal(text):
            self._unknown = line, text
        if not plain_ruling(text):
            self._reading.remark(line, f"{quoted(text)} is taken as the title")

    def _heading(self, line: int, text: str) -> None:
        if ruling := ruling_in(text):
            self._begin(ruling)
        elif self._ruling is Ruling.THEME or (self._ruling is Ruling.REFUSE and not self._headed):
            self._reading.remark(line, f"{quoted(text)} is taken as a heading")
        else:
            self._unknown = line, text

    def _begin(self, ruling: Ruling) -> None:
        self._ruling, self._headed, self._unknown = ruling, True, None

    def _add(self, row: Row, cells: tuple[str, ...], labelled: bool = False) -> None:
        if self._unknown:
            (line, text), self._unknown = self._unknown, None
            self._reading.doubt(line, f"the heading {quoted(text)} is not clear: {USE_HEADINGS}")
            self._ruling = self._ruling.doubted()
        self.lines.append(Line(row.line, cells, self._ruling, row.comment, labelled))

    def _is_heading(self, text: str, index: int) -> bool:
        """Whether a line with no colon is a heading. ACCEPT alone may be just a word."""
        capital, gap = self._clues(index)
        if not plain_ruling(text):
            clues = capital, gap, not text.isalpha()
            return self._ruling is Ruling.ALLOW and index > 0 and sum(clues) >= 2
        if self._ruling is Ruling.THEME and self.lines:
            return False
        if self._ruling is Ruling.ALLOW and (gap or index == 0):
            return True
        return " " in text or capital or (gap and self._headed)

    def _clues(self, index: int) -> tuple[bool, bool]:
        """Whether the row alone has a capital, and whether it alone follows a gap."""
        row, *below = self._rows[index : index + 3]
        if not below:
            return False, False
        capital = row.filled[0][0].isupper() and below[0].filled[0][0].islower()
        capital |= row.filled[0].istitle() and below[0].filled[0].isupper()
        gap = index > 0 and self._rows[index - 1].line < row.line - 1 == below[0].line - 2
        return capital, gap

    def _is_title(self) -> bool:
        """A lone word is a title only on good evidence, as it could as well be the first word."""
        top, *body = self._rows[:SHORT_LIST]
        first = top.filled[0]
        if not body:
            return False
        if split_note(first)[1]:
            return len(body) > 1 and not any(split_note(row.filled[0])[1] for row in body)
        lengths = [_length(row) if len(row.filled) == 1 else 0 for row in body]
        spaced = most([length > 1 for length in lengths]) or min(_length(top), max(lengths)) > 2
        if first.lower() in _TITLES or (" " in first and not spaced):
            return True
        gap = body[0].line > top.line + 1 and (len(body) == 1 or body[1].line == body[0].line + 1)
        clues = (
            first[0].isupper() and all(row.filled[0][0].islower() for row in body),
            gap or all(_length(row) > _length(top) for row in body),
            first.lower() == self._name.lower(),
        )
        return sum(clues) >= 2


def _length(row: Row) -> int:
    return len(" ".join(row.filled).split())
