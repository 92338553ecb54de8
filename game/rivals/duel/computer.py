"""The computer's hands: one ordinary move at a time, at a person's pace."""

from dataclasses import dataclass, replace
from math import sqrt

from game.rivals.duel import ideas
from game.rivals.duel.levels import LEVELS
from game.rivals.duel.puzzles import tops
from game.rivals.duel.salvage import salvage
from game.rivals.solver import Placement, Solution
from game.rivals.thinking import Thought
from game.rules.core import Chance
from game.rules.duel import (
    HAND,
    AskDeal,
    Board,
    Contest,
    Faces,
    GiveUp,
    Move,
    Place,
    Roll,
    Status,
    Stuck,
    TakeBack,
    View,
    call,
)
from game.words import Referee

# These are the lengths of the computer's pauses, in its level's beats.
_FIRST_LOOK, _NEXT_WORD, _NEXT_CUBE, _SECOND_THOUGHTS, _CLEARING = 7.0, 5.0, 1.0, 6.0, 0.5
_ROLL, _LAST_CHECK, _DESPAIR = 0.7, 1.5, 10.0

_SECONDS_TO_AGREE = 0.8
_SECONDS_IDLE = 0.5
_SLOWER_PER_LETTER = 0.25
"""A longer minimum means fewer words to lay, so without this it would speed the computer up."""
_SLOWER_PER_PIN = 0.15
_SLOWER_WHEN_ROLLING = 1.4
"""The computer makes no false starts in Rollin', so it is slowed to keep its usual pace."""


@dataclass(frozen=True)
class Plan:
    """Wait `pause` seconds of the round's clock, make the move if there is one, and think again."""

    move: Move | None
    pause: float


@dataclass(frozen=True)
class _Mind:
    about: object
    """The cubes and rules that the drafts were made for. If they change, so must the drafts."""
    tops: tuple[str, ...]
    drafts: tuple[Solution, ...]
    clearing: bool = False


class Computer:
    """One seat's rival. It carries on from any view, and a thought or plan may be dropped.

    A pause can be long, so drop the plan and think again when the other seat asks for a fresh
    deal or the table overrules a word.
    """

    def __init__(self, level: str, seed: int, referee: Referee) -> None:
        self._level = LEVELS[level]
        self._seed = seed
        self._referee = referee
        self._mind: _Mind | None = None

    def think(self, view: View) -> Thought[Plan]:
        board = view.board
        if (
            view.rival_wants_deal
            and _is_live(view)
            and not (yield from is_ahead(view, self._referee))
        ):
            return Plan(AskDeal(view.seat), _SECONDS_TO_AGREE)
        if not view.can_build:
            return Plan(None, _SECONDS_IDLE)
        if (rolling := max(cube.ready_at for cube in board.cubes) - board.ms) > 0:
            return Plan(None, rolling / 1000)
        if view.mode.faces is Faces.REROLL:
            unwanted = _unwanted_cube(board, self._referee.language.rerolled)
            if unwanted is not None:
                return self._plan(view, Roll(view.seat, unwanted), _NEXT_CUBE)
        mind = yield from self._made_up(view)
        if len(mind.drafts) > 1 and _placed(board) == set(mind.drafts[0].placements):
            mind = replace(mind, drafts=mind.drafts[1:])
        plan = self._towards(mind.drafts[0], view, mind.clearing)
        self._mind = replace(mind, clearing=isinstance(plan.move, TakeBack))
        return plan

    def _made_up(self, view: View) -> Thought[_Mind]:
        mind, board, faces = self._mind, view.board, view.mode.faces
        cubes = tops(board) if faces is Faces.FIXED else _faces(board)
        about = (view.seat, cubes, view.mode, view.demands, view.overrules)
        if mind is None or mind.about != about:
            drafts = yield from ideas.drafts(view, self._referee, self._level, self._chance(board))
            return _Mind(about, tops(board), tuple(drafts))
        if faces is Faces.REROLL and mind.tops != tops(board):
            chance = self._chance(board)
            aim = yield from ideas.after_roll(
                mind.drafts[-1], view, self._referee, self._level, chance
            )
            return _Mind(about, tops(board), (aim,))
        return mind

    def _towards(self, aim: Solution, view: View, clearing: bool) -> Plan:
        seat, board, placed = view.seat, view.board, _placed(view.board)
        if strays := placed.difference(aim.placements):
            last = max(strays, key=lambda stray: stray.cell)
            beats = _CLEARING if clearing else _SECOND_THOUGHTS
            return self._plan(view, TakeBack(seat, (last.cube,)), beats)
        for step in aim.steps:
            if not (missing := [placement for placement in step if placement not in placed]):
                continue
            if view.mode.faces is Faces.REROLL:
                for cube, _, letter in missing:
                    if board.cubes[cube].top != letter:
                        return self._plan(view, Roll(seat, cube), _ROLL)
            starting = _NEXT_WORD if placed or clearing else _FIRST_LOOK
            beats = starting if len(missing) == len(step) else _NEXT_CUBE
            return self._plan(view, Place(seat, *missing[0]), beats)
        if aim.complete:
            return self._plan(view, call(view, self._referee), _LAST_CHECK)
        if way_out := _way_out(view):
            return self._plan(view, way_out, _DESPAIR)
        return Plan(None, _SECONDS_IDLE)

    def _plan(self, view: View, move: Move, beats: float) -> Plan:
        # The computer is quick or slow for a whole round, so a weaker player wins some rounds.
        form = Chance.of(self._seed, "form", *_faces(view.board)[:4]).between(0.7, 1.3)
        handicap = 1 + _SLOWER_PER_LETTER * (view.demands.min_length - 2)
        handicap += _SLOWER_PER_PIN * sum(cube.pinned for cube in view.board.cubes)
        # A small hand has as many first looks and second thoughts, but less to think about.
        handicap *= sqrt(len(view.board.cubes) / HAND)
        if view.mode.faces is Faces.REROLL:
            form *= _SLOWER_WHEN_ROLLING
        unevenness = self._chance(view.board).between(0.5, 1.5)
        return Plan(move, beats * self._level.beat * form * handicap * unevenness)

    def _chance(self, board: Board) -> Chance:
        layout = "".join(cube.top.upper() if cube.cell else cube.top for cube in board.cubes)
        return Chance.of(self._seed, layout)


def is_ahead(view: View, referee: Referee) -> Thought[bool]:
    """Whether the computer has placed more of its hand than its rival has in a sound grid."""
    sound = yield from salvage(Board(view.rival_placed), lambda word: not referee.refusal(word))
    own = max(len(view.board.grid), view.board.count)
    return own * view.rival_hand > sum(map(len, sound)) * len(view.board.cubes)


def _faces(board: Board) -> tuple[str, ...]:
    return tuple(cube.faces for cube in board.cubes)


def _placed(board: Board) -> set[Placement]:
    cubes = enumerate(board.cubes)
    return {Placement(index, cube.cell, cube.top) for index, cube in cubes if cube.cell}


def _unwanted_cube(board: Board, letters: str) -> int | None:
    for index, cube in enumerate(board.cubes):
        if cube.top in letters and not (cube.rolls or cube.pinned) and cube.cell is None:
            return index
    return None


def _is_live(view: View) -> bool:
    """Whether the round is still being played, by either seat."""
    won = view.board.status is Status.CALLED and view.contest is not Contest.TURNS
    return view.can_build or (view.rival_status is Status.BUILDING and not won)


def _way_out(view: View) -> Move | None:
    """The move that the computer makes when it can get no further, if the rules have one."""
    if view.mode.faces is Faces.FIXED:
        return Stuck(view.seat) if view.can_be_stuck else None
    if view.contest is not Contest.RACE:
        return GiveUp(view.seat)
    return None if view.board.wants_deal else AskDeal(view.seat)
