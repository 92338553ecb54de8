"""Draws all of the Duel table but the boards and their buttons."""

from game.rules.duel import Contest, Status
from game.scenes.common.backdrops import felt
from game.scenes.duel.drawing.layout import Tray, layout_of
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.drawing.seat_header import draw_header
from game.scenes.duel.model.builder import Builder, Remark
from game.scenes.duel.table.hints import hint_text
from game.scenes.duel.table.race import Race
from game.ui import HEADING, LABEL, LEFT, RIGHT, SMALL, STRONG, Box, Canvas
from game.ui.colours import FELT, INK, MIST, PANEL, PAPER, ROSE, WELL, YELLOW
from game.ui.motion import overshoot


def draw_felt(canvas: Canvas, panels: list[Box], trays: list[Tray]) -> None:
    felt(canvas, panels[0].x)
    for panel in panels:
        canvas.box(panel, PANEL, 18)
    for layout in map(layout_of, panels, trays):
        canvas.box(layout.well, WELL, 12)
        for slot in layout.slots:
            canvas.box(slot, FELT, 10)


def draw_banner(canvas: Canvas, bar: Box, art: str, text: str, count: str, time: str) -> None:
    left, plate, right = bar.middle(600).columns((120, 330, 120), 15)
    canvas.box(plate, YELLOW, 14)
    picture, words = plate.inset(12, 4).cut_left(40, 6)
    canvas.disc(picture.centre, 20, PAPER if art != "banana" else INK)
    canvas.art(art, picture.scaled(0.8))
    canvas.text(text, words, HEADING, INK)
    canvas.text(count, left, LABEL._replace(size=20), PAPER, RIGHT)
    canvas.text(time, right, LABEL._replace(size=22), PAPER, LEFT)


def draw_status(canvas: Canvas, builder: Builder, notes: list[str]) -> None:
    """`notes` are the mode's own."""
    board, view = builder.board, builder.view
    if board.wants_deal:
        notes = ["Asks for a new deal"]
    elif view.contest is Contest.TURNS and board.status is Status.CALLED:
        notes = [f"Done in {clock(board.ms)}"]
    elif view.deadline is not None and view.can_build and view.contest is not Contest.PRACTICE:
        notes = [*notes, f"{clock(view.deadline - board.ms + 999)} left"]
    # The first note has a line to itself, so that no note is broken across the two.
    status = ", ".join(notes).replace(", ", "\n", 1)
    draw_header(
        canvas, builder.layout.header, builder.player, builder.live.state, builder.seat, status
    )


def draw_prompt(canvas: Canvas, builder: Builder, prompt: str) -> None:
    box, remark = builder.layout.prompt.inset(4, 0), builder.remark
    if builder.live.devices.lacks_pad(builder.seat):
        canvas.text("Plug in a pad and press a button to join.", box, STRONG, YELLOW)
    elif remark := remark or _hint(builder):
        mark, box = box.cut_left(20, 8)
        colour = ROSE if remark.refusal else YELLOW
        canvas.icon("warning" if remark.refusal else "bulb", mark, colour)
        canvas.text(remark.text, box, STRONG, colour, LEFT)
    elif not builder.live.round.result:
        colour = YELLOW if builder.view.rival_wants_deal else MIST
        canvas.text(prompt, box, SMALL._replace(size=16), colour, LEFT)


def _hint(builder: Builder) -> Remark | None:
    hinted = builder.pencil.word and builder.board.hinted and not builder.pencil.gaps
    return Remark(hint_text(builder.pencil), refusal=False) if hinted else None


def draw_countdown(canvas: Canvas, race: Race, beside_a_card: bool) -> None:
    for seat in race.live.round.building:
        well = race.seats[seat].builder.layout.well
        race.countdown.draw(
            canvas, well.moved(190 * (beside_a_card and len(race.seats) == 1), 0).centre
        )


def draw_shout(canvas: Canvas, builders: list[Builder]) -> None:
    callers = [one for one in builders if one.board.status is Status.CALLED]
    if not callers or any(one.board.status is Status.OUT_OF_TIME for one in builders):
        return
    slots = min(callers, key=lambda caller: caller.board.ms).layout.slots
    tray = Box.between(min(slots)[:2], (max(slots).right, max(slot.bottom for slot in slots)))

    grown = overshoot(canvas.motion.progress("shout", 0.3))
    box = tray.middle(430, 120).scaled(0.4 + 0.6 * grown)
    canvas.sprite(box, _paint_shout, size=(430, 120), angle=4)


def _paint_shout(canvas: Canvas) -> None:
    canvas.box(canvas.area, YELLOW, 28)
    picture, words = canvas.area.inset(22, 10).cut_left(90, 8)
    canvas.art("bunch", picture)
    canvas.text("Bananas!", words, HEADING._replace(size=60, grows=False), INK)
