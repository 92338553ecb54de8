"""Cube sets: 24 cubes of six different letters each."""

import re
from collections.abc import Iterable
from itertools import islice

from game.speech import tr
from game.storage.content.reading import Reading, most
from game.storage.content.typed_lists import Row, is_number, pieces, rows, split_label, split_note
from game.storage.text import ContentError, quoted, straightened
from game.words import ENGLISH_WORDS, word_languages

CUBES = 24
FACES = 6

_MAX_TITLE_ROWS = 3
_ENOUGH_TO_TELL = 10_000
_COLUMN_NAMES = ("cube", "cubes", "faces", "letters", "sides")
_LETTER_GAPS = re.compile("[ ,;]")


def parse_cubes(text: str) -> tuple[str, ...]:
    """A cube is six letters, together or apart; a line holds one cube or several."""
    return read_cubes(text, Reading())


def read_cubes(text: str, reading: Reading) -> tuple[str, ...]:
    found = everything = _entries(_rows(text, reading))
    # What stands above a full set is its title. Above a short one, it may be a mistyped cube.
    title = found[: max(0, len(found) - CUBES)]
    title_lines = {line for line, _ in title}
    if len(title_lines) <= _MAX_TITLE_ROWS and title_lines == {n for n, c in title if _fault(c)}:
        found = found[len(title) :]
    elif found and _fault(found[0][1]):
        found = found[1:]
    for line, cube in dict(reversed(everything[: len(everything) - len(found)])).items():
        reading.take_title(line, cube)
    for line, cube in found:
        if fault := _fault(cube):
            raise ContentError(fault, line)
    if len(found) > CUBES:
        cause = tr("a set has {cubes} cubes, and this is one more", cubes=CUBES)
        raise ContentError(cause, found[CUBES][0])
    if len(found) < CUBES:
        cause = tr("a set has {cubes} cubes, and this has {found}", cubes=CUBES, found=len(found))
        raise ContentError(cause)
    return tuple(cube.lower() for _, cube in found)


def looks_like_cubes(text: str) -> bool:
    """Whether this is meant as a cube set, mistakes and all."""
    table = _rows(text[:_ENOUGH_TO_TELL], Reading())
    found = [cube.lower() for _, cube in _entries(table)]
    is_set = len(found) == CUBES and not any(map(_fault, found))
    if not is_set and most([cube in ENGLISH_WORDS.lexicon for cube in found]):
        return False
    sized = sum(len(cube) == FACES for cube in found)
    alike = max(sized, sum(_is_spelt_out(row.cells) for row in table))
    return CUBES / 2 <= alike <= 2 * CUBES and alike >= len(found) * 3 / 4


def _rows(text: str, reading: Reading) -> list[Row]:
    """The rows of the text, without their numbers and notes."""
    table = list(islice((row for row in rows(straightened(text)) if row.cells), 4 * CUBES))
    kept = _cube_columns(table)
    bare, notes = [], []
    for row in table:
        cells = []
        for at, cell in enumerate(row.cells):
            wanted = not kept or at in kept or len(row.filled) == 1
            cube, note = split_note(cell) if wanted else ("", cell)
            if _fault(cube.rpartition(":")[2].replace(" ", "")) and wanted:
                cube, note = cell, ""
            cells += [piece for piece in pieces(cube) if not is_number(piece)]
            if note and not is_number(note):
                notes.append((row.line, note))
        if cells and not (kept and cells[0].lower() in _COLUMN_NAMES):
            bare.append(Row(row.line, tuple(cells)))
    if notes:
        line, note = notes[-1]
        reading.remark(line, tr("notes such as {note} are left out", note=quoted(note)))
    return bare


def _cube_columns(table: list[Row]) -> list[int]:
    """In a table with a cube on each row, find its one column of cubes or its six of faces."""
    if len(table) <= CUBES * 3 // 4:
        return []
    width = min(4 * FACES, max(len(row.cells) for row in table))
    columns = [["".join(row.cells[at : at + 1]) for row in table] for at in range(width)]
    faces = [at for at in range(width) if most([len(c) == 1 and c.isalpha() for c in columns[at]])]
    if len(faces) > FACES / 2:
        return [*range(faces[0], max(faces[-1] + 1, faces[0] + FACES))]

    def cubes_in(at: int) -> int:
        """Count different cubes only, since a column that repeats "orange" is no set."""
        return len({cell for cell in columns[at] if not _fault(_LETTER_GAPS.sub("", cell))})

    full = [at for at in range(width) if cubes_in(at) > CUBES / 2]
    return full if len(full) == 1 else []


def _entries(table: list[Row]) -> list[tuple[int, str]]:
    return [(row.line, cube) for row in table for cube in _cubes_in(row)]


def _cubes_in(row: Row) -> list[str]:
    _, cells = split_label(row.filled)
    parts = " ".join(cells).split()
    if all(len(part) == FACES for part in parts):
        return parts
    if all(_is_spelt_out([cell]) for cell in cells):
        return [cell.replace(" ", "") for cell in cells]
    return ["".join(parts)] if _is_spelt_out(cells) else cells


def _is_spelt_out(cells: Iterable[str]) -> bool:
    """Whether the faces stand apart, as in "A E I N S T". One of them may be like QU."""
    parts = " ".join(cells).split()
    return len(parts) > 2 and sum(len(part) > 1 for part in parts) <= 1


def _fault(cube: str) -> str | None:
    languages = [ENGLISH_WORDS] if cube.isascii() else word_languages().values()
    if not any(language.is_letters(cube.lower()) for language in languages):
        return tr("the cube {cube} should have only the letters A to Z", cube=quoted(cube))
    if len(cube) != FACES:
        return tr(
            "the cube {cube} should have {faces} letters, not {found}",
            cube=quoted(cube),
            faces=FACES,
            found=len(cube),
        )
    if len(set(cube.lower())) != FACES:
        return tr("the cube {cube} has a letter twice", cube=quoted(cube))
    return None
