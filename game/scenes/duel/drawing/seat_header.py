"""A seat's name, all that applies to it, and the banana cards that it has won."""

from game.rules.core import Seat
from game.rules.duel import Course, Duel, Faces, Handicap, Round, Setup
from game.scenes.duel.drawing.pieces import banana_card
from game.storage import Player
from game.storage.sitting import ANY_DEVICE
from game.ui import HEADING, LEFT, RIGHT, SMALL, STRONG, Box, Canvas, Point
from game.ui.colours import FELT, MIST, YELLOW
from game.ui.motion import arch

_CARD = (22, 32)
_PITCH = _CARD[0] + 3
_MOST_SLOTS = 10
_TAGS = SMALL._replace(size=13, grows=False)


def draw_header(
    canvas: Canvas,
    box: Box,
    player: Player,
    state: Duel,
    seat: Seat,
    status: str = "",
    dealer: Point | None = None,
) -> None:
    """With a `dealer`, the cards of the round in hand fly in from there."""
    held = cards_held(state, seat)
    fresh = _cards_won(state.current, seat) if dealer else []
    _draw_standing(
        canvas, box, player, state.setup, state.current.rung(seat), held, len(fresh), status
    )
    places = _card_places(box, state.setup) if fresh else []
    for number, theme in enumerate(fresh if places else ()):
        place = places[min(len(places) - 1, len(held) + number)]
        flown = canvas.motion.progress(("card", seat, number), 1.1, 0.3 + 0.35 * number)
        if flown and dealer:
            at = Box.around(dealer, *_CARD).towards(place, flown**3)
            banana_card(
                canvas, at.scaled(1 + round(2 * 4 * arch(flown**0.6)) / 2), theme, 12 * arch(flown)
            )


def _draw_standing(
    canvas: Canvas,
    box: Box,
    player: Player,
    setup: Setup,
    rung: Handicap,
    held: list[str | None],
    coming: int,
    status: str,
) -> None:
    tags, room = box.cut_bottom(17, 1)
    canvas.text(_tags(setup, rung, player), tags, _TAGS, MIST, LEFT)
    places = _card_places(box, setup)
    room = room.cut_right(len(places) * _PITCH, 8)[1]
    if places and max(setup.cards, len(held) + coming) > len(places):
        count, room = room.cut_right(72, 6)
        canvas.text(f"{len(held) + coming}/{setup.cards}", count, STRONG, YELLOW, RIGHT)
    icon, room = room.cut_left(26, 8)
    device = "person" if player.seat == ANY_DEVICE else player.seat
    canvas.icon("computer" if player.level else device, icon, MIST)
    if status:
        note, room = room.cut_right(140, 6)
        canvas.text(status, note, SMALL._replace(size=14, grows=False), YELLOW, RIGHT)
    canvas.text(player.name, room, HEADING._replace(size=22), align=LEFT)
    for place in places:
        canvas.box(place, FELT, 4)
    for place, theme in zip(places, held, strict=False):
        banana_card(canvas, place, theme)


def _card_places(header: Box, setup: Setup) -> list[Box]:
    slots = min(setup.cards, _MOST_SLOTS) * (setup.course is Course.MATCH)
    cards = header.cut_bottom(17, 1)[1].cut_right(slots * _PITCH)[0]
    return [place.middle(*_CARD) for place in cards.columns(slots)]


def _tags(setup: Setup, rung: Handicap, player: Player) -> str:
    can_climb = any(each.raised(1, setup.mode.faces) != each for each in setup.handicaps)
    tags = {
        rung.rung_name: rung.on_the_ladder,
        f"{rung.min_length}+ letters": rung.min_length > 2,
        "familiar words": rung.familiar_only,
        "finds letters": player.find_letters and setup.mode.faces is Faces.TURN,
        "marks words": player.mark_words,
        "hints": rung.hints,
        "safe calls": rung.forgiven,
        "catch-up": setup.catch_up and can_climb,
    }
    return " · ".join(tag for tag, applies in tags.items() if applies)


def cards_held(state: Duel, seat: Seat) -> list[str | None]:
    return [theme for past in state.rounds for theme in _cards_won(past, seat)]


def _cards_won(round_: Round, seat: Seat) -> list[str | None]:
    """Each as its theme: the winner keeps the theme card, and bonus cards come face down."""
    won = round_.result.cards[seat] if round_.result else 0
    return [round_.deal.theme, *[None] * won][:won]
