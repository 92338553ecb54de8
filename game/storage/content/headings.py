"""A list's title and headings, and so whether each line is a theme's, allowed or refused."""

import re

from game.speech import tr
from game.storage.content.reading import SHORT_LIST, Reading, is_prose, most
from game.storage.content.rulings import (
    Ruling,
    plain_ruling,
    ruling_in,
    sounds_like_refusal,
    yes_or_no,
)
from game.storage.content.typed_lists import Row, split_label, split_note
from game.storage.text import quoted

_TITLES = ("word", "words", "word list", "theme", "list", "title", "name")
_LESSON = re.compile(r"([^\W\d]+ ){1,2}\d+[a-z]?( ?[-:.\u2013] ?[A-Z].*)?")


class Headings:
    """`rows` are those that are left, each with the ruling that it is under."""

    def __init__(self, rows: list[Row], name: str, reading: Reading) -> None:
        self.rows: list[Row] = []
        self._reading, self._name = reading, name
        self._filled = [row for row in rows if row.cells]
        self._lessons, self._has_labels = _lessons(self._filled), self._are_labels()
        self._ruling, self._headed, self._index = ruling_in(name) or Ruling.THEME, False, 0
        self._unclear: tuple[int, str] | None = None
        """An unclear heading, with its line. It is reported only if a word follows it."""
        for row in rows:
            if row.cells:
                self._read(row)
                self._index += 1
            elif plain_ruling(row.note):
                self._begin(row.line, row.note, is_title=True)
            elif self._ruling is Ruling.ALLOW and sounds_like_refusal(row.note):
                self._unclear = row.line, row.note

    def _read(self, row: Row) -> None:
        (label, rest), is_first = _label(row), self._index == 0
        if self._ruling is Ruling.THEME and row.line in self._lessons:
            self._begin(row.line, row.filled[0], is_title=True)
        elif label and not rest:
            is_title = (is_first and "house" not in self._name.lower()) or label.lower() in _TITLES
            self._begin(row.line, label, is_title)
        elif is_first and len(rest) == 1 and label.lower() in ("theme", "title", "name"):
            self._begin(row.line, rest[0], is_title=True)
        elif label and self._is_label(label):
            self._begin(row.line, label, is_title=self._ruling is Ruling.REFUSE)
            self._add(row._replace(cells=tuple(rest), labelled=True))
        elif label and self._has_labels is None:  # Either side may be the word.
            self._add(row._replace(cells=(label, *rest), labelled=True), doubted=True)
        elif label or len(row.filled) > 1:
            self._add(row)
        elif (is_title := is_first and self._is_title()) or self._is_heading():
            self._begin(row.line, row.filled[0], is_title)
        else:
            self._add(row)

    def _begin(self, line: int, text: str, is_title: bool) -> None:
        is_plain_refusal = self._ruling is Ruling.REFUSE and not self._headed
        if ruling := ruling_in(text):
            # "House words" over a list to refuse is no more than its title.
            if not (is_title and self._ruling is Ruling.REFUSE and "house" in text.lower()):
                self._ruling, self._headed, self._unclear = ruling, True, None
        elif self._ruling is Ruling.ALLOW and sounds_like_refusal(text):
            self._unclear = line, text
        elif is_title or is_plain_refusal or self._ruling is Ruling.THEME:
            self._reading.remark(line, tr("{text} is taken as the title", text=quoted(text)))
        else:
            self._unclear = line, text

    def _add(self, row: Row, doubted: bool = False) -> None:
        if self._unclear:
            (line, text), self._unclear, self._ruling = self._unclear, None, self._ruling.doubted()
            cause = tr(
                'the heading {text} is not clear: put words under "Allow:" or "Refuse:"',
                text=quoted(text),
            )
            self._reading.doubt(line, cause)
        self.rows.append(row._replace(ruling=self._ruling.doubted() if doubted else self._ruling))

    def _is_label(self, label: str) -> bool:
        if self._ruling is Ruling.REFUSE and not self._headed and label in ("accept", "accepts"):
            return False  # This is a word to refuse, followed by its note.
        return bool(ruling_in(label) or self._has_labels)

    def _are_labels(self) -> bool | None:
        """True for lines like "Birds: owl, wren", False for "qi: too obscure", None if unclear."""
        found = {row.line: _label(row) for row in self._filled if ":" in row.filled[0]}
        found = {line: (head, tail) for line, (head, tail) in found.items() if head and tail}
        plain = {line: pair for line, pair in found.items() if not ruling_in(pair[0])}
        plain = {line: pair for line, pair in plain.items() if pair[0].lower() not in _TITLES}
        if not plain:
            return False
        heads, tails = zip(*list(plain.values())[:SHORT_LIST], strict=True)
        are_verdicts = most([plain_ruling(t[0]) or yes_or_no(t[0]) is not None for t in tails])
        if are_verdicts or most([is_prose(" ".join(tail)) for tail in tails]):
            return False
        is_repeated, is_spaced = len(set(heads)) < len(heads), most([" " in h for h in heads])
        if is_repeated or is_spaced or any(plain_ruling(head) for head, _ in found.values()):
            return True
        titled, commas = most([head.istitle() for head in heads]), [len(t) > 1 for t in tails]
        are_lists = most([len(tail) > 1 or len(tail[0].split()) > 2 for tail in tails])
        if (titled and (are_lists or any(commas))) or (most(commas) and not ruling_in(self._name)):
            return True
        if not (titled or are_lists):
            return False
        cause = tr(
            "it is not clear whether {first} or {second} is the word: "
            "put a heading on a line of its own, or a note after a #",
            first=quoted(heads[0]),
            second=quoted(tails[0][0]),
        )
        self._reading.doubt(min(plain), cause)
        return None

    def _is_heading(self) -> bool:
        """Whether a line with no colon is a heading. ACCEPT alone may be just a word."""
        rows, index, allows = self._filled, self._index, self._ruling is Ruling.ALLOW
        if self._ruling is Ruling.THEME and self.rows:
            return False
        row, *below = rows[index : index + 2]
        text, under = row.filled[0], below[0].filled[0] if below else ""
        capital = (text[0].isupper() and under[:1].islower()) or (
            text.istitle() and under.isupper()
        )
        gap = bool(index and below) and rows[index - 1].line < row.line - 1 == below[0].line - 2
        if not plain_ruling(text):
            return allows and index > 0 and sum((capital, gap, not text.isalpha())) >= 2
        return " " in text or capital or (gap and self._headed) or (allows and (gap or not index))

    def _is_title(self) -> bool:
        """A lone word is a title only on good evidence, as it could as well be the first word."""
        top, *body = self._filled[:SHORT_LIST]
        first = top.filled[0]
        if not body or split_note(first)[1]:
            return len(body) > 1 and not any(split_note(row.filled[0])[1] for row in body)
        lengths = [_length(row) if len(row.filled) == 1 else 0 for row in body]
        spaced = most([length > 1 for length in lengths]) or min(_length(top), max(lengths)) > 2
        gap = body[0].line > top.line + 1 and (len(body) == 1 or body[1].line == body[0].line + 1)
        clues = (
            first[0].isupper() and all(row.filled[0][0].islower() for row in body),
            gap or all(_length(row) > _length(top) for row in body),
            first.lower() == self._name.lower(),
        )
        return sum(clues) >= 2 or first.lower() in _TITLES or (" " in first and not spaced)


def _label(row: Row) -> tuple[str, list[str]]:
    """A colon makes no label inside a note, or in a header such as "Allow:,Refuse:"."""
    label, rest = split_label(row.filled)
    is_in_note = split_note(label.rstrip("0123456789 "))[1] and not ruling_in(label)
    return ("", []) if rest and (is_in_note or rest[0].endswith(":")) else (label, rest)


def _lessons(rows: list[Row]) -> set[int]:
    """The lines such as "Lesson 7". Where most are like that, they are words with their counts."""
    found = {row.line: row.filled[0] for row in rows if _LESSON.fullmatch("\t".join(row.filled))}
    if len({text.split()[0] for text in found.values()}) == 1 < len(found) < len(rows):
        return set(found)
    return {line for line in found if found[line][0].isupper() and len(found) * 2 <= len(rows)}


def _length(row: Row) -> int:
    return len(" ".join(row.filled).split())
