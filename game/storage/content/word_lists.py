"""Lists of words: themes, and house words to allow or refuse.

A file's shape is decided once, for all of it: first its headings, then its columns, then its notes.
What is left out gets a remark, and what is ambiguous a doubt.
"""

import re
from dataclasses import dataclass

from game.speech import figure, tr
from game.storage.content.headings import under_headings
from game.storage.content.hidden_headings import doubt_hidden_headings
from game.storage.content.house_tables import house_rows
from game.storage.content.notes import is_spaced, without_notes
from game.storage.content.reading import SHORT_LIST, Column, Reading, most
from game.storage.content.rulings import Ruling
from game.storage.content.tables import Table
from game.storage.content.theme_tables import theme_rows
from game.storage.content.typed_lists import Row, is_number, pieces, rows
from game.storage.content.verdicts import by_typed_notes
from game.storage.text import ContentError, quoted, straightened
from game.words import ENGLISH_WORDS, LONGEST, SHORTEST, Language

MAX_WORDS = 300_000

_PHRASE = re.compile(r"[^\W\d]+([ '-]+[^\W\d]+)+")
_PLAIN_LINES = re.compile(rf"(?:[a-z]{{{SHORTEST},{LONGEST}}}+(?:\n|$))++")
_NOT_PLAIN = re.compile(r"^[^#\n]*[,;|\t]", re.MULTILINE)
_LINED_UP = re.compile(r"(?:(?<=\w)|^  )  +(?=\w)", re.MULTILINE)
_LAST_TWO = re.compile(r"(?:(\w+) )?and (\w+)")
_BRACKETED = re.compile(r"^ *\[([a-z' ]+)\] *$", re.IGNORECASE | re.MULTILINE)
_DASHED = re.compile(r"^((?:don't )?(?:allow|refuse)e?d?) +[-=\u2013] +", re.I | re.M)


@dataclass(frozen=True)
class WordList:
    theme: frozenset[str]
    allowed: frozenset[str]
    refused: frozenset[str]
    remarks: tuple[str, ...]
    """What was left out, and why, each with its line."""
    doubts: tuple[str, ...]
    """The remarks for which a new file would have been refused."""
    columns: tuple[Column, ...]


def parse_words(
    text: str, name: str = "", lenient: bool = False, language: Language = ENGLISH_WORDS
) -> WordList:
    """A theme, unless its name, its title or a heading says "allow" or "refuse"."""
    reading = Reading(name, lenient, language)
    text, tail = _cut_plain_tail(straightened(text))
    typed = _rows(text)
    entries = _entries(under_headings(typed, reading), text, reading)
    entries = doubt_hidden_headings(entries, text, reading)
    words = _sort(entries, typed, reading)
    if tail:
        words[entries[-1].ruling] |= dict.fromkeys(tail, entries[-1].line)
    _settle(words, reading)
    theme, yes, no = (frozenset(words[key]) for key in (Ruling.THEME, Ruling.ALLOW, Ruling.REFUSE))
    return WordList(theme, yes, no, reading.remarks, tuple(reading.doubts), reading.columns)


def _cut_plain_tail(text: str) -> tuple[str, list[str]]:
    """Split off the end of a long list that is a word a line, which needs no careful reading."""
    lines = text.rstrip().split("\n")
    rest = "\n".join(lines[SHORT_LIST:])
    is_plain = _PLAIN_LINES.fullmatch(rest.lower()) and (rest.islower() or rest.isupper())
    if is_plain and len(lines) <= MAX_WORDS and not _NOT_PLAIN.search(text):
        return "\n".join(lines[: 2 * SHORT_LIST]), rest.lower().split()[SHORT_LIST:]
    return text, []


def _rows(text: str) -> list[Row]:
    sample = list(filter(str.strip, text[:10_000].split("\n")))
    gaps = [len(_LINED_UP.findall(line)) for line in sample]
    if len(gaps) > 1 and max(gaps) == gaps[0] == 1 and most(gaps) and not sample[0].startswith(" "):
        text = _LINED_UP.sub("\t", text)  # These are two columns, lined up with spaces.
    if len(_BRACKETED.findall(text)) * 2 <= len(text.split()):
        text = _BRACKETED.sub(r"\1:", text)  # Headings may be `[allow]` or `allow = qi`.
    table, entries = [], 0
    for row in rows(_DASHED.sub(r"\1: ", text)):
        entries += sum(cell.count(" ") + 1 for cell in row.cells if cell)
        if entries > MAX_WORDS:
            cause = tr("too many words: the limit is {limit}", limit=figure(MAX_WORDS))
            raise ContentError(cause, row.line)
        table.append(row)
    return table


def _entries(rows: list[Row], text: str, reading: Reading) -> list[Row]:
    """A row for each entry, with just that in its cells."""
    table = Table(rows, reading)
    kept = house_rows(table) if table.columns else table.body
    if kept is None:
        kept = theme_rows(table, text)
    is_list, kept = kept is table.body, [*table.above, *kept]
    bare = list(map(without_notes, kept))
    noted = [row for row, before in zip(bare, kept, strict=True) if row.note != before.note]
    for row in noted[:1]:
        note = quoted(row.note.split("\n")[0])
        reading.remark(row.line, tr("notes such as {note} are left out", note=note))
    spaced = is_list and not noted and is_spaced(bare, reading)
    entries = []
    for row in by_typed_notes(bare, reading):
        texts = [text for cell in row.cells for text in pieces(cell)]
        if len(texts) > 1 and is_number(texts[0]):  # The number only counts the lines.
            del texts[0]
        if len(texts) > 1 and (last := _LAST_TWO.fullmatch(texts[-1])):  # As in "qi, za and xu".
            texts[-1:] = filter(None, last.groups())
        texts = " ".join(texts).split() if spaced else texts
        entries += [Row(row.line, (text,), ruling=row.ruling) for text in texts]
    return entries


def _sort(entries: list[Row], typed: list[Row], reading: Reading) -> dict[Ruling, dict[str, int]]:
    """The words of each ruling, with their lines. A file of more junk than words is refused."""
    words: dict[Ruling, dict[str, int]] = {ruling: {} for ruling in Ruling}
    misfits: list[Row] = []
    for entry in entries:
        if reading.language.is_spellable(word := reading.language.plain_spelling(entry.cells[0])):
            words[entry.ruling].setdefault(word, entry.line)
        else:
            misfits.append(entry)
    found = sum(map(len, words.values()))
    junk = [e for e in misfits if not (is_number(e.cells[0]) or _PHRASE.fullmatch(e.cells[0]))]
    if len(junk) > found and not reading.doubts:
        cause = tr("not a list of words: {fault}", fault=_misfit(junk[0]))
        if not _is_half_words(typed, reading):
            raise ContentError(cause, junk[0].line)
        reading.doubt(junk[0].line, cause)
    elif not found and misfits:
        cause = tr("there are no words in it: {fault}", fault=_misfit(misfits[0]))
        reading.doubt(misfits[0].line, cause)
    elif not any(row.cells for row in typed):
        raise ContentError(tr("there are no words in it"))
    elif not (found or reading.doubts):
        reading.doubt(1, tr("there are no words in it"))
    for entry in misfits:
        reading.remark(entry.line, tr("{fault}, so it is left out", fault=_misfit(entry)))
    return words


def _is_half_words(typed: list[Row], reading: Reading) -> bool:
    """The first release took such a file, so it must still open from the folder."""
    cells = [cell.rpartition(":")[2].strip() for row in typed for cell in row.cells]
    cells = [cell for cell in cells if cell and not is_number(cell)]
    for texts in (cells, " ".join(cells).split()):
        fit = [reading.is_spellable(text) for text in texts]
        if any(fit) and sum(fit) >= fit[1:].count(False):  # The first may be a title.
            return True
    return False


def _settle(words: dict[Ruling, dict[str, int]], reading: Reading) -> None:
    theme, allowed, unclear, refused = (words[ruling] for ruling in Ruling)
    for word in sorted(allowed.keys() & refused.keys()):
        line = max(allowed.pop(word), refused[word])
        reading.doubt(line, tr("{word} is both allowed and refused", word=quoted(word)))
    if unclear and not reading.doubts:
        theme |= unclear
    if theme and (allowed or refused or unclear):
        cause = tr(
            '{word} should stand under a heading, "Allow:" or "Refuse:"', word=quoted(min(theme))
        )
        reading.doubt(theme[min(theme)], cause)
        theme.clear()
    for word, line in unclear.items():
        allowed.pop(word, None)
        reading.remark(line, tr("{word} is in doubt, so it is left out", word=quoted(word)))


def _misfit(entry: Row) -> str:
    return tr(
        "{text} is not one word of {shortest} to {longest} letters",
        text=quoted(entry.cells[0]),
        shortest=SHORTEST,
        longest=LONGEST,
    )
