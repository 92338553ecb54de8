"""What both games' tables are made of: wood, felt and paper."""

from game.ui import BODY, Box, Canvas
from game.ui.colours import BLACK, DARK_WOOD, FELT, INK, PAPER, TAN, WOOD, Rgb, mix

FRAME = 6
"""The width of the wood around a board or a tray."""


def draw_frame(canvas: Canvas, box: Box, floor: Rgb = FELT, radius: float = 18) -> Box:
    """A wooden frame with a sunken floor. Returns the floor's box."""
    inside = box.inset(FRAME)
    # Only the edges of the wood and its shadow are painted, as the floor would hide the rest.
    canvas.box(box.cut_bottom(2 * radius)[0].moved(0, 4), mix(DARK_WOOD, BLACK, 0.45), radius)
    canvas.box(box, WOOD, radius, line=FRAME + 2)
    canvas.box(inside, floor, radius - FRAME)
    canvas.box(inside, mix(canvas.colour(floor), BLACK, 0.3), radius - FRAME, line=1.5)
    return inside


def draw_paper(canvas: Canvas, box: Box, radius: float = 12) -> None:
    canvas.box(box.moved(0, 3), mix(TAN, BLACK, 0.35), radius)
    canvas.box(box, PAPER, radius)


def draw_speech(canvas: Canvas, box: Box, text: str) -> None:
    """A speech bubble, for a speaker who stands below it."""
    draw_paper(canvas, box, 16)
    canvas.art("speech-tail", Box(box.centre[0] - 34, box.bottom - 2, 26, 18), PAPER)
    canvas.text(text, box.inset(12, 4), BODY, INK)
