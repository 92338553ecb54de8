"""A line on what each word means: our own gloss, WordNet's, or its stem's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from game.words.lexicon import COMMON, FAMILIAR
from game.words.meanings import SEE, WITHHELD
from tools.words import own_lists
from tools.words.inflections import Form, with_ending
from tools.words.senses import Senses
from tools.words.variants import american_spellings
from tools.words.wordnet import ADJECTIVE, NOUN, VERB, WordNet

EVERYDAY = 20
# Rare words this short turn up in grids, so they are explained too.
_SHORT = 4
# What a word is made from, by its suffix, and the part of speech that the stem must be.
_SUFFIXES = (("ly", ADJECTIVE), ("ness", ADJECTIVE), ("er", VERB), ("able", VERB), ("ment", VERB))
_PREFIXES = (("un", ADJECTIVE, "the opposite of {}"), ("re", VERB, "to {} again"))


def is_ours_to_explain(word: str, level: int) -> bool:
    """Whether our own glosses cover the word, by itself or through its stem."""
    return level <= EVERYDAY or (level <= FAMILIAR and len(word) <= 5)


def meaning_rows(
    levels: Mapping[str, int], forms: Mapping[str, list[Form]], wordnet: WordNet
) -> dict[str, str]:
    glossary = _Glossary(levels, forms, wordnet)
    wanted = {*own_lists.words("allow"), *own_lists.entries("glosses")} | {
        word for word, level in levels.items() if level <= COMMON or len(word) <= _SHORT
    }
    rows = {}
    for word in wanted:
        while entry := glossary.entry(word):
            rows[word] = entry
            word = entry.partition(SEE)[2]
    return {word: WITHHELD for word in levels if glossary.withholds(word)} | rows


class _Glossary:
    def __init__(
        self, levels: Mapping[str, int], forms: Mapping[str, list[Form]], wordnet: WordNet
    ) -> None:
        self._levels = levels
        self._wordnet = wordnet
        never = own_lists.words("never_play")
        self._own = own_lists.entries("glosses")
        self._barred = never | (own_lists.words("unsuggested") - self._own.keys())
        everyday = {word for word in self._own if levels[word] <= EVERYDAY}
        self._senses = Senses(wordnet, never, everyday - own_lists.words("unsuggested"))
        self._stems: dict[str, list[Form]] = defaultdict(list)
        for stem, inflected in forms.items():
            for form in inflected:
                self._stems[form.word].append(Form(stem, form.part))

    def withholds(self, word: str) -> bool:
        """Whether a word without an entry lacks it on purpose."""
        family = [word, *(stem.word for stem in self._stems[word])]
        return any(each in self._barred or self._senses.are_all_unfit(each) for each in family)

    def entry(self, word: str) -> str | None:
        if word in self._own:
            return self._own[word]
        if word not in self._levels or word in self._barred:
            return None
        stems = sorted(self._stems[word], key=self._unlikeliness)
        inflection = next(filter(None, (self._inflection(word, stem) for stem in stems)), None)
        if inflection and self._is_mostly_inflection(word, stems[0]):
            return inflection
        definition = self._senses.definition(word)
        return (
            self._from_ours(word, definition)
            or definition
            or inflection
            or next(self._derivations(word), None)
        )

    def _unlikeliness(self, stem: Form) -> tuple[bool, int, int]:
        return stem.word not in self._own, -self._wordnet.uses(*stem), self._levels[stem.word]

    def _is_mostly_inflection(self, word: str, stem: Form) -> bool:
        """Whether a word is chiefly a form of its stem, as EGGS is, and HATCHING is not."""
        if is_ours_to_explain(word, self._levels[word]):
            return True  # Those with a life of their own, such as GROUND, have a gloss.
        parts = self._wordnet.parts(word)
        own_uses = sum(self._wordnet.uses(word, part) for part in parts)
        if not word.endswith(("s", "ed", "ing")) and own_uses:
            return self._wordnet.uses(*stem) > 50 * own_uses
        return self._wordnet.uses(*stem) > 10 * own_uses

    def _from_ours(self, word: str, definition: str | None) -> str | None:
        """A meaning borrowed from our gloss of the stem, which beats "in a neat manner"."""
        said = re.findall("[a-z]+", definition or "")
        for relation, stem in self._origins(word):
            is_spelling = stem.word in american_spellings(word)
            if stem.word in self._own and (
                is_spelling or (word.endswith(("ly", "ness")) and stem.word in said)
            ):
                return self._borrowed(relation, stem)
        return None

    def _inflection(self, word: str, stem: Form) -> str | None:
        own = self._own.get(stem.word)
        if not (own and word.endswith("s") and stem.part in (NOUN, VERB)):
            return self._borrowed(_relation(word, stem), stem)
        # HOPS may be noun or verb, so it takes all that we say of HOP.
        is_verb = any(map(_is_verb, own.split("; ")))
        lead = "a form" if is_verb or stem.part == VERB else "plural"
        return self._lent(f"{lead} of {stem.word.upper()}", stem.word, _clauses(own))

    def _borrowed(self, relation: str, stem: Form) -> str | None:
        """A pointer if the stem's own entry will serve; BEARING needs the verb, not the animal."""
        if stem.word not in self._levels or stem.word in self._barred:
            return None
        lead = relation.format(stem.word.upper())
        if own := self._own.get(stem.word):
            clauses = [each for each in _clauses(own) if _suits(each, stem.part)]
            # A verb that we gave no sense for is mostly our noun at work, as in ACTIONED.
            return self._lent(lead, stem.word, clauses or _clauses(own))
        usual = self._senses.definition(stem.word)
        fitting = self._senses.definition(stem.word, stem.part)
        if fitting and fitting != usual:
            return f"{lead}: {fitting}"
        if not usual:
            derived = next(self._derivations(stem.word), None)
            return derived and f"{lead}{SEE}{stem.word}"
        if self._stems[stem.word] or self._from_ours(stem.word, usual):
            return f"{lead}: {usual}"  # The stem's entry may lead on to a stem of its own.
        return f"{lead}{SEE}{stem.word}"

    def _lent(self, lead: str, stem: str, clauses: list[str]) -> str:
        text = "; ".join(clauses)
        return f"{lead}{SEE}{stem}" if text == self._own[stem] else f"{lead}: {text}"

    def _derivations(self, word: str) -> Iterator[str]:
        if self._wordnet.parts(word):
            return  # Its senses were unfit, and a guess from its spelling would be wrong.
        for relation, stem in self._origins(word):
            if self._senses.definition(*stem) and (entry := self._borrowed(relation, stem)):
                yield entry

    def _origins(self, word: str) -> Iterator[tuple[str, Form]]:
        for american in american_spellings(word):
            for part in self._wordnet.parts(american):
                yield "another spelling of {}", Form(american, part)
        for suffix, part in _SUFFIXES:
            if word.endswith(suffix):
                yield from (("from {}", Form(stem, part)) for stem in _stems_before(word, suffix))
        for prefix, part, relation in _PREFIXES:
            if word.startswith(prefix) and len(word) > len(prefix) + 2:
                yield relation, Form(word.removeprefix(prefix), part)


def _stems_before(word: str, suffix: str) -> list[str]:
    root = word.removesuffix(suffix)
    if suffix[0] in "aeiou":
        stems = (root, root + "e", root[:-1], root[:-1] + "y")
        return [stem for stem in stems if len(stem) > 2 and word in with_ending(stem, suffix)]
    return [re.sub("i$", "y", root), root + "le", root.removesuffix("al")]


def _relation(word: str, stem: Form) -> str:
    if stem.part == NOUN:
        return "plural of {}"
    if stem.part == VERB:
        return "a form of {}" if word.endswith(("s", "ing")) else "past form of {}"
    return "most {}" if word.endswith("st") else "more {}"


def _clauses(gloss: str) -> list[str]:
    """The senses that an inflection shares: ROSES has nothing to do with RISE."""
    return [clause for clause in gloss.split("; ") if not re.match("also (the|a) past", clause)]


def _suits(clause: str, part: str) -> bool:
    if part == ADJECTIVE and clause.startswith(("a ", "an ", "the ", "someone ")):
        return False
    return _is_verb(clause) == (part == VERB)


def _is_verb(clause: str) -> bool:
    return clause.startswith("to ") and not clause.startswith("to do with")
