"""What the game knows about words: which exist, their themes, rhymes and meanings.

A word is in lower case, and has only the letters of its language's alphabet. Importing this package
reads no data and does not load Enchant.
"""

from game.words.language import ENGLISH_WORDS, Language, language_of, word_languages
from game.words.lexicon import CHILD, FAMILIAR
from game.words.meanings import explanation, meaning
from game.words.referee import Referee
from game.words.spellchecker import enchant_works, system_dictionaries
from game.words.spelling import LONGEST, SHORTEST
from game.words.suggestions import suggestions
from game.words.themes import Theme, shipped_themes

__all__ = [
    "CHILD",
    "ENGLISH_WORDS",
    "FAMILIAR",
    "LONGEST",
    "SHORTEST",
    "Language",
    "Referee",
    "Theme",
    "enchant_works",
    "explanation",
    "language_of",
    "meaning",
    "shipped_themes",
    "suggestions",
    "system_dictionaries",
    "word_languages",
]
