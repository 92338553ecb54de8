"""What a word means, in a line that a child may read."""

from game.speech import tr
from game.words.word_file import word_file

# A word that borrows another's meaning has an entry such as `plural of OTTER>otter`.
SEE = ">"
# This is the entry of a word that is rude or hurtful in every sense that we have.
WITHHELD = "-"


def meaning(word: str) -> str | None:
    entry = word_file("meanings").get(word)
    if entry is None or entry == WITHHELD:
        return None
    if SEE not in entry:
        return entry
    relation, stem = entry.split(SEE)
    return f"{relation}: {meaning(stem)}"


def explanation(word: str) -> str:
    """A sentence on a word that counts: its meaning, or why we give none."""
    if text := meaning(word):
        return f"{text[0].upper()}{text[1:]}{'' if text.endswith(('.', '!', '?')) else '.'}"
    if word_file("meanings").get(word) == WITHHELD:
        return tr(
            "This word can be rude or hurtful, so our family dictionary leaves its meaning out."
        )
    return tr("Our short dictionary has no meaning for this word.")
