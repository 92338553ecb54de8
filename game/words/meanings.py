"""What a word means, in a line that a child may read."""

from game.speech import tr
from game.words.language import ENGLISH_WORDS, Language

# A word that borrows another's meaning has an entry such as `plural of OTTER>otter`.
SEE = ">"
# This is the entry of a word that is rude or hurtful in every sense that we have.
WITHHELD = "-"


def meaning(word: str, language: Language = ENGLISH_WORDS) -> str | None:
    entry = language.table("meanings").get(word)
    if entry is None or entry == WITHHELD:
        return None
    if SEE not in entry:
        return entry
    relation, stem = entry.split(SEE)
    return f"{relation}: {meaning(stem, language)}"


def added_ending(word: str, language: Language) -> str:
    """What an inflection adds to the word whose meaning it borrows. It may be nothing."""
    _, see, stem = (language.table("meanings").get(word) or "").rpartition(SEE)
    if not see:
        return ""
    if language.endings:
        return next(filter(word.endswith, language.endings), "")
    shared = max(size for size in range(len(word) + 1) if stem.startswith(word[:size]))
    return word[shared:] if shared > 1 else ""


def explanation(word: str, language: Language = ENGLISH_WORDS) -> str:
    """A sentence on a word that counts: its meaning, or why we give none."""
    if text := meaning(word, language):
        return f"{text[0].upper()}{text[1:]}{'' if text.endswith(('.', '!', '?')) else '.'}"
    if language.table("meanings").get(word) == WITHHELD:
        return tr(
            "This word can be rude or hurtful, so our family dictionary leaves its meaning out."
        )
    return tr("Our short dictionary has no meaning for this word.")
