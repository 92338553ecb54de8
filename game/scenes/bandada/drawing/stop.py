"""The place that a game is played at: its landmark, and a sign that says how it scores."""

from game.rules.bandada import Phase, Place, tally, wording
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.drawing.perch import draw_award, draw_gain
from game.scenes.bandada.drawing.pieces import CHIP, draw_step, pill
from game.scenes.bandada.model.table_picture import TablePicture
from game.scenes.common.furniture import draw_paper
from game.speech import tr, tr_content
from game.ui import LABEL, LEFT, SMALL, Box, Canvas
from game.ui.colours import INK, YELLOW


def draw_stop(canvas: Canvas, box: Box, place: Place, picture: TablePicture) -> None:
    moment, table = picture.moment, picture.moment.table
    sign = box.cut_bottom(128 if place.weather else 92)[0].inset(3, 0)
    canvas.art(place_art(place), Box(box.x - 8, sign.y - 212, box.w + 16, 230))
    attention = picture.attend(canvas, place, box, focusable=table.phase is Phase.DRAFT)
    picture.ring(canvas, place, sign, attention)
    draw_paper(canvas, sign)
    title, rule = sign.inset(12, 6).cut_top(32)
    points, name = title.cut_right(46, 6)
    canvas.text(tr_content(place.name), name, LABEL._replace(size=20), INK, LEFT)
    pill(canvas, points.middle(h=30), str(tally(place.score, table.dice).points))
    if place.weather:
        line, rule = rule.cut_bottom(30, 4)
        word, chip = line.cut_left(82)
        canvas.text(tr("Weather"), word, CHIP, INK, LEFT)
        if table.phase is Phase.WEATHER and not moment.seconds:
            canvas.box(chip.inset(-5), YELLOW, 20)
        draw_step(canvas, chip, place.weather)
    canvas.text(wording.score_label(place.score), rule, SMALL._replace(size=16), INK, LEFT)
    if gain := round(picture.gains.get(place, 0), 1):
        draw_gain(canvas, points.moved(0, -8), gain, picture.on_average)
    if award := moment.awards.get(place):
        risen = canvas.motion.progress(("award", award), 0.4)
        draw_award(canvas, sign.moved(0, -60), award.tally.points, risen)
