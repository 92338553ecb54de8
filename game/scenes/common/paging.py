"""Going through a long list a page at a time, or a finished match a step at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.speech import to_tr, tr
from game.ui import STRONG, Box, Canvas, Input, Kind
from game.ui.colours import WELL
from game.ui.widgets import button, pager

T = TypeVar("T")

_MOVES = to_tr("Move {number} of {total}")
_TURNS = {"pageup": -1, "pagedown": 1, "lb": -1, "rb": 1}


def page_turn(event: Input) -> int:
    """-1 or 1 for the wheel, the page keys and a pad's shoulders; otherwise 0."""
    if event.kind is Kind.WHEEL:
        return 1 if event.button == "down" else -1
    return _TURNS.get(event.button, 0) if event.kind is Kind.PRESS else 0


class Paging(Generic[T]):
    def __init__(self, per_page: int, items: Sequence[T] = (), key: str = "page") -> None:
        self.per_page, self.items, self._key = per_page, items, key
        self._page = 0

    @property
    def page(self) -> int:
        return max(0, min(self._pages - 1, self._page))

    def handle(self, event: Input) -> bool:
        self.turn_to(self.page + (by := page_turn(event)))
        return bool(by)

    def turn_to(self, page: int) -> None:
        self._page = page

    def draw(self, canvas: Canvas, box: Box) -> Sequence[T]:
        """Draws the buttons, if there is more than one page. Gives the items on this one."""
        pager(canvas, box, self.page, self._pages, self.turn_to, self._key)
        return self.items[self.page * self.per_page : (self.page + 1) * self.per_page]

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.items) // self.per_page))


class Stepper:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.at = 0

    def draw(self, canvas: Canvas, box: Box, counter: str = _MOVES) -> None:
        """`counter` is the message in the middle, marked with `to_tr`."""
        first, back, count, forward, last = box.columns((1, 1.3, 2.6, 1.3, 1), 8)
        for place, icon, to in (
            (first, "first", 0),
            (back, "left", self.at - 1),
            (forward, "right", self.at + 1),
            (last, "last", self.steps - 1),
        ):
            press = partial(self._go, to)
            button(
                canvas, place, "", press, key=icon, icon=icon, rapid=True, primary=place is forward
            )
        canvas.box(count.middle(h=40), WELL, 12)
        canvas.text(tr(counter, number=self.at + 1, total=self.steps), count, STRONG)

    def _go(self, to: int) -> None:
        self.at = max(0, min(self.steps - 1, to))
