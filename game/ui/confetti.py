"""A celebration."""

import math
from random import Random

from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.colours import BLUE, GREEN, PAPER, RED, YELLOW

_SECONDS = 4.5
_SHAPES = (("star", YELLOW), ("berry", RED), ("flower", BLUE), ("leaf", GREEN), ("star", PAPER))


def confetti(canvas: Canvas, pieces: int = 70) -> None:
    """The confetti falls once, from the moment that a scene starts to call this."""
    area, share = canvas.area, canvas.motion.progress("confetti", _SECONDS)
    if share >= 1:
        return
    scatter = Random(0)
    for number in range(pieces):
        across, wait, pace, sway = (scatter.random() for _ in range(4))
        fallen = (share - 0.35 * wait) * (1.65 + pace)
        if 0 < fallen < 1.05:
            x = across * area.w + 30 * math.sin(fallen * 7 + sway * 6)
            at = (x, fallen * (area.h + 40) - 30)
            icon, colour = _SHAPES[number % len(_SHAPES)]
            name, tint, side = (f"icons/{icon}", colour, 18) if number % 4 else ("banana", None, 40)
            canvas.art(name, Box.around(at, side), tint, angle=(sway - 0.5) * 900 * fallen)
