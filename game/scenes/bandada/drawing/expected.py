"""The cards that the next few moves may bring, for painting while a player thinks."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.bandada import Bird, Table
from game.rules.core import SEATS, Seat
from game.scenes.bandada.drawing.board import draw_action, places_for
from game.scenes.bandada.drawing.cards import CARD, draw_card, draw_strip
from game.ui import Box, Canvas, Painter


def expected_pieces(table: Table, pile: Sequence[Bird]) -> Iterator[Painter]:
    def strip(bird: Bird, seat: Seat, canvas: Canvas) -> None:
        slot = places_for(canvas, table.setup).seats[seat].slots[0]
        draw_strip(canvas, slot, bird, by_corner=seat not in table.setup.players)

    def action(bird: Bird, canvas: Canvas) -> None:
        draw_action(canvas, card, bird)

    card, coming = Box(0, 0, *CARD), pile[: table.setup.row_size]
    for bird in table.row:
        yield partial(draw_card, box=card, card=bird)
    for bird in table.row:
        yield from (partial(strip, bird, seat) for seat in SEATS)
        yield partial(action, bird)
    for bird in coming:
        yield partial(draw_card, box=card, card=bird)
    for bird in coming:
        yield from (partial(strip, bird, seat) for seat in SEATS)
