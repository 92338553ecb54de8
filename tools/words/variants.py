"""CMUdict and WordNet are American, so a British spelling borrows from its counterpart."""

import re

_CHANGES = (
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w\w[iy])s(?=e|ing|ation|able)", "z"),
    (r"(?<=\w[tb])re(?=s?$)", "er"),
    (r"(?<=\w\w)ence(?=s?$)", "ense"),
    (r"(?<=\w\w[aeiou])ll(?=ed|ing|er|or|ous|ist)", "l"),
    (r"(?<=\w)[ao]e(?=\w\w\w)", "e"),
)


def american_spellings(word: str) -> list[str]:
    """Possible American spellings of a word. The caller checks which of them exist."""
    changed = (re.sub(british, american, word) for british, american in _CHANGES)
    return [spelling for spelling in changed if spelling != word]
