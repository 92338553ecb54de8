"""How the map of a route is laid out, and its parts that only show."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.rules.bandada import wording
from game.rules.bandada.migration import Route
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.drawing.pieces import draw_example, draw_step
from game.scenes.bandada.migration.marks import draw_stars, terms
from game.scenes.common.backdrops import paint_felt
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, Box, Canvas, Point
from game.ui.colours import INK, PAPER, PENCIL, WELL
from game.ui.motion import arch

_MAP = (1250, 470)
LANDMARK = (184, 138)


class Parts(NamedTuple):
    bar: Box
    land: Box
    panel: Box
    place: Box
    player: Box
    way_on: Box


def divided(area: Box) -> Parts:
    bar, room = area.middle(_MAP[0], 704).cut_top(52, 6)
    land, panel = room.cut_top(_MAP[1], 10)
    way_on, room = panel.inset(14).cut_right(290, 14)
    player, place = room.cut_right(300, 14)
    return Parts(bar, land, panel, place, player, way_on)


def draw_label(canvas: Canvas, box: Box, text: str, best: int) -> None:
    canvas.box(box, WELL, 14)
    name, stars = box.inset(6, 3).cut_top(25)
    canvas.text(text, name, LABEL._replace(grows=False))
    draw_stars(canvas, stars, best)


def draw_terms(canvas: Canvas, box: Box, route: Route, number: int, season: int) -> None:
    stop = route.stops[number]
    canvas.box(box, PAPER, 12)
    head, room = box.inset(14, 8).cut_top(32, 2)
    rule, rest = room.rows(2, 2)
    weather, name = head.cut_right(250)
    canvas.text(f"{number + 1}. {stop.place.name}", name, HEADING, INK, LEFT)
    if stop.place.weather:
        chip, word = weather.middle(h=28).cut_right(160, 8)
        canvas.text("Weather", word, SMALL, PENCIL, 1)
        draw_step(canvas, chip, stop.place.weather)
    dice, rule = rule.cut_right(130, 8)
    text = f"Every round: {wording.score_label(stop.place.score)}."
    canvas.text(text, rule, BODY, INK, LEFT)
    draw_example(canvas, dice.middle(h=26), stop.place.score)
    canvas.text(terms(stop, route.setup(number, season)), rest, SMALL, PENCIL, LEFT)


def centres_of(land: Box, route: Route) -> list[Point]:
    return [(land.x + land.w * s.at[0] / 100, land.y + land.h * s.at[1] / 100) for s in route.stops]


def along(start: Point, end: Point, share: float) -> Point:
    """A point on the arc that is flown between two others."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y - math.dist(start, end) / 6 * arch(share)


def paint_map(canvas: Canvas, land: Box, route_id: str, route: Route) -> None:
    paint_felt(canvas, land.x)
    canvas.box(land.inset(-3), PAPER, 4)
    canvas.art(f"routes/{route_id}", land)
    centres = centres_of(land, route)
    for start, end in pairwise(centres):
        for dot in range(4, 14):
            canvas.disc(along(start, end, dot / 17), 5, INK)
            canvas.disc(along(start, end, dot / 17), 3.5, PAPER)
    for stop, centre in zip(route.stops, centres, strict=True):
        canvas.art(place_art(stop.place), Box.around(centre, *LANDMARK))
