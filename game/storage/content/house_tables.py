"""Tables of house words. Those are often in no dictionary, so the table must say what it means."""

from game.speech import tr
from game.storage.content.reading import most
from game.storage.content.rulings import Ruling, is_verdict, plain_ruling
from game.storage.content.tables import NOTES, Table
from game.storage.content.typed_lists import Row, is_number
from game.storage.content.verdicts import Notes, judged
from game.storage.text import quoted


def house_rows(table: Table) -> list[Row] | None:
    """Each word with its ruling, or None if nothing in or above the table rules on words."""
    names = {at: name for at, name in table.names.items() if at not in table.named}
    asked = {at: said for at, name in names.items() if (said := plain_ruling(name))}
    verdicts = [at for at in table.columns if _holds_verdicts(table, at, at in asked)]
    if asked and not (table.named or verdicts):
        return _side_by_side(table, asked)
    texts = [at for at in table.texts if most([len(cell) > 1 for cell in table.columns[at]])]
    words = table.named or [at for at in texts if at not in verdicts][:1] or [0]
    ruling = {*asked, *verdicts} - {*words}
    if not ruling and all(row.ruling is Ruling.THEME for row in (table.top, *table.rows)):
        return None
    has_notes = table.header or verdicts or texts != table.texts or table.has_notes()
    if not (has_notes or _may_have_notes(table)):
        return table.body
    if ruling and not table.header:
        cell = quoted(table.shown(min(ruling)))
        remark = tr("{cell} and those below it are taken as rulings", cell=cell)
        table.reading.remark(table.top.line, remark)
    table.leave_out_all_but({*words, *ruling})
    notes = [_notes(table, at, bool(asked)) for at in table.columns.keys() - words]
    return table.keeping(words, judged(table.body, notes, table.reading))


def _notes(table: Table, at: int, is_settled: bool) -> Notes:
    """A column with a name that we do not know may sort the words, or hold some to refuse.

    The matter `is_settled` if another column is headed by a ruling.
    """
    cells = [row.cell(at) if table.has(row) else "" for row in table.body]
    name, kinds = table.names.get(at, ""), {row.cell(at) for row in table.rows}
    may_be_words = not table.named and not any(" " in cell for cell in kinds)
    may_rule = (len(kinds) == 2 or may_be_words) and not any(map(is_number, kinds))
    is_clear = is_settled or _is_for_notes(name) or any(map(plain_ruling, kinds))
    are_unclear = bool(name) and may_rule and not is_clear and table.top.ruling is Ruling.ALLOW
    if are_unclear:
        _doubt_column(table, at)
    return Notes(cells, name, are_unclear)


def _is_for_notes(name: str) -> bool:
    return bool(NOTES.fullmatch(name)) and name not in ("status", "ruling", "verdict", "no")


def _doubt_column(table: Table, at: int) -> None:
    cause = tr(
        'the column {name} may rule on the words: call it "Allow", "Refuse" or "Note"',
        name=quoted(table.shown(at)),
    )
    table.reading.doubt(table.top.line, cause)


def _holds_verdicts(table: Table, at: int, is_asked: bool) -> bool:
    """With no header, a yes or a no in a block of words is just a word."""
    cells = table.columns[at]
    rules = is_verdict if is_asked or table.top.ruling is Ruling.ALLOW else plain_ruling
    if len(table.rows) == 1:
        is_narrow = at == 1 == max(table.columns)
    else:
        is_narrow = len(table.texts) <= (3 if at else 2)
    is_full = len(cells) * 2 > len(table.rows) or at < max(table.columns)
    return most([*map(rules, cells)]) and bool(table.header or (is_narrow and is_full))


def _side_by_side(table: Table, asked: dict[int, Ruling]) -> list[Row]:
    """Read a table with a column for each ruling, headed like "Allow,Refuse"."""
    for at in table.columns.keys() - asked:
        if not _is_for_notes(table.names.get(at, "")):
            _doubt_column(table, at)
    table.leave_out_all_but(asked)
    rows = []
    for row in table.body:
        if row.labelled or row.ruling is not table.top.ruling:  # It is under a later heading.
            rows.append(row)
        else:
            rows += [Row(row.line, (row.cell(at),), ruling=said) for at, said in asked.items()]
    return rows


def _may_have_notes(table: Table) -> bool:
    """Everyday words beside odd ones, as in "qi,obscure", may be notes or more words.

    It is safest to allow only the first column, and to refuse both.
    """
    everyday = [most([*map(table.reading.is_everyday, table.columns[at])]) for at in table.texts]
    if everyday != [False, True] or len(table.rows) < 2:
        return False
    cause = tr(
        '{cell} may be a word, or a note: add a first row such as "Word,Note", '
        "or put one word on each line",
        cell=quoted(table.shown(table.texts[1])),
    )
    table.reading.doubt(table.top.line, cause)
    return table.top.ruling is Ruling.ALLOW
