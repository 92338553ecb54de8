"""What somebody probably meant by a word that is misspelt, or is rare."""

from collections import defaultdict
from functools import cache

from game.words.language import ENGLISH_WORDS, Language
from game.words.lexicon import CHILD, FAMILIAR
from game.words.near import near_spellings
from game.words.spellchecker import advice

MAX_SUGGESTIONS = 3


def suggestions(word: str, language: Language = ENGLISH_WORDS) -> tuple[str, ...]:
    """Familiar words that sound like this one or are spelt nearly like it, the likeliest first.

    It takes too long to call within a frame.
    """
    if not language.is_spellable(word):
        return ()
    words, sounds = language.lexicon, language.sounds
    sound = sounds.sound_of(word)
    slips = near_spellings(word, words.vocabulary(FAMILIAR))
    alike = set(_by_outline(language).get(sounds.outline_of(sound), ()))
    advised = {other for other in advice(word, language) if words.in_vocabulary(other, FAMILIAR)}

    def distance(other: str) -> int:
        one_slip = slips.get(other) == 1
        if sounds.sound_of(other) == sound:
            return 0
        if one_slip and sorted(other) == sorted(word):
            return 1
        if one_slip and other in alike:
            return 2
        if one_slip or other in alike:
            return 3
        return 4 if other in advised else 5

    def unlikeliness(other: str) -> tuple[object, ...]:
        # A word that every child knows beats a less common one that is a little nearer.
        level = CHILD if words.in_vocabulary(other, CHILD) else words.level(other)
        score = distance(other) + (0 if level == CHILD else 1)
        return score, other not in alike, other[0] != word[0], other not in slips, level, other

    return tuple(sorted({*slips, *alike, *advised} - {word}, key=unlikeliness)[:MAX_SUGGESTIONS])


@cache
def _by_outline(language: Language) -> dict[str, list[str]]:
    """The familiar words, grouped by the outline of their sound."""
    words, sounds = language.lexicon.vocabulary(FAMILIAR), language.sounds
    outlines = sounds.outline_of(sounds.sound_of("\n".join(words))).split("\n")
    groups = defaultdict(list)
    for word, outline in zip(words, outlines, strict=True):
        groups[outline].append(word)
    return dict(groups)
