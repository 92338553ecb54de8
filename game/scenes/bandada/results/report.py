"""What a result shows besides who won: the coach's verdict, and what each card earned."""

from game.rivals.bandada.advice import Gap, gap_to_expert
from game.rules.bandada import Bird, Table, wording
from game.rules.bandada.sheet import earnings
from game.rules.core import Seat
from game.scenes.bandada.drawing import perch
from game.scenes.bandada.drawing.cards import draw_thumbnail
from game.scenes.bandada.drawing.pieces import pill
from game.scenes.bandada.model.grading import hints_text, rank_of
from game.scenes.bandada.model.players import BandadaSitting
from game.scenes.common.furniture import draw_paper
from game.speech import tr, tr_content
from game.ui import LABEL, Box, Canvas
from game.ui.colours import INK


def coachs_verdict(sitting: BandadaSitting) -> str:
    """How well a solo game was played, and why the expert did better, if it did."""
    if not (grade := sitting.grade):
        return tr("The expert is playing your deal\N{HORIZONTAL ELLIPSIS}")
    praise = tr(rank_of(grade, sitting.hints).praise)
    lost, hints = wording.points_text(grade.given_away), hints_text(sitting.hints or 0)
    if sitting.hints and grade.given_away:
        how = tr(
            "{praise}: with {hints}, your choices gave away {lost}.",
            praise=praise,
            hints=hints,
            lost=lost,
        )
    elif sitting.hints:
        how = tr(
            "{praise}: with {hints}, your choices gave away nothing.", praise=praise, hints=hints
        )
    elif grade.given_away:
        how = tr("{praise}: luck aside, your choices gave away {lost}.", praise=praise, lost=lost)
    else:
        how = tr("{praise}: luck aside, your choices gave away nothing.", praise=praise)
    gap = gap_to_expert(sitting.match.state.table.totals, grade.expert, grade.given_away)
    return f"{how}\n{_about_gap(gap)}"


def draw_earnings(canvas: Canvas, box: Box, table: Table, seat: Seat, cheering: bool) -> None:
    """A flock on its branch, each card with all that it scored. A `cheering` flock hops."""
    earned = earnings(table, seat)
    box = box.moved(0, 34)  # These labels are one line, where those of the table are three.
    perch.draw_branch(canvas, box)
    roosts = box.spread(len(earned), 200, 5)
    for number, ((card, points), roost) in enumerate(zip(earned.items(), roosts, strict=True)):
        if isinstance(card, Bird):
            stir = canvas.motion.progress((seat, card), 0.45, 0.12 * number) if cheering else 1
            perch.draw_bird(canvas, roost, card, mirrored=seat == 1, stir=stir)
        else:
            draw_thumbnail(canvas, perch.body_of(roost).scaled(0.62), card)
        label = perch.label_of(roost).cut_top(40)[0]
        draw_paper(canvas, label, 10)
        canvas.text(tr_content(card.name), label.inset(5, 1), LABEL._replace(size=16), INK)
        pill(canvas, perch.points_place(roost), str(points))


def _about_gap(gap: Gap | None) -> str:
    """How the expert's finish on the same deal compares with the player's."""
    if not gap:
        return tr("The expert did no better on this deal.")
    points = wording.points_text(gap.points)
    if not gap.choices:
        return tr("The expert did {points} better on this deal, all by luck.", points=points)
    if not gap.luck:
        return tr("The expert did {points} better on this deal, all by its choices.", points=points)
    return tr(
        "The expert did {points} better on this deal: {luck} by luck.", points=points, luck=gap.luck
    )
