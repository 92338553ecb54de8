"""How the map of a route is laid out, and the parts of it that cannot be pressed."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.rules.bandada import wording
from game.rules.bandada.gifts import knacks
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS, Route
from game.rules.bandada.seasons import Season
from game.rules.bandada.setup import MAX_STARS
from game.scenes.bandada.drawing.air import paint_air, paint_veil
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.drawing.pieces import draw_example
from game.scenes.bandada.migration.flock import draw_portrait, is_trained
from game.scenes.bandada.migration.marks import about_extras, about_place, about_season, draw_stars
from game.scenes.common.backdrops import paint_felt
from game.speech import tr, tr_content
from game.storage.routes import shipped_route
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, Box, Canvas, Point
from game.ui.colours import INK, MIST, PAPER, PENCIL, WELL, YELLOW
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
    way_on, room = panel.inset(14, 12).cut_right(290, 14)
    player, place = room.cut_right(400, 14)
    return Parts(bar, land, panel, place, player, way_on)


def draw_label(canvas: Canvas, box: Box, text: str, stars: int) -> None:
    canvas.box(box, WELL, 14)
    name, below = box.inset(6, 3).cut_top(25)
    canvas.text(text, name, LABEL._replace(grows=False))
    draw_stars(canvas, below, stars)


def draw_banners(canvas: Canvas, land: Box, season: Season, stars: int) -> None:
    """The season's twist and the player's stars, across the sky at the top of the map."""
    best, twist = land.inset(12, 10).cut_top(36)[0].cut_right(250, 150)
    text, style = about_season(season), BODY._replace(grows=False)
    name = wording.season_name(season)
    heading = HEADING._replace(size=22, grows=False)
    title, words = twist.cut_left(canvas.measure(name, heading) + 36)
    words = words.cut_left(min(words.w, canvas.measure(text, style) + 30))[0]
    canvas.box(Box.between(title[:2], (words.right, words.bottom)), WELL, 18)
    canvas.text(name, title, heading, YELLOW)
    canvas.text(text, words, style, PAPER, LEFT)
    canvas.box(best, WELL, 18)
    canvas.text(
        tr("Your best: {stars} of {most} stars", stars=stars, most=STOPS * MAX_STARS), best, style
    )


def draw_terms(canvas: Canvas, box: Box, journey: Journey, stop: int) -> None:
    place = journey.place(stop)
    canvas.box(box, PAPER, 12)
    head, rule, extras = box.inset(14, 8).rows((36, 54, 30), 2)
    dice, name = head.cut_right(140, 8)
    canvas.text(f"{stop + 1}. {tr_content(place.name)}", name, HEADING, INK, LEFT)
    draw_example(canvas, dice.middle(h=26), place.score)
    canvas.text(about_place(place), rule, BODY, INK, LEFT)
    canvas.text(about_extras(journey.route.stops[stop]), extras, SMALL, PENCIL, LEFT)


def draw_tokens(canvas: Canvas, box: Box, journey: Journey) -> None:
    """A small picture of each companion and knack that a journey has gathered."""
    flock, tricks = journey.flock, knacks(journey.gifts)
    if not journey.gifts:
        canvas.text(tr("Each win earns a gift, to keep for the whole journey."), box, BODY, MIST)
        return
    tokens = box.middle(h=72).spread(len(flock) + len(tricks), 74, 6)
    for token in tokens:
        canvas.box(token, PAPER, 12)
    for bird, token in zip(flock, tokens, strict=False):
        draw_portrait(canvas, token.inset(3), bird)
        if is_trained(bird, journey.deck):
            canvas.art("journey/rosette", Box(token.right - 22, token.y - 6, 26, 36))
    for token in tokens[len(flock) :]:
        canvas.art("journey/knack", token.inset(3))


def centres_of(land: Box, route: Route) -> list[Point]:
    return [(land.x + land.w * s.at[0] / 100, land.y + land.h * s.at[1] / 100) for s in route.stops]


def along(start: Point, end: Point, share: float) -> Point:
    """A point on the arc that is flown between two others."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y - math.dist(start, end) / 6 * arch(share)


def paint_map(canvas: Canvas, land: Box, route_id: str, season: Season) -> None:
    route = shipped_route(route_id)
    paint_felt(canvas, land.x)
    canvas.box(land.inset(-3), PAPER, 4)
    canvas.art(f"routes/{route_id}", land)
    if season is Season.WINTER:  # One coat of frost would leave the map's green land too green.
        paint_veil(canvas, season, land)
    paint_air(canvas, season, land)
    centres = centres_of(land, route)
    for start, end in pairwise(centres):
        for dot in range(4, 14):
            canvas.disc(along(start, end, dot / 17), 5, INK)
            canvas.disc(along(start, end, dot / 17), 3.5, PAPER)
    for stop, centre in zip(route.stops, centres, strict=True):
        canvas.art(place_art(stop.place), Box.around(centre, *LANDMARK))
