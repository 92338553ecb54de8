"""A move in words."""

from game.rules.bandada import (
    Bird,
    Change,
    ChangeDie,
    Colour,
    Draft,
    EndTurn,
    Move,
    Pass,
    Swap,
    Table,
    UseKnack,
    UsePawn,
    colour_of,
    find_bird,
    wording,
)
from game.speech import tr, tr_content, tr_in


def describe(table: Table, move: Move) -> str:
    """A legal move as an instruction, such as "Flip a red 2 to 5"."""
    clause = move_clause(table, move)
    return clause[0].upper() + clause[1:]


def move_clause(table: Table, move: Move) -> str:
    """A legal move as part of a sentence, such as "flip a red 2 to 5"."""
    match move:
        case Draft():
            # Translators: a move starts a hint, or follows "rather than" or "than if you".
            return tr("take the {bird}", bird=tr_content(bird_in(table, move).name))
        case Swap():
            return tr("swap the {bird}", bird=tr_content(bird_in(table, move).name))
        case ChangeDie() if table.step and table.step.every:
            return wording.step_clause(table.step)
        case ChangeDie() | UsePawn():
            return _change_clause(colour_of(move.die), table.dice[move.die], move.change)
        case UseKnack():
            return tr("use your knack to {step}", step=wording.step_clause(move.knack.step))
        case Pass():
            return tr_in("advice", "pass")
        case EndTurn():
            return tr_in("advice", "end your turn")


def _change_clause(colour: Colour, face: int, change: Change) -> str:
    die = tr("a {colour} {face}", colour=wording.colour_of_one(colour), face=face)
    if change is Change.REROLL:
        return tr("reroll {die}", die=die)
    after = change.outcomes(face)[0]
    if after == face:
        return tr("leave {die} as it is", die=die)
    if change is Change.FLIP:
        return tr("flip {die} to {face}", die=die, face=after)
    return tr("turn {die} to {face}", die=die, face=after)


def bird_in(table: Table, move: Move) -> Bird:
    assert isinstance(move, Draft | Swap)
    return find_bird(table.row + table.flocks[table.seat], move.bird)
