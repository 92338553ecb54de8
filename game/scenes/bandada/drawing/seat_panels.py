"""Each seat's side of the table: name, points, empty slots, bonus card and pawn."""

from game.rules.bandada import ROUNDS, Phase, Table
from game.rules.core import Seat
from game.scenes.bandada.drawing.cards import CARD, draw_back, draw_card, draw_small_bonus
from game.scenes.bandada.drawing.layout import SeatPlaces
from game.scenes.bandada.drawing.pieces import draw_pawn
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.seat_summary import SeatSummary
from game.scenes.bandada.model.table_picture import BonusOf, Note, TablePicture
from game.ui import HEADING, LABEL, LEFT, RIGHT, SMALL, TITLE, Box, Canvas
from game.ui.colours import INK, MINT, MIST, PANEL, PAPER, PURPLE, RAISED, WELL, YELLOW


def draw_empty_panel(canvas: Canvas, places: SeatPlaces, side: SeatSummary) -> None:
    canvas.box(places.panel, PANEL, 18)
    for slot in places.slots[: side.slots]:
        canvas.box(slot.inset(1), RAISED, 11, line=2)


def draw_panel(canvas: Canvas, places: SeatPlaces, seat: Seat, picture: TablePicture) -> None:
    side, table = picture.seats[seat], picture.moment.table
    if seat == picture.active:
        canvas.box(places.panel, YELLOW if picture.press else MIST, 18, line=3)
    _draw_header(canvas, places.header, seat, side)
    free = 0 if picture.is_peeking(seat) else side.slots
    if free and picture.note and picture.note.seat == seat:
        free -= 2
        _draw_note(canvas, places.slots[-2:], picture.note)
    companions = max(0, side.slots - ROUNDS)
    for number in range(len(table.flocks[seat]), free):
        _draw_round(canvas, places.slots[number], number + 1 - companions)
    has_pawn = table.setup.pawns and seat in table.setup.players
    whole = places.bonus._replace(w=places.pawn.right - places.bonus.x)
    pawn, bonus = (places.pawn, places.bonus) if has_pawn else (whole, whole.middle(180))
    if side.bonus:  # Face up, it needs the room.
        pawn, bonus = whole.cut_right(58, 6) if has_pawn else (whole, whole)
    if side.bonus_label:
        _draw_bonus(canvas, bonus, seat, picture)
    if has_pawn:
        _draw_pawn(canvas, pawn if side.bonus_label else whole, seat, table, seat == picture.active)


def draw_peek(canvas: Canvas, places: tuple[SeatPlaces, ...], picture: TablePicture) -> None:
    """The card is held up over its owner's flock, which leaves the dice in sight."""
    if picture.peeked:
        seat, card = picture.peeked
        slots = places[seat].slots
        cover = Box.between(slots[0][:2], (slots[-1].right, slots[-1].bottom)).inset(-1)
        canvas.box(cover, WELL)
        draw_card(canvas, cover.middle(*CARD), card)


def _draw_round(canvas: Canvas, slot: Box, number: int) -> None:
    canvas.text(f"Round {number}", slot, SMALL, MIST)


def _draw_note(canvas: Canvas, slots: list[Box], note: Note) -> None:
    box = Box.between(slots[0][:2], (slots[-1].right, slots[-1].bottom))
    canvas.box(box, MINT, 11)
    title, text = box.inset(12, 8).cut_top(30)
    mark, title = title.cut_left(22, 6)
    canvas.icon("bulb", mark, INK)
    canvas.text(note.title, title, LABEL, INK, LEFT)
    canvas.text(note.text, text, SMALL._replace(size=17), INK, LEFT, top=True)


def _draw_header(canvas: Canvas, box: Box, seat: Seat, side: SeatSummary) -> None:
    score, name = box.inset(4, 0).cut_right(72, 4)
    counted = round(canvas.motion.value(("total", seat), side.total, speed=7))
    canvas.text(str(counted), score, TITLE._replace(grows=False), YELLOW, RIGHT)
    caption, name = name.cut_bottom(24)
    canvas.text(side.caption, caption, SMALL, MIST, LEFT, top=True)
    canvas.text(side.name, name, HEADING._replace(size=22), PAPER, LEFT)


def _draw_bonus(canvas: Canvas, box: Box, seat: Seat, picture: TablePicture) -> None:
    target = BonusOf(seat)
    can_peek = seat == picture.active and picture.press is not None
    attention = picture.attend(canvas, target, box, focusable=can_peek)
    if face_up := picture.seats[seat].bonus:
        picture.ring(canvas, target, box, attention, 11)
        draw_small_bonus(canvas, box, face_up, picture.moment.table.dice)
        return
    caption, card = box.cut_bottom(38, 7)
    picture.ring(canvas, target, card, attention, 9)
    if seat in revealed_bonuses(picture.moment.table):
        canvas.box(card, RAISED, 9, line=2)
    else:
        draw_back(canvas, card, PURPLE)
    canvas.text(f"Bonus card\n{picture.seats[seat].bonus_label}", caption, SMALL, PAPER)


def _draw_pawn(canvas: Canvas, box: Box, seat: Seat, table: Table, active: bool) -> None:
    caption, place = box.cut_bottom(38, 7)
    place = place.middle(h=min(place.w, place.h))
    if colour := table.pawns[seat]:
        in_use = active and table.phase in (Phase.PAWN, Phase.SWAP)
        lifted = canvas.motion.value(("pawn", seat), float(in_use))
        canvas.disc(place.centre, place.h / 2, MIST if in_use else WELL)
        draw_pawn(canvas, place.inset(6).moved(0, -4 * lifted), colour)
    else:
        canvas.art("pawn", place.inset(6), RAISED)
    label = f"{colour.value.title()} pawn" if colour else "Pawn gone"
    canvas.text(label, caption, SMALL, PAPER if colour else MIST, top=True)
