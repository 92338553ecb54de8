"""The judge of words: our lexicon, as one table's house rules amend it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from itertools import chain

from game.rules.refusals import Refusal, refusal_message
from game.speech import to_tr, tr
from game.words import rhymes
from game.words.language import ENGLISH_WORDS, Language
from game.words.spellchecker import system_dictionary
from game.words.spelling import LONGEST, SHORTEST
from game.words.themes import Theme, shipped_themes, word_on

NAME, ABBREVIATION, FRAGMENT = "n", "a", "f"
ROMAN_NUMERAL = re.compile("m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")

_KINDS = {NAME: Refusal.NAME, ABBREVIATION: Refusal.ABBREVIATION, FRAGMENT: Refusal.FRAGMENT}


# English: the command line prints these values.
class Acceptance(StrEnum):
    """Why a word counts."""

    FAMILIAR = "a familiar word"
    LISTED = "in the word list"
    HOUSE_RULE = "allowed by house rule"
    EXTRA_DICTIONARY = "in your extra dictionary"


_MESSAGES: dict[str, str] = {
    Acceptance.FAMILIAR: to_tr("{word} is a familiar word."),
    Acceptance.LISTED: to_tr("{word} is in the word list."),
    Acceptance.HOUSE_RULE: to_tr("{word} is allowed by house rule."),
    Acceptance.EXTRA_DICTIONARY: to_tr("{word} is in your extra dictionary."),
}


class Referee:
    """`allowed` and `refused` are the house words; a word in both is refused.

    The `themes` in its language join the shipped ones, and replace any with the same id.
    `dictionary` is the tag of an Enchant dictionary to take more words from. One that is missing,
    or is for another language, adds none.
    """

    def __init__(
        self,
        allowed: frozenset[str] = frozenset(),
        refused: frozenset[str] = frozenset(),
        themes: Iterable[Theme] = (),
        dictionary: str | None = None,
        language: Language = ENGLISH_WORDS,
    ) -> None:
        self.language = language
        self._allowed = allowed
        self._refused = refused
        self._own_themes = tuple(themes)
        # The dictionary is opened now, so that the wait does not fall in the middle of a race.
        self._dictionary = system_dictionary(dictionary, language) if dictionary else None

    @cached_property
    def themes(self) -> Mapping[str, Theme]:
        own = {theme.id: theme for theme in self._own_themes if theme.language == self.language}
        return {**shipped_themes(self.language), **own}

    def theme(self, theme_id: str) -> Theme | None:
        """One of `themes`, or the card of a single word, which takes no inflection."""
        if word := word_on(theme_id):
            return Theme(theme_id, word.upper(), frozenset([word]), {word: ()}, self.language)
        if theme_id in self.themes:
            return self.themes[theme_id]
        # A saved match may use a list that has since been found to be in another language.
        return next((theme for theme in self._own_themes if theme.id == theme_id), None)

    def theme_name(self, theme_id: str) -> str:
        """A theme's name, or its id if the theme's file has since been deleted."""
        return theme.name if (theme := self.theme(theme_id)) else theme_id

    def refusal(self, word: str) -> Refusal | None:
        """None if the word counts; otherwise the reason."""
        if word in self._refused:
            return Refusal.HOUSE_RULE
        if word in self._allowed or word in self.language.lexicon:
            return None
        if reason := _misshapen(word, self.language) or _known_kind(word, self.language):
            return reason
        # Spelling dictionaries take almost any two letters, so ours have the last word there.
        if self._dictionary and len(word) > SHORTEST and self._dictionary.has(word):
            return None
        return Refusal.UNLISTED

    def is_rare(self, word: str) -> bool:
        """Whether a word counts, but is so little known that it may be a lucky misspelling."""
        return not self.refusal(word) and not self.is_familiar(word)

    def reason(self, word: str) -> Acceptance | Refusal:
        """Why a word counts or does not."""
        if refusal := self.refusal(word):
            return refusal
        if word in self.language.lexicon:
            return Acceptance.FAMILIAR if self.is_familiar(word) else Acceptance.LISTED
        return Acceptance.HOUSE_RULE if word in self._allowed else Acceptance.EXTRA_DICTIONARY

    def ruling(self, word: str) -> str:
        """The `reason` as a sentence for players, such as "OTTER is a familiar word."."""
        if refusal := self.refusal(word):
            return refusal_message(word, refusal)
        reason = Acceptance.HOUSE_RULE if word in self._allowed else self.reason(word)
        return tr(_MESSAGES[reason], word=word.upper())

    def is_familiar(self, word: str) -> bool:
        if word in self._refused:
            return False
        return word in self._allowed or self.language.lexicon.is_familiar(word)

    @property
    def has_extra_dictionary(self) -> bool:
        return self._dictionary is not None

    def words_in(self, letters: str) -> Iterator[list[str]]:
        """Every word that these letters spell, in batches. An extra dictionary cannot be listed."""
        hand = Counter(letters)
        for some in chain(self.language.lexicon.words_of(letters), [self._allowed]):
            spelt = (w for w in some if all(w.count(letter) <= hand[letter] for letter in w))
            yield [word for word in spelt if word not in self._refused]

    def fits(self, theme_id: str, word: str) -> bool:
        """Nothing fits a theme that we do not have, as when its file has since been deleted."""
        theme = self.theme(theme_id)
        return theme is not None and word in theme.words

    def rhyme(self, a: str, b: str) -> bool:
        return rhymes.rhyme(a, b, self.language)


def _misshapen(word: str, language: Language) -> Refusal | None:
    if not language.is_letters(word):
        return Refusal.NOT_LETTERS
    if len(word) < SHORTEST:
        return Refusal.TOO_SHORT
    if len(word) > LONGEST:
        return Refusal.TOO_LONG
    return None


def _known_kind(word: str, language: Language) -> Refusal | None:
    if kind := language.table("refused").get(word):
        return _KINDS[kind]
    return Refusal.ROMAN_NUMERAL if ROMAN_NUMERAL.fullmatch(word) else None
