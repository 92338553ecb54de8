"""The twelve birds, wherever they are: in the pile, the row, a flock or the discards, or flying."""

import math
from collections.abc import Iterator
from enum import Enum, auto

from game.rules.bandada import RIVAL, Bird, events, tally
from game.scenes.bandada.drawing import perch
from game.scenes.bandada.drawing.cards import draw_back, draw_card, draw_thumbnail, draw_worth
from game.scenes.bandada.drawing.layout import ROW_CARD, Places, row_places
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.table_picture import TablePicture
from game.ui import Box, Canvas
from game.ui.colours import BLACK, CREAM, INK, YELLOW, mix

_LANDED = 3
_PER_CARD = 0.15
_FADING = 110
"""A bird fades in on its branch while its card flies the last so many units."""


class _Home(Enum):
    PILE = auto()
    DISCARDS = auto()
    ROW = auto()
    FLOCK = auto()


def draw_birds(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    flying, waiting = [], _still_to_deal(canvas, picture.moment)
    top_discard = None
    for bird, home, place in _homes(places, picture):
        goal = Box.around(place.centre, 40, 56) if home is _Home.FLOCK else place
        dealt = home is _Home.ROW and not canvas.look.reduced_motion
        bound = places.pile if bird in waiting else goal
        box = canvas.motion.follow(("at", bird.id), bound, places.pile if dealt else None, 11)
        face_up = 0 if home is _Home.PILE or bird in waiting else 1
        turned = canvas.motion.value(("up", bird.id), face_up, 0 if dealt else None, 11)
        away = math.dist(box.centre, goal.centre)
        if home is _Home.ROW and not picture.peeked:
            _draw_in_row(canvas, place, bird, picture, away < _LANDED)
        elif home is _Home.DISCARDS and away < _LANDED:
            top_discard = bird
        elif home is _Home.FLOCK:
            _draw_in_flock(canvas, place, bird, picture, away)
        if away >= _LANDED:
            flying.append((bird, box, turned))
    if top_discard:
        draw_thumbnail(canvas, places.discards, top_discard)
    for bird, box, turned in flying:
        edge_on = box.middle(box.w * max(0.05, min(1, abs(2.2 * turned - 1))))
        if turned < 0.45:
            draw_back(canvas, edge_on, size=(places.pile.w, places.pile.h))
        else:
            draw_card(canvas, edge_on, bird, ROW_CARD[0])


def _still_to_deal(canvas: Canvas, moment: Moment) -> list[Bird]:
    """The cards that have yet to leave the pile, as they are dealt one by one."""
    dealt = [event.bird for event in moment.fresh if isinstance(event, events.Dealt)]
    if len(dealt) < 2:
        return []
    share = canvas.motion.progress((moment, "deal"), _PER_CARD * (len(dealt) - 1))
    return dealt[1 + int(share * (len(dealt) - 1)) :]


def _homes(places: Places, picture: TablePicture) -> Iterator[tuple[Bird, _Home, Box]]:
    """Each bird, and where it belongs."""
    table = picture.moment.table
    for bird in table.unseen:
        yield bird, _Home.PILE, places.pile
    for bird in (*table.discards, *(table.flocks[RIVAL] if table.setup.solo else ())):
        yield bird, _Home.DISCARDS, places.discards
    for bird, place in row_places(table).items():
        yield bird, _Home.ROW, places.row[place]
    for flock, seat in zip(table.flocks, places.seats, strict=False):
        for bird, roost in zip(flock, seat.roosts, strict=False):
            yield bird, _Home.FLOCK, roost


def _draw_in_row(
    canvas: Canvas, home: Box, bird: Bird, picture: TablePicture, landed: bool
) -> None:
    attention = picture.attend(canvas, bird, home)
    if not landed:
        return
    raised = bird == picture.marked or (attention.lit and bird in picture.offered)
    box = home.moved(0, -6 * canvas.motion.value(("lift", bird.id), 1 if raised else 0, speed=22))
    canvas.box(box.cut_bottom(30)[0].moved(0, 4), mix(CREAM, BLACK, 0.45), 14)
    picture.ring(canvas, bird, box, attention, 14)
    draw_card(canvas, box, bird, ROW_CARD[0])
    draw_worth(canvas, box, bird, picture.moment.table.dice, picture.ceilings.get(bird))
    picture.mark(canvas, bird, box.inset(16, 0), drop=64)  # The next card would cover the edge.


def _draw_in_flock(
    canvas: Canvas, roost: Box, bird: Bird, picture: TablePicture, away: float
) -> None:
    attention = picture.attend(canvas, bird, roost)
    if away > _FADING:
        return
    table, label = picture.moment.table, perch.label_of(roost)
    award = picture.moment.awards.get(bird)
    risen = canvas.motion.progress(("award", award), 0.4) if award else 1
    stir = risen if award and award.tally.points else 1
    opacity = 1 if away < _LANDED else 1 - away / _FADING
    perch.draw_bird(canvas, roost, bird, bird in table.flocks[1], stir, opacity)
    if attention.lit or bird in (picture.chosen, picture.marked):
        picture.ring(canvas, bird, label.inset(3), attention, 8)
    perch.draw_label(canvas, roost, bird, tally(bird.score, table.dice).points)
    if bird in picture.offered:  # It may be swapped. That is seldom wise, so it has no ring.
        badge = perch.points_place(roost)._replace(x=roost.x + 2, w=30)
        canvas.box(badge, YELLOW, 15)
        canvas.icon("swap", badge.inset(5), INK)
    if gain := round(picture.gains.get(bird, 0), 1):
        perch.draw_gain(canvas, perch.points_place(roost), gain, picture.on_average)
    if award:
        perch.draw_award(canvas, roost, award.tally.points, risen)
    picture.mark(canvas, bird, perch.body_of(roost).inset(24, 8))
