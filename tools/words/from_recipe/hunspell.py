"""Spells out a Hunspell dictionary: each base word with its forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tools.words.from_recipe.recipe import Recipe, Sources

NOUN, VERB = "noun", "verb"
"""Adjectives count as nouns, since they take the same endings."""
JOINED = "joined"
"""The forms that any other suffix makes, such as a verb with a pronoun joined on."""


class Family(NamedTuple):
    base: str
    part: str
    forms: frozenset[str]


@dataclass(frozen=True)
class _Affix:
    strip: str
    add: str
    flags: tuple[str, ...]
    condition: re.Pattern[str]


class Hunspell:
    def __init__(self, recipe: Recipe, sources: Sources) -> None:
        self._recipe = recipe
        self._lines = sources.stems.splitlines()[1:]
        self._flag = re.compile(".." if "\nFLAG long" in sources.affixes else ".")
        self._prefixes = self._read_affixes(sources.affixes, "PFX", "^{}")
        self._suffixes = self._read_affixes(sources.affixes, "SFX", "{}$")

    def capitalised(self) -> Iterator[str]:
        """The names and the abbreviations."""
        return (stem for stem, _ in map(self._entry, self._lines) if not stem.islower())

    def families(self) -> Iterator[Family]:
        for line in self._lines:
            stem, flags = self._entry(line)
            if stem.isalpha() and stem.islower() and not re.search(self._recipe.not_words, line):
                for base in (stem, *self._prefixed(stem, flags)):
                    yield from self._families(base, flags)

    def _families(self, base: str, flags: tuple[str, ...]) -> Iterator[Family]:
        forms: dict[str, set[str]] = defaultdict(set)
        for flag in flags:
            part = self._part(flag)
            for form, further in self._suffixed(base, flag):
                if part == "new_word":
                    yield from self._families(form, further)
                else:
                    forms[part].add(form)
                    forms[part].update(w for f in further for w, _ in self._suffixed(form, f))
        for part, words in (forms or {NOUN: set()}).items():
            yield Family(base, part, frozenset(words - {base}))

    def _part(self, flag: str) -> str:
        patterns = self._recipe.affixes.items()
        return next((part for part, pattern in patterns if re.fullmatch(pattern, flag)), JOINED)

    def _suffixed(self, stem: str, flag: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for affix in self._suffixes.get(flag, ()):
            if stem.endswith(affix.strip) and affix.condition.search(stem):
                yield stem.removesuffix(affix.strip) + affix.add, affix.flags

    def _prefixed(self, stem: str, flags: tuple[str, ...]) -> Iterator[str]:
        for flag in flags:
            for affix in self._prefixes.get(flag, ()):
                if affix.add.isalpha() and affix.condition.search(stem):
                    yield affix.add + stem.removeprefix(affix.strip)

    def _entry(self, line: str) -> tuple[str, tuple[str, ...]]:
        text, _, flags = re.split(r"\s", line)[0].partition("/")
        return text, tuple(self._flag.findall(flags))

    def _read_affixes(self, text: str, kind: str, anchor: str) -> dict[str, list[_Affix]]:
        affixes = defaultdict(list)
        rule = "(?m)^" + kind + r"[ \t]+(\S+)" * 4
        for flag, strip, added, condition in re.findall(rule, text):
            add, flags = self._entry(added)
            pattern = re.compile(anchor.format(condition))
            # Hunspell writes 0 for no letters.
            affixes[flag].append(_Affix(strip.strip("0"), add.strip("0"), flags, pattern))
        return affixes
