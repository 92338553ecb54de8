"""A seat's face and name, the banana cards that it has won, and a line of notes."""

from game.rules.core import Seat
from game.rules.duel import Course, Duel, Round, Setup
from game.scenes.common.faces import draw_face
from game.scenes.duel.drawing.pieces import banana_card
from game.ui import HEADING, LEFT, RIGHT, SMALL, STRONG, Box, Canvas, Point
from game.ui.colours import FELT, YELLOW
from game.ui.motion import arch

_MOST_SLOTS = 10
_NOTES = SMALL._replace(size=14, grows=False)


def draw_header(
    canvas: Canvas,
    box: Box,
    name: str,
    face: str,
    state: Duel,
    seat: Seat,
    notes: str = "",
    dealer: Point | None = None,
) -> None:
    """With a `dealer`, the cards of the round in hand fly in from there."""
    portrait, room = box.cut_left(box.h - 4, 8)
    draw_face(canvas, portrait, face)
    if notes:
        line, room = room.cut_bottom(19)
        canvas.text(notes, line, _NOTES, YELLOW, LEFT)
    width = min(room.w * 0.58, 27 * _slots(state.setup))
    written = canvas.text(name, room.cut_right(width, 20)[1], HEADING._replace(size=22), align=LEFT)
    draw_cards(canvas, Box(written.right + 12, room.y, width - 4, room.h), state, seat, dealer)


def draw_cards(
    canvas: Canvas, box: Box, state: Duel, seat: Seat, dealer: Point | None = None
) -> None:
    """A place for each card that wins the match. In a long match, a count takes their place."""
    if not (slots := _slots(state.setup)):
        return
    held = cards_held(state, seat)
    coming = _cards_won(state.current, seat) if dealer else []
    if state.setup.cards > slots:
        count, box = box.cut_right(62, 4)
        score = f"{len(held) + len(coming)}/{state.setup.cards}"
        canvas.text(score, count, STRONG._replace(grows=False), YELLOW, RIGHT)
    places = [place.middle(h=place.w * 1.36) for place in box.spread(slots, 26, 2)]
    for place in places:
        canvas.box(place, FELT, 4)
        canvas.box(place, (0x4F, 0x8C, 0x84), 4, line=1)
    for place, theme in zip(places, held, strict=False):
        banana_card(canvas, place, theme)
    for number, theme in enumerate(coming):
        place = places[min(slots - 1, len(held) + number)]
        flown = canvas.motion.progress(("card", seat, number), 1.1, 0.3 + 0.35 * number)
        if flown and dealer:
            at = Box.around(dealer, place.w, place.h).towards(place, flown**3)
            # It grows in half steps, so that it is painted at only a few sizes.
            growth = 1 + round(8 * arch(flown**0.6)) / 2
            banana_card(canvas, at.scaled(growth), theme, 12 * arch(flown))


def cards_held(state: Duel, seat: Seat) -> list[str | None]:
    return [theme for past in state.rounds for theme in _cards_won(past, seat)]


def _slots(setup: Setup) -> int:
    return min(setup.cards, _MOST_SLOTS) if setup.course is Course.MATCH else 0


def _cards_won(round_: Round, seat: Seat) -> list[str | None]:
    """Each card is given as its theme, or as None if it is face down, as bonus cards are."""
    won = round_.result.cards[seat] if round_.result else 0
    return [round_.deal.theme, *[None] * won][:won]
