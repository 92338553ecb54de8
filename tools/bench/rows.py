"""A measured figure, and its budget."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

ROOT = Path(__file__).resolve().parents[2]


class Row(NamedTuple):
    what: str
    value: float
    budget: float
    """The most that the value may be."""
    unit: str

    @classmethod
    def ratio(cls, what: str, ours: float, theirs: float, unit: str, budget: float) -> "Row":
        return cls(f"{what}: {ours:.3g} {unit} over {theirs:.3g}", ours / theirs, budget, "times")

    @property
    def missed(self) -> bool:
        return self.value > self.budget

    def __str__(self) -> str:
        figure = f"{self.value:.3g} {self.unit}".strip()
        line = f"| {self.what} | {figure} | at most {self.budget} |"
        return f"{line} MISSED" if self.missed else line


Rows: TypeAlias = Iterator[Row]
