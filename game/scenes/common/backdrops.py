"""What screens are set in: the jungle, a full page, and a sheet over another scene."""

from game.scenes.app import Screen
from game.speech import tr
from game.ui import HEADING, TITLE, Action, Box, Canvas
from game.ui.colours import FELT, PANEL, PAPER, RAISED
from game.ui.motion import ease_out
from game.ui.widgets import button

_SCENERY = (1600, 900)
"""Scenery is laid out in these units. It is painted from parts, each in a `viewBox` of its own, as
an SVG takes time for each pixel of its box, however empty that is."""
_STARS = (
    (250, 90, 2.5), (330, 180, 2), (420, 50, 2), (610, 36, 1.6), (860, 28, 2),
    (1060, 54, 1.6), (1200, 80, 2.5), (1270, 290, 2), (1430, 60, 2), (280, 330, 1.6),
)  # fmt: skip
_STARLIGHT = (0x8F, 0xBC, 0xB8)
_LEAVES = 300 / 720
_NIGHT, _TWILIGHT, _AFTERGLOW = (0x10, 0x2C, 0x3C), (0x17, 0x49, 0x4D), (0x33, 0x70, 0x6A)


def jungle(canvas: Canvas) -> None:
    canvas.backdrop(_paint_jungle)


def felt(canvas: Canvas, margin: float) -> None:
    """A table's cloth. Leaves hang over a wide `margin` at its sides."""
    canvas.backdrop(paint_felt, margin)


def paint_felt(canvas: Canvas, margin: float) -> None:
    canvas.fill(FELT)
    if margin > 100 and not canvas.look.high_contrast:
        _paint_leaves(canvas, drawn_back=max(0, 250 - margin))


def page(canvas: Canvas, screen: Screen, title: str, width: float = 1120) -> Box:
    """A menu screen, with Back and Rules. Gives the room on its panel, at least 580 high."""
    jungle(canvas)
    room = page_room(canvas.area, width)
    body = room.inset(-24, -20)
    bar = Box(body.x, body.y - 62, body.w, 52)
    canvas.text(title, bar.inset(170, 0), TITLE._replace(size=34, grows=False))
    corner_buttons(canvas, screen, bar, tr("Back"), "left", screen.back)
    canvas.box(body, PANEL, 20)
    return room


def page_room(area: Box, width: float = 1120) -> Box:
    return area.middle(width, min(area.h, 860)).inset(0, 14).cut_top(52, 10)[1].inset(24, 20)


def corner_buttons(
    canvas: Canvas,
    screen: Screen,
    bar: Box,
    label: str,
    icon: str,
    press: Action,
    focusable: bool = True,
) -> None:
    """One button at the left of a bar, and Rules at its right."""
    bar = bar.middle(h=44)
    button(canvas, bar.cut_left(124)[0], label, press, icon=icon, key="corner", focusable=focusable)
    if screen.offers_rules:
        place, press = bar.cut_right(124)[0], screen.app.open_rules
        button(canvas, place, tr("Rules"), press, key="rules", icon="book", focusable=focusable)


def sheet(canvas: Canvas, title: str, width: float, height: float) -> Box:
    """The panel of an overlay. Gives the room under its title: 56 narrower and 100 lower."""
    arrived = ease_out(canvas.motion.progress("sheet", 0.2))
    box = canvas.area.middle(width, height).moved(0, 14 * (1 - arrived))
    canvas.box(box, PANEL, 20)
    canvas.box(box, PAPER if canvas.look.high_contrast else RAISED, 20, line=2)
    heading, room = box.inset(28, 22).cut_top(44, 12)
    canvas.text(title, heading, HEADING._replace(size=30), PAPER)
    return room


def in_scenery(canvas: Canvas, box: Box) -> Box:
    """Where a part of the scenery lies, when the whole of it covers the window."""
    whole = canvas.area.covered_by(*_SCENERY)
    return Box(*(length * whole.w / _SCENERY[0] for length in box)).moved(whole.x, whole.y)


def paint_dusk(canvas: Canvas) -> None:
    """The jungle's sky."""
    canvas.gradient(in_scenery(canvas, Box(0, 0, 1600, 374)), _NIGHT, _TWILIGHT)
    canvas.gradient(in_scenery(canvas, Box(0, 374, 1600, 306)), _TWILIGHT, _AFTERGLOW)
    for x, y, radius in _STARS:
        canvas.box(in_scenery(canvas, Box.around((x, y), 2 * radius)), _STARLIGHT)
    canvas.art("title/moon", in_scenery(canvas, Box(1255, 75, 150, 150)))
    canvas.art("title/birds", in_scenery(canvas, Box(230, 235, 110, 70)))


def _paint_jungle(canvas: Canvas) -> None:
    canvas.fill(FELT)
    if not canvas.look.high_contrast:
        paint_dusk(canvas)
        canvas.art("title/hills", in_scenery(canvas, Box(0, 300, 1600, 600)))
        _paint_leaves(canvas)


def _paint_leaves(canvas: Canvas, drawn_back: float = 0) -> None:
    edges = canvas.area.inset(-2 - drawn_back, -2)
    canvas.art("title/leaves-left", edges.cut_left(edges.h * _LEAVES)[0])
    canvas.art("title/leaves-right", edges.cut_right(edges.h * _LEAVES)[0])
