"""The bar above the table: the round, and both scores or else the solo player's track."""

from itertools import pairwise

from game.rules.bandada import ROUNDS
from game.rules.bandada.track import Threshold, Track
from game.rules.core import SEATS, Seat
from game.scenes.bandada.model.table_picture import TablePicture
from game.scenes.common.faces import draw_face
from game.speech import tr
from game.ui import HEADING, LABEL, LEFT, RIGHT, SMALL, TITLE, Box, Canvas
from game.ui.colours import BLACK, MINT, MIST, PAPER, WELL, YELLOW, mix

_SMALL = SMALL._replace(grows=False)
_FIGURES = LABEL._replace(size=17, grows=False)
_MARKS_AT = (0.58, 0.74, 0.9)
"""How far along the track each mark stands. The scale is stretched there, where it matters."""


def draw_scoreboard(canvas: Canvas, box: Box, title: str, picture: TablePicture) -> None:
    canvas.box(box, WELL, 18)
    room = box.inset(8, 4)
    if track := picture.seats[0].track:
        heading, room = room.cut_left(150, 16)
        _draw_track(canvas, room.inset(8, 0), track, picture.seats[0].face)
    else:
        left, heading, right = room.columns((2.6, 1, 2.6), 12)
        for seat, side in zip(SEATS, (left, right), strict=True):
            _draw_player(canvas, side, seat, picture)
    if title:
        above, heading = heading.cut_top(22)
        canvas.text(title, above, _SMALL, MIST)
    text = tr("Round {round} of {rounds}", round=picture.moment.table.round, rounds=ROUNDS)
    canvas.text(text, heading, HEADING._replace(size=22, grows=False))


def _draw_player(canvas: Canvas, box: Box, seat: Seat, picture: TablePicture) -> None:
    """The face is at the outer end, and the score towards the middle."""
    side = picture.seats[seat]
    if seat == picture.active:
        canvas.box(box, YELLOW if picture.press else MIST, 14, line=3)
    room = box.inset(6, 3)
    if seat:
        (face, room), align = room.cut_right(room.h, 10), RIGHT
        score, room = room.cut_left(84, 4)
    else:
        (face, room), align = room.cut_left(room.h, 10), LEFT
        score, room = room.cut_right(84, 4)
    draw_face(canvas, face, side.face)
    counted = round(canvas.motion.value(("total", seat), side.total, speed=9))
    canvas.text(str(counted), score, TITLE._replace(size=38, grows=False), YELLOW)
    caption, name = room.cut_bottom(20)
    canvas.text(side.name, name, HEADING._replace(size=21, grows=False), PAPER, align)
    canvas.text(side.caption, caption, _SMALL, MIST, align)


def _draw_track(canvas: Canvas, box: Box, track: Track, face: str) -> None:
    words, below = box.cut_top(24)
    rail = below.middle(h=16)

    def x_of(points: float) -> float:
        return rail.x + rail.w * share_of(track, points)

    score = canvas.motion.value("score", track.score, speed=9)
    pace = canvas.motion.value("pace", track.pace, speed=9)
    canvas.box(rail, mix(WELL, BLACK, 0.45), 8)
    canvas.box(rail._replace(w=max(16, x_of(pace) - rail.x)), mix(YELLOW, WELL, 0.55), 8)
    canvas.box(rail._replace(w=max(16, x_of(score) - rail.x)), YELLOW, 8)
    win = track.marks[0]
    if win.low != win.high:  # The rival's hidden card decides where in this band the win lies.
        band = Box.between((x_of(win.low), rail.y - 3), (x_of(win.high), rail.bottom + 3))
        canvas.box(band, MIST, 4, line=1.5)
    for stars, (mark, share) in enumerate(zip(track.marks, _MARKS_AT, strict=True), 1):
        x = rail.x + rail.w * share
        canvas.box(Box.around((x, rail.centre[1]), 4, 26), PAPER, 2)
        label = Box.around((x, words.centre[1]), 0.155 * rail.w, words.h)
        _draw_mark(canvas, label, mark, stars, track)
    draw_face(canvas, Box.around((x_of(score), rail.centre[1]), 30), face)
    figure, room = words.cut_left(0.5 * rail.w - 44)[0].cut_left(52, 4)
    canvas.text(str(round(score)), figure, HEADING._replace(grows=False), YELLOW, LEFT)
    if track.pace != track.score:
        text = tr("On these dice you would end on {points}", points=track.pace)
        canvas.text(text, room, _SMALL, MINT if track.pace >= win.high else MIST, LEFT)


def _draw_mark(canvas: Canvas, box: Box, mark: Threshold, stars: int, track: Track) -> None:
    points = str(mark.low) if mark.low == mark.high else f"{mark.low}\N{EN DASH}{mark.high}"
    text = points
    if stars == 1:  # The first star is the win, and its label says if the marks are estimates.
        text, stars = (
            tr("Win: about {points}", points=points)
            if track.estimated
            else tr("Win: {points}", points=points),
            0,
        )
        box = Box(box.x - 44, box.y, box.w + 48, box.h)
    width = min(box.w, 13 * stars + 4 + canvas.measure(text, _FIGURES))
    icons, words = box.middle(width).cut_left(13 * stars, 2)
    for star in icons.columns(stars):
        canvas.icon("star", star.middle(15, 15), YELLOW)
    canvas.text(text, words, _FIGURES, YELLOW if track.score >= mark.high else PAPER)


def share_of(track: Track, points: float) -> float:
    """How far along the track these points lie, from 0 to 1."""
    win, two, three = ((mark.low + mark.high) / 2 for mark in track.marks)
    near = win - 2 * (two - win)
    scale = [(min(0, near - 1), 0.0), (near, 0.3), *zip((win, two, three), _MARKS_AT, strict=True)]
    scale.append((three + (three - two), 1.0))
    for (low, start), (high, end) in pairwise(scale):
        if points <= high and low < high:
            return max(0, start + (end - start) * (points - low) / (high - low))
    return 1
