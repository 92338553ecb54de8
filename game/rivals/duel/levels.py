"""The computer's levels: what each knows, and how fast it goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    word_level: int
    max_length: int
    """The length of the longest word that the computer lays, unless a theme needs more."""
    effort: int
    """The steps of thought that the computer gives to one search."""
    doubts: int
    """The most changes of mind in a round."""
    rhyming: float
    """How often the computer goes for a rhyme, when rhymes score."""
    beat: float
    """The seconds that placing a cube takes. Every other pause is a multiple of this."""


LEVELS = {
    "easy": Level(word_level=20, max_length=5, effort=20, doubts=3, rhyming=0.0, beat=3.05),
    "normal": Level(word_level=35, max_length=5, effort=30, doubts=2, rhyming=0.25, beat=1.9),
    "hard": Level(word_level=35, max_length=6, effort=80, doubts=2, rhyming=0.6, beat=1.0),
    "expert": Level(word_level=50, max_length=7, effort=200, doubts=1, rhyming=0.9, beat=0.66),
}
