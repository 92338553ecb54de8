"""The tables that the game reads, made from a recipe and its sources."""

from collections.abc import Callable, Mapping

from game.words.lexicon import COMMON, FAMILIAR, PEOPLE_ONLY
from game.words.meanings import SEE, WITHHELD
from game.words.referee import ABBREVIATION, FRAGMENT, NAME
from game.words.spelling import LONGEST, SHORTEST
from tools.words.from_recipe.hunspell import JOINED, NOUN, VERB
from tools.words.from_recipe.recipe import Recipe, Sources
from tools.words.from_recipe.rhymes import rhyme_rows
from tools.words.from_recipe.vocabulary import Vocabulary

Rows = dict[str, str]

_DENIED_KINDS = {"name": NAME, "abbreviation": ABBREVIATION, "fragment": FRAGMENT}
# A rarer verb is not given its fifty forms, since no theme is likely to list it.
_RAREST_INFLECTED_VERB = 60
# The least frequency of a form that a child is shown. A child knows only the commonest tenses.
_CHILDS_FORMS = {NOUN: 2.9, VERB: 4.0}


def tables(
    recipe: Recipe, sources: Sources, spell: Callable[[str], str]
) -> dict[str, tuple[str, Rows]]:
    """Each table's name, with its title and its rows."""
    vocabulary = Vocabulary(recipe, sources, spell)
    entries, levels = vocabulary.entries(), vocabulary.levels
    common = {word: entry for word, entry in entries.items() if levels[word] <= COMMON}
    rare = {word: entry for word, entry in entries.items() if levels[word] > COMMON}
    credit = f"from {recipe.credit}"
    return {
        "common": (f"Everyday words and their levels, {credit}", common),
        "rare": (f"Rarer words and their levels, {credit}", rare),
        "child": ("Words that a child knows, with their levels", _child_rows(vocabulary, entries)),
        "refused": (f"Names and abbreviations, {credit}", _refused_rows(recipe, vocabulary)),
        "inflections": (f"Inflections, {credit}", _inflection_rows(vocabulary)),
        "rhymes": (f"Rhyming sounds, {credit}", rhyme_rows(recipe, sources, vocabulary)),
        "meanings": ("Model-written meanings", _meaning_rows(recipe, vocabulary, entries)),
    }


def _child_rows(vocabulary: Vocabulary, entries: Mapping[str, str]) -> Rows:
    """Our own list of words, with their everyday forms. A marked word is left out."""
    bases = vocabulary.listed("child")
    forms = {
        form
        for part, least in _CHILDS_FORMS.items()
        for base in bases
        for form in vocabulary.forms[part].get(base, ())
        if vocabulary.frequency(form) >= least and vocabulary.is_usual_reading(base, form)
    }
    rows = {word: entries[word] for word in (bases | forms) & entries.keys()}
    return {w: entry for w, entry in rows.items() if entry.isdigit() and int(entry) <= FAMILIAR}


def _refused_rows(recipe: Recipe, vocabulary: Vocabulary) -> Rows:
    kinds = {
        word: NAME if printed.istitle() else ABBREVIATION
        for word, printed in vocabulary.capitalised.items()
        if word.isalpha() and SHORTEST <= len(word) <= LONGEST
    }
    for word, kind in recipe.lists.entries("deny").items():
        kinds[vocabulary.spell(word)] = _DENIED_KINDS.get(kind, "")
    return {word: kind for word, kind in kinds.items() if kind and word not in vocabulary.levels}


def _inflection_rows(vocabulary: Vocabulary) -> Rows:
    """The forms of a noun, of a verb and of an adjective. A plain plural in S needs no row."""
    levels, rows = vocabulary.levels, {}

    def forms(part: str, base: str) -> str:
        return " ".join(sorted(w for w in vocabulary.forms[part].get(base, ()) if w in levels))

    for base in {*vocabulary.forms[NOUN], *vocabulary.forms[VERB]} & levels.keys():
        noun = forms(NOUN, base)
        verb = forms(VERB, base) if levels[base] <= _RAREST_INFLECTED_VERB else ""
        if verb or noun not in ("", base + "s"):
            rows[base] = f"{noun};{verb};{noun}".rstrip(";")
    return rows


def _meaning_rows(recipe: Recipe, vocabulary: Vocabulary, entries: Mapping[str, str]) -> Rows:
    """A form borrows the meaning of its commonest base word, and of a noun before a verb."""
    glosses = recipe.lists.entries("glosses")
    printed = {vocabulary.spell(spelling): spelling for spelling in glosses}
    rows = {word: glosses[spelling] for word, spelling in printed.items() if word in entries}
    bases = sorted(rows, key=lambda base: (-vocabulary.frequency(base), base))
    for part, relation in ((NOUN, NOUN), (VERB, VERB), (JOINED, VERB)):
        for base in bases:
            for form in vocabulary.forms[part].get(base, ()):
                if form in entries and form not in rows and vocabulary.is_usual_reading(base, form):
                    is_plural = part == NOUN and form.removeprefix(base) in recipe.plural_endings
                    wording = recipe.relations["plural" if is_plural else relation]
                    rows[form] = f"{wording.format(printed[base].upper())}{SEE}{base}"
    return rows | {word: WITHHELD for word, entry in entries.items() if PEOPLE_ONLY in entry}
