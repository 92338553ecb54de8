"""The strip under a solo result: how well you played, and what each card earned."""

from game.rivals.bandada.advice import gap_to_expert
from game.rules.bandada import Place, wording
from game.rules.bandada.sheet import earnings
from game.scenes.bandada.drawing.cards import draw_thumbnail, place_art
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.bandada.model.grading import HINT_COST, RANKS, hints_text, rank_of
from game.scenes.bandada.model.narration import about_gap
from game.scenes.bandada.model.players import BandadaSitting
from game.ui import BODY, CENTRE, HEADING, LEFT, SMALL, Box, Canvas
from game.ui.colours import MIST, PAPER, WELL, YELLOW

HEIGHT = 124
_IN_ONE_ROW = 5


def draw_report(canvas: Canvas, box: Box, sitting: BandadaSitting) -> None:
    canvas.box(box, WELL, 14)
    words, cards = box.inset(16, 8).columns((1, 1.4), 16)
    _draw_grade(canvas, words, sitting)
    earned = earnings(sitting.match.state.table, 0)
    roomy = len(earned) <= _IN_ONE_ROW
    tiles = cards.spread(len(earned), 124, 6) if roomy else cards.grid(-(-len(earned) // 2), 2, 6)
    for (card, points), tile in zip(earned.items(), tiles, strict=False):
        name, picture = tile.cut_bottom(40, 2) if roomy else tile.cut_left(54, 5)[::-1]
        picture = picture.middle(min(picture.w, 88))
        if isinstance(card, Place):
            canvas.box(picture, PAPER, 9)
            canvas.art(place_art(card), picture.inset(5))
        else:
            draw_thumbnail(canvas, picture, card)
        pill(
            canvas, picture.cut_bottom(21)[0].cut_right(34)[0].moved(3, 2), str(points), style=CHIP
        )
        canvas.text(card.name, name, SMALL, PAPER, CENTRE if roomy else LEFT, top=roomy)


def _draw_grade(canvas: Canvas, box: Box, sitting: BandadaSitting) -> None:
    if not (grade := sitting.grade):
        canvas.text("The expert is playing your deal\N{HORIZONTAL ELLIPSIS}", box, BODY, MIST, LEFT)
        return
    rank, hints = rank_of(grade, sitting.hints), sitting.hints
    title, *lines = box.rows((1.3, 1, 1, 0.9))
    praise = rank.praise + (f", with {hints_text(hints)}" if hints else "")
    canvas.text(praise, title, HEADING, YELLOW, LEFT)
    lost = wording.points_text(grade.given_away) if grade.given_away else "nothing"
    canvas.text(f"Luck aside, your choices gave away {lost}.", lines[0], BODY, PAPER, LEFT)
    gap = gap_to_expert(sitting.match.state.table.totals, grade.expert, grade.given_away)
    canvas.text(about_gap(gap), lines[1], BODY, PAPER, LEFT)
    if rank is not RANKS[0]:
        better = RANKS[RANKS.index(rank) - 1]
        aim = f"{better.praise} gives away {better.most:g} at most"
        if hints:
            aim += ", with no hint" if better is RANKS[0] else f". A hint counts as {HINT_COST}"
        canvas.text(f"{aim}.", lines[2], SMALL, MIST, LEFT)
