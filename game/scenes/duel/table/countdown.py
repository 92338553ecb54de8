"""3, 2, 1, Go!"""

import math

from game.speech import tr
from game.ui import Box, Canvas, Face, Point, Style
from game.ui.colours import INK, YELLOW
from game.ui.motion import overshoot
from game.ui.sound import Speaker

BEATS = 3
_BADGE = 128


class Countdown:
    def __init__(
        self, speaker: Speaker, beat: float, lead_in: float = 0, beats: int = BEATS
    ) -> None:
        """`lead_in` is the time before the first number, as for turning a theme card."""
        self._speaker, self._beat, self._beats = speaker, beat, beats
        self._left = beats * beat + lead_in
        self._number = beats + 1

    @property
    def running(self) -> bool:
        return self._number > 0

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns True if the number has changed."""
        self._left -= seconds
        number = min(self._beats + 1, max(0, math.ceil(self._left / self._beat)))
        if number == self._number:
            return False
        self._number = number
        self._speaker.play("tick" if number else "go")
        return True

    def draw(self, canvas: Canvas, centre: Point, over_a_grid: bool) -> None:
        """Go fades while the race is already on, and does so unseen if it would hide a grid."""
        if (number := self._number) > self._beats:
            return
        box = Box.around(centre, _BADGE)
        if number:
            grown = overshoot(canvas.motion.progress((self, number), 0.25))
            canvas.sprite(
                box.scaled(0.5 + 0.5 * grown), _paint_badge, str(number), 80, size=box[2:]
            )
        elif (faded := canvas.motion.progress((self, number), 0.5)) < 1 and not over_a_grid:
            canvas.sprite(box, _paint_badge, tr("Go!"), 62, opacity=1 - faded**2)


def _paint_badge(canvas: Canvas, text: str, size: int) -> None:
    canvas.disc(canvas.area.centre, 64, INK)
    canvas.disc(canvas.area.centre, 59, YELLOW)
    style = Style(Face.HEADING, size, grows=False)
    canvas.text(text, canvas.area.inset(14), style, INK)
