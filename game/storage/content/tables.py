"""A list that has columns: its header, its rows, and what its columns hold."""

import re
from collections.abc import Sequence

from game.speech import all_of, tr, tr_n
from game.storage.content.reading import SHORT_LIST, Reading, is_prose, most
from game.storage.content.rulings import plain_ruling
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
    """`body` is all that is below the header. `rows` is a sample of it, by which it is judged."""

    def __init__(self, rows: list[Row], reading: Reading) -> None:
        self.reading, self.body, self.above = reading, rows, list[Row]()
        self.header: Row | None = None
        self._measure()
        tops = list(filter(is_row, rows[: _MAX_TITLE_ROWS + 1]))[:2]
        top = max(tops, key=lambda row: (self._is_known(row), not row.stray), default=None)
        if top and self._is_header(top):
            self.take_header(top)

    def take_header(self, header: Row) -> None:
        """What stands above the header is a title, unless it is plainly words."""
        for row in self.body[: self.body.index(header)]:
            if row.labelled or ("".join(row.cells).isalpha() and "".join(row.cells).islower()):
                self.above.append(row)
            else:
                self.take_title(row)
        body = [row for row in self.body if row.line > header.line and row.cells != header.cells]
        if body and body[-1].cells[0].lower() == "total" and any(map(is_number, body[-1].cells)):
            self.reading.remark(body.pop().line, tr("the total is left out"))
        self.header, self.body = header, body
        self._measure()

    def take_title(self, row: Row) -> None:
        title = quoted(", ".join(row.filled))
        self.reading.remark(row.line, tr("{text} is taken as the title", text=title))

    def names_words(self, name: str) -> bool:
        return name in self.reading.vocabulary.names or bool(_WORDS.fullmatch(name))

    def shown(self, at: int) -> str:
        """A column as a message calls it: by its header, or else by its first cell."""
        return quoted(self.top.cell(at) or self.columns[at][0])

    @property
    def top(self) -> Row:
        return self.header or self.rows[0]

    def leave_out_all_but(self, kept: Sequence[int]) -> None:
        if names := [self.shown(at) for at in self.columns if at not in kept][:_MOST_NAMED]:
            said = tr_n(
                "the column {names} is left out",
                "the columns {names} are left out",
                len(names),
                names=all_of(names),
            )
            self.reading.remark(self.top.line, said)

    def keeping(self, kept: Sequence[int]) -> list[Row]:
        """The body, with its other columns made into notes."""
        self.leave_out_all_but(kept)
        return [_keeping(row, kept) for row in self.body]

    def has_notes(self) -> bool:
        """Whether a column is plainly no words: counts, sentences, or the same again and again."""
        columns = [cells for cells in self.columns.values() if len(cells) > 1]
        if columns and are_numbers(columns[0]):
            del columns[0]  # It only counts the rows.
        if any(are_numbers(c) or len(c) >= 2 * len({cell.lower() for cell in c}) for c in columns):
            return True
        if len(columns) == 2:
            return any(map(is_prose, columns[1])) or most([" " in cell for cell in columns[1]])
        return any(most([is_prose(cell) for cell in cells]) for cells in columns[1:])

    def _measure(self) -> None:
        sample = self.body[:SHORT_LIST]
        self.rows = sample if self.header else list(filter(is_row, sample))
        self.names = _names(self.header) if self.header else {}
        self.named = [at for at, name in self.names.items() if self.names_words(name)]
        width = min(SHORT_LIST, max((len(row.cells) for row in self.rows), default=0))
        every = {at: column(self.rows, at) for at in sorted({*range(width), *self.names})}
        self.columns = {at: cells for at, cells in every.items() if cells or at in self.names}

    def _is_known(self, row: Row) -> bool:
        names = _names(row).values()
        return all(self.names_words(n) or NOTES.fullmatch(n) or plain_ruling(n) for n in names)

    def _is_header(self, top: Row) -> bool:
        body, names = [row for row in self.body[:SHORT_LIST] if row.line > top.line], _names(top)
        has_words = any(map(self.names_words, names.values()))
        has_columns = any(len(row.cells) > 1 for row in body)
        if self._is_known(top):
            has_words = has_words and (bool(body) or len(names) == 2)
            return has_columns or has_words or any(map(plain_ruling, names.values()))
        is_widest = all(len(row.cells) <= len(top.cells) for row in body)
        if not (has_columns and is_widest) or any(map(is_number, top.cells)):
            return False
        columns = [column(body, at) for at in names]
        if any(map(are_numbers, columns)) or (len(top.cells) == 2 and names.get(0) == "word"):
            return True
        over_lower_case = bool(columns[0]) and all(cell[0].islower() for cell in columns[0])
        capitals = all(cell[0].isupper() for cell in top.filled)
        return capitals and (over_lower_case or (has_words and top is self.body[0]))


def is_row(row: Row) -> bool:
    """In "cat - small, furry" and "qi: odd, we think", the comma begins no column."""
    cells = row.filled
    if len(cells) < 2 or row.labelled:
        return False
    return not ((row.typed or row.stray) and (split_label(cells)[0] or split_note(cells[0])[1]))


def column(rows: Sequence[Row], *places: int) -> list[str]:
    return [cell for row in rows for at in places if (cell := row.cell(at))]


def are_numbers(cells: Sequence[str]) -> bool:
    return most([is_number(cell) for cell in cells]) and set(cells) != {"0", "1"}


def _keeping(row: Row, kept: Sequence[int]) -> Row:
    if not is_row(row) and (row.labelled or len(row.filled) > 1):
        return row
    notes = (cell for at, cell in enumerate(row.cells) if cell and at not in kept)
    return row._replace(cells=tuple(column([row], *kept)), note="\n".join((*notes, row.note)))


def _names(header: Row) -> dict[int, str]:
    names = (cell.lower().strip(": ?") for cell in header.cells[:SHORT_LIST])
    return {at: name for at, name in enumerate(names) if name}
