"""The computer's levels: what each knows, and how fast it goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    word_level: int
    max_length: int
    """The longest word that comes to mind."""
    effort: int
    """The steps of thought that it gives to one search."""
    doubts: int
    """The most changes of mind in a round."""
    rhyming: float
    """How often it goes for a rhyme, when rhymes score."""
    beat: float
    """The seconds that it takes to place a cube. Every other pause is so many beats."""


LEVELS = {
    "easy": Level(word_level=20, max_length=5, effort=20, doubts=3, rhyming=0.0, beat=3.05),
    "normal": Level(word_level=35, max_length=5, effort=30, doubts=2, rhyming=0.25, beat=1.9),
    "hard": Level(word_level=35, max_length=6, effort=80, doubts=2, rhyming=0.6, beat=1.0),
    "expert": Level(word_level=50, max_length=7, effort=200, doubts=1, rhyming=0.9, beat=0.66),
}
