"""Rectangles to lay out with. One unit is one pixel of a 1280x720 window."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def between(cls, a: Point, b: Point) -> "Box":
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1]))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def covered_by(self, w: float, h: float) -> "Box":
        """A box of that shape which covers this one, with a little to spare for rounding."""
        scale = 1.01 * max(self.w / w, self.h / h)
        return self.middle(w * scale, h * scale)

    def scaled(self, factor: float) -> "Box":
        x, y, w, h = self
        return Box(x + (w - w * factor) / 2, y + (h - h * factor) / 2, w * factor, h * factor)

    def middle(self, w: float | None = None, h: float | None = None) -> "Box":
        """A box of another width or height, with the same centre."""
        w, h = self.w if w is None else w, self.h if h is None else h
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def towards(self, other: "Box", share: float) -> "Box":
        return Box(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip from the top, and the rest. The other three cuts also give the strip first."""
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y + whole - h, w, h), Box(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x + whole - w, y, w, h), Box(x, y, whole - w - gap, h)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal columns, or columns with widths in these proportions."""
        return [Box(x, self.y, w, self.h) for x, w in _divide(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divide(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def stack(self, count: int, h: float, gap: float = 0) -> list["Box"]:
        """Rows of a fixed height, from the top."""
        return [Box(self.x, self.y + row * (h + gap), self.w, h) for row in range(count)]

    def spread(self, count: int, w: float, gap: float = 0) -> list["Box"]:
        """Columns of at most this width, in the middle."""
        return self.middle(min(self.w, count * (w + gap) - gap)).columns(count, gap)


def _divide(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    parts = []
    for weight in weights:
        parts.append((start, weight * unit))
        start += weight * unit + gap
    return parts
