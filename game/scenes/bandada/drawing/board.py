"""The whole table, drawn from a `TablePicture`, and the lines of text above and below it."""

from game.rules.bandada import Bird, Setup, events, wording
from game.scenes.bandada.drawing import kit
from game.scenes.bandada.drawing.birds import draw_birds
from game.scenes.bandada.drawing.cards import draw_card
from game.scenes.bandada.drawing.dice_tray import draw_dice
from game.scenes.bandada.drawing.layout import ROW_CARD, Places, places_in, spanning
from game.scenes.bandada.drawing.perch import draw_branch
from game.scenes.bandada.drawing.pieces import draw_step
from game.scenes.bandada.drawing.seasons import paint_landscape
from game.scenes.bandada.drawing.stop import draw_stop
from game.scenes.bandada.model.decks import habitat_of
from game.scenes.bandada.model.moments import revealed_bonuses
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.table_picture import Note, TablePicture
from game.scenes.common.furniture import draw_paper
from game.speech import tr_content
from game.ui import BODY, LABEL, LEFT, SMALL, STRONG, Box, Canvas, Rgb
from game.ui.colours import INK, MINT, MIST, PAPER, PENCIL, WELL, YELLOW


def draw_scenery(canvas: Canvas, setup: Setup) -> None:
    canvas.backdrop(paint_landscape, habitat_of(setup), setup.season)


def draw_board(canvas: Canvas, picture: TablePicture) -> Places:
    setup = picture.moment.table.setup
    places = places_in(canvas.area, setup)
    draw_scenery(canvas, setup)
    if places.stop and setup.place:
        draw_stop(canvas, places.stop, setup.place, picture)
    for seat, side in enumerate(places.seats):
        draw_branch(canvas, side.branch)
        if side.kit:
            kit.draw_kit(canvas, side.kit, seat, picture)
    kit.draw_piles(canvas, places, picture)
    draw_dice(canvas, places, picture)
    if picture.peeked:  # The card takes the row's place, which leaves the dice in sight.
        draw_card(canvas, places.whole_row.middle(ROW_CARD[0]), picture.peeked, ROW_CARD[0])
    else:
        _draw_gap(canvas, places.row, picture)
        kit.draw_knacks(canvas, places, picture)
    if picture.note:
        _draw_note(canvas, spanning(places.seats[picture.note.seat].roosts[-2:]), picture.note)
    draw_birds(canvas, places, picture)
    _draw_revealed(canvas, places, picture)
    return places


def draw_recap(canvas: Canvas, box: Box, text: str) -> None:
    plate = box.middle(min(box.w, canvas.measure(text, SMALL) + 32))
    canvas.box(plate, WELL, 12)
    canvas.text(text, plate.inset(8, 0), SMALL, MIST)


def draw_prompt(canvas: Canvas, box: Box, lines: Lines, tone: Rgb = PENCIL) -> None:
    """The paper grows into its margins for a detail of two lines, which then need not shrink."""
    style = BODY._replace(size=18)
    if canvas.measure(lines.detail, style) > box.w - 32:
        box = box.inset(0, -6)
    draw_paper(canvas, box, 14)
    main, detail = box.inset(16, 1).cut_top(28, 2)
    canvas.text(lines.main, main, STRONG._replace(size=21), INK, LEFT)
    canvas.text(lines.detail, detail, style, tone, LEFT)


def _draw_gap(canvas: Canvas, row: list[Box], picture: TablePicture) -> None:
    """The gap that a bird leaves in the row keeps count of the steps of its action."""
    table = picture.moment.table
    if not (bird := table.acting_bird):
        return
    dealt = (event for event in reversed(table.log) if isinstance(event, events.Dealt))
    gap = next(event.place for event in dealt if event.bird == bird)
    _draw_action(canvas, row[gap], bird, table.steps_done, YELLOW if picture.offered else PAPER)


def _draw_action(canvas: Canvas, gap: Box, bird: Bird, done: int, colour: Rgb) -> None:
    plate = gap.middle(h=150 + 46 * len(bird.action))
    canvas.box(plate, WELL, 14)
    name, room = plate.inset(12, 8).cut_top(46, 4)
    rule, room = room.cut_bottom(84, 8)
    canvas.text(tr_content(bird.name), name, LABEL, PAPER)
    for number, (step, line) in enumerate(
        zip(bird.action, room.rows(len(bird.action), 12), strict=True)
    ):
        mark, chip = line.cut_left(22, 10)
        draw_step(canvas, chip, step)
        if number < done:
            canvas.icon("tick", mark, MINT)
        elif number == done:
            canvas.icon("right", mark, colour)
            canvas.box(chip.inset(-4), colour, 20, line=2)
    canvas.text(wording.score_text(bird.score), rule, SMALL, MIST)


def _draw_note(canvas: Canvas, room: Box, note: Note) -> None:
    box = room.cut_bottom(120 if room.w > 360 else 170)[0]
    canvas.box(box, MINT, 12)
    title, text = box.inset(12, 8).cut_top(30)
    mark, title = title.cut_left(22, 6)
    canvas.icon("bulb", mark, INK)
    canvas.text(note.title, title, LABEL, INK, LEFT)
    canvas.text(note.text, text, SMALL._replace(size=17), INK, LEFT, top=True)


def _draw_revealed(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    """At the end, each bonus card comes up from where it lay into the empty row."""
    for seat, event in revealed_bonuses(picture.moment.table).items():
        kit_place = places.seats[seat].kit if seat < len(places.seats) else None
        goal = places.row[-1 if seat else 0]
        box = canvas.motion.follow(("bonus", seat), goal, kit_place or places.rival_card, 10)
        if event == picture.moment.award:
            canvas.box(box.inset(-5), MINT, 18)
        draw_card(canvas, box, event.card, ROW_CARD[0])
