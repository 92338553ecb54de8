"""Which column of a table holds a theme: the one with the most different, playable words."""

import re

from game.speech import tr
from game.storage.content.reading import Column, is_prose, most
from game.storage.content.tables import NOTES, Table
from game.storage.content.typed_lists import Row, split_note

ALL_COLUMNS = 0

_CHOICE = re.compile(r'^"?# *column:? *(\d{1,3}|all)\b', re.IGNORECASE | re.MULTILINE)
_SHOWN_CELLS = 5


def with_choice(text: str, number: int) -> str:
    """The list with a last line that names its column, or `ALL_COLUMNS`, for any later reading."""
    return f"{text.rstrip()}\n# column: {number or 'all'}\n"  # English: this is the file's syntax.


def theme_rows(table: Table, text: str) -> list[Row]:
    """The table with only its words left."""
    reading = table.reading
    if len({"action", "score", "corner"} & {*table.names.values()}) > 1:
        cause = tr(
            "this looks like cards for Bandada, but a deck is a .toml file: "
            "copy the standard deck, and write your cards into it"
        )
        reading.doubt(table.top.line, cause)
    if not table.header and len(table.rows) == 1:
        return table.body
    kept = table.named or _columns_of_words(table)
    for choice in _CHOICE.findall(text)[-1:]:
        kept = [at for at in table.columns if choice.lower() in ("all", str(at + 1))] or kept
    reading.columns = tuple(
        Column(at + 1, table.top.cell(at) if table.header else "", cells[:_SHOWN_CELLS], at in kept)
        for at, cells in table.columns.items()
    )
    if not table.header and kept == [*table.columns] and len(kept) > 1:
        if len(kept) == 2 and not table.top.typed:
            reading.remark(table.top.line, tr("both columns are taken as words"))
        return table.body
    in_lower_case = most([cell.islower() for cell in table.columns[kept[0]]])
    titles = {row.line: row for row in table.body if _is_title(row, kept, in_lower_case)}
    if not table.header and _starts_with_foreign_header(table, kept[0]):
        titles[table.top.line] = table.top
    for row in titles.values():
        reading.take_title(row.line, ", ".join(row.filled))
    table.leave_out_all_but(kept)
    return table.keeping(kept, [row for row in table.body if row.line not in titles])


def _columns_of_words(table: Table) -> list[int]:
    reading, places = table.reading, table.texts or [*table.columns]
    different = {at: {split_note(cell)[0].lower() for cell in table.columns[at]} for at in places}
    playable = {at: sum(map(reading.is_playable, different[at])) for at in places}
    if not (table.header or table.has_notes()):
        # Two columns from a spreadsheet are most often a word and its translation, so nearly all
        # must be playable. More are a block of words, and the dictionary knows nothing of names.
        is_typed = most([row.typed for row in table.rows]) or len(table.rows) * 2 <= len(table.body)
        is_pair = max(places) == 1
        enough = 0.85 if is_pair and not is_typed else 1 / 2
        shares = [playable[at] / len(table.columns[at]) for at in places if table.columns[at][1:]]
        everyday = max(sum(map(reading.is_everyday, cells)) for cells in different.values())
        are_names = everyday < max(2, len(table.rows) / 5)
        if min(shares, default=1) >= enough or are_names or (is_typed and not is_pair):
            return places

    is_block = all(playable[at] == len(table.columns[at]) for at in places)
    if is_block and len(places) > 2 and not any(map(NOTES.fullmatch, table.names.values())):
        return places  # Such as a column for each week.

    def evidence(at: int) -> tuple[int, int]:
        """A few playable words among sentences tell nothing. Then any that cubes spell count."""
        name = table.names.get(at, "")
        is_note = at > 0 and NOTES.fullmatch(name) and name not in ("name", "item")
        sentences = sum(is_prose(cell) and cell.count(" ") > 1 for cell in different[at])
        tells = not is_note and playable[at] >= max(min(2, len(table.rows)), 2 * sentences + 1)
        return (playable[at] if tells else 0), sum(map(reading.is_spellable, different[at]))

    return [max(places, key=evidence)]


def _starts_with_foreign_header(table: Table, kept: int) -> bool:
    is_playable, below = table.reading.is_playable, table.columns[kept][1:]
    is_foreign = all(cell.isalpha() and not is_playable(cell) for cell in table.top.filled)
    return is_foreign and sum(map(is_playable, below)) > max(1, len(below) / 2)


def _is_title(row: Row, kept: list[int], in_lower_case: bool) -> bool:
    """A line that lacks the table's columns is a title, unless it is a word without its note."""
    lacks_columns = row.stray or row.filled == [row.cell(0)]
    return lacks_columns and (0 not in kept or (in_lower_case and row.cell(0)[:1].isupper()))
