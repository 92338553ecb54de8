"""Telling a seat what it can do next: on the slip under its board, and as its turn begins."""

from typing import NamedTuple

from game.rules.core import other
from game.rules.duel import Faces, Flaw, Status, stars_for
from game.scenes.common.dialog import Dialog
from game.scenes.common.key_bindings import cap, key_for
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.model.live_match import LiveMatch, names_at
from game.scenes.duel.model.speller import holders
from game.storage.sitting import ANY_DEVICE
from game.storage.text import counted
from game.ui import top_row_caps

_STOPPED = {
    Status.CALLED: "Bananas!",
    Status.STUCK: "Stuck: this board is frozen.",
    Status.GAVE_UP: "Gave up this round.",
    Status.CONCEDED: "Conceded this round.",
    Status.OUT_OF_TIME: "Out of time.",
    Status.BUILDING: "Waiting for their turn.",
}


_WORTH = {
    1: "That earns one star. Call Bananas!, or keep looking for a longer word.",
    2: "That earns two stars. Call Bananas!, or keep looking for a longer word.",
    3: "That earns all three stars. Call Bananas!",
}
_SPELL = "Pick letters to spell a word, or drag the cubes."
_TYPE_OR_SPELL = "Type a word, pick its letters from the alphabet, or drag the cubes."
_CROSS = "To cross a word, choose one of its cubes, then spell the whole new word."


class Advice(NamedTuple):
    """How each device handles the cubes, in one mode."""

    pointing: str
    typing: str
    pad: str = "LT, RT: cube. A: place or pick up. B: take back."


TURNING = Advice(
    "Drag or click a cube, or any small face. Wheel or right click turns a cube.",
    "Type a word. If its letter is on a side, press that cube's key too.",
    "LT, RT: cube. LB, RB: face. A: place or pick up. B: take back.",
)


def prompt(seat: SeatInputs, advice: Advice) -> str:
    builder, view = seat.builder, seat.builder.view
    if builder.live.round.result:
        return "The round is over."
    if not view.can_build:
        return _STOPPED[view.board.status]
    if seat.computer:
        return "Stuck, and asking for a fresh deal." if view.board.wants_deal else "Thinking..."
    if seat.keys and seat.keys.button is not None:
        return "Left and right choose a button. Up goes back to the board."
    if view.rival_wants_deal:
        rival = names_at(builder.live.sitting)[other(builder.seat)]
        return f"New deal agrees to start afresh, as {rival} asks."
    return _on_the_grid(seat) or _building(seat, advice)


def _on_the_grid(seat: SeatInputs) -> str:
    """What the grid itself calls for, whatever the device. It is empty if there is nothing."""
    builder, round_ = seat.builder, seat.builder.live.round
    if gap := next(iter(builder.pencil.gaps.values()), None):
        return _how_to_get(builder, gap)
    if builder.pencilled:
        return f"The next letter is {builder.pencilled.upper()}."
    for problem in builder.verdict.problems:
        if problem.flaw is Flaw.SPENT:
            return problem.message
    if builder.loose or seat.held is not None:
        return ""
    stars = stars_for(round_, builder.seat, builder.verdict) if round_.setup.by_stars else 0
    if stars and not round_.was_helped(builder.seat):
        return _WORTH[stars]
    return "All placed! Check every word, across and down, then call Bananas!"


def _building(seat: SeatInputs, advice: Advice) -> str:
    builder = seat.builder
    if seat.speller.crossing and (builder.tray.finds or seat.keys is seat.keyboard):
        return (
            f"Spell a whole word with {seat.speller.crossing.upper()} in it, and it crosses there."
        )
    if seat.keys is seat.keyboard:
        return _typing(builder, seat.held, advice)
    if not seat.keys:
        if not builder.tray.finds:
            return advice.pointing
        if len(builder.board.grid) >= 3:
            return _CROSS
        return _TYPE_OR_SPELL if builder.player.seat == ANY_DEVICE else _SPELL
    if builder.tray.finds:
        return "LT, RT: letter. LB, RB: five on. A: place. B: take back. X: across or down."
    if seat.pad.lifting:
        return "Move the cursor, and A puts the cube down there. B leaves it where it was."
    return advice.pad


def _typing(builder: Builder, held: int | None, advice: Advice) -> str:
    if held is not None:
        cube, key, faces = builder.board.cubes[held], top_row_caps()[held], builder.faces_of(held)
        if faces is Faces.TURN:
            return f"Now type one of {' '.join(cube.faces.upper())}, or {key} again to turn it."
        if faces is Faces.REROLL:
            return f"Now type {cube.top.upper()} to place it, or {key} again to roll it."
        return f"Now type {cube.top.upper()} to place it."
    if len(builder.board.grid) >= 3:
        back = cap(key_for(builder.live.app.settings, "take back"))
        return f"To cross a word, press the key on one of its cubes. {back} takes a cube back."
    return "Just type a word: the cubes turn to suit it." if builder.tray.finds else advice.typing


def _how_to_get(builder: Builder, letter: str) -> str:
    name, caps = letter.upper(), top_row_caps()
    showing = [cube for cube in builder.loose if builder.board.cubes[cube].top == letter]
    if cubes := showing or holders(builder, letter, Faces.TURN):
        return f"The {name} needs a cube: press {' or '.join(caps[cube] for cube in cubes[:4])}."
    if cubes := holders(builder, letter, Faces.REROLL):
        return f"No loose cube shows {name}. Press {caps[cubes[0]]} twice to roll for it."
    back = cap(key_for(builder.live.app.settings, "take back"))
    return f"Your cubes have no {name} to spare. {back} rubs it out."


def turn_notice(live: LiveMatch) -> Dialog:
    round_ = live.round
    seat = round_.building[0]
    before, rival = round_.boards[other(seat)], live.players[other(seat)].name
    left = len(before.cubes) - before.count
    stuck = f"{counted(left, 'cube')} left. Leave fewer" if before.count else "no grid. Make any"
    text = {
        Status.CALLED: f"{rival} finished in {clock(before.ms)}. Beat that to take the card.",
        Status.STUCK: f"{rival} got stuck with {stuck} to take the card.",
        Status.GAVE_UP: f"{rival} gave up. Finish in any time to take the card.",
    }.get(before.status, f"You go first. {rival} will try to beat your time.")
    notice = Dialog(live.app, f"Your turn, {live.players[seat].name}", text, {"Ready": None})
    notice.quiet_start = 0.8
    return notice
