"""Bandada's computer players, and the expert's hints and reviews."""

from game.rivals.bandada.advice import Hint, Slip, Turn, describe, hint, review
from game.rivals.bandada.levels import LEVELS, choose

__all__ = ["LEVELS", "Hint", "Slip", "Turn", "choose", "describe", "hint", "review"]
