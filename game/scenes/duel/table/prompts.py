"""Telling a seat what it can do next: on the slip under its board, and as its turn begins."""

from typing import NamedTuple

from game.rules.core import other
from game.rules.duel import Faces, Flaw, Status, stars_for
from game.scenes.common.dialog import Dialog
from game.scenes.common.key_bindings import cap, key_for
from game.scenes.common.letter_keys import cube_key, numbers_need_shift, typing_advice
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.model.live_match import LiveMatch, names_at
from game.scenes.duel.model.speller import holders
from game.speech import any_of, to_tr, tr, tr_n
from game.storage.sitting import ANY_DEVICE

_STOPPED = {
    Status.CALLED: to_tr("Bananas!"),
    Status.STUCK: to_tr("Stuck: this board is frozen."),
    Status.GAVE_UP: to_tr("Gave up this round."),
    Status.CONCEDED: to_tr("Conceded this round."),
    Status.OUT_OF_TIME: to_tr("Out of time."),
    Status.BUILDING: to_tr("Waiting for their turn."),
}


_WORTH = {
    1: to_tr("That earns one star. Call Bananas!, or keep looking for a longer word."),
    2: to_tr("That earns two stars. Call Bananas!, or keep looking for a longer word."),
    3: to_tr("That earns all three stars. Call Bananas!"),
}
_SPELL = to_tr("Pick letters to spell a word, or drag the cubes.")
_TYPE_OR_SPELL = to_tr("Type a word, pick its letters from the alphabet, or drag the cubes.")
_CROSS = to_tr("To cross a word, choose one of its cubes, then spell the whole new word.")


class Advice(NamedTuple):
    """How each device handles the cubes, in one mode. Each is passed to `tr` when it is shown."""

    pointing: str
    typing: str
    pad: str = to_tr("LT, RT: cube. A: place or pick up. B: take back.")


TURNING = Advice(
    to_tr("Drag or click a cube, or any small face. Wheel or right click turns a cube."),
    to_tr("Type a word. If its letter is on a side, press that cube's key too."),
    to_tr("LT, RT: cube. LB, RB: face. A: place or pick up. B: take back."),
)


def prompt(seat: SeatInputs, advice: Advice) -> str:
    builder, view = seat.builder, seat.builder.view
    if builder.live.round.result:
        return tr("The round is over.")
    if not view.can_build:
        return tr(_STOPPED[view.board.status])
    if seat.computer:
        return (
            tr("Stuck, and asking for a fresh deal.")
            if view.board.wants_deal
            else tr("Thinking...")
        )
    if seat.keys and seat.keys.button is not None:
        return tr("Left and right choose a button. Up goes back to the board.")
    if view.rival_wants_deal:
        rival = names_at(builder.live.sitting)[other(builder.seat)]
        return tr("New deal agrees to start afresh, as {name} asks.", name=rival)
    return _on_the_grid(seat) or _building(seat, advice)


def _on_the_grid(seat: SeatInputs) -> str:
    """What the grid itself calls for, whatever the device. It is empty if there is nothing."""
    builder, round_ = seat.builder, seat.builder.live.round
    if gap := next(iter(builder.pencil.gaps.values()), None):
        return _how_to_get(builder, gap)
    if builder.pencilled:
        return tr("The next letter is {letter}.", letter=builder.pencilled.upper())
    for problem in builder.verdict.problems:
        if problem.flaw is Flaw.SPENT:
            return problem.message
    if builder.loose or seat.held is not None:
        return ""
    stars = stars_for(round_, builder.seat, builder.verdict) if round_.setup.by_stars else 0
    if stars and not round_.was_helped(builder.seat):
        return tr(_WORTH[stars])
    return tr("All placed! Check every word, across and down, then call Bananas!")


def _building(seat: SeatInputs, advice: Advice) -> str:
    builder = seat.builder
    if seat.speller.crossing and (builder.tray.finds or seat.keys is seat.keyboard):
        return tr(
            "Spell a whole word with {letter} in it, and it crosses there.",
            letter=seat.speller.crossing.upper(),
        )
    if seat.keys is seat.keyboard:
        return _typing(builder, seat.held, advice)
    if not seat.keys:
        if not builder.tray.finds:
            return tr(advice.pointing)
        if len(builder.board.grid) >= 3:
            return tr(_CROSS)
        return tr(_TYPE_OR_SPELL if builder.player.seat == ANY_DEVICE else _SPELL)
    if builder.tray.finds:
        return tr("LT, RT: letter. LB, RB: five on. A: place. B: take back. X: across or down.")
    if seat.pad.lifting:
        return tr("Move the cursor, and A puts the cube down there. B leaves it where it was.")
    return tr(advice.pad)


def _typing(builder: Builder, held: int | None, advice: Advice) -> str:
    if held is not None:
        cube, faces = builder.board.cubes[held], builder.faces_of(held)
        key = cube_key(held, builder.live.language)
        if faces is Faces.TURN:
            return tr(
                "Now type one of {letters}, or {key} again to turn it.",
                letters=" ".join(cube.faces.upper()),
                key=key,
            )
        if faces is Faces.REROLL:
            return tr(
                "Now type {letter} to place it, or {key} again to roll it.",
                letter=cube.top.upper(),
                key=key,
            )
        return tr("Now type {letter} to place it.", letter=cube.top.upper())
    if len(builder.board.grid) >= 3:
        back = cap(key_for(builder.live.app.settings, "take back"))
        if numbers_need_shift(builder.live.language):
            return tr(
                "To cross a word, press Shift and the number on one of its cubes. {key} takes a "
                "cube back.",
                key=back,
            )
        return tr(
            "To cross a word, press the key on one of its cubes. {key} takes a cube back.", key=back
        )
    how = (
        tr("Just type a word: the cubes turn to suit it.")
        if builder.tray.finds
        else tr(advice.typing)
    )
    return f"{how} {typing_advice(builder.live.language)}".strip()


def _how_to_get(builder: Builder, letter: str) -> str:
    name, language = letter.upper(), builder.live.language
    showing = [cube for cube in builder.loose if builder.board.cubes[cube].top == letter]
    if cubes := showing or holders(builder, letter, Faces.TURN):
        return tr(
            "The {letter} needs a cube: press {keys}.",
            letter=name,
            keys=any_of([cube_key(cube, language) for cube in cubes[:4]]),
        )
    if cubes := holders(builder, letter, Faces.REROLL):
        return tr(
            "No loose cube shows {letter}. Press {key} twice to roll for it.",
            letter=name,
            key=cube_key(cubes[0], language),
        )
    back = cap(key_for(builder.live.app.settings, "take back"))
    return tr("Your cubes have no {letter} to spare. {key} rubs it out.", letter=name, key=back)


def turn_notice(live: LiveMatch) -> Dialog:
    round_ = live.round
    seat = round_.building[0]
    before, rival = round_.boards[other(seat)], live.players[other(seat)].shown_name
    left = len(before.cubes) - before.count
    stuck = tr("{name} got stuck with no grid. Make any to take the card.", name=rival)
    if before.count:
        stuck = tr_n(
            "{name} got stuck with {count} cube left. Leave fewer to take the card.",
            "{name} got stuck with {count} cubes left. Leave fewer to take the card.",
            left,
            name=rival,
        )
    text = {
        Status.CALLED: tr(
            "{name} finished in {time}. Beat that to take the card.",
            name=rival,
            time=clock(before.ms),
        ),
        Status.STUCK: stuck,
        Status.GAVE_UP: tr("{name} gave up. Finish in any time to take the card.", name=rival),
    }.get(before.status, tr("You go first. {name} will try to beat your time.", name=rival))
    notice = Dialog(
        live.app,
        tr("Your turn, {name}", name=live.players[seat].shown_name),
        text,
        {tr("Ready"): None},
    )
    notice.quiet_start = 0.8
    return notice
