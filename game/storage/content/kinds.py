"""Players' own themes, house words, cube sets and decks: telling them apart, and reading them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from game.rules.bandada import Deck
from game.storage.content.cubes import looks_like_cubes, read_cubes
from game.storage.content.reading import Reading
from game.storage.content.word_lists import parse_words
from game.storage.decks import DeckFile, parse_deck_file
from game.storage.text import ContentError, counted
from game.words import Theme

T = TypeVar("T")

MAX_TITLE_LENGTH = 32

_DECK_TABLE = re.compile(r"^[ \t]*\[\[? *(bird|bonus)e?s? *\]", re.MULTILINE | re.IGNORECASE)
_MARKUP = {"{\\rtf": "a word processor's file", "{": "JSON", "<": "a web page or XML"}


class FiledDeck(NamedTuple):
    file_name: str
    cards: DeckFile


@dataclass(frozen=True)
class Content:
    """What one file holds, or a whole folder. Cube sets and decks go by their files' titles."""

    themes: tuple[Theme, ...] = ()
    allowed: frozenset[str] = frozenset()
    refused: frozenset[str] = frozenset()
    cube_sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    decks: Mapping[str, Deck] = field(default_factory=dict)
    remarks: tuple[str, ...] = ()
    """What was left out of a list, and why."""
    unusable: Mapping[str, str] = field(default_factory=dict)
    """For each file of a folder that cannot be used, the line and the cause."""
    doubts: tuple[str, ...] = ()
    """The remarks for which a new file would have been refused."""
    remarked: Mapping[str, "Content"] = field(default_factory=dict)
    """Each file of a folder that has remarks."""
    deck_files: Mapping[str, FiledDeck] = field(default_factory=dict)
    """The file of every deck, and of every draft that has too few cards to play with."""

    @classmethod
    def merged(cls, parts: Iterable["Content"]) -> "Content":
        """Two themes of one name make one theme, and a word that any list refuses is refused."""
        parts = list(parts)
        themes: dict[str, Theme] = {}
        for theme in (theme for part in parts for theme in part.themes):
            if (first := themes.setdefault(theme.id, theme)) is not theme:
                themes[theme.id] = replace(first, base_words=first.base_words | theme.base_words)
        refused = frozenset[str]().union(*(part.refused for part in parts))
        return cls(
            tuple(themes.values()),
            frozenset[str]().union(*(part.allowed for part in parts)) - refused,
            refused,
            _apart(part.cube_sets for part in parts),
            _apart(part.decks for part in parts),
            # Drafts come last, so that a deck has the same title in both.
            deck_files=_apart(p.deck_files for p in sorted(parts, key=lambda p: not p.decks)),
        )

    def lists(self) -> dict[str, list[str]]:
        """All that it holds, by kind, for a player to check."""
        lists = {
            "Words": sorted(word for theme in self.themes for word in theme.base_words),
            "Allow": sorted(self.allowed),
            "Refuse": sorted(self.refused),
            "Cubes": [cube.upper() for cubes in self.cube_sets.values() for cube in cubes],
            "Cards": [bird.name for deck in self.decks.values() for bird in deck.birds]
            + [bonus.name for deck in self.decks.values() for bonus in deck.bonuses],
        }
        return {kind: items for kind, items in lists.items() if items}

    def describe(self) -> str:
        """A phrase such as "the theme Pets, with 40 words"."""
        parts = [f"the theme {t.name}, with {_words(t.base_words)}" for t in self.themes]
        if self.allowed:
            parts.append(f"{_words(self.allowed)} to allow")
        if self.refused:
            parts.append(f"{_words(self.refused)} to refuse")
        parts += [f"the cube set {name}, with {len(c)} cubes" for name, c in self.cube_sets.items()]
        parts += [
            f"the deck {title}, with {len(d.birds)} birds and {len(d.bonuses)} bonus cards"
            for title, d in self.decks.items()
        ]
        return " and ".join(parts)


def parse_content(text: str, file_name: str, lenient: bool = False) -> Content:
    """Work out which kind of file this is, and read it. `lenient` reads on past a doubt."""
    path = PurePath(file_name)
    title = title_of(path)
    if path.suffix.lower() == ".toml" or _DECK_TABLE.search(text):
        file = parse_deck_file(text)
        decks = {} if lenient and file.lack else {title: file.deck()}
        filed = {title: FiledDeck(path.name, file)}
        return Content(decks=decks, remarks=file.remarks, deck_files=filed)
    opening = text.lstrip()
    for mark, what in _MARKUP.items():
        if opening.startswith(mark):
            raise ContentError(f"this is {what}: save it again as plain text")
    if "cubes" in title.lower().split() or looks_like_cubes(text):
        reading = Reading()
        return Content(cube_sets={title: read_cubes(text, reading)}, remarks=reading.remarks)
    words = parse_words(text, title, lenient)
    theme = Theme(theme_id_of(title), title, words.theme)
    return Content(
        (theme,) if words.theme else (),
        words.allowed,
        words.refused,
        remarks=words.remarks,
        doubts=words.doubts,
    )


def title_of(path: PurePath) -> str:
    """`farm_animals.txt` is "Farm animals"."""
    stem = path.stem.removesuffix(".txt")  # Windows hides suffixes, so people type a second one.
    shown = "".join(char if char.isprintable() and char not in "-_" else " " for char in stem)
    title = " ".join(shown.split())[:MAX_TITLE_LENGTH].strip() or "Untitled"
    return title[0].upper() + title[1:]


def theme_id_of(name: str) -> str:
    """`Farm animals` and `farm_animals` are both `farm-animals`."""
    return "-".join(re.findall(r"[^\s_-]+", unicodedata.normalize("NFC", name).lower()))


def _apart(groups: Iterable[Mapping[str, T]]) -> dict[str, T]:
    """Merge the mappings into one, in which a name that is taken gets a number."""
    named: dict[str, T] = {}
    for name, item in (entry for group in groups for entry in group.items()):
        names = chain([name], (f"{name} {number}" for number in count(2)))
        named[next(free for free in names if free not in named)] = item
    return named


def _words(words: frozenset[str]) -> str:
    return counted(len(words), "word")
