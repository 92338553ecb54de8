"""Which moves are legal, what each one does, and which can be taken back."""

from typing import TypeAlias

from game.rules.bandada.cards import Bird, find_bird
from game.rules.bandada.dice import Change, dice_of
from game.rules.bandada.events import (
    DieChanged,
    Drafted,
    DraftScored,
    KnackScored,
    KnackUsed,
    SetAside,
    Swapped,
)
from game.rules.bandada.gifts import Knack
from game.rules.bandada.moves import ChangeDie, Draft, EndTurn, Move, Pass, Swap, UseKnack, UsePawn
from game.rules.bandada.rounds import draw, end_turn, next_turn, start
from game.rules.bandada.scoring import tally
from game.rules.bandada.setup import RIVAL, Setup
from game.rules.bandada.state import Phase, State, Table
from game.rules.bandada.wording import step_text
from game.rules.core import Chance, IllegalMoveError, Match, Rules, with_item
from game.speech import tr


def legal_moves(table: Table) -> tuple[Move, ...]:
    if table.confirming:
        return (EndTurn(),)
    if step := table.step:
        changes = [(die, change) for die in dice_of(step.colour) for change in step.changes]
        if table.phase is not Phase.PAWN:
            return tuple(ChangeDie(die, change) for die, change in changes)
        return (Pass(), *(UsePawn(die, change) for die, change in changes))
    if table.phase is Phase.KNACK:
        return (Pass(), *map(UseKnack, table.knacks))
    if table.phase is Phase.SWAP:
        return (Pass(), *(Swap(bird.id) for bird in table.flocks[table.seat]))
    return tuple(Draft(bird.id) for bird in table.row)


def prompt(table: Table) -> str:
    """What the seat whose turn it is has to do, in a sentence."""
    if table.confirming:
        return tr("End your turn, or undo.")
    if step := table.step:
        if table.phase is not Phase.PAWN:
            return step_text(step)
        return tr("{step}, with your pawn, or pass.", step=step_text(step).removesuffix("."))
    if table.phase is Phase.KNACK:
        return tr("Use a knack, or pass.")
    if table.phase is Phase.SWAP:
        return tr("Give up your pawn to swap one of your birds for the top of the pile, or pass.")
    return tr("The game is over.") if table.is_over else tr("Pick a face-up bird.")


def apply(state: State, move: Move) -> State:
    table = state.table
    if move not in legal_moves(table):
        raise IllegalMoveError(_refusal(table, move))
    match move:
        case Draft():
            return _draft(state, find_bird(table.row, move.bird))
        case ChangeDie() if table.phase is Phase.WEATHER:
            return _change_die(state, move).then(phase=Phase.DRAFT)
        case ChangeDie() if table.knack_in_hand:
            return _finish_knack(state, table.knack_in_hand, move)
        case ChangeDie():
            return _take_step(state, move)
        case UseKnack():
            return _take_up_knack(state, move.knack)
        case UsePawn():
            return _offer_undo(_change_die(state, move))
        case Swap():
            return end_turn(_swap(state, find_bird(table.flocks[table.seat], move.bird)))
        case Pass() | EndTurn():
            return end_turn(state)


def undoable(before: State, move: Move, after: State) -> bool:
    """A move can be undone within the same turn, if it rolled and revealed nothing."""
    same_turn = after.table.seat == before.table.seat and not after.table.is_over
    return same_turn and after.chance == before.chance and after.pile == before.pile


def _refusal(table: Table, move: Move) -> str:
    if table.is_over:
        return prompt(table)
    match move:
        case _ if table.confirming:
            cause = tr("There is nothing more to do in this turn.")
        case Draft() if table.phase is Phase.DRAFT:
            cause = tr("That bird is not in the row.")
        case Swap() if table.phase is Phase.SWAP:
            cause = tr("That bird is not yours.")
        case UseKnack() if move.knack not in table.knacks:
            cause = tr("That knack has been used, or is not yours.")
        case ChangeDie() | UsePawn() if table.step and move.die not in dice_of(table.step.colour):
            cause = tr("That die cannot be chosen.")
        case ChangeDie() | UsePawn() if table.step and move.change not in table.step.changes:
            cause = tr("The die cannot be changed in that way.")
        case Pass() | EndTurn() if table.phase is Phase.ACTION:
            cause = tr("A bird's action is compulsory.")
        case _ if table.phase is Phase.WEATHER:
            cause = tr("The weather comes first.")
        case _:
            cause = tr("It is not the time for that.")
    return f"{cause} {prompt(table)}"


def _draft(state: State, bird: Bird) -> State:
    table = state.table
    left = tuple(each for each in table.row if each is not bird)
    flocks = with_item(table.flocks, table.seat, (*table.flocks[table.seat], bird))
    drafted = Drafted(table.round, table.seat, table.row, bird)
    state = state.then(drafted, row=left, flocks=flocks, phase=Phase.ACTION, steps_done=0)
    if table.setup.solo:
        flocks = with_item(flocks, RIVAL, flocks[RIVAL] + left)
        return state.then(*map(SetAside, left), row=(), flocks=flocks)
    return state


def _take_step(state: State, move: ChangeDie) -> State:
    state = _change_die(state, move).then(steps_done=state.table.steps_done + 1)
    table = state.table
    bird = table.flocks[table.seat][-1]
    if table.steps_done < len(bird.action):
        return state
    if table.setup.scores_drafts:
        points = tally(bird.score, table.dice)
        state = state.then(DraftScored(table.round, table.seat, bird, points))
    return _finish_changes(state, move)


def _take_up_knack(state: State, knack: Knack) -> State:
    left = list(state.table.knacks)
    left.remove(knack)
    return state.then(KnackUsed(state.table.round, knack), knacks=tuple(left), knack_in_hand=knack)


def _finish_knack(state: State, knack: Knack, move: ChangeDie) -> State:
    state = _change_die(state, move)
    scored = KnackScored(state.table.round, state.table.best_birds(knack.birds))
    state = state.then(scored, knack_in_hand=None)
    return state if state.table.knacks else _finish_changes(state, move)


def _finish_changes(state: State, last: ChangeDie) -> State:
    """A reroll cannot be undone, so there is nothing to confirm after one."""
    return end_turn(state) if last.change is Change.REROLL else _offer_undo(state)


def _change_die(state: State, move: ChangeDie | UsePawn) -> State:
    table = state.table
    cause = isinstance(move, UsePawn), table.phase is Phase.WEATHER
    chance, dice, changes = Chance(state.chance), table.dice, []
    for die in table.changed_with(move.die):
        outcomes = move.change.outcomes(dice[die])
        after = chance.pick(outcomes) if move.change is Change.REROLL else outcomes[0]
        changes.append(
            DieChanged(table.round, table.seat, die, move.change, dice[die], after, *cause)
        )
        dice = with_item(dice, die, after)
    return State(table, state.pile, state.bonuses, chance.state).then(*changes, dice=dice)


def _offer_undo(state: State) -> State:
    """Wait for a confirmation, unless the same seat goes on and so can still undo."""
    turn = next_turn(state.table)
    goes_on = turn is not None and turn[1] == state.table.seat
    return end_turn(state) if goes_on else state.then(confirming=True)


def _swap(state: State, out: Bird) -> State:
    state, drawn = draw(state)
    table, seat = state.table, state.table.seat
    flock = tuple(drawn if bird is out else bird for bird in table.flocks[seat])
    return state.then(
        Swapped(table.round, seat, out, drawn),
        flocks=with_item(table.flocks, seat, flock),
        pawns=with_item(table.pawns, seat, None),
        discards=(*table.discards, out),
    )


RULES: Rules[Setup, State, Move] = Rules(
    name="bandada",
    start=start,
    apply=apply,
    is_over=lambda state: state.table.is_over,
    undoable=undoable,
    narrow=Setup.drawn,
)

BandadaMatch: TypeAlias = Match[Setup, State, Move]
