"""A list's headings, and so whether each line is a theme's, allowed or refused."""

from itertools import pairwise

from game.speech import tr
from game.storage.content.reading import SHORT_LIST, Reading, is_prose, most
from game.storage.content.rulings import (
    Ruling,
    is_negative,
    is_verdict,
    plain_ruling,
    ruling_in,
    sounds_like_refusal,
)
from game.storage.content.titles import TITLES, title_lines
from game.storage.content.typed_lists import Row, split_label, split_note
from game.storage.text import quoted

_Labels = dict[int, tuple[str, list[str]]]
"""By its line, each heading such as "Birds:" or "Allow: zorb, rizz", and the entries after it."""


def under_headings(rows: list[Row], reading: Reading) -> list[Row]:
    """The rows that are not headings, each with the ruling that it is under."""
    filled = [row for row in rows if row.cells]
    titles, labels = title_lines(filled, reading), _labels(filled, reading)
    below = {row.line: after for row, after in pairwise(filled)}
    named = ruling = ruling_in(reading.name) or Ruling.THEME
    kept: list[Row] = []
    unclear: tuple[int, str] | None = None
    for row in rows:
        heading, entries = "", [row]
        is_title = row.line in titles and (ruling is Ruling.THEME or row is filled[0])
        if row.line in labels:
            heading, cells = labels[row.line]
            entries = [row._replace(cells=tuple(cells), stray=True, labelled=True)] if cells else []
        elif not row.cells:
            divides = bool(kept) and ruling is Ruling.ALLOW and reading.is_neutral
            is_heading = (
                plain_ruling(row.note)
                or _may_refuse(row.note, ruling)
                or (divides and is_negative(row.note))
            )
            heading, entries = row.note if is_heading else "", []
        elif is_title or _is_bare_heading(row, kept, below.get(row.line), ruling, named):
            heading, entries = ", ".join(row.filled), []
        if said := _ruling_of(heading, row, ruling, is_first=not kept):
            ruling, unclear = said, None
        elif heading and _only_groups(heading, is_title, bool(entries), ruling, named):
            reading.take_title(row.line, heading)
        elif heading:
            unclear = row.line, heading
        if entries and unclear:  # An unclear heading does no harm until a word stands under it.
            reading.doubt_ruling(*unclear)
            ruling, unclear = ruling.doubted(), None
        kept += [entry._replace(ruling=ruling) for entry in entries]
    return kept


def _ruling_of(heading: str, row: Row, ruling: Ruling, is_first: bool) -> Ruling | None:
    """A comment rules only if it says nothing else. "House words" may head a list to refuse."""
    said = heading and (ruling_in(heading) if row.cells else plain_ruling(heading))
    if said and is_first and ruling is Ruling.REFUSE and "house" in heading.lower():
        return ruling
    return said or None


def _only_groups(
    heading: str, is_title: bool, has_words: bool, ruling: Ruling, named: Ruling
) -> bool:
    """Whether a heading that is no ruling can be passed over without allowing a word in error."""
    if ruling is Ruling.THEME:  # "These don't count" is no theme, though "Forbidden Forest" is.
        return not (" " in heading and is_negative(heading) and sounds_like_refusal(heading))
    if ruling is Ruling.REFUSE and (named is ruling or has_words):
        return True
    return (is_title or heading.lower() in TITLES) and not _may_refuse(heading, ruling)


def _may_refuse(text: str, ruling: Ruling) -> bool:
    return ruling is Ruling.ALLOW and sounds_like_refusal(text)


def _is_bare_heading(
    row: Row, above: list[Row], below: Row | None, ruling: Ruling, named: Ruling
) -> bool:
    """Whether a ruling with no colon is a heading. ACCEPT alone may be just a word."""
    text, *others = row.filled
    if others or ":" in text or (ruling is Ruling.THEME and above) or not plain_ruling(text):
        return False
    under = below.filled[0] if below else ""
    stands_out = (text[0].isupper() and under[:1].islower()) or (text.istitle() and under.isupper())
    is_apart = below is not None and (not above or above[-1].line + 1 < row.line == below.line - 1)
    return (
        " " in text or stands_out or (is_apart and (ruling is Ruling.ALLOW or ruling is not named))
    )


def _labels(rows: list[Row], reading: Reading) -> _Labels:
    found, named = _labelled_rows(rows, reading), ruling_in(reading.name)
    for row in rows:
        label, rest = split_label(row.filled)
        # A colon makes no label inside a note, or in a header such as "Allow:,Refuse:".
        is_in_note = label and split_note(label.rstrip("0123456789 "))[1] and not ruling_in(label)
        if row is rows[0] and label.lower() in ("theme", "title", "name") and len(rest) == 1:
            found[row.line] = rest[0], []
        elif label and not (rest and (is_in_note or rest[0].endswith(":"))):
            found[row.line] = label, rest
    full = {line: (label, rest) for line, (label, rest) in found.items() if rest}
    # In a list to refuse, "accept: too dull" is a word and its note.
    words = ("accept", "accepts") if named is Ruling.REFUSE else ()
    others = {n: (a, b) for n, (a, b) in full.items() if a in words or not ruling_in(a)}
    if not others or any(plain_ruling(full[line][0]) for line in full.keys() - others):
        return found
    are_headings = _head_lists(others, reading)
    if are_headings is None and named:  # Either side may be a word to refuse.
        return found | {line: (label, [label, *rest]) for line, (label, rest) in others.items()}
    return {n: pair for n, pair in found.items() if are_headings is not False or n not in others}


def _labelled_rows(rows: list[Row], reading: Reading) -> _Labels:
    """The rows of a table that has its headings down the side, as in "Refuse,qi,za"."""
    table = [row for row in rows if any(row.cells[1:])]
    is_house = len(table) > 1 or (len(table) == len(rows) and ruling_in(reading.name))
    are_labelled = all(is_verdict(row.cell(0)) and not plain_ruling(row.cell(1)) for row in table)
    if is_house and are_labelled and any(plain_ruling(row.cell(0)) for row in table):
        return {row.line: (row.cell(0), row.filled[1:]) for row in table}
    return {}


def _head_lists(found: _Labels, reading: Reading) -> bool | None:
    """True for lines like "Birds: owl, wren", False for "qi: too obscure", None if unclear."""
    heads, tails = zip(*list(found.values())[:SHORT_LIST], strict=True)
    if most([is_verdict(t[0]) for t in tails]) or most([is_prose(" ".join(t)) for t in tails]):
        return False
    if len(set(heads)) < len(heads) or most([" " in head for head in heads]):
        return True
    titled, commas = most([head.istitle() for head in heads]), [len(t) > 1 for t in tails]
    are_lists = most([len(tail) > 1 or len(tail[0].split()) > 2 for tail in tails])
    if (titled and (are_lists or any(commas))) or (most(commas) and not ruling_in(reading.name)):
        return True
    if not (titled or are_lists):
        return False
    cause = tr(
        "it is not clear whether {first} or {second} is the word: "
        "put a heading on a line of its own, or a note after a #",
        first=quoted(heads[0]),
        second=quoted(tails[0][0]),
    )
    reading.doubt(min(found), cause)
    return None
