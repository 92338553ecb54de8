"""What a word means, in a line that a child may read."""

from game.words.table import table

# Ends the entry of a word that borrows its gloss, before the lender: `plural of OTTER>otter`.
SEE = ">"


def meaning(word: str) -> str | None:
    entry = table("meanings").get(word)
    if entry is None or SEE not in entry:
        return entry
    relation, stem = entry.split(SEE)
    return f"{relation}: {meaning(stem)}"
