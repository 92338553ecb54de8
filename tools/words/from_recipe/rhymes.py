"""Each word's rhyming sounds: from a source, from its spelling, or from words that end like it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from game.words.lexicon import COMMON
from tools.words.from_recipe.hunspell import VERB
from tools.words.from_recipe.recipe import Recipe, Sources
from tools.words.from_recipe.vocabulary import Vocabulary

# A longer word leaves too few cubes for its rhyme to be likely, so it is listed only if common.
_LONGEST_RARE = 9
# With its accents gone a word may be read in several ways. A way this much rarer is left out.
_RARER_READING = 1.5
_LONGEST_TAIL = 7


def rhyme_rows(recipe: Recipe, sources: Sources, vocabulary: Vocabulary) -> dict[str, str]:
    rules = [(re.compile(pattern), replacement) for pattern, replacement in recipe.sound_rules]
    rhyming = re.compile(f"(?<=').*|[{recipe.vowel_sounds}][^{recipe.vowel_sounds}']*$")
    verb_forms = set().union(*vocabulary.forms[VERB].values())

    def ending(text: str) -> str:
        for pattern, replacement in rules:
            text = pattern.sub(replacement, text)
        found = rhyming.search(text)
        return found[0] if found else ""

    def ending_of(spelling: str) -> str:
        if not sources.pronunciations:
            return ending(spelling)
        # Lexique writes no ligatures.
        return ending(sources.pronunciations.get(spelling.replace("œ", "oe"), ""))

    readings = {
        word: _readings(vocabulary.spellings.get(word, ()), sources)
        for word, level in sorted(vocabulary.levels.items())
        if level <= COMMON or len(word) <= _LONGEST_RARE
    }
    known = {spelling: ending_of(spelling) for each in readings.values() for spelling in each}
    analogy = _Analogy()
    for spelling, sounds in known.items():
        if sounds:
            word = vocabulary.spell(spelling)
            # A source of pronunciations has gaps among printed words; spelling has none.
            analogy.learn(spelling if sources.pronunciations else word, word in verb_forms, sounds)

    rows = {}
    for word, spellings in readings.items():
        endings = {
            known.get(spelling) or analogy.guess(spelling, word in verb_forms) or ending_of(word)
            for spelling in spellings or [word]
        }
        rows[word] = " ".join(sorted(endings)).strip()
    for word, said in recipe.lists.entries("sounds").items():
        rows[vocabulary.spell(word)] = " ".join(sorted(set(map(ending, said.split()))))
    return {word: endings for word, endings in rows.items() if endings}


def _readings(spellings: Iterable[str], sources: Sources) -> list[str]:
    frequencies = {spelling: sources.frequencies.get(spelling, 0) for spelling in sorted(spellings)}
    least = max(frequencies.values(), default=0) - _RARER_READING
    return [spelling for spelling, frequency in frequencies.items() if frequency >= least]


class _Analogy:
    """Guesses that a word sounds like most of the words that share its longest tail.

    Verbs are kept apart, since the end of French AIMENT is silent and that of CIMENT is not.
    """

    def __init__(self) -> None:
        self._endings: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)

    def learn(self, spelling: str, is_verb: bool, ending: str) -> None:
        for tail in _tails(spelling):
            self._endings[tail, is_verb][ending] += 1

    def guess(self, spelling: str, is_verb: bool) -> str:
        for tail in _tails(spelling):
            if endings := self._endings.get((tail, is_verb)):
                return endings.most_common(1)[0][0]
        return ""


def _tails(spelling: str) -> list[str]:
    """The last letters of a spelling, the most first. Two alone would say too little."""
    return [spelling[-length:] for length in range(min(len(spelling), _LONGEST_TAIL), 2, -1)]
