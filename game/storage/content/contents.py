"""What a player's file holds, or a whole folder of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.speech import all_of, tr, tr_n
from game.words import ENGLISH_WORDS, Language, Theme

if TYPE_CHECKING:
    from game.rules.bandada import Deck
    from game.storage.content.reading import Column
    from game.storage.decks import DeckFile

T = TypeVar("T")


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


def _apart(groups: Iterable[Mapping[str, T]]) -> dict[str, T]:
    """Merge the mappings into one, in which a name that is taken gets a number."""
    named: dict[str, T] = {}
    for name, item in (entry for group in groups for entry in group.items()):
        names = chain([name], (f"{name} {number}" for number in count(2)))
        named[next(free for free in names if free not in named)] = item
    return named
