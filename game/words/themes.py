"""Theme cards: a name, and the words that fit it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType

from game.paths import ENGLISH, LANGUAGES
from game.words.lexicon import lexicon
from game.words.word_file import word_file

FOLDER = LANGUAGES / ENGLISH / "themes"

_WORD_CARD = "word "
"""No theme that is read from a file has a space in its id."""

NOUN = "noun"
PARTS_OF_SPEECH = (NOUN, "verb", "adjective")
"""The parts of speech, in the order in which the table of inflections gives them."""


@dataclass(frozen=True)
class Theme:
    id: str
    name: str
    base_words: frozenset[str]
    parts: Mapping[str, Collection[str]] = field(default_factory=dict, hash=False)
    """How each word fits: DUCK is an animal only as a noun. A word left out fits as any part."""

    @cached_property
    def words(self) -> frozenset[str]:
        """The base words with their plurals and inflections."""
        return self.base_words.union(*self._inflecting())

    def learn(self) -> Iterator[None]:
        """Work `words` out in short steps: for a big theme it takes a second."""
        forms: set[str] = set()
        for count, some in enumerate(() if "words" in vars(self) else self._inflecting(), 1):
            forms.update(some)
            if count % 100 == 0:
                yield
        if "words" not in vars(self):
            vars(self)["words"] = self.base_words | forms

    def _inflecting(self) -> Iterator[Iterator[str]]:
        for word in self.base_words:
            yield _inflections(word, self.parts.get(word, PARTS_OF_SPEECH))


def word_card(word: str) -> str:
    """The id of a theme card that only this very word fits."""
    return _WORD_CARD + word


def word_on(theme_id: str) -> str:
    """The word of a `word_card`. It is empty for any other theme."""
    return theme_id.removeprefix(_WORD_CARD) if theme_id.startswith(_WORD_CARD) else ""


@cache
def shipped_themes() -> Mapping[str, Theme]:
    themes = map(_read, sorted(FOLDER.glob("*.txt")))
    return MappingProxyType({theme.id: theme for theme in themes})


def _read(path: Path) -> Theme:
    """A line is `duck`, a noun, or names its parts of speech: `bark  # verb`."""
    title, *lines = path.read_text(encoding="utf-8").splitlines()
    entries = (line.partition("#") for line in lines)
    parts = {word.strip(): marks.split() or [NOUN] for word, _, marks in entries if word}
    return Theme(path.stem, title.removeprefix("#").strip(), frozenset(parts), parts)


def _inflections(word: str, parts: Collection[str]) -> Iterator[str]:
    # Spelling alone would make CARED of CAR. The table knows each word's parts of speech,
    # and leaves out only the words that have nothing but a plural in S.
    listed = word_file("inflections").get(word)
    if listed is None:
        listed = word + "s" if word + "s" in lexicon() else ""
    for part, forms in zip(PARTS_OF_SPEECH, listed.split(";"), strict=False):
        if part in parts:
            yield from forms.split()
