"""Lists that are not tables: entries with notes, labelled rows, and blocks of spaced words."""

from collections.abc import Iterator

from game.storage.content.reading import SHORT_LIST, Line, Reading, is_prose, most
from game.storage.content.rulings import Ruling, plain_ruling, yes_or_no
from game.storage.content.typed_lists import pieces, split_label, split_note
from game.storage.text import quoted

_BLOCK_WIDTH = 3


def without_notes(lines: list[Line], reading: Reading) -> list[Line]:
    """Takes apart "qi: too obscure", "newt - an amphibian" and "Birds: owl, wren"."""
    marked = {n: line for n, line in enumerate(lines) if not "".join(line.cells).isalpha()}
    colons = [line for line in marked.values() if _label(line)[0]][:SHORT_LIST]
    labels = bool(colons) and _are_labels(colons, any(line.labelled for line in lines))
    if labels is None:
        label, rest = _label(colons[0])
        cause = f"it is not clear whether {quoted(label)} or {quoted(rest[0])} is the word"
        cure = "put a heading on a line of its own, or a note after a #"
        reading.doubt(colons[0].number, f"{cause}: {cure}")
    lines, noted = lines.copy(), []
    for index, line in marked.items():
        lines[index] = _dashed(_unlabelled(line, labels, reading))
        if lines[index].noted:
            noted.append(lines[index])
    if noted:
        note = quoted(noted[0].note.split("\n")[0])
        reading.remark(noted[0].number, f"notes such as {note} are left out")
    return lines


def is_spaced(lines: list[Line], reading: Reading) -> bool:
    """Whether spaces part the words of this list. Where they do not, "ice cream" is one entry."""
    lines = lines[:SHORT_LIST]
    if any(sum(map(len, map(pieces, line.cells))) > 1 for line in lines):
        return False
    texts = ["".join(line.cells) for line in lines]
    spaced = [line for line in lines if " " in "".join(line.cells)]
    if not spaced or any(line.noted for line in lines):
        return False
    if len(lines) == 1 or all(line.labelled for line in spaced):
        return spaced[0].ruling is not Ruling.THEME or most([" " in text for text in texts])
    lengths = [len(text.split()) for text in texts]
    long = [length >= _BLOCK_WIDTH for length in lengths]
    is_block = most(long) or (len(spaced) > 1 and sum(lengths) >= _BLOCK_WIDTH * len(lengths))
    if not is_block and 1 in lengths[:-1]:
        return False
    if (is_block or all(long[:-1])) and 2 * sum(map(is_prose, texts)) < len(texts):
        return True
    cause = f"{quoted(max(spaced[0].cells))} may be several words, or one entry"
    reading.doubt(spaced[0].number, f"{cause}: put commas between words, and a # before a note")
    return all(line.ruling is not Ruling.ALLOW for line in spaced)


def _label(line: Line) -> tuple[str, list[str]]:
    cells = [cell for cell in line.cells if cell]
    if line.labelled or not cells or split_note(cells[0].partition(":")[0])[1]:
        return "", cells
    label, rest = split_label(cells)
    return (label, rest) if rest else ("", cells)


def _are_labels(lines: list[Line], beside_labels: bool) -> bool | None:
    """True for lines like "Birds: owl, wren", False for "qi: too obscure", None if unclear."""
    heads, tails = zip(*map(_label, lines), strict=True)
    is_house = lines[0].ruling is not Ruling.THEME
    if most([plain_ruling(tail[0]) or yes_or_no(tail[0]) is not None for tail in tails]):
        return False
    if most([is_prose(" ".join(tail)) for tail in tails]):
        return False
    if beside_labels or len(set(heads)) < len(heads) or most([" " in head for head in heads]):
        return True
    titled = most([head.istitle() for head in heads])
    if most([len(tail) > 1 or len(tail[0].split()) >= _BLOCK_WIDTH for tail in tails]):
        commas = most([len(tail) > 1 for tail in tails])
        return True if titled or (commas and not is_house) else None
    if not titled:
        return False
    return True if any(len(tail) > 1 for tail in tails) else None


def _unlabelled(line: Line, labels: bool | None, reading: Reading) -> Line:
    label, rest = _label(line)
    if not label:
        return line
    if labels is False:
        return line._replace(cells=(label,), note=f"{', '.join(rest)}\n{line.note}", noted=True)
    if labels and line.ruling is Ruling.ALLOW:
        cause = f'the heading {quoted(label)} is not clear: write "Allow:" or "Refuse:"'
        reading.doubt(line.number, cause)
    elif labels:
        reading.remark(line.number, f"{quoted(label)} is taken as a heading")
    elif line.ruling is Ruling.REFUSE:
        rest = [label, *rest]
    return Line(line.number, tuple(rest), line.ruling.doubted(), line.note, labelled=True)


def _dashed(line: Line) -> Line:
    entries, notes = [], []
    for entry, note in _entries_and_notes([cell for cell in line.cells if cell]):
        if entry:
            entries.append(entry)
        if note:
            notes.append(note)
    if not notes:
        return line if entries == [c for c in line.cells if c] else line._replace(cells=(*entries,))
    return line._replace(cells=(*entries,), note="\n".join((*notes, line.note)), noted=True)


def _entries_and_notes(cells: list[str]) -> Iterator[tuple[str, str]]:
    if len(cells) == 1 and len(row := cells[0].split(" - ")) > 2 and all(map(str.isalpha, row)):
        yield from ((word, "") for word in row)
        return
    in_note = False
    for cell in cells:
        is_heading = plain_ruling(cell.partition(":")[0])
        entry, note = split_note(cell if is_heading else cell.replace(": ", " - "))
        # A note runs on over its own commas, until another entry with a note begins.
        yield ("", cell) if in_note and not (note and entry.isalpha()) else (entry, note)
        in_note = (in_note or bool(note)) and not cell.endswith(")")
