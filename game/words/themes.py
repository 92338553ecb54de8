"""Theme cards: a name, and the words that fit it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType

from game.words.language import ENGLISH_WORDS, Language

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
    language: Language = ENGLISH_WORDS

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

    def _inflecting(self) -> Iterator[list[str]]:
        for word in self.base_words:
            parts = self.parts.get(word, PARTS_OF_SPEECH)
            table = zip(PARTS_OF_SPEECH, self.language.inflections(word), strict=False)
            yield [form for part, forms in table if part in parts for form in forms]


def word_card(word: str) -> str:
    """The id of a theme card that only this very word fits."""
    return _WORD_CARD + word


def word_on(theme_id: str) -> str:
    """The word of a `word_card`. It is empty for any other theme."""
    return theme_id.removeprefix(_WORD_CARD) if theme_id.startswith(_WORD_CARD) else ""


def shipped_themes(language: Language = ENGLISH_WORDS) -> Mapping[str, Theme]:
    return _read_all(language)


@cache
def _read_all(language: Language) -> Mapping[str, Theme]:
    themes = (_read(path, language) for path in sorted(language.folder.glob("themes/*.txt")))
    return MappingProxyType({theme.id: theme for theme in themes})


def _read(path: Path, language: Language) -> Theme:
    """A line is `duck`, a noun, or names its parts of speech: `bark  # verb`."""
    title, *lines = path.read_text(encoding="utf-8").splitlines()
    entries = (line.partition("#") for line in lines)
    parts = {word.strip(): marks.split() or [NOUN] for word, _, marks in entries if word}
    return Theme(path.stem, title.removeprefix("#").strip(), frozenset(parts), parts, language)
