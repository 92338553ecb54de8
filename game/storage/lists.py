"""Lists as people type them: comments, bullets, numbering, quotes and any separator."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SEPARATOR = re.compile(r"[,;\t|]")
_BULLET = re.compile(r"(?:[-*+\u2022\u00b7\u2013\u2014]+|\d+[.):]?(?=\s|$)|\d+[.):])\s*")
_WRAPPING = " \"'.*[]`"


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


def rows(text: str) -> Iterator[Row]:
    """The lines that hold something, each cut into its entries."""
    for number, line in enumerate(text.split("\n"), start=1):
        line = line.partition("#")[0].strip()
        if line.strip('"').lower().startswith("sep="):  # A spreadsheet's note to itself.
            continue
        if cells := tuple(filter(None, map(_bare, _SEPARATOR.split(line)))):
            yield Row(number, cells)


def split_label(row: Row) -> tuple[str, list[str]]:
    """The label, as in "Allow: qi, za" or "Cube 3: AEINST", and the entries after it."""
    label, _, first = row.cells[0].rpartition(":")
    return label, list(filter(None, (first.strip(_WRAPPING), *row.cells[1:])))


def _bare(cell: str) -> str:
    cell = " ".join(cell.split()).strip(_WRAPPING)
    if bullet := _BULLET.match(cell):
        cell = cell[bullet.end() :]
    return cell.strip(_WRAPPING) if cell.strip("=_~") else ""
