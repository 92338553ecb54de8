"""Headings that we do not know, which would pass for words to allow and bring others with them.

Nobody needs to allow an everyday word. So where such words head the rest, they are in doubt.
"""

import re
from itertools import groupby

from game.storage.content.reading import SHORT_LIST, Reading, most
from game.storage.content.rulings import Ruling, is_negative, is_verdict, sounds_like_refusal
from game.storage.content.typed_lists import Row

_SORTED_BY_CHANCE = 6
_YES_AND_NO = [(r"\+", "-"), (r"(?:[-*] )?\[[xX]]", r"(?:[-*] )?\[ ?]")]
"""These marks were dropped as bullets, but in pairs they sort the words."""


def doubt_hidden_headings(entries: list[Row], text: str, reading: Reading) -> list[Row]:
    """The entries, with none allowed from the first such heading onwards."""
    allowed = [entry for entry in entries if entry.ruling is Ruling.ALLOW]
    is_whole_list = len(allowed) == len(entries)
    heading = _refusal(allowed, is_whole_list) or _set_apart(entries, reading)
    if allowed and is_whole_list:
        heading = _over_table(allowed, reading) or heading
        for marks in _YES_AND_NO:
            yes, no = (re.search(rf"^ *{mark} ?\w+", text, re.MULTILINE) for mark in marks)
            if yes and no:
                heading = allowed[0]._replace(cells=(min(yes, no, key=re.Match.start)[0],))
    if not heading:
        return entries
    reading.doubt_ruling(heading.line, heading.cell(0))
    return [e._replace(ruling=e.ruling.doubted()) if e.line >= heading.line else e for e in entries]


def _refusal(entries: list[Row], is_whole_list: bool) -> Row | None:
    """The first entry such as "banned", unless the list shows that it means just the word."""
    texts = [entry.cell(0) for entry in entries]
    is_sorted = len(texts) > _SORTED_BY_CHANCE and texts == sorted(texts)
    means_words = len(texts) > SHORT_LIST or is_sorted or not is_whole_list
    for entry, text in zip(entries, texts, strict=True):
        if text.isalpha() and (means_words or text.lower() == "no" or entry is entries[-1]):
            continue
        is_sentence = " " in text and is_negative(text)
        if is_sentence or sounds_like_refusal(text) or text.lower() in ("allow", "allowed", "good"):
            return entry
    return None


def _set_apart(entries: list[Row], reading: Reading) -> Row | None:
    """The first entry that stands by itself over others, as a heading would."""
    for at in range(1, len(entries) - 1):
        above, entry, below = entries[at - 1 : at + 2]
        is_among_allowed = above.ruling is below.ruling is Ruling.ALLOW
        if not (is_among_allowed and above.line < entry.line == below.line - 1):
            continue
        if entry.ruling is not Ruling.ALLOW and " " in entry.cell(0):  # As in "Rude ones (never)".
            return entry
        text, is_apart = entry.cell(0), above.line < entry.line - 1
        stands_out = text[0].isupper() and below.cell(0)[0].islower()
        if [is_apart, stands_out, not text.isalpha(), not text[0].isalnum()].count(True) >= 2:
            return entry
        heads = [entry] if text.lower() == "no" else [entries[0], entry]
        is_short = len(entries) <= SHORT_LIST
        if is_apart and is_short and _are_headings(heads, entries[at + 1 : at + 4], reading):
            return entry
    return None


def _over_table(entries: list[Row], reading: Reading) -> Row | None:
    """The first entry, if the first row or the first column is like "Good, Silly"."""
    entries = entries[:SHORT_LIST]
    lines = [[*line] for _, line in groupby(entries, lambda entry: entry.line)]
    if len(lines) > 1 and len(lines[0]) > 1:
        for heads in (lines[0], [line[0] for line in lines]):
            if _are_headings(heads, [each for each in entries if each not in heads], reading):
                return entries[0]
    return None


def _are_headings(heads: list[Row], under: list[Row], reading: Reading) -> bool:
    """All are everyday words, and one is a verdict or a phrase, or they stand over odd words."""
    texts = [head.cell(0).lower() for head in heads]
    if not all(is_verdict(text) or reading.is_everyday(text) for text in texts):
        return False
    # OK is the one verdict that families do list as a word.
    if any(" " in text or (is_verdict(text) and text != "ok") for text in texts):
        return True
    return reading.is_neutral and not most([reading.is_everyday(each.cell(0)) for each in under])
