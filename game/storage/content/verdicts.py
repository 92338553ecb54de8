"""How the notes beside house words rule on them. A word with a doubtful note is never allowed."""

from collections.abc import Iterator
from typing import NamedTuple

from game.storage.content.reading import SHORT_LIST, Reading, most
from game.storage.content.rulings import (
    Ruling,
    is_verdict,
    plain_ruling,
    sounds_like_refusal,
    yes_or_no,
)
from game.storage.content.typed_lists import Row, is_number

_LONGEST_MARK = 2


class Notes(NamedTuple):
    """A note or a blank for each row: a column of a table, or what was typed after the words."""

    cells: list[str]
    name: str = ""
    are_unclear: bool = False


def by_typed_notes(rows: list[Row], reading: Reading) -> list[Row]:
    """Beside a word to allow, a note such as "banned" or "no" outranks the heading."""
    allowed = [row for row in rows if row.ruling is Ruling.ALLOW]
    if not any(notes := [row.note for row in allowed]):
        return rows
    ruled = iter(judged(allowed, [Notes(notes)], reading))
    return [next(ruled) if row.ruling is Ruling.ALLOW else row for row in rows]


def judged(rows: list[Row], columns: list[Notes], reading: Reading) -> list[Row]:
    """Each row with the strictest ruling that its notes give, or else with its own."""
    said = [_verdicts(rows, notes, reading) for notes in columns]
    return [
        row._replace(ruling=max(filter(None, given), default=row.ruling))
        for row, *given in zip(rows, *said, strict=True)
    ]


def _verdicts(rows: list[Row], notes: Notes, reading: Reading) -> Iterator[Ruling | None]:
    sample, asked = [*filter(None, notes.cells[:SHORT_LIST])], plain_ruling(notes.name)
    says_yes = any(yes_or_no(note) for note in sample if not is_number(note))
    are_verdicts = bool(asked) or says_yes or most([*map(is_verdict, sample)])
    only_refuse = not asked and all(map(sounds_like_refusal, sample))
    may_sort = notes.are_unclear or _may_sort(notes, reading)
    for row, note in zip(rows, notes.cells, strict=True):
        allows = row.ruling is Ruling.ALLOW
        parts = note.split("\n")
        given = Ruling.REFUSE if Ruling.REFUSE in map(plain_ruling, parts) else plain_ruling(note)
        answer = yes_or_no(note)
        yes_means = asked or (Ruling.ALLOW if allows and not notes.name else None)
        if answer is not None and yes_means and (are_verdicts or not is_number(note)):
            given = Ruling.ALLOW if answer == (yes_means is Ruling.ALLOW) else Ruling.REFUSE
        is_shared = note == row.note and len(row.filled) > 1  # As in "zorb, qi (banned)".
        if not (allows or are_verdicts) or (only_refuse and not note):
            yield None
        elif given in (Ruling.ALLOW, Ruling.REFUSE) and not is_shared:
            yield given
        elif are_verdicts or may_sort or any(map(sounds_like_refusal, parts)):
            reading.doubt_ruling(row.line, ", ".join(parts) or notes.name or sample[0])
            yield row.ruling.doubted()
        else:
            yield None


def _may_sort(notes: Notes, reading: Reading) -> bool:
    """Notes of two kinds, such as x and a blank, may sort the words without saying which way."""
    kinds = {*notes.cells[:SHORT_LIST]}
    are_marks = all(len(note) <= _LONGEST_MARK and not is_number(note) for note in kinds)
    are_words = all(note.isalpha() and not note.istitle() for note in kinds)
    recur = reading.is_neutral and not notes.name and len(notes.cells) > len(kinds)
    return len(kinds) == 2 and (are_marks or (are_words and recur))
