"""The twelve birds, wherever they are: in the pile, the row, a flock or the discards, or flying."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from itertools import filterfalse

from game.rules.bandada import Bird, Dice, Phase, events, tally
from game.rules.core import SEATS
from game.scenes.bandada.drawing.cards import (
    CARD,
    draw_back,
    draw_card,
    draw_place,
    draw_strip,
    draw_thumbnail,
    draw_worth,
    strip_pill,
    weather_chip,
)
from game.scenes.bandada.drawing.layout import Places, row_places
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.narration import signed
from game.scenes.bandada.model.table_picture import TablePicture
from game.ui import HEADING, SMALL, Box, Canvas
from game.ui.colours import (
    BLACK,
    BROWN,
    CREAM,
    CRIMSON,
    FOREST,
    MINT,
    MIST,
    RAISED,
    WHITE,
    YELLOW,
    mix,
)
from game.ui.motion import ease_out

_LANDED = 3
_PER_CARD = 0.15
_FADING = 110
"""A strip fades in while its card flies the last so many units."""


class _Perch(Enum):
    PILE = auto()
    DISCARDS = auto()
    ROW = auto()
    FLOCK = auto()
    RIVAL = auto()


def draw_pile_places(canvas: Canvas, places: Places) -> None:
    for place in (places.pile, places.discards):
        canvas.box(place, RAISED, 9, line=2)


def draw_birds(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    table = picture.moment.table
    _draw_pile(canvas, places.pile, "Pile", len(table.unseen), face_down=True)
    _draw_pile(canvas, places.discards, "Discards", len(table.discards), face_down=False)
    flying, waiting = [], _still_to_deal(canvas, picture.moment)
    for bird, perch, home, speed in _perches(places, picture):
        goal = _card_in(home) if perch in (_Perch.FLOCK, _Perch.RIVAL) else home
        dealt = perch is _Perch.ROW and not canvas.look.reduced_motion
        bound = places.pile if bird in waiting else goal
        box = canvas.motion.follow(("at", bird.id), bound, places.pile if dealt else None, speed)
        face_up = float(perch is not _Perch.PILE and bird not in waiting)
        turned = canvas.motion.value(("up", bird.id), face_up, 0 if dealt else None, speed)
        away = math.dist(box.centre, goal.centre)
        if perch is _Perch.ROW:
            _draw_in_row(canvas, home, bird, picture, away < _LANDED)
        elif perch is _Perch.DISCARDS and away < _LANDED:
            draw_thumbnail(canvas, home, bird)
        elif perch in (_Perch.FLOCK, _Perch.RIVAL):
            _draw_in_flock(canvas, home, bird, picture, perch is _Perch.RIVAL, away)
        if away >= _LANDED:
            flying.append((bird, box, turned))
    for bird, box, turned in flying:
        box = box.middle(box.w * max(0.05, min(1, abs(2.2 * turned - 1))))
        if turned < 0.45:
            draw_back(canvas, box, size=(places.pile.w, places.pile.h))
        else:
            draw_card(canvas, box, bird)


def draw_stop(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    """Migration's place, which scores like a bird."""
    moment, table = picture.moment, picture.moment.table
    if not (box := places.stop) or not (place := table.setup.place):
        return
    picture.attend(canvas, place, box, focusable=table.phase is Phase.DRAFT)
    award = moment.award
    scoring = award if isinstance(award, events.BirdScored) and award.bird == place else None
    if scoring or canvas.controls.lit == place:
        canvas.box(box.inset(-5), MINT, 18)
    draw_place(canvas, box, place)
    if table.phase is Phase.WEATHER and not moment.seconds:
        canvas.box(weather_chip(box).inset(-5), YELLOW, 19, line=4)
    points = box.inset(9).cut_bottom(26)[0].cut_right(40)[0]
    if gain := round(picture.gains.get(place, 0), 1):
        _draw_gain(canvas, points, gain, picture.on_average)
    pill(canvas, points, str(tally(place.score, table.dice).points))
    if scoring:
        _draw_award(canvas, box.moved(8, 42), scoring.tally.points, picture)


def _still_to_deal(canvas: Canvas, moment: Moment) -> list[Bird]:
    """The cards that have yet to leave the pile, as they are dealt one by one."""
    dealt = [event.bird for event in moment.fresh if isinstance(event, events.Dealt)]
    if len(dealt) < 2:
        return []
    share = canvas.motion.progress((moment, "deal"), _PER_CARD * (len(dealt) - 1))
    return dealt[1 + int(share * (len(dealt) - 1)) :]


def _perches(places: Places, picture: TablePicture) -> Iterator[tuple[Bird, _Perch, Box, float]]:
    """Each bird, where it belongs, and how briskly it flies there."""
    table = picture.moment.table
    for bird in table.unseen:
        yield bird, _Perch.PILE, places.pile, 10
    for bird in table.discards:
        yield bird, _Perch.DISCARDS, places.discards, 10
    for bird, place in row_places(table).items():
        yield bird, _Perch.ROW, places.row[place], 12
    for seat in filterfalse(picture.is_peeking, SEATS):
        perch = _Perch.RIVAL if picture.seats[seat].by_corners else _Perch.FLOCK
        for bird, slot in zip(table.flocks[seat], places.seats[seat].slots, strict=False):
            yield bird, perch, slot, 9


def _card_in(strip: Box) -> Box:
    """A card small enough to lie on a strip's picture."""
    height = strip.h - 12
    return strip.inset(14, 6).cut_left(height * CARD[0] / CARD[1])[0]


def _draw_pile(canvas: Canvas, place: Box, label: str, count: int, face_down: bool) -> None:
    edge = BROWN if face_down else CREAM
    for layer in range(count // 2, 0, -1):
        canvas.box(place.moved(0, 2 * layer), mix(edge, BLACK, 0.2 + layer % 2 * 0.2), 9)
    caption = Box(place.x - 4, place.bottom + 14, place.w + 8, 44)
    canvas.text(f"{label}\n{count}", caption, SMALL, MIST)
    if face_down and count:
        draw_back(canvas, place)


def _draw_in_row(
    canvas: Canvas, home: Box, bird: Bird, picture: TablePicture, landed: bool
) -> None:
    attention = picture.attend(canvas, bird, home)
    if not landed:
        return
    raised = bird == picture.marked or (attention.lit and bird in picture.offered)
    box = home.moved(0, -6 * canvas.motion.value(("lift", bird.id), float(raised), speed=22))
    canvas.box(box.cut_bottom(26)[0].moved(0, 4), mix(CREAM, BLACK, 0.45), 13)
    picture.ring(canvas, bird, box, attention, 13)
    draw_card(canvas, box, bird)
    draw_worth(canvas, box, bird, picture.moment.table.dice, picture.ceilings.get(bird))
    picture.mark(canvas, bird, box, drop=56)


def _draw_in_flock(
    canvas: Canvas, box: Box, bird: Bird, picture: TablePicture, by_corner: bool, away: float
) -> None:
    attention = picture.attend(canvas, bird, box)
    if away > _FADING:
        return
    moment = picture.moment
    if isinstance(moment.award, events.BirdScored) and moment.award.bird == bird:
        canvas.box(box.inset(-5), MINT, 16)
    picture.ring(canvas, bird, box.inset(1), attention, 10)
    gain = round(picture.gains.get(bird, 0), 1)
    opacity = 1 if away < _LANDED else 1 - away / _FADING
    dice = None if by_corner else moment.table.dice
    _draw_perched(canvas, box, bird, dice, opacity, gain, picture.on_average and bool(gain))
    for event in moment.fresh:
        if isinstance(event, events.DraftScored | events.BirdScored) and event.bird == bird:
            _draw_award(canvas, box, event.tally.points, picture)
    picture.mark(canvas, bird, box.cut_left(14)[0], drop=10)  # Clear of its points.


def _draw_perched(
    canvas: Canvas, box: Box, bird: Bird, dice: Dice | None, opacity: float, gain: float, mean: bool
) -> None:
    """With no `dice`, it counts by its corner."""
    draw_strip(canvas, box, bird, dice is None, opacity, bare=bool(gain))
    if gain:
        _draw_gain(canvas, strip_pill(box), gain, mean)
    pill(canvas, strip_pill(box), str(tally(bird.score, dice).points if dice else bird.corner))


def _draw_gain(canvas: Canvas, points: Box, gain: float, on_average: bool) -> None:
    """It comes out from behind the points that it would change."""
    text, width = (f"{signed(gain)} average", 108) if on_average else (signed(gain), 46)
    tag = Box(points.x - width, points.y, width + points.w - 2, points.h)
    canvas.box(tag, FOREST if gain > 0 else CRIMSON, tag.h / 2)
    canvas.text(text, tag.cut_left(width)[0].inset(3, 0).moved(2, 0), CHIP, WHITE)


def _draw_award(canvas: Canvas, strip: Box, points: int, picture: TablePicture) -> None:
    """Points just scored spring up over the bird's picture."""
    risen = ease_out(canvas.motion.progress((picture.moment, "award"), 0.35))
    badge = Box(strip.x + 6, strip.y + 6 + 18 * (1 - risen), 60, 34)
    canvas.box(badge.inset(-2), WHITE, 19)
    pill(canvas, badge, signed(points), FOREST, WHITE, HEADING._replace(grows=False))
