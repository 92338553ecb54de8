"""Which words count, at what level, and what the near misses are: from SCOWL and our lists."""

from collections.abc import Iterator
from pathlib import Path

from game.words.lexicon import FAMILIAR, LEVELS, PEOPLE_ONLY
from game.words.referee import ABBREVIATION, FRAGMENT, NAME
from game.words.spelling import SHORTEST, is_spellable, plain_spelling
from tools.words import own_lists
from tools.words.wordnet import WordNet

# Above this level SCOWL's words include names in lower case, and its names include plain words.
_RELIABLE = 60
# Accepted from people, but above every computer player's vocabulary.
_ADDED = 60

_DENIED_KINDS = {"name": NAME, "abbreviation": ABBREVIATION, "fragment": FRAGMENT}


def levels(scowl: Path, wordnet: WordNet) -> dict[str, int]:
    found: dict[str, int] = {}
    for entry, level in _entries(scowl, "words"):
        if entry.islower():
            found.setdefault(plain_spelling(entry), level)
    names = {
        plain_spelling(entry)
        for entry, level in _entries(scowl, "proper-names", "upper")
        if level <= _RELIABLE
    }
    kept = {
        word: level
        for word, level in found.items()
        if len(word) > SHORTEST and (level <= _RELIABLE or word not in names or wordnet.parts(word))
    }
    for word in own_lists.words("allow") | own_lists.words("two_letter"):
        kept.setdefault(word, found.get(word, _ADDED))
    for word in own_lists.words("two_letter_computer"):
        kept[word] = min(kept[word], FAMILIAR)
    denied = own_lists.entries("deny")
    return {word: level for word, level in kept.items() if word not in denied}


def lexicon_rows(levels: dict[str, int]) -> dict[str, str]:
    odd_pairs = own_lists.words("two_letter") - own_lists.words("two_letter_computer")
    people_only = own_lists.words("never_play") | odd_pairs
    return {
        word: f"{level}{PEOPLE_ONLY if word in people_only else ''}"
        for word, level in levels.items()
    }


def refused_rows(scowl: Path, levels: dict[str, int]) -> dict[str, str]:
    """The commonest use of a spelling decides its kind. The referee spots numerals itself."""
    kinds = {word: _DENIED_KINDS.get(kind) for word, kind in own_lists.entries("deny").items()}
    abbreviations = {entry for entry, _ in _entries(scowl, "abbreviations")}
    for entry, _ in _entries(scowl, "abbreviations", "proper-names", "upper"):
        shortened = entry in abbreviations or entry.removesuffix("s").isupper()
        kinds.setdefault(plain_spelling(entry), ABBREVIATION if shortened else NAME)
    return {
        word: kind
        for word, kind in kinds.items()
        if kind and word not in levels and not set(word) <= set("ivx")
    }


def _entries(scowl: Path, *kinds: str) -> Iterator[tuple[str, int]]:
    """The entries that cubes could spell, in every national spelling, the commonest first."""
    for level in LEVELS:
        for kind in kinds:
            for path in sorted(scowl.glob(f"*-{kind}.{level}")):
                for entry in path.read_text(encoding="utf-8").split():
                    if is_spellable(plain_spelling(entry)):
                        yield entry, level
