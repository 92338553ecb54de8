"""The search: a word at a time, straying from the most promising play as little as it can."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from game.rivals.solver.board import DOWN, ORIGIN, Board, Square, words_on
from game.rivals.solver.hand import Hand, Showing
from game.rivals.solver.index import WordSet
from game.rivals.solver.promise import Promise
from game.rivals.solver.puzzle import Placement, Puzzle, Solution
from game.rivals.solver.slots import Slot, SlotFinder
from game.rivals.thinking import Thought
from game.rules.core import Chance
from game.rules.duel import Cell

EFFORT = 600
"""The steps of thought that a search may take, unless its caller says otherwise."""

_PASSES = ((3, 40), (24, 200), (2000, 1_000_000))
"""Each pass of the search: how many words it reads for a slot, and the step at which it ends."""

# Plays are ranked by the cubes that they place, so these adjustments are counted in cubes too.
_WHIM = 2.5
_PER_LETTER_TOO_LONG = 5
_NOT_CROSSING = 3

# Work is counted in rough microseconds, so that a step is about the same whatever it did.
_STEP = 500
_COST_OF_TRY, _COST_OF_VETO = 12, 20
_COST_OF_SQUARE, _COST_OF_LINE, _COST_OF_SLOT, _COST_OF_WORD = 8, 6, 6, 3


class _Play(NamedTuple):
    rank: float
    """A play with a lower rank is tried sooner."""
    letters: str
    slot: Slot


@dataclass(slots=True)
class _Position:
    board: Board
    showing: Showing
    steps: tuple[tuple[Square, ...], ...]
    blocked: frozenset[Square]
    """The squares at the ends of wanted words, so that CAT never grows into CATER."""
    wanted: tuple[list[WordSet], ...]
    plays: list[_Play] = field(default_factory=list)


def solve(puzzle: Puzzle, chance: Chance | None = None, effort: int = EFFORT) -> Thought[Solution]:
    """A complete grid, or the one with most cubes found in `effort` steps.

    The same puzzle always has the same answer, unless `chance` is given to vary it.
    """
    return _Search(puzzle, chance).run(effort)


class _Search:
    def __init__(self, puzzle: Puzzle, chance: Chance | None) -> None:
        self._puzzle = puzzle
        self._index = puzzle.vocabulary
        self._promise = Promise(self._index.language)
        self._allows = cache(puzzle.allows)
        self._chance = chance or Chance(0)
        self._whim = _WHIM if chance else 0.0
        self._kept = Solution(puzzle.keep).placements
        kept = {placement.cube for placement in self._kept}
        self._loose = [cube for cube in range(len(puzzle.cubes)) if cube not in kept]
        self._hand = Hand([puzzle.cubes[cube] for cube in self._loose])
        self._corner = self._kept[0].cell if self._kept else (0, 0)
        supply = Counter(self._hand.spare(self._hand.all_loose))
        supply.update(placement.letter for placement in self._kept)
        self._finder = SlotFinder(self._index, supply, puzzle.min_length)
        self._stranded = sum(
            not any(map(self._finder.has_word_with, faces)) for faces in self._hand.cubes
        )
        """How many cubes no word can use. Once all the others are placed, the search is done."""
        self._best: _Position | None = None
        self._work = 0
        self._pause_at = _STEP
        self._skipped_words = False

    def run(self, effort: int) -> Thought[Solution]:
        start = yield from self._start()
        self._note(start)
        for breadth, steps in _PASSES:
            self._skipped_words = False
            exhausted = yield from self._pass(start, breadth, min(steps, effort) * _STEP)
            if self._is_done() or self._work >= effort * _STEP:
                break
            if exhausted and not self._skipped_words:
                break
        return self._solution()

    def _start(self) -> Thought[_Position]:
        board = {self._square(cell): letter for _, cell, letter in self._kept}
        ends = {word: (before, after) for word, before, after in words_on(board)}
        blocked: set[Square] = set()
        wanted = []
        for words in self._puzzle.wanted:
            if met := next((word for word in ends if word in words), None):
                blocked.update(ends[met])
            else:
                wanted.append((yield from self._index.select(words)))
        return _Position(board, self._hand.all_loose, (), frozenset(blocked), tuple(wanted))

    def _pass(self, start: _Position, breadth: int, limit: int) -> Thought[bool]:
        """Search best first, and return True if every play was tried.

        A line of play costs the product of its plays' places in their lists, so the search tries
        second choices near the start before it tries tenth choices further on.
        """
        seen: set[frozenset[tuple[Square, str]]] = set()
        newest_first = count(0, -1)
        yield from self._list_plays(start, breadth)
        queue = [(1, 0, 1, 0, start)] if start.plays else []
        while queue and not self._is_done() and self._work < limit:
            cost, _, base, number, position = heappop(queue)
            after = self._play(position, position.plays[number])
            if after and (key := frozenset(after.board.items())) not in seen:
                seen.add(key)
                self._note(after)
                yield from self._list_plays(after, breadth)
            if number + 1 < len(position.plays):
                # A play that no cubes could spell does not count as straying.
                next_cost = cost + base if after else cost
                heappush(queue, (next_cost, next(newest_first), base, number + 1, position))
            if after and after.plays:
                heappush(queue, (cost, next(newest_first), cost, 0, after))
            if self._spend(_COST_OF_TRY):
                yield
        return not queue

    def _play(self, position: _Position, play: _Play) -> _Position | None:
        showing = self._hand.take(position.showing, play.letters)
        if showing is None:
            return None
        start, step, length, gaps, _ = play.slot
        squares = tuple(start + gap * step for gap in gaps)
        board = position.board | dict(zip(squares, play.letters, strict=True))
        self._work += _COST_OF_VETO
        if not all(self._allows(word) for word, _, _ in words_on(board)):
            return None
        blocked = position.blocked
        if position.wanted:
            blocked |= {start - step, start + length * step}
        return _Position(board, showing, (*position.steps, squares), blocked, position.wanted[1:])

    def _list_plays(self, position: _Position, breadth: int) -> Thought[None]:
        if not (loose := position.showing.count("")):
            position.plays = []
            return
        spare = self._hand.spare(position.showing)
        rack = "".join(letter * left for letter, left in spare.items())
        plays = []
        for slots in self._slots_by_line(position, spare, loose):
            for slot in slots:
                for play in self._plays_in(slot, position, rack, breadth):
                    if len(play.letters) == loose and self._ends_search(position, play):
                        position.plays = [play]
                        return
                    plays.append(play)
                    if self._spend(_COST_OF_WORD):
                        yield
                self._work += _COST_OF_SLOT
            if self._spend(_COST_OF_LINE * loose):
                yield
        position.plays = sorted(plays, key=lambda play: play.rank)

    def _slots_by_line(
        self, position: _Position, spare: dict[str, int], loose: int
    ) -> Iterator[Iterator[Slot]]:
        board, blocked = position.board, position.blocked
        if not board:
            yield self._finder.openings(loose)
        self._work += _COST_OF_SQUARE * len(board)
        for step, line in self._finder.lines(board, blocked, spare):
            yield self._finder.slots(board, blocked, step, line, spare, loose)

    def _plays_in(
        self, slot: Slot, position: _Position, rack: str, breadth: int
    ) -> Iterator[_Play]:
        hardest = max(rack, key=self._promise.awkwardness) if self._hand.is_fixed else None
        penalty = _PER_LETTER_TOO_LONG * max(0, slot.length - self._puzzle.max_length)
        if not hardest and len(slot.gaps) == slot.length:
            penalty += _NOT_CROSSING
        for word in self._words(slot, position, hardest, breadth):
            letters = "".join([word[gap] for gap in slot.gaps])
            worth = self._promise.of(letters, rack) if hardest else len(letters)
            whim = self._whim * self._chance.fraction() if self._whim else 0.0
            yield _Play(penalty + whim - worth, letters, slot)

    def _ends_search(self, position: _Position, play: _Play) -> bool:
        """Whether this play completes the grid, so that no other play need be listed.

        That is worth checking only with fixed faces. Cubes that turn have so many ways to finish
        that the search ranks them all, and takes the best.
        """
        if not self._hand.is_fixed or play.slot.length > self._puzzle.max_length:
            return False
        self._work += _COST_OF_TRY
        after = self._play(position, play)
        return after is not None and not after.wanted

    def _words(
        self, slot: Slot, position: _Position, hardest: str | None, breadth: int
    ) -> list[str]:
        """Up to `breadth` words for a slot; if there are more, those with the hardest letter."""
        shelf, words = self._index.shelves[slot.length], slot.words
        if position.wanted:
            words &= position.wanted[0][slot.length]
            breadth *= 8  # Wanted words are few, and everything hangs on finding one.
        elif slot.length > self._puzzle.max_length:
            return []
        if not position.board:
            breadth *= 3  # An empty board has only one slot for each length.
        start = 0
        if words.bit_count() > breadth:
            self._skipped_words = True
            start = self._chance.below(len(shelf.words))
            if hardest and (without := shelf.within(words, [(hardest, 0)])) != words:
                first = list(islice(shelf.read(words ^ without, start), breadth))
                return first + list(islice(shelf.read(without, start), breadth - len(first)))
        return list(islice(shelf.read(words, start), breadth))

    def _spend(self, work: int) -> bool:
        """Count some work, and return True when it is time for the search to yield."""
        self._work += work
        if self._work < self._pause_at:
            return False
        self._pause_at = self._work + _STEP
        return True

    def _note(self, position: _Position) -> None:
        if not position.wanted and (not self._best or len(position.board) > len(self._best.board)):
            self._best = position

    def _is_done(self) -> bool:
        return self._best is not None and self._best.showing.count("") <= self._stranded

    def _solution(self) -> Solution:
        if not self._best:
            return Solution()
        board = self._best.board
        cubes: dict[str, list[int]] = {}
        for cube, letter in zip(self._loose, self._best.showing, strict=True):
            cubes.setdefault(letter, []).append(cube)
        steps = [
            tuple(Placement(cubes[board[at]].pop(0), self._cell(at), board[at]) for at in squares)
            for squares in self._best.steps
        ]
        return Solution((*self._puzzle.keep, *steps), all(self._best.showing))

    def _square(self, cell: Cell) -> Square:
        return ORIGIN + cell[0] - self._corner[0] + (cell[1] - self._corner[1]) * DOWN

    def _cell(self, square: Square) -> Cell:
        (row, column), (top, left) = divmod(square, DOWN), divmod(ORIGIN, DOWN)
        return self._corner[0] + column - left, self._corner[1] + row - top
