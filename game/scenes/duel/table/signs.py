"""The words around the boards: the banner, each seat's notes and prompt, and the shout."""

from collections.abc import Sequence

from game.rules.duel import Contest, Status
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.model.builder import Builder, Remark
from game.scenes.duel.table.hints import hint_text
from game.speech import tr
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, STRONG, Box, Canvas
from game.ui.colours import CRIMSON, INK, MIST, PAPER, WELL, YELLOW, mix
from game.ui.motion import overshoot

_SHOUT = (400, 96)


def draw_banner(canvas: Canvas, plate: Box, art: str, title: str, ms: int | None) -> None:
    canvas.box(plate.moved(0, 3), mix(YELLOW, INK, 0.5), 14)
    canvas.box(plate, YELLOW, 14)
    picture, words = plate.inset(6, 4).cut_left(38, 4)
    canvas.disc(picture.centre, 19, INK if art == "banana" else PAPER)
    canvas.art(art, picture.scaled(0.8))
    if ms is not None:
        time, words = words.cut_right(66, 4)
        canvas.box(time.inset(0, 2), INK, 9)
        canvas.text(clock(ms), time, LABEL._replace(size=21, grows=False))
    canvas.text(title, words, HEADING._replace(size=22, grows=False), INK)


def notes_on(builder: Builder, mode_notes: Sequence[str]) -> str:
    """What stands under a seat's name: its news, or else what its grid must do and has earned."""
    board, view = builder.board, builder.view
    if board.wants_deal:
        return tr("Asks for a new deal")
    if view.contest is Contest.TURNS and board.status is Status.CALLED:
        return tr("Done in {time}", time=clock(board.ms))
    notes = [*mode_notes]
    if view.deadline is not None and view.can_build and view.contest is not Contest.PRACTICE:
        notes.append(tr("{time} left", time=clock(view.deadline - board.ms + 999)))
    if view.demands.min_length > 2:
        notes.append(tr("{number}+ letters", number=view.demands.min_length))
    if view.demands.familiar_only:
        notes.append(tr("Familiar words"))
    live, seat = builder.live, builder.seat
    if (
        live.state.setup.catch_up
        and live.round.setup.handicaps[seat] != live.state.setup.handicaps[seat]
    ):
        notes.append(tr("Harder while ahead"))
    return " \N{MIDDLE DOT} ".join(notes)


def draw_prompt(canvas: Canvas, builder: Builder, prompt: str) -> None:
    """The paper slip at the foot of a board. It is yellow when it asks something of the player."""
    slip, remark = builder.layout.prompt, builder.remark or _hint(builder)
    if builder.live.devices.lacks_pad(builder.seat):
        remark = Remark(tr("Plug in a pad and press a button to join."), refusal=False)
    asks = not remark.refusal if remark else builder.view.rival_wants_deal
    canvas.box(slip, YELLOW if asks else PAPER, 11)
    room, size = slip.inset(10, 1), 18 if slip.w > 500 else 16
    if remark:
        mark, room = room.cut_left(20, 8)
        ink = CRIMSON if remark.refusal else INK
        canvas.icon("warning" if remark.refusal else "bulb", mark, ink)
        canvas.text(remark.text, room, STRONG._replace(size=size), ink, LEFT)
    else:
        canvas.text(prompt, room, BODY._replace(size=size), INK, LEFT)


def draw_spent_words(canvas: Canvas, box: Box, words: Sequence[str]) -> None:
    """The latest words come first, and those that have no room are counted."""
    canvas.box(box, WELL, 11)
    room, style = box.inset(10, 0), SMALL._replace(size=14, grows=False)
    for shown in range(len(words), 0, -1):
        listed = ", ".join(word.upper() for word in words[::-1][:shown])
        text = tr("Spent words: {words}", words=listed)
        if shown < len(words):
            text = tr(
                "Spent words: {words} and {number} more", words=listed, number=len(words) - shown
            )
        if len(canvas.wrap(text, room.w, style)) <= 2:
            canvas.text(text, room, style, MIST, LEFT)
            return


def draw_shout(canvas: Canvas, builder: Builder, text: str) -> None:
    """It springs up below the caller's grid, which stays in full view."""
    layout = builder.layout
    grown = overshoot(canvas.motion.progress("shout", 0.3))
    box = Box.around((layout.well.centre[0], layout.well.bottom + _SHOUT[1] / 2), *_SHOUT)
    canvas.sprite(box.scaled(0.4 + 0.6 * grown), _paint_shout, text, size=_SHOUT, angle=3)


def _paint_shout(canvas: Canvas, text: str) -> None:
    canvas.box(canvas.area, INK, 28)
    canvas.box(canvas.area.inset(4), YELLOW, 24)
    picture, words = canvas.area.inset(22, 10).cut_left(76, 8)
    canvas.art("bunch", picture)
    canvas.text(text, words, HEADING._replace(size=56, grows=False), INK)


def _hint(builder: Builder) -> Remark | None:
    hinted = builder.pencil.word and builder.board.hinted and not builder.pencil.gaps
    text = hint_text(builder.pencil, builder.live.language, builder.view.is_child) if hinted else ""
    return Remark(text, refusal=False) if text else None
