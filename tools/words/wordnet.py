"""A reader for WordNet's database files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

NOUN, VERB, ADJECTIVE, ADVERB = PARTS = ("noun", "verb", "adj", "adv")

_PART_IN_SENSE_KEY = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}


@dataclass(frozen=True)
class Sense:
    lemmas: tuple[str, ...]
    definition: str
    usages: frozenset[str]  # Labels such as `ethnic_slur` and `slang`.
    is_jargon: bool  # It belongs to a field, such as law or physics.


class WordNet:
    """Only lower-case entries count: `china`, but not `China`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        labels = {offset: lemmas[0] for offset, lemmas, _, _ in self._synsets(NOUN)}
        self._senses = {part: self._read_senses(part, labels) for part in PARTS}
        self._irregular = {part: self._read_irregular(part) for part in PARTS}
        self._uses: Counter[tuple[str, str]] = Counter()
        for key, _, count in map(str.split, self._lines("cntlist.rev")):
            word, code = key.split("%")
            self._uses[word, _PART_IN_SENSE_KEY[code[0]]] += int(count)

    def parts(self, word: str) -> list[str]:
        """The word's parts of speech, the most used first."""
        parts = [part for part in PARTS if word in self._senses[part]]
        return sorted(parts, key=lambda part: -self.uses(word, part))

    def senses(self, word: str, part: str) -> list[Sense]:
        """The senses come in order of use, the commonest first."""
        return self._senses[part].get(word, [])

    def uses(self, word: str, part: str) -> int:
        """How often WordNet's sample of text has the word as this part of speech."""
        return self._uses[word, part]

    def irregular_forms(self, word: str, part: str) -> list[str]:
        return self._irregular[part].get(word, [])

    def _read_senses(self, part: str, labels: dict[str, str]) -> dict[str, list[Sense]]:
        synsets = {
            offset: Sense(
                lemmas,
                definition,
                frozenset(labels[usage] for usage in re.findall(r";u (\d{8}) n", links)),
                " ;c " in links,
            )
            for offset, lemmas, definition, links in self._synsets(part)
        }
        senses = {}
        for word, _, count, *rest in map(str.split, self._lines(f"index.{part}")):
            ranked = (synsets[offset] for offset in rest[-int(count) :])
            if lower_case := [sense for sense in ranked if word in sense.lemmas]:
                senses[word] = lower_case
        return senses

    def _synsets(self, part: str) -> Iterator[tuple[str, tuple[str, ...], str, str]]:
        for line in self._lines(f"data.{part}"):
            head, gloss = line.split("|", 1)
            offset, _, _, count, *rest = head.split()
            lemmas = tuple(lemma.split("(")[0] for lemma in rest[: 2 * int(count, 16) : 2])
            definition = gloss.split('"')[0].strip(" ;:,")
            yield offset, lemmas, definition, head

    def _read_irregular(self, part: str) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for form, *stems in map(str.split, self._lines(f"{part}.exc")):
            for stem in stems:
                forms[stem].append(form)
        return forms

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith(" ")]  # The licence is indented.
