"""A grid of cubes as people type it: rows of letters, with a dot or a space for a gap."""

import re
import unicodedata
from textwrap import dedent

from game.speech import tr
from game.storage.text import ContentError, quoted, straightened
from game.words import ENGLISH_WORDS, Language

MAX_GRID_BYTES = 100_000
MAX_GRID_SIDE = 100

_GAPS = ". "
_SEPARATOR = re.compile(r"[,;\t]")


def parse_grid(text: str, language: Language = ENGLISH_WORDS) -> dict[tuple[int, int], str]:
    """The lower-case letter at each (column, row), counted from the first row with anything."""
    rows = _rows(unicodedata.normalize("NFC", straightened(text)))
    letters = {}
    for line, row in enumerate(rows, start=1):
        for column, char in enumerate(row):
            letter = _letter(char, language)
            if char.isalpha() and len(letter) == 1 and language.is_letters(letter):
                letters[column, line] = letter
            elif char not in _GAPS:
                raise ContentError(_misfit(char), line)
    if not letters:
        raise ContentError(tr("there are no letters in the grid"))
    columns, lines = zip(*letters, strict=True)
    left, top = min(columns), min(lines)
    if max(max(columns) - left, max(lines) - top) >= MAX_GRID_SIDE:
        raise ContentError(tr("too big: a grid may be {side} cells each way", side=MAX_GRID_SIDE))
    return {(column - left, line - top): letter for (column, line), letter in letters.items()}


def _letter(char: str, language: Language) -> str:
    """An accent in an English grid is a slip, but in other languages it is how words are spelt."""
    return char.lower() if language == ENGLISH_WORDS else language.plain_spelling(char)


def _misfit(char: str) -> str:
    if char == "\t":
        return tr("a tab is not a letter A to Z, or a dot or space")
    return tr("{mark} is not a letter A to Z, or a dot or space", mark=quoted(char))


def _rows(text: str) -> list[str]:
    # Word processors turn three dots into one character.
    lines = [line.rstrip() for line in dedent(text.replace("\u2026", "...")).split("\n")]
    table = [[cell.strip(' "') for cell in _SEPARATOR.split(line)] for line in text.split("\n")]
    if all(len(cell) <= 1 for row in table for cell in row) and any(row[1:] for row in table):
        return ["".join(cell or "." for cell in row) for row in table]  # From a spreadsheet.
    if "." in "".join(lines) and all(not line[1::2].strip() for line in lines):
        return [line[::2] for line in lines]  # Dots are its gaps, so spaces only spread it out.
    return lines
