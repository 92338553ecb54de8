"""Where a word could go on a board, and which words fit there."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.rivals.solver.board import ACROSS, DOWN, ORIGIN, Board, Square, run_from
from game.rivals.solver.index import WordIndex, WordSet
from game.words.spelling import LONGEST


class Slot(NamedTuple):
    start: Square
    step: int
    length: int
    gaps: tuple[int, ...]
    """The places in the word that need a new cube."""
    words: WordSet


class SlotFinder:
    """Finds slots for one puzzle, remembering what does not change from board to board."""

    def __init__(self, index: WordIndex, supply: Mapping[str, int], min_length: int) -> None:
        self._shelves = index.shelves
        self._supply = supply
        limits = [(letter, supply.get(letter, 0)) for letter in index.language.letters.alphabet]
        self._spellable = [
            shelf.within(shelf.everything, limits) if length >= min_length else 0
            for length, shelf in enumerate(index.shelves)
        ]
        self._hooks: dict[tuple[str, str], str] = {}
        self._having: dict[tuple[int, int, str], WordSet] = {}

    def has_word_with(self, letter: str) -> bool:
        shelves = zip(self._shelves[2:], self._spellable[2:], strict=True)
        return any(shelf.within(words, [(letter, 0)]) != words for shelf, words in shelves)

    def openings(self, loose: int) -> Iterator[Slot]:
        for length in range(min(loose, LONGEST), 1, -1):
            if words := self._spellable[length]:
                yield Slot(ORIGIN, ACROSS, length, tuple(range(length)), words)

    def lines(
        self, board: Board, blocked: frozenset[Square], spare: Mapping[str, int]
    ) -> Iterator[tuple[int, dict[Square, str]]]:
        """Each row and column that touches the grid: its step, and what its squares may hold.

        Only squares that hold a letter, or have one beside them, are listed.
        """
        for step, side in ((ACROSS, DOWN), (DOWN, ACROSS)):
            lines: dict[int, dict[Square, str]] = {}
            for square, letter in board.items():
                lines.setdefault(square // side % DOWN, {})[square] = letter
                for beside in (square - side, square + side):
                    if beside not in board:
                        hooks = "" if beside in blocked else self._hooks_at(board, beside, side)
                        allowed = "".join([hook for hook in hooks if spare.get(hook)])
                        lines.setdefault(beside // side % DOWN, {})[beside] = allowed
            for line in lines.values():
                yield step, line

    def slots(
        self,
        board: Board,
        blocked: frozenset[Square],
        step: int,
        line: dict[Square, str],
        spare: Mapping[str, int],
        loose: int,
    ) -> Iterator[Slot]:
        anchors = [square for square, allowed in line.items() if allowed]
        if not anchors:
            return
        tight = [
            (letter, left)
            for letter, supply in self._supply.items()
            if (left := spare.get(letter, 0)) < supply
        ]
        for start in range(min(anchors) - loose * step, max(anchors) + step, step):
            if start - step in board:
                continue
            gaps: tuple[int, ...] = ()
            fixed = ""
            demands: list[tuple[int, str]] = []
            for place in range(LONGEST):
                square = start + place * step
                allowed = line.get(square)
                if square in board:
                    fixed += board[square]
                elif allowed == "" or len(gaps) == loose or square in blocked:
                    break
                else:
                    gaps += (place,)
                if allowed:
                    demands.append((place, allowed))
                if not (demands and gaps) or square + step in board:
                    continue
                if words := self._fitting(place + 1, demands, fixed, tight):
                    yield Slot(start, step, place + 1, gaps, words)

    def _fitting(
        self, length: int, demands: list[tuple[int, str]], fixed: str, tight: list[tuple[str, int]]
    ) -> WordSet:
        words = self._spellable[length]
        for place, letters in demands:
            if not words:
                return 0
            words &= self._having_one_of(length, place, letters)
        limits = ((letter, left + fixed.count(letter)) for letter, left in tight)
        return self._shelves[length].within(words, limits) if words else 0

    def _having_one_of(self, length: int, place: int, letters: str) -> WordSet:
        at = self._shelves[length].at[place]
        if len(letters) == 1:
            return at[letters]
        key = length, place, letters
        if key not in self._having:
            self._having[key] = sum(at[letter] for letter in letters)
        return self._having[key]

    def _hooks_at(self, board: Board, square: Square, side: int) -> str:
        """The letters that would make a word with the runs on either side of a square."""
        key = before, after = run_from(board, square, -side)[::-1], run_from(board, square, side)
        if key not in self._hooks:
            pattern = f"{before}.{after}"
            self._hooks[key] = self._completing(pattern) if len(pattern) <= LONGEST else ""
        return self._hooks[key]

    def _completing(self, pattern: str) -> str:
        words, at = self._spellable[len(pattern)], self._shelves[len(pattern)].at
        for place, letter in enumerate(pattern):
            if letter != ".":
                words &= at[place][letter]
        gap = at[pattern.index(".")]
        return "".join([letter for letter in self._supply if words & gap[letter]]) if words else ""
