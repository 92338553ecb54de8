"""Which words count, at what level, and what the near misses are: from SCOWL and our lists."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.words.lexicon import FAMILIAR, LEVELS, PEOPLE_ONLY, UNSUGGESTED
from game.words.referee import ABBREVIATION, FRAGMENT, NAME, ROMAN_NUMERAL
from game.words.spelling import SHORTEST, is_spellable, plain_spelling
from tools.words import own_lists
from tools.words.wordnet import WordNet

# Above this level SCOWL's words include names in lower case, and its names include plain words.
_RELIABLE = 60
# Accepted from people, but above every computer player's vocabulary.
_OBSCURE = 55
# SCOWL ranks TOST with TOSSED and ARVO with AFTERNOON, though few players have met either.
_MARGINAL_FILE = re.compile(r"australian|.*variant_[23]")

_DENIED_KINDS = {"name": NAME, "abbreviation": ABBREVIATION, "fragment": FRAGMENT}


class _Entry(NamedTuple):
    spelling: str
    word: str
    level: int
    file: str


def levels(scowl: Path, wordnet: WordNet) -> dict[str, int]:
    found: dict[str, int] = {}
    obscure = own_lists.words("obscure")
    for spelling, word, level, file in _entries(scowl, "words"):
        if spelling.islower():
            marginal = word in obscure or _MARGINAL_FILE.match(file)
            rank = max(level, _OBSCURE) if marginal else level
            found[word] = min(rank, found.get(word, rank))
    capitalised = _entries(scowl, "proper-names", "upper")
    names = {entry.word for entry in capitalised if entry.level <= _RELIABLE}
    kept = {
        word: level
        for word, level in found.items()
        if len(word) > SHORTEST and (level <= _RELIABLE or word not in names or wordnet.parts(word))
    }
    for word in own_lists.words("allow") | own_lists.words("two_letter"):
        kept.setdefault(word, found.get(word, _OBSCURE))
    for word in own_lists.words("two_letter_computer") | own_lists.words("everyday"):
        kept[word] = min(kept[word], FAMILIAR)
    # QI and its like rank as the rarest words, so that only the widest vocabulary has them.
    for word in own_lists.words("two_letter") - own_lists.words("two_letter_computer"):
        kept[word] = max(LEVELS)
    denied = own_lists.entries("deny")
    return {word: level for word, level in kept.items() if word not in denied}


def lexicon_rows(levels: dict[str, int]) -> dict[str, str]:
    marks = dict.fromkeys(own_lists.words("unsuggested"), UNSUGGESTED)
    marks |= dict.fromkeys(own_lists.words("never_play"), PEOPLE_ONLY)
    return {word: f"{level}{marks.get(word, '')}" for word, level in levels.items()}


def refused_rows(scowl: Path, levels: dict[str, int]) -> dict[str, str]:
    """The commonest use of a spelling decides its kind. The referee spots numerals itself."""
    kinds = {word: _DENIED_KINDS.get(kind) for word, kind in own_lists.entries("deny").items()}
    for entry in _entries(scowl, "abbreviations", "proper-names", "upper"):
        shortened = "abbreviations" in entry.file or entry.spelling.removesuffix("s").isupper()
        kinds.setdefault(entry.word, ABBREVIATION if shortened else NAME)
    return {
        word: kind
        for word, kind in kinds.items()
        if kind and word not in levels and not _is_chiefly_a_numeral(word)
    }


def _is_chiefly_a_numeral(word: str) -> bool:
    """XIV is chiefly a numeral. CM and MD are numerals too, but people mean the abbreviations."""
    return bool(ROMAN_NUMERAL.fullmatch(word)) and set(word) <= set("ivxl")


def _entries(scowl: Path, *kinds: str) -> Iterator[_Entry]:
    """The entries that cubes could spell, in every national spelling, the commonest first."""
    for level in LEVELS:
        for kind in kinds:
            for path in sorted(scowl.glob(f"*-{kind}.{level}")):
                for spelling in path.read_text(encoding="utf-8").split():
                    if is_spellable(word := plain_spelling(spelling)):
                        yield _Entry(spelling, word, level, path.name)
