"""Bandada's computer players, and the expert's hints and reviews."""

from game.rivals.bandada.advice import Hint, Slip, Turn, hint, review
from game.rivals.bandada.levels import LEVELS, choose, play_out
from game.rivals.bandada.move_words import describe

__all__ = ["LEVELS", "Hint", "Slip", "Turn", "choose", "describe", "hint", "play_out", "review"]
