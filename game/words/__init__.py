"""What the game knows about words: which exist, their themes, rhymes and meanings.

Words are lower-case a-z. Importing this package reads no data and does not load Enchant.
"""

from game.words.lexicon import CHILD, FAMILIAR, lexicon
from game.words.meanings import explanation, meaning
from game.words.referee import Referee
from game.words.spellchecker import enchant_works, system_dictionaries
from game.words.spelling import LONGEST, SHORTEST, is_letters, is_spellable, plain_spelling
from game.words.suggestions import suggestions
from game.words.themes import Theme, shipped_themes

__all__ = [
    "CHILD",
    "FAMILIAR",
    "LONGEST",
    "SHORTEST",
    "Referee",
    "Theme",
    "enchant_works",
    "explanation",
    "is_letters",
    "is_spellable",
    "lexicon",
    "meaning",
    "plain_spelling",
    "shipped_themes",
    "suggestions",
    "system_dictionaries",
]
