"""3, 2, 1, Go!"""

import math
from collections.abc import Iterator
from functools import partial

from game.ui import Box, Canvas, Face, Painter, Point, Style, kept
from game.ui.colours import INK, YELLOW
from game.ui.motion import overshoot
from game.ui.sound import Speaker

_BEATS, _BADGE = 3, 128


class Countdown:
    def __init__(self, speaker: Speaker, beat: float, lead_in: float = 0) -> None:
        """`lead_in` is the time before the first number, as for turning a theme card."""
        self._speaker, self._beat = speaker, beat
        self._left = _BEATS * beat + lead_in
        self._number = _BEATS + 1

    @property
    def running(self) -> bool:
        return self._number > 0

    def update(self, seconds: float) -> bool:
        """True if the number has changed."""
        self._left -= seconds
        number = min(_BEATS + 1, max(0, math.ceil(self._left / self._beat)))
        if number == self._number:
            return False
        self._number = number
        self._speaker.play("tick" if number else "go")
        return True

    def draw(self, canvas: Canvas, centre: Point) -> None:
        """Go fades while the race is already on."""
        if self._number <= _BEATS:
            _draw_badge(canvas, Box.around(centre, _BADGE), self, self._number)


def expected_badges() -> Iterator[Painter]:
    def paint(number: int, canvas: Canvas) -> None:
        _draw_badge(canvas, Box(0, 0, _BADGE, _BADGE), None, number)

    return (partial(paint, number) for number in range(_BEATS, -1, -1))


@kept
def _draw_badge(canvas: Canvas, box: Box, key: object, number: int) -> None:
    shown = canvas.motion.progress((key, number), 0.25 if number else 0.5)
    label = str(number or "Go!")

    def paint(badge: Canvas) -> None:
        badge.disc(badge.area.centre, 64, INK)
        badge.disc(badge.area.centre, 59, YELLOW)
        style = Style(Face.HEADING, 80 if number else 62, grows=False)
        badge.text(label, badge.area.inset(14), style, INK)

    size = 0.5 + 0.5 * overshoot(shown) if number else 1
    if opacity := 1 if number else 1 - shown**2:
        canvas.sprite(("countdown", label), box.scaled(size), paint, size=box[2:], opacity=opacity)
