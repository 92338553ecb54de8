"""A language that Duel can be played in. All that is particular to it is in one folder of data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from game import paths
from game.rules.letters import Letters
from game.words import spelling
from game.words.lexicon import Lexicon
from game.words.sounds import Sounds
from game.words.word_file import WordFile, read_table

_USUAL_WEIGHT = 10
_HEAVY = 25


@dataclass(frozen=True)
class Language:
    """Each part is read when it is first needed. docs/adding-a-language.md describes the files."""

    id: str
    _tables: dict[str, WordFile] = field(default_factory=dict, compare=False, repr=False)

    @property
    def folder(self) -> Path:
        return paths.LANGUAGES / self.id

    @property
    def name(self) -> str:
        """The name that its own speakers use."""
        return str(self._file["name"])

    @property
    def number(self) -> int:
        """What stands for it in a challenge's code. It must never change."""
        return int(self._facts["number"])

    @property
    def known_as(self) -> tuple[str, ...]:
        """What a player's file may call it, in lower case."""
        names = self.name, self._facts.get("english_name", self.name)
        return tuple(
            form for name in names for form in (name.lower(), spelling.plain_spelling(name))
        )

    @cached_property
    def letters(self) -> Letters:
        return Letters(*(self._facts[key] for key in ("alphabet", "vowels", "awkward")))

    @cached_property
    def weights(self) -> Mapping[str, int]:
        """How hard each letter is to be rid of, in whole tenths of a cube.

        Python versions add up floats differently, and a seed must give the same game on all.
        """
        groups: dict[str, int] = self._facts.get("weights", {})
        given = {letter: weight for letters, weight in groups.items() for letter in letters}
        return dict.fromkeys(self.letters.alphabet, _USUAL_WEIGHT) | given

    @property
    def vowel_share(self) -> float:
        """The share of vowels in a hand that is easy to finish."""
        return float(self._facts["vowel_share"])

    @property
    def rerolled(self) -> str:
        """The letters that the computer rolls away at once, where cubes roll."""
        heavy = "".join(letter for letter, weight in self.weights.items() if weight >= _HEAVY)
        return str(self._facts.get("rerolled", heavy))

    @property
    def endings(self) -> tuple[str, ...]:
        """The endings that a hint may name, if the language has only a few."""
        return tuple(self._facts.get("endings", ()))

    @property
    def spellcheckers(self) -> tuple[str, ...]:
        """The Enchant dictionaries to prefer. With none, the computer's are never asked."""
        return tuple(self._facts.get("spellcheckers", ()))

    @cached_property
    def sounds(self) -> Sounds:
        return Sounds(self._facts.get("sounds", ()), self._facts.get("outlines", ()))

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.table)

    def table(self, name: str) -> WordFile:
        if name not in self._tables:
            self._tables[name] = read_table(self.folder / "words", name)
        return self._tables[name]

    def inflections(self, word: str) -> list[list[str]]:
        """A word's forms as a noun, then as a verb, then as an adjective, as far as it has any."""
        # Spelling alone would make CARED of CAR. The table knows each word's parts of speech,
        # and leaves out only the words that have nothing but a regular plural.
        if (listed := self.table("inflections").get(word)) is not None:
            return [forms.split() for forms in listed.split(";")]
        plural = word + self._facts.get("plural_ending", "")
        return [[plural]] if plural in self.lexicon else []

    def plain_spelling(self, text: str) -> str:
        return spelling.plain_spelling(text, self.letters.alphabet)

    def is_letters(self, text: str) -> bool:
        return spelling.is_letters(text, self.letters.alphabet)

    def is_spellable(self, text: str) -> bool:
        return spelling.is_spellable(text, self.letters.alphabet)

    @property
    def _facts(self) -> Mapping[str, Any]:
        facts: Mapping[str, Any] = self._file["words"]
        return facts

    @cached_property
    def _file(self) -> Mapping[str, Any]:
        import tomllib  # It is slow to load, and the title screen reads no TOML.

        return tomllib.loads((self.folder / "language.toml").read_text("utf-8"))


@cache
def language_of(language_id: str) -> Language:
    """There is one for each id, so that its tables are read once."""
    return Language(language_id)


ENGLISH_WORDS = language_of(paths.ENGLISH)


def word_languages() -> Mapping[str, Language]:
    """The languages that have words, cubes and themes, by their ids. English comes first."""
    return _languages_in(paths.LANGUAGES)


@cache
def _languages_in(root: Path) -> Mapping[str, Language]:
    needed = ("words/common.tsv*", "cubes/standard.txt", "themes/*.txt")
    ids = sorted(each.name for each in root.iterdir() if all(any(each.glob(n)) for n in needed))
    return {each: language_of(each) for each in (paths.ENGLISH, *ids)}
