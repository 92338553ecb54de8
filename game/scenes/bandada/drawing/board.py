"""The whole table, drawn from a `TablePicture`, and the bars above and below it."""

from game.rules.bandada import ROUNDS, Bird, Phase, Setup, Table, UseKnack, events, wording
from game.rules.core import SEATS
from game.scenes.bandada.drawing.birds import draw_birds, draw_pile_places, draw_stop
from game.scenes.bandada.drawing.cards import draw_card
from game.scenes.bandada.drawing.dice_tray import draw_dice, draw_tray
from game.scenes.bandada.drawing.layout import Places, places_in
from game.scenes.bandada.drawing.pieces import draw_step
from game.scenes.bandada.drawing.seat_panels import draw_empty_panel, draw_panel, draw_peek
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.seat_summary import SeatSummary
from game.scenes.bandada.model.table_picture import TablePicture
from game.scenes.common.backdrops import felt
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, STRONG, Box, Canvas, Rgb
from game.ui.colours import INK, MINT, MIST, PAPER, PENCIL, WELL, YELLOW


def places_for(canvas: Canvas, setup: Setup) -> Places:
    extras = setup.bonus or setup.pawns
    flock, stop = ROUNDS + len(setup.companions), bool(setup.place)
    return places_in(canvas.area, setup.row_size, (extras, extras or setup.solo), flock, stop)


def draw_board(canvas: Canvas, picture: TablePicture) -> Places:
    places = places_for(canvas, picture.moment.table.setup)
    _draw_furniture(canvas, places, picture.seats)
    _draw_gap(canvas, places.row, picture)
    _draw_knacks(canvas, places.row, picture)
    for seat in SEATS:
        draw_panel(canvas, places.seats[seat], seat, picture)
    draw_dice(canvas, places, picture)
    draw_stop(canvas, places, picture)
    draw_birds(canvas, places, picture)
    _draw_revealed(canvas, places, picture)
    draw_peek(canvas, places.seats, picture)
    return places


def _draw_furniture(canvas: Canvas, places: Places, sides: tuple[SeatSummary, ...]) -> None:
    felt(canvas, places.bar.x)
    for place in places.row:
        canvas.box(place.inset(1), WELL, 13)
    for seat, side in zip(places.seats, sides, strict=True):
        draw_empty_panel(canvas, seat, side)
    draw_tray(canvas, places)
    draw_pile_places(canvas, places)


def _draw_gap(canvas: Canvas, row: list[Box], picture: TablePicture) -> None:
    """The gap that a bird leaves in the row keeps count of the steps of its action."""
    table = picture.moment.table
    if not (bird := table.acting_bird):
        return
    dealt = (event for event in reversed(table.log) if isinstance(event, events.Dealt))
    gap = next(event.place for event in dealt if event.bird == bird)
    draw_action(canvas, row[gap], bird, table.steps_done, bool(picture.offered))


def _draw_knacks(canvas: Canvas, row: list[Box], picture: TablePicture) -> None:
    """The row is empty once a solo player has drafted, so the knacks are offered there."""
    table = picture.moment.table
    if table.phase is not Phase.KNACK or picture.moment.seconds:
        return
    knacks = [table.knack_in_hand] if table.knack_in_hand else table.knacks
    room = Box.between(row[0][:2], (row[-1].right, row[-1].bottom))
    for knack, box in zip(knacks, room.stack(len(knacks), 46, 10), strict=True):
        target = UseKnack(knack)
        picture.ring(canvas, target, box, picture.attend(canvas, target, box))
        canvas.box(box, PAPER)
        chip, words = box.inset(8).cut_left(150, 8)
        draw_step(canvas, chip, knack.step)
        canvas.text(wording.knack_scoring(knack), words.inset(0, -6), SMALL, INK, LEFT)
        picture.mark(canvas, target, box)


def draw_action(canvas: Canvas, gap: Box, bird: Bird, done: int = 0, ours: bool = True) -> None:
    name, room = gap.inset(12).cut_top(44, 4)
    rule, room = room.cut_bottom(76)
    canvas.text(bird.name, name, LABEL, PAPER)
    lines = room.middle(h=44 * len(bird.action) - 12).rows(len(bird.action), 12)
    for number, (step, line) in enumerate(zip(bird.action, lines, strict=True)):
        mark, chip = line.cut_left(22, 10)
        draw_step(canvas, chip, step)
        if number < done:
            canvas.icon("tick", mark, MINT)
        elif number == done:
            colour = YELLOW if ours else PAPER
            canvas.icon("right", mark, colour)
            canvas.box(chip.inset(-4), colour, 20, line=2)
    canvas.text(wording.score_text(bird.score), rule, SMALL, MIST)


def _draw_revealed(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    """At the end, each bonus card comes up from its side into the empty row."""
    for seat, event in revealed_bonuses(picture.moment.table).items():
        goal = places.row[-1 if seat else 0]
        box = canvas.motion.follow(("bonus", seat), goal, places.seats[seat].bonus, 10)
        if event == picture.moment.award:
            canvas.box(box.inset(-5), MINT, 18)
        draw_card(canvas, box, event.card)


def draw_heading(canvas: Canvas, bar: Box, title: str, table: Table, recap: str) -> None:
    heading, below = bar.inset(262, 0).cut_top(30)
    text = " \N{MIDDLE DOT} ".join(filter(None, (title, f"Round {table.round} of {ROUNDS}")))
    canvas.text(text, heading, HEADING._replace(grows=False))
    canvas.text(recap, below, SMALL, MIST)


def inner_buttons(bar: Box) -> tuple[Box, Box]:
    """A place beside each of the bar's corner buttons."""
    room = bar.middle(h=44).inset(132, 0)
    return room.cut_left(124)[0], room.cut_right(124)[0]


def draw_prompt(canvas: Canvas, box: Box, lines: Lines, tone: Rgb = PENCIL) -> None:
    canvas.box(box, PAPER, 14)
    main, detail = box.inset(18, 4).cut_top(30)
    canvas.text(lines.main, main, STRONG._replace(size=21), INK, LEFT)
    canvas.text(lines.detail, detail, BODY._replace(size=17), tone, LEFT)
