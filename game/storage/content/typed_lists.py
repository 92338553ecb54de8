"""Lists as people type them and spreadsheets save them, cut into rows of cells."""

import csv
import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.speech import figure, tr
from game.storage.content.rulings import Ruling
from game.storage.text import ContentError

MAX_BREAKS = 600_000

_SEPARATORS = "\t;|,"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_NUMBER_SIGN = re.compile(rf"(\| )?# ?[{_SEPARATORS}]")
_TICK_BOX = re.compile(r"^\s*([-*] )?\[[ xX]?] ")
_QUOTED = re.compile(r'"[^"\n]*"')
_COMMENTED = re.compile(r'((?:"[^"]*+"|[^#])*+)#+(.*)')
_BULLET = re.compile(r"(?:[-*+\u2022\u00b7\u2013\u2014]+|\d+[.):]?(?=\s|$)|\d+[.):])\s*")
_NUMBER = re.compile(r"[-+($\u00a3\u20ac]{0,2}\d([-.,:/ ]?\d)*+[.:)%]?")
_DASH = re.compile(r" -+>? | ?[=\u2013\u2014\u2192]+>? ?|- (?=\w)| (?=\d+$)")
_ANKI = re.compile(r'^"?#separator:', re.IGNORECASE | re.MULTILINE)
_ANKIS_OWN_COLUMN = re.compile(r'^"?#(?:guid|notetype|deck|tags) column:(\d{1,3})', re.I | re.M)
_ANKI_MARKUP = re.compile(r'^(?:"?#[a-z ]+:|```).*|<[^<>\t\n]*>|\[sound:[^]\t\n]*]', re.I | re.M)
_WRAPPING = " \t\"'.*[]`"
_SAMPLE_LINES = 200


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    """The cells keep their columns, so some may be empty."""
    note: str = ""
    """Its comment. A later step adds the notes from its cells, one to a line."""
    typed: bool = False
    """Whether a space follows its separators, as a person types them and no spreadsheet does."""
    stray: bool = False
    """Whether it lacks the separator that most lines have."""
    ruling: Ruling = Ruling.THEME
    labelled: bool = False
    """Whether it began with a heading, as in "Allow: zorb rizz", so that the rest is entries."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def rows(text: str) -> Iterator[Row]:
    """The lines that hold something, without their bullets, numbering and quotes."""
    if sum(map(text.count, "\n" + _SEPARATORS)) > MAX_BREAKS:
        cause = tr("too long: the limit is {limit} lines and separators", limit=figure(MAX_BREAKS))
        raise ContentError(cause)
    if _ANKI.search(text):
        # An export from Anki names the columns that are its own, and its ids may hold a #.
        hidden = {int(number) - 1 for number in _ANKIS_OWN_COLUMN.findall(text)}
        lines, comments = html.unescape(_ANKI_MARKUP.sub("", text)).split("\n"), dict[int, str]()
    else:
        hidden, (lines, comments) = set(), _without_comments(text)
    separator = _separator(lines)
    for number, record in _records(lines, separator):
        comment, stray = comments.get(number, ""), len(record) == 1
        if stray and record[0].isalpha():  # This is nearly every line of a long list.
            yield Row(number, (record[0],), comment, stray=True)
            continue
        if stray:
            record = _SEPARATOR.split(record[0].strip())
        cells = tuple("" if at in hidden else _bare(cell) for at, cell in enumerate(record))
        typed = f"{separator} " in _QUOTED.sub("", lines[number - 1])
        if any(cells) or comment:
            yield Row(number, cells if any(cells) else (), comment, typed, stray)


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


def _without_comments(text: str) -> tuple[list[str], dict[int, str]]:
    lines, comments = text.split("\n"), {}
    for index, line in enumerate(lines):
        if line.startswith("```") and line.strip("`").isalpha() and not line.endswith("`"):
            lines[index] = ""  # This is a code fence, with its language.
        elif "#" in line and not _NUMBER_SIGN.match(line) and (found := _COMMENTED.match(line)):
            lines[index], comments[index + 1] = found[1], found[2].strip()
    return lines, comments


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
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
    cell = re.sub("[ \n]+", " ", _TICK_BOX.sub("", cell)).strip().strip(_WRAPPING)
    if is_number(cell) or cell == "+":
        return cell
    if bullet := _BULLET.match(cell):
        cell = cell[bullet.end() :]
    return cell.strip(_WRAPPING) if cell.strip("=_~:-") else ""
