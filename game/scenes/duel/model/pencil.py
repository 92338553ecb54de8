"""The faint marks on a board: a word to be copied, and typed letters that still lack a cube."""

from collections.abc import Iterable, Sequence

from game.rules.duel import Cell, Grid, step


class Pencil:
    def __init__(self) -> None:
        self.gaps: dict[Cell, str] = {}
        self.word = ""
        """The word of a hint, or of the lesson."""
        self.cells: tuple[Cell, ...] = ()
        self.shown = 0
        """How many of the word's missing letters are given away."""
        self._missing: dict[Cell, str] = {}
        self._base: Grid = {}
        self._lead = ""

    @property
    def marks(self) -> dict[Cell, str]:
        """The faint letter on each marked cell. It is "" where the letter is not given away."""
        missing = enumerate(self._missing.items())
        shown = {cell: letter if n < self.shown else "" for n, (cell, letter) in missing}
        return shown | self.gaps

    @property
    def gives_all_away(self) -> bool:
        return self.shown >= len(self._missing)

    @property
    def start(self) -> str:
        """The word as far as its first missing letter."""
        return self.word[: self.cells.index(next(iter(self._missing))) + 1]

    def guide(self, word: str, cells: Sequence[Cell], shown: int, grid: Grid) -> Cell | None:
        """Pencil a word in. Returns the first cell that lacks its letter."""
        self.word, self.cells, self.shown, self._base = word, tuple(cells), shown, grid
        letters = zip(cells, word, strict=False)
        self._missing = {cell: letter for cell, letter in letters if grid.get(cell) != letter}
        first = next(iter(self._missing), None)
        self._lead = word[: self.cells.index(first)] if first else ""
        return first

    def follow(self, grid: Grid) -> None:
        """The word goes once it is made, or as soon as anything else is built."""
        self.rub_out(grid)
        whole = {**self._base, **self._missing}
        if not self._base.items() <= grid.items() < whole.items():
            self.guide("", (), 0, grid)

    def leave_gap(self, cell: Cell, letter: str) -> None:
        self.gaps[cell] = letter
        if self._missing.get(cell) != letter:
            self.guide("", (), 0, {})

    def slide_gaps(self, cells: Sequence[Cell], by: Cell) -> None:
        self.gaps = {step(at, by) if at in cells else at: gap for at, gap in self.gaps.items()}

    def rub_out(self, cells: Iterable[Cell] | None = None) -> None:
        """Remove the gaps on these cells, or all of them."""
        for cell in list(self.gaps if cells is None else cells):
            self.gaps.pop(cell, None)

    def wants(self, cell: Cell, letter: str) -> bool:
        return self._missing.get(cell) == letter

    def reads_past(self, cell: Cell, letter: str) -> bool:
        """True if this letter only repeats the start of the word, which is on the board already."""
        lead, self._lead = self._lead, ""
        if (
            cell == next(iter(self._missing), None)
            and lead[:1] == letter
            and not self.wants(cell, letter)
        ):
            self._lead = lead[1:]
            return True
        return False
