"""Tables of house words. Those are often in no dictionary, so the table must say what it means."""

from collections.abc import Iterator

from game.speech import tr
from game.storage.content.reading import most
from game.storage.content.rulings import Ruling, plain_ruling, yes_or_no
from game.storage.content.tables import NOTES, Table, are_numbers, is_row
from game.storage.content.typed_lists import Row
from game.storage.text import quoted

_MAY_RULE = ("status", "ruling", "verdict")


def house_rows(table: Table) -> list[Row] | None:
    """Each word with its ruling, or None if nothing in or above the table rules on words."""
    names = {at: name for at, name in table.names.items() if at not in table.named}
    asked = {at: said for at, name in names.items() if (said := plain_ruling(name))}
    is_house = any(row.ruling is not Ruling.THEME for row in (table.top, *table.rows))
    plain = [at for at, cells in table.columns.items() if not are_numbers(cells)] or [0]
    labels = [] if table.header or len(plain) < 2 else table.columns[plain[0]]
    if labels and all(map(plain_ruling, labels)) and (is_house or len(labels) > 1):
        return [_labelled(row, plain[0]) for row in table.body]

    def holds_verdicts(at: int) -> bool:
        cells, takes_yes = table.columns[at], is_house or at in asked
        is_full = at != plain[0] and len(cells) * 2 > len(table.rows) and len(plain) < 4
        rules = [plain_ruling(c) or (takes_yes and yes_or_no(c) is not None) for c in cells]
        return most(rules) and (at in plain or at in asked) and bool(table.header or is_full)

    verdicts = list(filter(holds_verdicts, table.columns))
    if asked and not (table.named or verdicts):
        return [*table.above, *_side_by_side(table, asked)]
    kept = table.named or [next((at for at in plain if at not in verdicts), 0)]
    if ruling := sorted({*asked, *verdicts} - {kept[0]}):
        return [*table.above, *_judged(table, kept[0], ruling, asked.get(ruling[0]))]
    if not is_house:
        return None
    if table.header:
        rows = table.keeping(kept)
        if table.top.ruling is Ruling.ALLOW and not _has_only_notes(table, kept):
            rows = [row._replace(ruling=row.ruling.doubted()) for row in rows]
        return [*table.above, *rows]
    return table.keeping(kept) if table.has_notes() else _rows_of_words(table, plain)


def _labelled(row: Row, first: int) -> Row:
    """Read a row whose first cell is its heading, such as "Refuse,qi,za"."""
    if is_row(row) and (ruling := plain_ruling(row.cell(first))):
        return row._replace(cells=row.cells[first + 1 :], ruling=ruling, labelled=True)
    return row


def _side_by_side(table: Table, asked: dict[int, Ruling]) -> Iterator[Row]:
    """Read a table with a column for each ruling, headed like "Allow,Refuse"."""
    _has_only_notes(table, [*asked])
    table.leave_out_all_but([*asked])
    for row in table.body:
        if row.labelled or row.ruling is not table.top.ruling:  # It is under a later heading.
            yield row
        else:
            yield from (Row(row.line, (row.cell(at),), ruling=said) for at, said in asked.items())


def _judged(table: Table, first: int, ruling: list[int], asked: Ruling | None) -> Iterator[Row]:
    """Read a table with a verdict beside each word. `asked` is what its header says yes means."""
    reading = table.reading
    table.leave_out_all_but([first, *ruling])
    if len(ruling) > 1:
        cause = tr('more than one column rules on the words: keep one, such as "Allowed"')
        reading.doubt(table.top.line, cause)
    elif not table.header:
        said = tr("{cell} and those below it are taken as rulings", cell=table.shown(ruling[0]))
        reading.remark(table.top.line, said)
    for row in table.body:
        word, verdict = row.cell(first), row.cell(ruling[0])
        yes = Ruling.ALLOW if not table.header and row.ruling is Ruling.ALLOW else asked
        given, answer = plain_ruling(verdict), yes_or_no(verdict)
        if not given and answer is not None and yes in (Ruling.ALLOW, Ruling.REFUSE):
            given = Ruling.ALLOW if answer == (yes is Ruling.ALLOW) else Ruling.REFUSE
        if word and not given:
            cause = tr(
                '{verdict} beside {word} is not clear: write "allow" or "refuse"',
                verdict=quoted(verdict),
                word=quoted(word),
            )
            reading.doubt(row.line, cause)
        given = given if len(ruling) == 1 else None
        yield Row(row.line, (word,), ruling=given or row.ruling.doubted())


def _has_only_notes(table: Table, kept: list[int]) -> bool:
    """Whether no other column could rule on the words, as one with just two values could."""
    for at in sorted(table.columns.keys() - kept):
        name, is_either_or = table.names.get(at, ""), len(set(table.columns[at])) == 2
        may_rule = name in _MAY_RULE and len({row.cell(at) for row in table.rows}) == 2
        is_known = NOTES.fullmatch(name) and not may_rule
        if not is_known and (may_rule or is_either_or or not table.named):
            cause = tr(
                'the column {name} may rule on the words: call it "Allow", "Refuse" or "Note"',
                name=table.shown(at),
            )
            table.reading.doubt(table.top.line, cause)
            return False
    return True


def _rows_of_words(table: Table, plain: list[int]) -> list[Row]:
    """Every cell is a word, unless everyday words stand beside odd ones, as in "qi,obscure"."""
    words = table.reading.vocabulary
    everyday = [
        most([all(map(words.is_familiar, words.fold(cell).split())) for cell in table.columns[at]])
        for at in plain
        if at in table.columns
    ]
    if everyday != [False, True] or len(table.rows) < 2:
        return table.body
    cause = tr(
        '{cell} may be a word, or a note: add a first row such as "Word,Note", '
        "or put one word on each line",
        cell=table.shown(plain[1]),
    )
    table.reading.doubt(table.top.line, cause)
    firsts = zip(table.body, table.keeping(plain[:1]), strict=True)
    return [first if row.ruling is Ruling.ALLOW else row for row, first in firsts]
