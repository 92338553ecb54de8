"""Players' own themes, house words, cube sets and decks: telling them apart, and reading them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.speech import all_of, to_tr, tr, tr_n
from game.storage.text import ContentError
from game.words import ENGLISH_WORDS, Language, Theme

if TYPE_CHECKING:
    from game.rules.bandada import Deck
    from game.storage.content.reading import Column
    from game.storage.content.word_lists import WordList
    from game.storage.decks import DeckFile

T = TypeVar("T")

MAX_TITLE_LENGTH = 32

_DECK_TABLE = re.compile(r"^[ \t]*\[\[? *(bird|bonus)e?s? *\]", re.MULTILINE | re.IGNORECASE)
_MARKUP = {
    "{\\rtf": to_tr("this is a word processor's file: save it again as plain text"),
    "{": to_tr("this is JSON: save it again as plain text"),
    "<": to_tr("this is a web page or XML: save it again as plain text"),
}
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


class FiledDeck(NamedTuple):
    file_name: str
    cards: "DeckFile"


class HouseList(NamedTuple):
    allowed: frozenset[str] = frozenset()
    refused: frozenset[str] = frozenset()

    def joined(self, other: "HouseList") -> "HouseList":
        """A word that either list refuses is refused."""
        refused = self.refused | other.refused
        return HouseList((self.allowed | other.allowed) - refused, refused)


@dataclass(frozen=True)
class Content:
    """What one file holds, or a whole folder. Cube sets and decks go by their files' titles."""

    themes: tuple[Theme, ...] = ()
    house_lists: Mapping[Language, HouseList] = field(default_factory=dict)
    cube_sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    decks: Mapping[str, "Deck"] = field(default_factory=dict)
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
    columns: tuple["Column", ...] = ()
    """The columns of one file, if it is a theme's table."""
    language: Language = ENGLISH_WORDS
    """The language of one file, if it is a list of words."""

    @classmethod
    def merged(cls, parts: Iterable["Content"]) -> "Content":
        """Two themes of one name and language make one theme."""
        parts = list(parts)
        themes: dict[tuple[Language, str], Theme] = {}
        for theme in (theme for part in parts for theme in part.themes):
            key = theme.language, theme.id
            if (first := themes.setdefault(key, theme)) is not theme:
                themes[key] = replace(first, base_words=first.base_words | theme.base_words)
        house_lists: dict[Language, HouseList] = {}
        for language, words in (each for part in parts for each in part.house_lists.items()):
            house_lists[language] = words.joined(house_lists.get(language, HouseList()))
        return cls(
            tuple(themes.values()),
            house_lists,
            _apart(part.cube_sets for part in parts),
            _apart(part.decks for part in parts),
            # Drafts come last, so that a deck has the same title in both.
            deck_files=_apart(p.deck_files for p in sorted(parts, key=lambda p: not p.decks)),
        )

    @property
    def allowed(self) -> frozenset[str]:
        """The words to allow, in every language."""
        return frozenset[str]().union(*(words.allowed for words in self.house_lists.values()))

    @property
    def refused(self) -> frozenset[str]:
        return frozenset[str]().union(*(words.refused for words in self.house_lists.values()))

    @property
    def theme_words(self) -> list[str]:
        return sorted(word for theme in self.themes for word in theme.base_words)

    @property
    def pictures(self) -> list[str]:
        return [name for filed in self.deck_files.values() for name in filed.cards.pictures]

    def lists(self) -> dict[str, list[str]]:
        """Its words and cubes, under their labels, for a player to check."""
        lists = {
            tr("Words"): self.theme_words,
            tr("Allow"): sorted(self.allowed),
            tr("Refuse"): sorted(self.refused),
            tr("Cubes"): [cube.upper() for cubes in self.cube_sets.values() for cube in cubes],
        }
        return {kind: items for kind, items in lists.items() if items}

    def describe(self) -> str:
        """A phrase such as "the theme Pets, with 40 words"."""
        parts = [
            tr_n(
                "the theme {name}, with {count} word",
                "the theme {name}, with {count} words",
                len(theme.base_words),
                name=theme.name,
            )
            for theme in self.themes
        ]
        if self.allowed:
            parts.append(tr_n("{count} word to allow", "{count} words to allow", len(self.allowed)))
        if self.refused:
            parts.append(
                tr_n("{count} word to refuse", "{count} words to refuse", len(self.refused))
            )
        for name, cubes in self.cube_sets.items():
            parts.append(tr("the cube set {name}, with {cubes} cubes", name=name, cubes=len(cubes)))
        for name, deck in self.decks.items():
            sizes = {"birds": len(deck.birds), "bonuses": len(deck.bonuses)}
            parts.append(
                tr(
                    "the deck {name}, with {birds} birds and {bonuses} bonus cards",
                    name=name,
                    **sizes,
                )
            )
        if self.language != ENGLISH_WORDS:
            return f"{all_of(parts)} ({self.language.name})"
        return all_of(parts)


def parse_content(
    text: str, file_name: str, lenient: bool = False, usual: Language = ENGLISH_WORDS
) -> Content:
    """Work out which kind of file this is, and read it. `lenient` reads on past a doubt.

    A list is taken to be in the `usual` language, unless it names another or is plainly in one.
    """
    # Each reader is imported on first use, so that the title screen need not wait for it.
    from game.storage.content.cubes import looks_like_cubes, read_cubes
    from game.storage.content.reading import Reading

    path = PurePath(file_name)
    title = title_of(path)
    if path.suffix.lower() == ".toml" or _DECK_TABLE.search(text):
        file = read_deck(text)
        decks = {} if lenient and file.lack else {title: file.deck()}
        filed = {title: FiledDeck(path.name, file)}
        return Content(decks=decks, remarks=file.remarks, deck_files=filed)
    opening = text.lstrip()
    for mark, cause in _MARKUP.items():
        if opening.startswith(mark):
            raise ContentError(tr(cause))
    if "cubes" in title.lower().split() or looks_like_cubes(text):
        reading = Reading()
        return Content(cube_sets={title: read_cubes(text, reading)}, remarks=reading.remarks)
    words, language = _read_list(text, title, lenient, usual)
    theme = Theme(theme_id_of(title), title, words.theme, language=language)
    return Content(
        (theme,) if words.theme else (),
        {language: HouseList(words.allowed, words.refused)},
        remarks=words.remarks,
        doubts=words.doubts,
        columns=words.columns,
        language=language,
    )


def _read_list(
    text: str, title: str, lenient: bool, usual: Language
) -> tuple["WordList", Language]:
    from game.storage.content.list_language import likeliest_language, split_language
    from game.storage.content.reading import most
    from game.storage.content.word_lists import parse_words

    text, named = split_language(text)
    words = parse_words(text, title, lenient, named or usual)
    # Words to allow are those that a language lacks, so it tells nothing that another has them.
    if named or words.allowed or most([word in usual.lexicon for word in words.refused]):
        return words, named or usual
    language = likeliest_language(text, usual)
    return (words if language == usual else parse_words(text, title, lenient, language)), language


def read_deck(text: str) -> "DeckFile":
    from game.storage.decks import parse_deck_file

    return parse_deck_file(text)


def title_of(path: PurePath) -> str:
    """`farm_animals.txt` is "Farm animals"."""
    stem = path.stem.removesuffix(".txt")  # Windows hides suffixes, so people type a second one.
    shown = "".join(char if char.isprintable() or char in _JOINERS else " " for char in stem)
    title = " ".join(re.sub("[-_]", " ", shown).split())[:MAX_TITLE_LENGTH].strip(f" {_JOINERS}")
    title = title or "Untitled"  # English: a title is also a key, so it must not change.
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
