"""Theme cards: a name, and the words that fit it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType

from game.paths import ASSETS
from game.words.lexicon import lexicon
from game.words.table import table

FOLDER = ASSETS / "themes"


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    base_words: frozenset[str]

    @cached_property
    def words(self) -> frozenset[str]:
        """The base words with their plurals and inflections."""
        return self.base_words.union(*map(_inflections, self.base_words))


@cache
def shipped_themes() -> Mapping[str, Theme]:
    themes = map(_read, sorted(FOLDER.glob("*.txt")))
    return MappingProxyType({theme.id: theme for theme in themes})


def _read(path: Path) -> Theme:
    title, *lines = path.read_text(encoding="utf-8").splitlines()
    words = frozenset(line for line in lines if line and line[0] != "#")
    return Theme(path.stem, title.removeprefix("#").strip(), words)


def _inflections(word: str) -> list[str]:
    # Spelling alone would make CARED of CAR. The table knows each word's parts of speech,
    # and leaves out only the words that do nothing but add an S.
    listed = table("inflections").get(word)
    if listed is not None:
        return listed.split()
    return [word + "s"] if word + "s" in lexicon() else []
