"""Each word's plurals, tenses and comparatives, going by its parts of speech in WordNet."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tools.words import own_lists
from tools.words.wordnet import ADJECTIVE, NOUN, VERB, WordNet

# A short last syllable, whose consonant may double: STAR, STARRED; VISIT, VISITED.
_SHORT_END = re.compile("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$")
_CONSONANT_Y = re.compile("([^aeiou]|qu)y$")


class Form(NamedTuple):
    word: str
    part: str


def all_forms(levels: Mapping[str, int], wordnet: WordNet) -> dict[str, list[Form]]:
    """Every word of the lexicon, with those of its inflections that are in the lexicon too."""
    overrides = own_lists.entries("inflections")
    forms = {}
    for stem in sorted(levels):
        found = _listed(overrides[stem]) if stem in overrides else _forms(stem, levels, wordnet)
        forms[stem] = [f for f in dict.fromkeys(found) if f.word in levels and f.word != stem]
    return forms


def inflection_rows(forms: Mapping[str, list[Form]]) -> dict[str, str]:
    """`plurals;tenses;degrees`, but only where a plural in S is not the whole story."""
    rows = {}
    for stem, inflected in forms.items():
        row = ";".join(
            " ".join(sorted({form.word for form in inflected if form.part == part}))
            for part in (NOUN, VERB, ADJECTIVE)
        ).rstrip(";")
        if row != (stem + "s" if stem + "s" in forms else ""):
            rows[stem] = row
    return rows


def with_s(stem: str) -> str:
    if _CONSONANT_Y.search(stem):
        return stem[:-1] + "ies"
    return stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ending(stem: str, ending: str) -> list[str]:
    """The regular ways to spell a stem with -ed, -ing, -er or the like."""
    if stem.endswith("ie") and ending == "ing":
        return [stem[:-2] + "ying"]
    if stem.endswith("e"):
        if ending != "ing":
            return [stem[:-1] + ending]
        kept, dropped = stem + ending, stem[:-1] + ending
        return [kept] if stem.endswith(("ee", "oe", "dye", "singe")) else [dropped, kept]
    if _CONSONANT_Y.search(stem) and ending != "ing":
        return [stem[:-1] + "i" + ending]
    if _SHORT_END.search(stem):
        doubled = stem + ("k" if stem.endswith("c") else stem[-1]) + ending
        one_syllable = len(re.findall("[aeiou]+|(?<=[^aeiou])y", stem)) == 1
        return [doubled] if one_syllable else [doubled, stem + ending]
    return [stem + ending]


def _listed(entry: str) -> Iterator[Form]:
    """Reads `noun people persons, verb peopled`."""
    for part, *words in map(str.split, filter(None, entry.split(","))):
        yield from (Form(word, part) for word in words)


def _forms(stem: str, levels: Mapping[str, int], wordnet: WordNet) -> Iterator[Form]:
    parts = wordnet.parts(stem)
    for part in parts:
        yield from (Form(word, part) for word in wordnet.irregular_forms(stem, part))
        if part == NOUN:
            yield from (Form(word, NOUN) for word in _plurals(stem, wordnet))
        elif part == VERB:
            yield from (Form(word, VERB) for word in _tenses(stem, wordnet))
        elif part == ADJECTIVE:
            yield from (Form(word, ADJECTIVE) for word in _degrees(stem, levels))
    # WordNet lacks many words, and many uses of those it has. SCOWL's spellings fill the gaps,
    # unless WordNet knows the result as another word: NEW does not give NEWS.
    if len(stem) > 2 and not stem.endswith("s"):
        guesses = [Form(with_s(stem), NOUN)]
        if VERB not in parts and _looks_like_a_verb(stem, levels, wordnet):
            guesses += [Form(word, VERB) for word in _tenses(stem, wordnet)]
        yield from (guess for guess in guesses if not wordnet.parts(guess.word))


def _plurals(stem: str, wordnet: WordNet) -> list[str]:
    plurals = [with_s(stem)]
    if stem.endswith("man"):
        plurals.append(stem[:-3] + "men")
    if stem.endswith("ch"):  # STOMACHS
        plurals.append(stem + "s")
    if stem.endswith("o") and not wordnet.parts(stem + "e"):
        plurals.append(stem + "es")
    return plurals


def _tenses(stem: str, wordnet: WordNet) -> list[str]:
    present = [with_s(stem), *([stem + "es"] if stem.endswith("o") else [])]
    pasts = with_ending(stem, "ed")
    if any(not form.endswith(("ed", "ing", "s")) for form in wordnet.irregular_forms(stem, VERB)):
        # DREAM has both DREAMT and DREAMED, but SEED is not from SEE, nor SINGED from SING.
        pasts = [past for past in pasts if not _is_another_word(past, stem, wordnet)]
    return [*present, *pasts, *with_ending(stem, "ing")]


def _is_another_word(past: str, stem: str, wordnet: WordNet) -> bool:
    return NOUN in wordnet.parts(past) or (past[:-1] != stem and VERB in wordnet.parts(past[:-1]))


def _degrees(stem: str, levels: Mapping[str, int]) -> Iterator[str]:
    # A comparative without a superlative is some other word: OFFER, FLOWER.
    for more, most in zip(with_ending(stem, "er"), with_ending(stem, "est"), strict=True):
        if more in levels and most in levels:
            yield from (more, most)


def _looks_like_a_verb(stem: str, levels: Mapping[str, int], wordnet: WordNet) -> bool:
    """Whether it has a past and an -ing form that no verb of WordNet's accounts for."""
    pasts, participles = with_ending(stem, "ed"), with_ending(stem, "ing")
    rivals = {past[:-cut] for past in pasts for cut in (1, 2, 3)} - {stem}
    return (
        any(past in levels for past in pasts)
        and any(participle in levels for participle in participles)
        and not any(
            VERB in wordnet.parts(rival) and set(with_ending(rival, "ed")) & set(pasts)
            for rival in rivals
        )
    )
