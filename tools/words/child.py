"""A child's vocabulary: our own list of words, with their everyday forms."""

from collections.abc import Mapping

from game.words.lexicon import FAMILIAR
from tools.words import own_lists
from tools.words.inflections import Form


def child_rows(entries: Mapping[str, str], forms: Mapping[str, list[Form]]) -> dict[str, str]:
    """Each word with its entry in the lexicon. A form that is not familiar is left out."""
    words = set()
    for part, stems in own_lists.sections("child").items():
        words.update(stems)
        words.update(form.word for stem in stems for form in forms[stem] if form.part == part)
    words -= own_lists.words("not_child")
    return {w: entries[w] for w in words if entries[w].isdigit() and int(entries[w]) <= FAMILIAR}
