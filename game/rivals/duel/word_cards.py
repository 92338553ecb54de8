"""Practising a list: each word is a theme card of its own, and gets a hand that spells it."""

from collections import Counter
from collections.abc import Sequence

from game.rivals.solver import EVERY_WORD
from game.rivals.solver.hand import Hand
from game.rules.core import Chance
from game.rules.refusals import refusal_message
from game.speech import tr
from game.words import Referee


def cubes_for(word: str, cubes: Sequence[str], count: int, chance: Chance) -> list[str]:
    """So many of the cubes, in no order, among which are some that spell the word. Else none."""
    mixed = list(chance.shuffled(cubes))
    hand = Hand(mixed)
    if len(word) > count or (showing := hand.take(hand.all_loose, word)) is None:
        return []
    needed = [cube for cube, letter in zip(mixed, showing, strict=True) if letter]
    spare = chance.shuffled(list((Counter(mixed) - Counter(needed)).elements()))
    return list(chance.shuffled([*needed, *spare[: count - len(word)]]))


def obstacle(word: str, cubes: Sequence[str], referee: Referee) -> str | None:
    """Why a word cannot be practised, in a sentence, or None if it can."""
    if refusal := referee.refusal(word):
        return refusal_message(word, refusal)
    lexicon = referee.language.lexicon
    if word in lexicon and not lexicon.in_vocabulary(word, EVERY_WORD):
        return tr("{word} is a word that the game never asks for.", word=word.upper())
    hand = Hand(cubes)
    if hand.take(hand.all_loose, word) is None:
        return tr("The cubes have too few of the letters for {word}.", word=word.upper())
    return None
