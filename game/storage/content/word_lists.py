"""Lists of words: themes, and house words to allow or refuse.

A file's shape is decided once, for all of it: its headings first, then whether it is a table, has
notes, or is a block of words. What is left out gets a remark, and what is ambiguous a doubt.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from game.storage.content.headings import USE_HEADINGS, under_headings, with_colons
from game.storage.content.notes import is_spaced, without_notes
from game.storage.content.reading import SHORT_LIST, Line, Reading
from game.storage.content.rulings import Ruling, plain_ruling, sounds_like_refusal, yes_or_no
from game.storage.content.tables import by_columns, by_header
from game.storage.content.typed_lists import Row, is_number, pieces, rows
from game.storage.text import ContentError, quoted, straightened
from game.words.spelling import LONGEST, SHORTEST, is_spellable, plain_spelling

MAX_WORDS = 300_000

_SORTED_BY_CHANCE = 6
_PLUS, _MINUS = (re.compile(rf"^ *{sign} ?\w", re.MULTILINE) for sign in (r"\+", "-"))
_PHRASE = re.compile(r"[^\W\d]+([ '-]+[^\W\d]+)+")
_PLAIN_LINES = re.compile(rf"(?:[a-z]{{{SHORTEST},{LONGEST}}}+(?:\n|$))++")
_NOT_PLAIN = re.compile(r"^[^#\n]*[,;|\t]", re.MULTILINE)
_LINED_UP = re.compile(r"(?<=\w)  +(?=\w)")


@dataclass(frozen=True)
class WordList:
    theme: frozenset[str]
    allowed: frozenset[str]
    refused: frozenset[str]
    remarks: tuple[str, ...]
    """What was left out, and why, each with its line."""
    doubts: tuple[str, ...] = ()
    """The remarks for which a new file would have been refused."""


class _Entry(NamedTuple):
    line: int
    text: str
    ruling: Ruling


def parse_words(text: str, name: str = "", lenient: bool = False) -> WordList:
    """A theme, unless its name, its title or a heading says "allow" or "refuse"."""
    reading = Reading(lenient)
    text, tail = _cut_plain_tail(straightened(text))
    typed = _rows(text)
    lines = under_headings(typed, name, reading)
    if not (lines or reading.remarks):
        _refuse(None, "there are no words in it", typed, reading)
    if (table := by_header(lines, reading)) is not None:
        lines, spaced = without_notes(table, reading), False
    else:
        lines = by_columns(without_notes(lines, reading), reading, typed=", " in text)
        spaced = is_spaced(lines, reading)
    if _PLUS.search(text) and _MINUS.search(text):
        lines = _doubt_signs(lines, reading)
    entries = _doubt_stray_refusal(_entries(lines, spaced, reading), reading)
    words = _sort(entries, typed, reading)
    if tail:
        words[entries[-1].ruling] |= dict.fromkeys(tail, entries[-1].line)
    _settle(words, reading)
    theme, yes, no = (frozenset(words[key]) for key in (Ruling.THEME, Ruling.ALLOW, Ruling.REFUSE))
    return WordList(theme, yes, no, reading.remarks, tuple(reading.doubts))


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
    if len(sample) > 1 and all(len(_LINED_UP.findall(line)) == 1 for line in sample):
        text = _LINED_UP.sub("\t", text)  # Two columns, lined up with spaces.
    table, entries = [], 0
    for row in rows(with_colons(text)):
        entries += sum(cell.count(" ") + 1 for cell in row.cells if cell)
        if entries > MAX_WORDS:
            raise ContentError(f"too many words: the limit is {MAX_WORDS:,}", row.line)
        table.append(row)
    return table


def _doubt_signs(lines: list[Line], reading: Reading) -> list[Line]:
    """Query a list like "+zorb" and "-qi", whose signs would otherwise be dropped as bullets."""
    rulings = {line.ruling for line in lines}
    if rulings == {Ruling.ALLOW}:
        reading.doubt(lines[0].number, f"+ and - are not clear: {USE_HEADINGS}")
        return [line._replace(ruling=Ruling.UNCLEAR) for line in lines]
    return lines


def _entries(lines: list[Line], spaced: bool, reading: Reading) -> list[_Entry]:
    entries = []
    for line in lines:
        ruling = _by_note(line, reading) if line.note else line.ruling
        texts = [text for cell in line.cells for text in pieces(cell)]
        if len(texts) > 1 and is_number(texts[0]):  # The number only counts the lines.
            del texts[0]
        for text in " ".join(texts).split() if spaced else texts:
            entries.append(_Entry(line.number, text, ruling))
    return entries


def _doubt_stray_refusal(entries: list[_Entry], reading: Reading) -> list[_Entry]:
    """Among words to allow, what sounds like a refusal puts all that follows it in doubt."""
    texts = [entry.text for entry in entries]
    is_dictionary = len(texts) > SHORT_LIST or (
        len(texts) > _SORTED_BY_CHANCE and texts == sorted(texts)
    )
    means_words = is_dictionary or any(entry.ruling is Ruling.REFUSE for entry in entries)
    for at, (line, text, ruling) in enumerate(entries):
        is_word = text.isalpha() and (means_words or text.lower() == "no" or at == len(texts) - 1)
        if ruling is Ruling.ALLOW and not is_word and sounds_like_refusal(text):
            reading.doubt(line, f"{quoted(text)} may be a heading: {USE_HEADINGS}")
            return [*entries[:at], *(e._replace(ruling=e.ruling.doubted()) for e in entries[at:])]
    return entries


def _by_note(line: Line, reading: Reading) -> Ruling:
    """A note such as "banned" or "no" outranks the heading."""
    if line.ruling is not Ruling.ALLOW:
        return line.ruling
    for note in filter(None, line.note.split("\n")):
        refuses = plain_ruling(note) is Ruling.REFUSE or note.lower() in ("no", "n")
        if refuses and len(line.cells) == 1:
            return Ruling.REFUSE
        if sounds_like_refusal(note) or (yes_or_no(note) is False and not is_number(note)):
            reading.doubt(line.number, f"{quoted(note)} may refuse this word: {USE_HEADINGS}")
            return Ruling.UNCLEAR
    return line.ruling


def _sort(
    entries: list[_Entry], typed: list[Row], reading: Reading
) -> dict[Ruling, dict[str, int]]:
    """The words of each ruling, with their lines."""
    words: dict[Ruling, dict[str, int]] = {ruling: {} for ruling in Ruling}
    misfits: list[_Entry] = []
    for entry in entries:
        word = entry.text.lower() if entry.text.isascii() else plain_spelling(entry.text)
        if is_spellable(word):
            words[entry.ruling].setdefault(word, entry.line)
        else:
            misfits.append(entry)
    _check_is_list(sum(map(len, words.values())), misfits, typed, reading)
    for entry in misfits:
        reading.remark(entry.line, f"{_misfit(entry)}, so it is left out")
    return words


def _check_is_list(found: int, misfits: list[_Entry], typed: list[Row], reading: Reading) -> None:
    """Refuse a file that has more junk than words. Phrases and numbers do not count as junk."""
    junk = [e for e in misfits if not (is_number(e.text) or _PHRASE.fullmatch(e.text))]
    if len(junk) > found and not reading.doubts:
        _refuse(junk[0].line, f"not a list of words: {_misfit(junk[0])}", typed, reading)
        return
    if not found and misfits:
        reading.doubt(misfits[0].line, f"there are no words in it: {_misfit(misfits[0])}")
    elif not found and not reading.doubts:
        reading.doubt(1, "there are no words in it")


def _refuse(line: int | None, cause: str, typed: list[Row], reading: Reading) -> None:
    """Refuse the file, unless it is in use and is half words, which the first release took."""
    cells = [cell.rpartition(":")[2].strip() for row in typed for cell in row.cells]
    cells = [cell for cell in cells if cell and not is_number(cell)]
    for texts in (cells, " ".join(cells).split()) if reading.lenient else ():
        are_words = [is_spellable(plain_spelling(text)) for text in texts]
        # The first may be a title, which counts for nothing.
        if any(are_words) and sum(are_words) >= are_words[1:].count(False):
            return reading.doubt(line or 1, cause)
    raise ContentError(cause, line)


def _settle(words: dict[Ruling, dict[str, int]], reading: Reading) -> None:
    theme, allowed, refused, unclear = (words[ruling] for ruling in Ruling)
    for word in sorted(allowed.keys() & refused.keys()):
        line = max(allowed.pop(word), refused[word])
        reading.doubt(line, f"{quoted(word)} is both allowed and refused")
    if unclear and not reading.doubts:
        theme |= unclear
    if theme and (allowed or refused or unclear):
        stray = min(theme)
        cause = f'{quoted(stray)} should stand under a heading, "Allow:" or "Refuse:"'
        reading.doubt(theme[stray], cause)
        theme.clear()
    for word, line in unclear.items():
        allowed.pop(word, None)
        reading.remark(line, f"{quoted(word)} is in doubt, so it is left out")


def _misfit(entry: _Entry) -> str:
    return f"{quoted(entry.text)} is not one word of {SHORTEST} to {LONGEST} letters"
