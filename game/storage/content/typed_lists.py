"""Lists as people type them and spreadsheets save them, cut into rows of cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.storage.text import ContentError

MAX_BREAKS = 600_000

_SEPARATORS = "\t;|,"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_QUOTED = re.compile(r'"[^"\n]*"')
_COMMENTED = re.compile(r'((?:"[^"]*+"|[^#])*+)#+(.*)')
_BULLET = re.compile(r"(?:[-*+\u2022\u00b7\u2013\u2014]+|\d+[.):]?(?=\s|$)|\d+[.):])\s*")
_NUMBER = re.compile(r"[-+($\u00a3\u20ac]{0,2}\d([-.,:/ ]?\d)*+[.:)%]?")
_DASH = re.compile(r" -+>? | ?[=\u2013\u2014\u2192]+>? ?|- (?=\w)| (?=\d+$)")
_WRAPPING = " \t\"'.*[]`"
_SAMPLE_LINES = 200


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    """The cells keep their columns, so some may be empty."""
    comment: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows(text: str) -> Iterator[Row]:
    """The lines that hold something, without their bullets, numbering and quotes."""
    if sum(map(text.count, "\n" + _SEPARATORS)) > MAX_BREAKS:
        raise ContentError(f"too long: the limit is {MAX_BREAKS:,} lines and separators")
    lines, comments = text.split("\n"), {}
    for index, line in enumerate(lines):
        if line.startswith("```") and line.strip("`").isalpha() and not line.endswith("`"):
            lines[index] = ""  # A code fence, with its language.
        elif "#" in line and not _SEPARATOR.match(line, 1) and (found := _COMMENTED.match(line)):
            lines[index], comments[index + 1] = found[1], found[2].strip()
    for number, record in _records(lines):
        if len(record) == 1 and record[0].isalpha():  # Nearly every line of a long list.
            yield Row(number, (record[0],), comments.get(number, ""))
            continue
        if len(record) == 1:  # This line may have a separator of its own.
            record = _SEPARATOR.split(record[0].strip())
        if any(cells := tuple(map(_bare, record))):
            yield Row(number, cells, comments.get(number, ""))
        elif comments.get(number):
            yield Row(number, (), comments[number])


def pieces(cell: str) -> list[str]:
    """Split a cell at any separator, since a list that is not a table may mix them."""
    return [cell] if cell.isalpha() else list(filter(None, map(_bare, _SEPARATOR.split(cell))))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def split_label(cells: list[str]) -> tuple[str, list[str]]:
    """The label, as in "Allow: qi, za" or "Cube 3: AEINST", and the entries after it."""
    label, colon, first = cells[0].partition(":")
    if not colon or is_number(cells[0]):
        return "", cells
    return _bare(label), list(filter(None, (_bare(first), *cells[1:])))


def split_note(cell: str) -> tuple[str, str]:
    """An entry and its note, as in "newt - an amphibian" or "newt (an amphibian)"."""
    if cell.isalpha():
        return cell, ""
    entry, *notes = _DASH.split(cell, 1)
    entry, _, aside = entry.partition("(") if entry[:1].isalpha() else (entry, "", "")
    return entry.strip(_WRAPPING), " ".join((aside.rstrip(") "), *notes)).strip()


def _records(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    separator = _separator(lines)
    if lines[0].strip('"').lower().startswith("sep="):  # Excel may name its separator first.
        lines[0] = ""
    if any('"' in line for line in lines):
        reader = csv.reader(
            (f"{line.rstrip(' ')}\n" for line in lines),
            delimiter=separator,
            skipinitialspace=True,
            strict=True,
        )
        try:
            ends = [(reader.line_num, record) for record in reader]
        except csv.Error:  # Then the quotes are a person's, and not a spreadsheet's.
            pass
        else:
            return ((end - "".join(record).count("\n"), record) for end, record in ends)
    return enumerate((line.split(separator) for line in lines), start=1)


def _separator(lines: list[str]) -> str:
    """The separator that most lines have. In a tie the earlier wins: the later is in a note."""
    sample = [_QUOTED.sub("", line).strip() for line in lines[:_SAMPLE_LINES]]

    def standing(mark: str) -> tuple[int, int]:
        places = [line.index(mark) for line in sample if mark in line]
        return len(places), -sum(places)

    return max(_SEPARATORS, key=standing)


def _bare(cell: str) -> str:
    cell = re.sub("[ \n]+", " ", cell).strip().strip(_WRAPPING)
    if is_number(cell):
        return cell
    if bullet := _BULLET.match(cell):
        cell = cell[bullet.end() :]
    return cell.strip(_WRAPPING) if cell.strip("=_~:-") else ""
