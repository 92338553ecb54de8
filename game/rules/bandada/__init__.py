"""Bandada: draft a bird, change the dice, score your flock.

`State.table` is what everyone sees, and `view` adds one seat's own bonus card. What a move
did is the tail that it added to `Table.log`, in the types of `events`. Card text is in `wording`.
Migration, our own solo adventure, starts at `journey`.
"""

from game.rules.bandada import events, wording
from game.rules.bandada.cards import Bird, Bonus, Count, Deck, Op, Place, Score, Step, find_bird
from game.rules.bandada.dice import (
    ALL_DICE,
    COLOURS,
    DICE_PER_COLOUR,
    FACES,
    Change,
    Colour,
    Dice,
    Die,
    colour_of,
    dice_of,
    roll,
)
from game.rules.bandada.moves import ChangeDie, Draft, EndTurn, Move, Pass, Swap, UseKnack, UsePawn
from game.rules.bandada.preview import points_after, preview
from game.rules.bandada.scoring import tally, tally_bonus
from game.rules.bandada.setup import HEAD_STARTS, RIVAL, ROUNDS, Setup
from game.rules.bandada.sheet import Outcome, SheetLine, outcome, score_sheet
from game.rules.bandada.state import Phase, State, Table, View, view
from game.rules.bandada.turns import RULES, BandadaMatch, legal_moves, prompt

__all__ = [
    "ALL_DICE",
    "COLOURS",
    "DICE_PER_COLOUR",
    "FACES",
    "HEAD_STARTS",
    "RIVAL",
    "ROUNDS",
    "RULES",
    "BandadaMatch",
    "Bird",
    "Bonus",
    "Change",
    "ChangeDie",
    "Colour",
    "Count",
    "Deck",
    "Dice",
    "Die",
    "Draft",
    "EndTurn",
    "Move",
    "Op",
    "Outcome",
    "Pass",
    "Phase",
    "Place",
    "Score",
    "Setup",
    "SheetLine",
    "State",
    "Step",
    "Swap",
    "Table",
    "UseKnack",
    "UsePawn",
    "View",
    "colour_of",
    "dice_of",
    "events",
    "find_bird",
    "legal_moves",
    "outcome",
    "points_after",
    "preview",
    "prompt",
    "roll",
    "score_sheet",
    "tally",
    "tally_bonus",
    "view",
    "wording",
]
