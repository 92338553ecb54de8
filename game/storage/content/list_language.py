"""Which language a player's list is in: the one that it names, or the one that knows its words."""

import re

from game.speech import any_of, tr
from game.storage.text import ContentError, quoted
from game.words import Language, word_languages

_NAMED = re.compile(r'^"?# *language *: *(\w+)[",; \t]*$', re.IGNORECASE | re.MULTILINE)
_WORD = re.compile(r"[^\W\d_]{3,}")
_ENOUGH_TO_TELL = 5000
_CLEAR_LEAD = 1.5
"""Languages share many words, so another must know this many times more than the usual one."""


def with_language(text: str, language: Language) -> str:
    """The list with a last line that names its language, for any later reading."""
    return f"{text.rstrip()}\n# language: {language.id}\n"  # English: this is the file's syntax.


def split_language(text: str) -> tuple[str, Language | None]:
    """The list without any line such as `# language: es`, and the language that it names."""
    if not (names := _NAMED.findall(text)):
        return text, None
    ours = word_languages()
    for language in ours.values():
        if names[-1].lower() in (language.id, *language.known_as):
            return _NAMED.sub("", text), language
    cause = tr(
        "there is no language {name}: choose {ours}", name=quoted(names[-1]), ours=any_of([*ours])
    )
    raise ContentError(cause)


def likeliest_language(text: str, usual: Language) -> Language:
    """No other language's words are loaded for a list that is plainly in the usual one."""
    words = set(_WORD.findall(text[:_ENOUGH_TO_TELL]))

    def familiar_in(language: Language) -> int:
        return sum(language.lexicon.is_familiar(language.plain_spelling(word)) for word in words)

    to_beat = max(familiar_in(usual) * _CLEAR_LEAD, len(words) / 3)
    if to_beat >= len(words):
        return usual
    best = max(word_languages().values(), key=familiar_in)
    return best if familiar_in(best) > to_beat else usual
