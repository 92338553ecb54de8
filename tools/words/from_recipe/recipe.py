"""A language's recipe: `recipe.toml`, and our own lists, which correct the public data."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.words.own_lists import Lists

FOLDER = Path(__file__).parents[1] / "recipes"


@dataclass(frozen=True)
class Recipe:
    """Apart from `lists`, each field is a key of `recipe.toml`."""

    lists: Lists
    credit: str
    """The sources, as the first line of each table names them."""
    sources: Mapping[str, Mapping[str, str]]
    """For each field of `Sources`: the package and version, the file in it, and the file's hash."""
    affixes: Mapping[str, str]
    """Patterns for the Hunspell flags that inflect a `noun` or a `verb`, or make a `new_word`."""
    relations: Mapping[str, str]
    """How the meaning of a `plural`, of another form of a `noun`, or of a `verb` names its base."""
    vowel_sounds: str
    sound_rules: Sequence[Sequence[str]]
    """Patterns with their replacements, which in turn make a spelling or pronunciation into sounds.

    A rule may put an apostrophe before the stressed vowel. A rhyme runs from there, or else from
    the last vowel.
    """
    not_words: str = "(?!)"
    """A pattern that finds the lines of the Hunspell dictionary that are not words."""
    plural_endings: Sequence[str] = ("s",)
    """What a plural adds to its base word."""


@dataclass(frozen=True)
class Sources:
    """The public data. Words are spelt here as in print, with their accents."""

    words: Sequence[str]
    stems: str
    """The text of a Hunspell `.dic` file."""
    affixes: str
    """The text of its `.aff` file."""
    frequencies: Mapping[str, float]
    """On the Zipf scale, where 3 is once in a million words and 6 is once in a thousand."""
    english_frequencies: Mapping[str, float]
    pronunciations: Mapping[str, str]
    """Empty for a language whose spelling gives its sounds."""


def read_recipe(folder: Path) -> Recipe:
    keys = tomllib.loads((folder / "recipe.toml").read_text(encoding="utf-8"))
    return Recipe(Lists(folder), **keys)
