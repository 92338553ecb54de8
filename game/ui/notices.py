"""Messages that show for a while over any screen, one at a time, and take no input."""

from collections import deque

from game.ui.box import Box
from game.ui.canvas import BODY, LEFT, Canvas
from game.ui.colours import INK, PAPER, YELLOW
from game.ui.motion import ease_out

_WIDEST = 860


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._shown_for = 0.0

    def add(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    @property
    def has_news(self) -> bool:
        """A notice has just come, and the next frame will be the first to show it."""
        return bool(self.waiting) and not self._shown_for

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns True if a notice has come or gone."""
        if not self.waiting:
            return False
        fresh = self.has_news
        self._shown_for += seconds
        if self._shown_for < min(12, 2.5 + len(self.waiting[0]) / 18):
            return fresh
        self.waiting.popleft()
        self._shown_for = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        message = self.waiting[0]
        width = min(_WIDEST, canvas.measure(message) + 8)
        height = 22 + 28 * min(4, len(canvas.wrap(message, width)))
        arrived = ease_out(canvas.motion.progress(("notice", message), 0.25))
        box = Box(canvas.area.centre[0] - width / 2 - 36, 8, width + 72, height)
        box = box.moved(0, (arrived - 1) * box.bottom)
        canvas.shadow(box, 10)
        canvas.box(box, INK)
        canvas.box(box, YELLOW, line=2)
        mark, room = box.inset(16, 8).cut_left(26, 14)
        canvas.icon("bulb", mark, YELLOW)
        canvas.text(message, room, BODY, PAPER, LEFT)
