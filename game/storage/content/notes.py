"""What is left of a list once its columns are dealt with: notes, and words parted by spaces."""

from game.speech import tr
from game.storage.content.reading import SHORT_LIST, Reading, is_prose, most
from game.storage.content.rulings import Ruling, plain_ruling
from game.storage.content.typed_lists import Row, pieces, split_note
from game.storage.text import quoted

_BLOCK_WIDTH = 3


def without_notes(row: Row) -> Row:
    """Takes apart "qi: too obscure", "newt - an amphibian" and "cat (furry)"."""
    cells, entries, notes, in_note = row.filled, [], [], False
    if "".join(cells).isalpha():
        return row
    if len(cells) == 1 and len(words := cells[0].split(" - ")) > 2 and all(map(str.isalpha, words)):
        return row._replace(cells=tuple(words))
    for cell in cells:
        is_heading = row.ruling is Ruling.ALLOW and plain_ruling(cell.partition(":")[0])
        entry, note = split_note(cell if is_heading else cell.replace(":", " - ", 1))
        if not entry:
            entry, note = cell, ""
        # A note runs on over its own commas, until another entry with a note begins.
        runs_on = in_note and not (note and entry.isalpha())
        entries.append("" if runs_on else entry)
        notes.append(cell if runs_on else note)
        in_note = (in_note or bool(note)) and not cell.endswith(")")
    note = "\n".join(filter(None, (*notes, row.note)))
    return row._replace(cells=tuple(filter(None, entries)), note=note)


def is_spaced(rows: list[Row], reading: Reading) -> bool:
    """Whether spaces part the words of this list. Where they do not, "ice cream" is one entry."""
    rows = rows[:SHORT_LIST]
    texts = ["".join(row.cells) for row in rows]
    spaced = [row for row in rows if " " in "".join(row.cells)]
    if not spaced or any(sum(map(len, map(pieces, row.cells))) > 1 for row in rows):
        return False
    if len(rows) == 1 or all(row.labelled for row in spaced):
        return spaced[0].ruling is not Ruling.THEME or most([" " in text for text in texts])
    lengths = [len(text.split()) for text in texts]
    long = [length >= _BLOCK_WIDTH for length in lengths]
    is_block = most(long) or (len(spaced) > 1 and sum(lengths) >= _BLOCK_WIDTH * len(lengths))
    if not is_block and 1 in lengths[:-1]:
        return False
    if (is_block or all(long[:-1])) and 2 * sum(map(is_prose, texts)) < len(texts):
        return True
    cause = tr(
        "{text} may be several words, or one entry: "
        "put commas between words, and a # before a note",
        text=quoted(max(spaced[0].cells)),
    )
    reading.doubt(spaced[0].line, cause)
    return all(row.ruling is not Ruling.ALLOW for row in spaced)
