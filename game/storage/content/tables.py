"""A list that has columns, and its header."""

import re
from collections.abc import Collection, Sequence

from game.speech import all_of, tr, tr_n
from game.storage.content.reading import SHORT_LIST, Reading, is_prose, most
from game.storage.content.rulings import Ruling, is_verdict, plain_ruling
from game.storage.content.typed_lists import Row, is_number, split_label, split_note
from game.storage.text import quoted

_MAX_TITLE_ROWS, _MOST_NAMED = 4, 8
_WORDS = re.compile(
    r"(the |house |theme |our |my )?(words?|palabras?|mots?|terms?|entry|entries)( ?\d+)?"
)
NOTES = re.compile(
    r"(name|item|note|remark|reason|comment|meaning|definition|description|example|clue|hint"
    r"|translation|count|score|point|length|letter|number|rank|level|type|kind|group|theme|topic"
    r"|source|date|ruling|verdict|action|corner|plural)s?|why|who|status|category|frequency|id|no|#"
    r"|added( by)?|part of speech|english|french|spanish|german|italian|dutch|portuguese|latin"
)


class Table:
    """`body` is all that is below the header, and `rows` a sample of it that has columns."""

    def __init__(self, rows: list[Row], reading: Reading) -> None:
        self.reading, self.body, self.above = reading, rows, list[Row]()
        tops = [row for row in rows[: _MAX_TITLE_ROWS + 1] if _has_columns(row)][:2]
        top = max(tops, key=self._is_known, default=None)
        self.header = top if top and self._is_header(top) else None
        if self.header:
            self._cut_off(self.header)
        self.rows = [
            row
            for row in self.body[:SHORT_LIST]
            if _has_columns(row) or (self.header and len(row.filled) == 1 and not row.labelled)
        ]
        self.names = _names(self.header) if self.header else {}
        self.named = [at for at, name in self.names.items() if self._names_words(name)]
        width = min(SHORT_LIST, max((len(row.cells) for row in self.rows), default=0))
        every = {at: column(self.rows, at) for at in sorted({*range(width), *self.names})}
        self.columns = {at: cells for at, cells in every.items() if cells or at in self.names}
        is_numbered = _counts_rows([row.cell(0) for row in self.rows]) and len(self.columns) > 1
        if is_numbered and not plain_ruling(self.names.get(0, "")):
            del self.columns[0]
        self.texts = [at for at, cells in self.columns.items() if not _are_numbers(cells)]
        """The columns that are not numbers."""

    @property
    def top(self) -> Row:
        return self.header or self.rows[0]

    def has(self, row: Row) -> bool:
        """Whether the row's cells stand in the table's columns."""
        return _has_columns(row) or (len(row.filled) == 1 and not row.stray)

    def shown(self, at: int) -> str:
        """A column as a message calls it: by its header, or else by its first cell."""
        return self.top.cell(at) or self.columns[at][0]

    def has_notes(self) -> bool:
        """Whether a column is plainly no words: counts, marks, sentences or repeats."""
        if any(len(c) >= 2 * len({*map(str.lower, c)}) > 0 for c in self.columns.values()):
            return True
        later = [cells for at, cells in self.columns.items() if at > min(self.texts, default=0)]
        later = [cells for cells in later if len(cells) > 1] or later
        if len(later) == 1 < len(self.body):
            (cells,) = later
            return any(map(is_prose, cells)) or most([" " in c or _is_mark(c) for c in cells])
        return any(most([is_prose(c) or _is_mark(c) for c in each]) for each in later if each[1:])

    def leave_out_all_but(self, kept: Collection[int]) -> None:
        if names := [quoted(self.shown(at)) for at in self.columns if at not in kept][:_MOST_NAMED]:
            said = tr_n(
                "the column {names} is left out",
                "the columns {names} are left out",
                len(names),
                names=all_of(names),
            )
            self.reading.remark(self.top.line, said)

    def keeping(self, kept: Sequence[int], rows: list[Row]) -> list[Row]:
        return [r._replace(cells=tuple(map(r.cell, kept))) if self.has(r) else r for r in rows]

    def _cut_off(self, header: Row) -> None:
        """What stands above the header is a title, unless it is plainly words."""
        for row in self.body[: self.body.index(header)]:
            if (text := "".join(row.cells)).isalpha() and text.islower():
                self.above.append(row)
            else:
                self.reading.take_title(row.line, ", ".join(row.filled))
        body = [row for row in self.body if row.line > header.line and row.cells != header.cells]
        if body and body[-1].cell(0).lower() == "total" and any(map(is_number, body[-1].cells)):
            self.reading.remark(body.pop().line, tr("the total is left out"))
        self.body = body

    def _names_words(self, name: str) -> bool:
        return name in self.reading.language.known_as or bool(_WORDS.fullmatch(name))

    def _is_known(self, row: Row) -> bool:
        names = _names(row).values()
        return all(self._names_words(n) or NOTES.fullmatch(n) or plain_ruling(n) for n in names)

    def _is_header(self, top: Row) -> bool:
        """A header has names that we know, or is unlike the cells below it."""
        body, names = [row for row in self.body[:SHORT_LIST] if row.line > top.line], _names(top)
        has_words = any(map(self._names_words, names.values()))
        has_columns = any(len(row.cells) > 1 for row in body)
        if self._is_known(top):
            has_words = has_words and (bool(body) or len(names) == 2)
            return has_columns or has_words or any(map(plain_ruling, names.values()))
        is_widest = all(row.typed or len(row.cells) <= len(top.cells) for row in body)
        if not (has_columns and is_widest) or any(map(is_number, top.cells)):
            return False
        below = {at: cells for at in names if (cells := column(body, at))}
        numbered = [at for at in below if most([cell[-1].isdigit() for cell in below[at]])]
        if any(_are_numbers(below[at]) or top.cell(at).isalpha() for at in numbered):
            return True
        if top is self.body[0] and top.ruling is Ruling.ALLOW and all(map(is_verdict, top.filled)):
            return True
        capitals = all(cell[0].isupper() and not is_prose(cell) for cell in top.filled)
        over_lower_case = any(all(cell[0].islower() for cell in cells) for cells in below.values())
        return (has_words and (capitals or len(top.cells) == 2)) or (capitals and over_lower_case)


def column(rows: Sequence[Row], at: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(at))]


def _has_columns(row: Row) -> bool:
    """In "cat - small, furry" and "qi: odd, we think", the comma begins no column."""
    cells = row.filled
    is_in_note = row.typed and cells and (split_label(cells)[0] or split_note(cells[0])[1])
    return any(row.cells[1:]) and not row.stray and not is_in_note


def _is_mark(cell: str) -> bool:
    return len(cell) == 1 or is_number(cell)


def _are_numbers(cells: Sequence[str]) -> bool:
    return most([is_number(cell) for cell in cells])


def _counts_rows(cells: Sequence[str]) -> bool:
    """Whether a column only numbers the rows. One of 1 and 0 may be yes and no."""
    return _are_numbers(cells) and len({*cells}) == len(cells) and "0" not in cells[1:]


def _names(header: Row) -> dict[int, str]:
    names = (cell.lower().strip(": ?") for cell in header.cells[:SHORT_LIST])
    return {at: name for at, name in enumerate(names) if name}
