"""A line on what each word means: our own gloss, WordNet's, or a pointer to the word's stem."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from game.words.lexicon import COMMON
from game.words.meanings import SEE
from tools.words import own_lists
from tools.words.inflections import Form, with_ending
from tools.words.variants import american_spellings
from tools.words.wordnet import ADJECTIVE, NOUN, VERB, Sense, WordNet

MAX_LENGTH = 110
# Rare words this short turn up in grids, so they are explained too.
_SHORT = 4
_SELDOM = 2
# A trout is a fish before it is a meal, an elm a tree before it is timber.
_BY_PRODUCT = re.compile(
    r"\b(flesh|wood|fur) of (an?|any|the|various|several)\b|^the quantity (contained|that)"
    r"|monetary unit|^\d+ \w+ equal"
)

_UNFIT_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
_UNFIT = re.compile(
    r"\b(\w*sexual\w*|sex|sexy|sexes|erotic\w*|intercourse|genital\w*|testes|testis|castrat\w*"
    r"|aphrodisiac|lewd\w*|lust|lustful|lasciv\w*|lecher\w*|promiscu\w*|seduc\w*|adulter(y|ous|er)"
    r"|obscene|slur|derogatory|disparaging (term|name)|offensive (term|name|word)s?|vulgar slang"
    r"|street names?|negroes|retardation|subnormal|effeminate|uncomplimentary|unchaste"
    r"|striptease|libido)\b"
)
# What a word is made from, by its suffix, and the part of speech that the stem must be.
_SUFFIXES = (("ly", ADJECTIVE), ("ness", ADJECTIVE), ("er", VERB), ("able", VERB), ("ment", VERB))
_PREFIXES = (("un", ADJECTIVE, "the opposite of {}"), ("re", VERB, "to {} again"))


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
    return rows


class _Glossary:
    def __init__(
        self, levels: Mapping[str, int], forms: Mapping[str, list[Form]], wordnet: WordNet
    ) -> None:
        self._levels = levels
        self._wordnet = wordnet
        self._never = own_lists.words("never_play")
        self._own = own_lists.entries("glosses")
        self._stems: dict[str, list[Form]] = defaultdict(list)
        for stem, inflected in forms.items():
            for form in inflected:
                self._stems[form.word].append(Form(stem, form.part))

    def entry(self, word: str) -> str | None:
        if word in self._own:
            return self._own[word]
        if word not in self._levels or word in self._never:
            return None
        stems = sorted(self._stems[word], key=self._unlikeliness)
        inflection = next(filter(None, (self._inflection(word, stem) for stem in stems)), None)
        if inflection and self._is_mostly_inflection(word, stems[0]):
            return inflection
        return self._definition(word) or inflection or next(self._derivations(word), None)

    def _unlikeliness(self, stem: Form) -> tuple[int, int]:
        return -self._wordnet.uses(*stem), self._levels[stem.word]

    def _is_mostly_inflection(self, word: str, stem: Form) -> bool:
        """EGGS is mostly the plural of EGG, but GROUND is not mostly the past of GRIND."""
        parts = self._wordnet.parts(word)
        own_uses = sum(self._wordnet.uses(word, part) for part in parts)
        if not word.endswith(("s", "ed", "ing")) and own_uses:
            return self._wordnet.uses(*stem) > 50 * own_uses
        return self._wordnet.uses(*stem) > 10 * own_uses

    def _definition(self, word: str, *parts: str) -> str | None:
        for part in parts or self._wordnet.parts(word):
            for sense in self._ranked_senses(word, part):
                crude = sense.usages and self._never.intersection(sense.lemmas)
                if not (crude or sense.usages & _UNFIT_USAGES or self._is_unfit(sense.definition)):
                    return _shortened(sense.definition)
        return None

    def _ranked_senses(self, word: str, part: str) -> list[Sense]:
        """WordNet's order means little for a word that its sample of text seldom has."""
        seldom = self._wordnet.uses(word, part) <= _SELDOM

        def unlikeliness(sense: Sense) -> tuple[bool, bool]:
            return bool(_BY_PRODUCT.search(sense.definition)), seldom and sense.lemmas[0] != word

        return sorted(self._wordnet.senses(word, part), key=unlikeliness)

    def _is_unfit(self, definition: str) -> bool:
        text = definition.lower()
        return bool(_UNFIT.search(text) or self._never.intersection(re.findall("[a-z]+", text)))

    def _inflection(self, word: str, stem: Form) -> str | None:
        if stem.word in self._own and word.endswith("s") and VERB in self._wordnet.parts(stem.word):
            return f"a form of {stem.word.upper()}{SEE}{stem.word}"  # It may be noun or verb.
        return self._borrowed(f"{_relation(word, stem)} of {{}}", stem)

    def _borrowed(self, relation: str, stem: Form) -> str | None:
        """A pointer if the stem's own entry will serve; BEARING needs the verb, not the animal."""
        if stem.word not in self._levels or stem.word in self._never:
            return None
        lead = relation.format(stem.word.upper())
        own = self._own.get(stem.word)
        if own and (stem.part != VERB or re.search("(^|; )to ", own)):
            return f"{lead}{SEE}{stem.word}"
        usual = own or self._definition(stem.word)
        fitting = self._definition(stem.word, stem.part)
        if fitting and fitting != usual:
            return f"{lead}: {fitting}"
        if not usual:
            derived = next(self._derivations(stem.word), None)
            return derived and f"{lead}{SEE}{stem.word}"
        if not own and self._stems[stem.word]:
            return f"{lead}: {usual}"  # The stem's entry may lead on to a stem of its own.
        return f"{lead}{SEE}{stem.word}"

    def _derivations(self, word: str) -> Iterator[str]:
        if self._wordnet.parts(word):
            return  # Its senses were unfit, and a guess from its spelling would be wrong.
        for relation, stem in self._origins(word):
            if self._definition(*stem) and (entry := self._borrowed(relation, stem)):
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
        return "plural"
    if stem.part == VERB:
        return "a form" if word.endswith(("s", "ing")) else "past form"
    return "superlative" if word.endswith("st") else "comparative"


def _shortened(definition: str) -> str:
    """The first clause, without its asides if it is long, and cut at a word if it still is."""
    text = re.sub(r"\([^()]*;[^()]*\)", "", definition).split(";")[0]
    text = text.replace("`", "'").replace(SEE, "over ")
    if len(text) > MAX_LENGTH or text.count("(") != text.count(")"):
        text = re.sub(r"\s*\([^()]*(\)|$)", "", text)
    text = " ".join(text.split())
    if len(text) <= MAX_LENGTH:
        return text
    return text[: MAX_LENGTH - 3].rsplit(" ", 1)[0].rstrip(",:") + "..."
