"""The lines of a list that are titles, though no colon marks them."""

import re

from game.storage.content.reading import SHORT_LIST, Reading, most
from game.storage.content.rulings import ruling_in, sounds_like_refusal
from game.storage.content.typed_lists import Row, split_note

TITLES = ("word", "words", "word list", "theme", "list", "title", "name")

_LESSON = re.compile(r"([^\W\d]+ ){1,2}\d+[a-z]?( ?[-:.\u2013] ?[A-Z].*)?")


def title_lines(rows: list[Row], reading: Reading) -> set[int]:
    """The first line if it is a title, and lines such as "Lesson 7"."""
    found = {row.line: row.filled[0] for row in rows if _LESSON.fullmatch("\t".join(row.filled))}
    # Where most lines are like that, but begin differently, they are words with their counts.
    if not len({text.split()[0] for text in found.values()}) == 1 < len(found) < len(rows):
        found = {n: t for n, t in found.items() if t[0].isupper() and len(found) * 2 <= len(rows)}
    if len(rows) > 1 and _is_title(rows[0], rows[1:SHORT_LIST], reading):
        return {*found, rows[0].line}
    return {*found}


def _is_title(top: Row, body: list[Row], reading: Reading) -> bool:
    """A lone word is a title only on good evidence, as it could as well be the first word."""
    first, *others = top.filled
    gap = body[0].line > top.line + 1 and (len(body) == 1 or body[1].line == body[0].line + 1)
    is_phrase = gap and first[0].isupper() and " " in first
    if others:
        return is_phrase and (top.stray or all(len(row.filled) == 1 for row in body))
    if ":" in first:
        return first.lower().startswith(TITLES) or (first.endswith(":") and not reading.is_neutral)
    entry, note = split_note(first)
    if note:
        may_rule = sounds_like_refusal(note) or (ruling_in(reading.name) and " " not in note)
        is_alone = len(body) > 1 and not any(split_note(row.filled[0])[1] for row in body)
        return (is_phrase or is_alone) and (" " in entry or not may_rule)
    length = len(first.split())
    lengths = [len(row.filled[0].split()) if len(row.filled) == 1 else 0 for row in body]
    is_spaced = most([each > 1 for each in lengths]) or min(length, max(lengths)) > 2
    clues = (
        first[0].isupper() and all(row.filled[0][0].islower() for row in body),
        gap or all(len(" ".join(row.filled).split()) > length for row in body),
        first.lower() == reading.name.lower(),
    )
    return clues.count(True) >= 2 or first.lower() in TITLES or (length > 1 and not is_spaced)
