"""`apply`: the one door through which every move passes."""

from dataclasses import replace

from game.rules.core import SEATS, Chance, IllegalMoveError, Rules, Seat, SetupError, with_item
from game.rules.duel import board as boards
from game.rules.duel.board import Board, Status
from game.rules.duel.courses import time_after
from game.rules.duel.dealing import check_deal, hands_of
from game.rules.duel.grid import pieces_of, to_rows
from game.rules.duel.lookup import Overrule, Question
from game.rules.duel.moves import (
    Adjust,
    AgreeFreshWords,
    AskDeal,
    Call,
    Concede,
    Count,
    Deal,
    GiveUp,
    Move,
    Roll,
    SeatMove,
    Settle,
    Stuck,
    TakeHint,
    Undo,
    Wait,
)
from game.rules.duel.round import STUCK_AFTER_MS, Round, decided, recounted
from game.rules.duel.setup import SIDES, Contest, Course, Faces, Setup
from game.rules.duel.state import Duel
from game.rules.duel.verdict import Verdict
from game.speech import tr


class NotYetError(IllegalMoveError):
    """A call of "Bananas!" that neither wins nor loses. The seat plays on."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__((verdict.problems or verdict.bad_words)[0].message)
        self.verdict = verdict


def apply(state: Duel, move: Move) -> Duel:
    match move:
        case Deal():
            return replace(state, round=_deal(state, move), deals=state.deals + 1)
        case Settle():
            return replace(state, rounds=(*state.rounds, _settle(state.current)), round=None)
        case Wait(ms):
            return replace(state, round=_wait(state.current, ms))
        case Overrule():
            return replace(state, round=_overrule(state.current, move))
        case AskDeal(seat, wanted):
            return replace(state, round=_ask_deal(state.current, seat, wanted))
        case Adjust():
            return replace(state, setup=_adjust(state, move))
        case AgreeFreshWords():
            return replace(state, setup=_with_fresh_words(state))
        case _:
            return replace(state, round=_seat_move(state, move))


def _join(first: Move, second: Move) -> Move | None:
    """Two waits in a row become one, so that a running clock does not add moves without end."""
    if isinstance(first, Wait) and isinstance(second, Wait):
        return Wait(first.ms + second.ms)
    return None


RULES: Rules[Setup, Duel, Move] = Rules(
    "duel", Duel, apply, lambda state: state.is_over, join=_join
)


def _deal(state: Duel, deal: Deal) -> Round:
    setup = state.setup
    if state.is_over:
        raise IllegalMoveError(tr("The match is over."))
    if state.round:
        raise IllegalMoveError(tr("This round is not over."))
    check_deal(state, deal)
    hands = hands_of(deal)
    second = Status.ABSENT if setup.contest is Contest.PRACTICE else Status.BUILDING
    starter = len(state.rounds) % 2 if setup.contest is Contest.TURNS else 0
    return Round(
        replace(setup, handicaps=state.handicaps),
        deal,
        (Board(hands[0]), Board(hands[1], second)),
        starter,
        time_limit=time_after(setup, state.rounds),
        spent=((), ()) if deal.waives_spent else (state.spent(0), state.spent(1)),
    )


def _with_fresh_words(state: Duel) -> Setup:
    if state.setup.course is not Course.MATCH or not _is_between_rounds(state):
        raise IllegalMoveError(tr("Fresh words are agreed between the rounds of a match."))
    return replace(state.setup, fresh_words=True)


def _is_between_rounds(state: Duel) -> bool:
    return not state.is_over and (state.round is None or state.round.result is not None)


def _adjust(state: Duel, move: Adjust) -> Setup:
    if state.setup.course is not Course.MATCH:
        raise IllegalMoveError(tr("The daily and the Climb choose your cubes for you."))
    if state.setup.rival:
        raise IllegalMoveError(tr("In the Pecking Order, the bird chooses the cubes."))
    if move.seat not in SEATS or not _is_between_rounds(state):
        raise IllegalMoveError(tr("Cubes and help are changed between rounds."))
    first, second = with_item(state.setup.handicaps, move.seat, move.handicap)
    try:
        return replace(state.setup, handicaps=(first, second))
    except SetupError as error:
        raise IllegalMoveError(str(error)) from error


def _settle(round_: Round) -> Round:
    if not round_.result:
        raise IllegalMoveError(tr("This round is not over."))
    finals = tuple(replace(board, earlier=(), tried=()) for board in round_.boards)
    return replace(round_, boards=finals)


def _wait(round_: Round, ms: int) -> Round:
    if ms < 0:
        raise IllegalMoveError(tr("The clock cannot go back."))
    for seat in round_.building:
        board, deadline = round_.boards[seat], round_.deadline(seat)
        if deadline is not None and board.ms + ms >= deadline:
            stopped = replace(board, ms=deadline, status=Status.OUT_OF_TIME)
            return decided(round_.with_board(seat, stopped))
        round_ = round_.with_board(seat, replace(board, ms=board.ms + ms))
    return round_


def _overrule(round_: Round, ruling: Overrule) -> Round:
    rhyme = ruling.question is Question.RHYME
    if not len(ruling.words) == len(set(ruling.words)) == (2 if rhyme else 1):
        raise IllegalMoveError(
            tr("The table rules on one word, or on two different ones that rhyme.")
        )
    if rhyme and not round_.setup.mode.rhymes:
        raise IllegalMoveError(tr("Rhymes do not score in this match."))
    if ruling.question is Question.THEME and not (round_.deal.theme and ruling.allowed):
        raise IllegalMoveError(tr("The table can only add a word to a round's theme."))
    round_ = replace(round_, overrules=(*round_.overrules, ruling))
    for seat in SEATS:
        round_ = recounted(round_, seat, round_.boards[seat].tried)
    return decided(round_)


def _ask_deal(round_: Round, seat: Seat, wanted: bool) -> Round | None:
    if round_.result or seat not in SEATS:
        raise IllegalMoveError(tr("This round is over."))
    if round_.setup.course is not Course.MATCH:
        raise IllegalMoveError(tr("These cubes do make a grid, and there is no other deal."))
    round_ = round_.with_board(seat, replace(round_.boards[seat], wants_deal=wanted))
    agreed = all(board.wants_deal or board.status is Status.ABSENT for board in round_.boards)
    return None if agreed else round_


def _seat_move(state: Duel, move: SeatMove) -> Round:
    round_, seat, faces = state.current, move.seat, state.setup.mode.faces
    if seat not in round_.building:
        raise IllegalMoveError(
            tr("This round is over.") if round_.result else tr("Your cubes must wait.")
        )
    board = round_.boards[seat]
    match move:
        case Call():
            return _call(round_.heard(move.lookup), seat)
        case Count():
            return _count(round_.heard(move.lookup), seat)
        case Stuck() | GiveUp() | Concede():
            return decided(round_.with_board(seat, _stop(state.setup, board, move)))
        case TakeHint():
            if not round_.allows_hints(seat):
                raise IllegalMoveError(
                    tr("Hints are for practice, or for a seat that was given them.")
                )
            board = replace(board, hinted=True)
        case Roll():
            board = _roll(state, board, move)
        case Undo():
            board = boards.undo(board, faces)
        case _:
            board = boards.lay_out(board, move, faces)
    return round_.with_board(seat, board)


def _roll(state: Duel, board: Board, move: Roll) -> Board:
    if state.setup.mode.faces is not Faces.REROLL:
        raise IllegalMoveError(tr("Cubes are not rolled again in this game."))
    # Each cube has its own stream, so no undo, reload or order of rolling changes what it gives.
    rolls = boards.cube_of(board, move.cube).rolls
    chance = Chance.of(state.seed, "roll", state.deals, move.seat, move.cube, rolls)
    return boards.roll(board, move.cube, chance.below(SIDES))


def _call(round_: Round, seat: Seat) -> Round:
    board, verdict = round_.boards[seat], round_.verdict(seat)
    boards.check_at_rest(board, range(len(board.cubes)))
    if verdict.problems or (verdict.bad_words and round_.forgives(seat)):
        raise NotYetError(verdict)
    return decided(round_.with_board(seat, replace(board, status=Status.CALLED)))


def _count(round_: Round, seat: Seat) -> Round:
    if round_.setup.mode.faces is not Faces.FIXED:
        raise IllegalMoveError(tr("Cubes are counted only when their faces are fixed."))
    board = round_.boards[seat]
    grids = tuple(to_rows(piece) for piece in pieces_of(board.grid) if len(piece) > 1)
    round_ = round_.with_board(
        seat, replace(board, tried=tuple(dict.fromkeys(board.tried + grids)))
    )
    return decided(recounted(round_, seat, (board.best, *grids)))


def _stop(setup: Setup, board: Board, move: Stuck | GiveUp | Concede) -> Board:
    if isinstance(move, Concede):
        if setup.contest is not Contest.RACE:
            raise IllegalMoveError(tr("Only a race is conceded: give up your turn instead."))
        return replace(board, status=Status.CONCEDED)
    if isinstance(move, GiveUp):
        if setup.contest is Contest.RACE:
            raise IllegalMoveError(tr("Nobody gives up a race: ask for a fresh deal, or concede."))
        return replace(board, status=Status.GAVE_UP)
    if setup.mode.faces is not Faces.FIXED:
        raise IllegalMoveError(tr("You can still change your letters, or ask for a fresh deal."))
    if board.ms < STUCK_AFTER_MS:
        raise IllegalMoveError(tr("Keep trying: you can be stuck after the first minute."))
    return replace(board, status=Status.STUCK)
