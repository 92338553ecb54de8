"""The small things at the table's edges: the piles, bonus cards, pawns and knacks."""

from game.rules.bandada import RIVAL, Colour, Phase, Table, UseKnack, wording
from game.rules.core import Seat
from game.scenes.bandada.drawing.cards import draw_back, draw_small_bonus, draw_thumbnail
from game.scenes.bandada.drawing.layout import Places
from game.scenes.bandada.drawing.pieces import draw_pawn, draw_step
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.table_picture import BonusOf, TablePicture
from game.scenes.common.furniture import draw_paper
from game.speech import to_tr, tr
from game.ui import LEFT, SMALL, Box, Canvas
from game.ui.colours import INK, MIST, PAPER, PURPLE, RAISED, WELL, YELLOW

_TAG = SMALL._replace(size=13, grows=False)
_PAWNS = {
    Colour.RED: to_tr("Red pawn"),
    Colour.BLUE: to_tr("Blue pawn"),
    Colour.GREEN: to_tr("Green pawn"),
    None: to_tr("Pawn gone"),
}


def draw_piles(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    """What lies under the birds that are in the pile, discarded, or the solo rival's."""
    table = picture.moment.table
    if table.unseen:
        draw_back(canvas, places.pile)
        _draw_tag(canvas, places.pile, tr("Pile {cards}", cards=len(table.unseen)))
    if not table.setup.solo:
        if table.discards:
            _draw_tag(canvas, places.discards, tr("Discards"))
        return
    rival, target = picture.seats[RIVAL], BonusOf(RIVAL)
    canvas.box(places.discards, WELL, 9)
    canvas.icon("computer", places.discards.scaled(0.6), MIST)
    _draw_tag(canvas, places.discards, tr("Rival {points}", points=rival.total))
    attention = picture.attend(canvas, target, places.rival_card, focusable=False)
    picture.ring(canvas, target, places.rival_card, attention, 9)
    if table.rival_card:
        draw_thumbnail(canvas, places.rival_card, table.rival_card)
    elif RIVAL not in revealed_bonuses(table):
        draw_back(canvas, places.rival_card, PURPLE)
    _draw_tag(canvas, places.rival_card, rival.bonus_label)


def draw_kit(canvas: Canvas, box: Box, seat: Seat, picture: TablePicture) -> None:
    table = picture.moment.table
    pawn = box.cut_bottom(68)[0]
    if table.setup.pawns:
        _draw_pawn(canvas, pawn, seat, table, seat == picture.active)
    if table.setup.bonus:
        card = box.cut_bottom(68, 6)[1] if table.setup.pawns else box.cut_bottom(140)[0]
        _draw_bonus(canvas, card, seat, picture)


def draw_knacks(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    """They wait beside the flock. When they can be used, they come up into the empty row."""
    table, shelf = picture.moment.table, places.seats[0].knacks
    if not shelf:
        return
    if table.phase is Phase.KNACK and not picture.moment.seconds:
        _offer_knacks(canvas, places.whole_row, picture)
    elif table.knacks:
        plate = shelf.cut_bottom(30 + 34 * len(table.knacks))[0]
        canvas.box(plate, WELL, 12)
        title, chips = plate.inset(6, 2).cut_top(24)
        canvas.text(tr("Knacks"), title, _TAG, MIST)
        for knack, chip in zip(table.knacks, chips.stack(len(table.knacks), 30, 4), strict=True):
            draw_step(canvas, chip, knack.step)


def _offer_knacks(canvas: Canvas, row: Box, picture: TablePicture) -> None:
    table = picture.moment.table
    knacks = [table.knack_in_hand] if table.knack_in_hand else table.knacks
    boxes = row.middle(h=62 * len(knacks)).rows(len(knacks))
    for knack, box in zip(knacks, (each.inset(4, 6) for each in boxes), strict=True):
        target = UseKnack(knack)
        picture.ring(canvas, target, box, picture.attend(canvas, target, box))
        canvas.box(box, YELLOW if knack.golden else PAPER)
        chip, words = box.inset(8).cut_left(160, 10)
        draw_step(canvas, chip, knack.step)
        canvas.text(wording.knack_scoring(knack), words.inset(0, -7), SMALL, INK, LEFT)
        picture.mark(canvas, target, box)


def _draw_tag(canvas: Canvas, card: Box, text: str) -> None:
    """A few words under a small card."""
    tag = Box.around(
        (card.centre[0], card.bottom + 12), max(72, canvas.measure(text, _TAG) + 8), 20
    )
    canvas.box(tag, WELL, 10)
    canvas.text(text, tag, _TAG)


def _draw_bonus(canvas: Canvas, box: Box, seat: Seat, picture: TablePicture) -> None:
    target, table = BonusOf(seat), picture.moment.table
    can_peek = seat == picture.active and picture.press is not None
    attention = picture.attend(canvas, target, box, focusable=can_peek)
    if face_up := picture.seats[seat].bonus:
        picture.ring(canvas, target, box, attention, 11)
        draw_small_bonus(canvas, box, face_up, table.dice)
        return
    card = box.cut_bottom(26)[1].cut_bottom(92)[0].middle(66)
    picture.ring(canvas, target, card, attention, 9)
    if seat not in revealed_bonuses(table):
        draw_back(canvas, card, PURPLE)
    _draw_tag(canvas, card, picture.seats[seat].bonus_label)


def _draw_pawn(canvas: Canvas, box: Box, seat: Seat, table: Table, active: bool) -> None:
    place = box.cut_top(46)[0].middle(46)
    if colour := table.pawns[seat]:
        in_use = active and table.phase in (Phase.PAWN, Phase.SWAP)
        lifted = canvas.motion.value(("pawn", seat), 1 if in_use else 0)
        draw_paper(canvas, place, 23)
        draw_pawn(canvas, place.inset(4).moved(0, -4 * lifted), colour)
    else:
        canvas.art("pawn", place.inset(4), RAISED)
    _draw_tag(canvas, place, tr(_PAWNS[colour]))
