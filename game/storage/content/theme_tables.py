"""Which column of a table holds a theme: the one with the most different, playable words."""

import re
from collections.abc import Sequence

from game.speech import tr
from game.storage.content.reading import Column, Vocabulary, is_prose, most
from game.storage.content.tables import NOTES, Table, are_numbers, column
from game.storage.content.typed_lists import Row, is_number, split_note

ALL_COLUMNS = 0

_CHOICE = re.compile(r'^"?# *column:? *(\d{1,3}|all)\b', re.IGNORECASE | re.MULTILINE)
_SHOWN_CELLS = 5


def with_choice(text: str, number: int) -> str:
    """The list with a last line that names its column, or `ALL_COLUMNS`, for any later reading."""
    return f"{text.rstrip()}\n# column: {number or 'all'}\n"  # English: this is the file's syntax.


def theme_rows(table: Table, text: str) -> list[Row]:
    """The table with only its words left."""
    kept = _columns_of_words(table)
    if not table.header and len(kept) < len(table.columns) and _starts_oddly(table, kept[0]):
        table.take_header(_proper_rows(table)[0])
        kept = _columns_of_words(table)
    if len({"action", "score", "corner"} & {*table.names.values()}) > 1:
        cause = tr(
            "this looks like cards for Bandada, but a deck is a .toml file: "
            "copy the standard deck, and write your cards into it"
        )
        table.reading.doubt(table.top.line, cause)
    for choice in _CHOICE.findall(text)[-1:]:
        kept = [at for at in table.columns if choice.lower() in ("all", str(at + 1))] or kept
    if table.header or len(_proper_rows(table)) > 1:
        table.reading.columns = tuple(
            Column(
                at + 1, table.top.cell(at) if table.header else "", cells[:_SHOWN_CELLS], at in kept
            )
            for at, cells in table.columns.items()
        )
    if not table.header and len(kept) == len(table.columns):
        if len(table.reading.columns) == 2 and not table.top.typed:
            table.reading.remark(table.top.line, tr("both columns are taken as words"))
        return table.body
    in_lower_case = most([cell.islower() for cell in table.columns[kept[0]]])
    titles = {row.line: row for row in table.body if _is_title(row, kept, in_lower_case)}
    for row in titles.values():
        table.take_title(row)
    return [*table.above, *(row for row in table.keeping(kept) if row.line not in titles)]


def _columns_of_words(table: Table) -> list[int]:
    words, rows = table.reading.vocabulary, _proper_rows(table)
    if table.named or not (table.header or len(rows) > 1):
        return table.named or list(table.columns)
    columns = {at: column(rows, at) for at in table.columns}
    if len(columns) > 1 and are_numbers(table.columns[min(columns)]):
        del columns[min(columns)]  # It only counts the rows.
    playable = {at: _playable(cells, words) for at, cells in columns.items()}
    if not (table.header or table.has_notes()):
        shares = [playable[at] / len(cells) for at, cells in columns.items() if len(cells) > 1]
        is_loose = most([row.typed for row in rows]) or len(rows) * 2 <= len(table.body)
        is_pair = len(table.columns) == 2  # Most often that is a word and its translation.
        # The dictionary has nothing to say of names, nor of "ice cream" in a row of a typed list.
        familiar = max(sum(map(words.is_familiar, map(words.fold, c))) for c in columns.values())
        is_unknown = familiar < max(2, len(rows) / 5) or (is_loose and not is_pair)
        if is_unknown or min(shares, default=1) >= (1 if is_pair and not is_loose else 1 / 2):
            return list(columns)

    def evidence(at: int) -> tuple[int, int]:
        name = table.names.get(at, "")
        is_note = at > 0 and NOTES.fullmatch(name) and name not in ("name", "item")
        spellable = sum(words.is_spellable(words.fold(cell)) for cell in set(columns[at]))
        return 0 if is_note else playable[at], spellable

    return [max(columns, key=evidence)]


def _starts_oddly(table: Table, kept: int) -> bool:
    """Whether the first row is so unlike the rest that it is a header, whatever its names."""
    (top, *body), words = _proper_rows(table), table.reading.vocabulary
    name, below = top.cell(kept), column(body, kept)
    if not below or any(is_prose(cell) or is_number(cell) for cell in top.cells):
        return False
    is_named = any(table.names_words(cell.lower()) for cell in top.cells)
    capitals = all(cell[0].isupper() for cell in top.filled) and "".join(below).islower()
    is_no_word = name.isalpha() and not _playable([name], words)
    numbered = [at for at in table.columns if all(re.search(r"\d", r.cell(at)) for r in body)]
    is_odd = is_no_word and _playable(below, words) > max(1, len(below) / 2)
    return is_named or capitals or is_odd or any(top.cell(at).isalpha() for at in numbered)


def _is_title(row: Row, kept: list[int], in_lower_case: bool) -> bool:
    """A line that lacks the table's columns is a title, unless it is a word without its note."""
    lacks_columns = row.stray or row.filled == [row.cell(0)]
    return lacks_columns and (0 not in kept or (in_lower_case and row.filled[0][0].isupper()))


def _proper_rows(table: Table) -> list[Row]:
    return [row for row in table.rows if table.header or not row.stray]


def _playable(cells: Sequence[str], words: Vocabulary) -> int:
    """How many different words of the dictionary these are, once their notes are cut off."""
    different = {words.fold(split_note(cell)[0]) for cell in cells}
    return sum(words.is_spellable(word) and words.is_word(word) for word in different)
