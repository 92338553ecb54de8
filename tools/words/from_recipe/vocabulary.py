"""Which words count, how they inflect, how familiar each is, and which a child is not shown."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from game.words.lexicon import FAMILIAR, PEOPLE_ONLY, UNSUGGESTED
from game.words.spelling import LONGEST, SHORTEST
from tools.words.from_recipe.hunspell import JOINED, NOUN, VERB, Hunspell
from tools.words.from_recipe.recipe import Recipe, Sources

# Words of up to this many letters decide games, so only those in our own list count.
SHORT = 3
# A word's level is the first whose frequency it reaches.
_LEVELS = ((10, 4.4), (20, 3.8), (35, 3.1), (40, 2.7), (50, 2.2), (55, 1.8), (60, 1.0))
_USUAL_TENSE = 2.6
# The dictionary gives nearly every word a plural, but nobody writes JUINS.
_USUAL_PLURAL = 1.8
# A word is doubted if it is this much commoner than its other forms, or in English than here.
_NAME_MARGIN = 1.2
_ENGLISH_MARGIN = 0.6
# With its accents gone a word may be read in several ways. A way this much rarer is unusual.
_UNUSUAL_READING = 1.0
_DOUBTFUL = 55
_UNATTESTED = 70
_RAREST = 80


class Vocabulary:
    """`spell` gives a word as the cubes show it. A spelling, by contrast, has its accents."""

    def __init__(self, recipe: Recipe, sources: Sources, spell: Callable[[str], str]) -> None:
        self.spell = cache(spell)
        self._lists = recipe.lists
        self._sources = sources
        self.spellings: dict[str, set[str]] = defaultdict(set)
        """The ways in which the dictionary and our own lists print each word."""
        self.forms: dict[str, dict[str, set[str]]] = {
            part: defaultdict(set) for part in (NOUN, VERB, JOINED)
        }
        """For each part of speech, the forms of each base word."""
        self._form_frequencies: dict[tuple[str, str], float] = {}
        """For a base word and a form, how common the form is with its own accents."""
        hunspell = Hunspell(recipe, sources)
        self.capitalised = {self.spell(stem): stem for stem in sorted(hunspell.capitalised())}
        for family in hunspell.families():
            self._add(*family)
        for part, name in ((NOUN, "nouns"), (VERB, "verbs")):
            for base, forms in self._lists.entries(name).items():
                self._add(base, part, forms.split())
        for base, strangers in self._lists.entries("strangers").items():
            self._disown(base, strangers.split())
        for spelling in self._lists.words("allow"):
            self._add(spelling, NOUN, ())
        self.levels = self._levels()

    def listed(self, name: str) -> set[str]:
        return set(map(self.spell, self._lists.words(name)))

    def frequency(self, word: str) -> float:
        spellings = self.spellings.get(word, (word,))
        return max(self._sources.frequencies.get(spelling, 0) for spelling in spellings)

    def is_usual_reading(self, base: str, form: str) -> bool:
        """Whether a reader takes a word for a form of this base. MENTIRA is seldom "mentirá"."""
        frequency = self._form_frequencies.get((base, form), 0)
        return frequency >= self.frequency(form) - _UNUSUAL_READING

    def entries(self) -> dict[str, str]:
        """Each word's level, with its mark if it has one."""
        marks = dict.fromkeys(self._with_forms("unsuggested"), UNSUGGESTED)
        marks |= dict.fromkeys(self._with_forms("never_play"), PEOPLE_ONLY)
        for word in self.listed("innocent"):
            marks.pop(word, None)
        return {word: f"{level}{marks.get(word, '')}" for word, level in self.levels.items()}

    def _add(self, base: str, part: str, forms: Iterable[str]) -> None:
        self.forms[part][self.spell(base)].update(map(self.spell, forms))
        for spelling in (base, *forms):
            self.spellings[self.spell(spelling)].add(spelling)
            if frequency := self._sources.frequencies.get(spelling):
                pair = self.spell(base), self.spell(spelling)
                self._form_frequencies[pair] = max(frequency, self._form_frequencies.get(pair, 0))

    def _disown(self, base: str, strangers: list[str]) -> None:
        for forms in self.forms.values():
            if self.spell(base) in forms:
                forms[self.spell(base)] -= set(map(self.spell, strangers))

    def _levels(self) -> dict[str, int]:
        short = {
            heading: set(map(self.spell, words))
            for heading, words in self._lists.sections("short").items()
        }
        words = {*self.spellings, *map(self.spell, self._sources.words)}
        words = {word for word in words if word.isalpha() and SHORT < len(word) <= LONGEST}
        words -= set(map(self.spell, self._lists.entries("deny")))
        words |= {word for word in short["familiar"] | short["rare"] if len(word) >= SHORTEST}

        explained = set(map(self.spell, self._lists.entries("glosses")))
        everyday = (explained - short["rare"]) | short["familiar"] | self.listed("everyday")
        doubtful = (self._doubtful(words) | short["rare"] | self.listed("obscure")) - everyday
        levels = {word: self._level(word) for word in words}
        for word in doubtful & words:
            levels[word] = max(levels[word], _DOUBTFUL)
        for word in everyday & words:
            levels[word] = min(levels[word], FAMILIAR)
        for word in self._forms_of_known_words(levels) & words - doubtful:
            levels[word] = min(levels[word], FAMILIAR)
        return levels

    def _forms_of_known_words(self, levels: Mapping[str, int]) -> set[str]:
        """Whoever knows a word knows its plural or its usual tenses, though they are rarer."""
        known = {word for word, level in levels.items() if level <= FAMILIAR}
        nouns, verbs = self.forms[NOUN], self.forms[VERB]
        plurals = (base + "s" for base in known if base + "s" in nouns.get(base, ()))
        tenses = (form for base in known for form in verbs.get(base, ()))
        return {
            *(form for form in plurals if self.frequency(form) >= _USUAL_PLURAL),
            *(form for form in tenses if self.frequency(form) >= _USUAL_TENSE),
        }

    def _level(self, word: str) -> int:
        frequency = self.frequency(word)
        unattested = _UNATTESTED if word in self.spellings else _RAREST
        return next((level for level, least in _LEVELS if frequency >= least), unattested)

    def _doubtful(self, words: set[str]) -> set[str]:
        """The words that may owe their frequency to a name or to English, or are two in one."""
        trusted = set()
        for part in (NOUN, VERB):
            for base, forms in self.forms[part].items():
                family = {word: self.frequency(word) for word in (base, *forms)}
                # A name has no other forms in use, so common relatives speak for a word.
                ranked = sorted(family.values(), reverse=True)
                relatives = ranked[1] if forms - {base} else 0
                for word, frequency in family.items():
                    english = self._sources.english_frequencies.get(word, 0)
                    is_name = word in self.capitalised and frequency > relatives + _NAME_MARGIN
                    if not is_name and english <= frequency + _ENGLISH_MARGIN:
                        trusted.add(word)
        return words - trusted

    def _with_forms(self, name: str) -> set[str]:
        """A list's words with all their forms. An entry that ends in * is a beginning of words."""
        listed = self.listed(name)
        words = {word for word in listed if word.isalpha()}
        if beginnings := "|".join(word.rstrip("*") for word in listed - words):
            pattern = re.compile(beginnings)
            words.update(filter(pattern.match, self.spellings))
            words.update(filter(pattern.match, map(self.spell, self._sources.words)))
        plurals = {word + "s" for word in words}
        inflected = (forms.get(word, ()) for forms in self.forms.values() for word in words)
        return words.union(plurals, *inflected)
