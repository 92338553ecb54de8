"""The twelve dice in their tray: how they tumble, flip and turn, and the tabs that turn them."""

import math
from dataclasses import replace

from game.rules.bandada import ALL_DICE, FACES, Change, Colour, Die, colour_of, dice_of, events
from game.scenes.bandada.drawing.layout import DIE, Places
from game.scenes.bandada.drawing.pieces import NUMBER, draw_die
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.table_picture import DieMove, TablePicture
from game.scenes.common.furniture import draw_frame
from game.ui import Box, Canvas
from game.ui.colours import FELT, INK, MINT, PAPER, YELLOW
from game.ui.motion import arch
from game.ui.widgets import slab

_TAB = 30
_RIPPLE = 0.08
"""The dice of a whole colour change one after another, like a wave."""


def draw_dice(canvas: Canvas, places: Places, picture: TablePicture) -> None:
    draw_frame(canvas, places.tray, FELT, 22)
    tabs = [target for target in picture.offered if isinstance(target, DieMove)]
    step = picture.moment.table.step
    if step and step.every and picture.offered:
        first, *_, last = (places.dice[die] for die in dice_of(step.colour))
        whole = Box.between(first[:2], (last.right, last.bottom))
        lit = canvas.controls.lit in dice_of(step.colour)
        canvas.box(whole.inset(-9), YELLOW, 20, line=5 if lit else 3)
    ringed = replace(picture, offered=()) if step and step.every else picture
    for die, box in zip(ALL_DICE, places.dice, strict=True):
        focusable = die in picture.offered and not tabs
        attention = picture.attend(canvas, die, box.inset(-7), focusable)
        counted = picture.counted is not None and die in picture.counted
        if counted:
            canvas.box(box.inset(-5), MINT, 17)
        if tabs:
            bright = die == picture.chosen
        else:
            ringed.ring(canvas, die, box, attention)
            bright = picture.counted is None or counted
        _draw_moving(canvas, box, die, picture.moment, 1 if bright or attention.lit else 0.5)
        picture.mark(canvas, die, box)
    for move in tabs:
        _draw_tab(canvas, places.dice[move.die], move, picture)


def _draw_moving(canvas: Canvas, box: Box, die: Die, moment: Moment, opacity: float) -> None:
    face, rolled = moment.table.dice[die], 1.0
    for order, event in enumerate(moment.fresh):
        if isinstance(event, events.Rolled):
            rolled = canvas.motion.progress((moment, die), 0.5, delay=0.015 * die)
        elif isinstance(event, events.DieChanged) and event.die == die:
            if event.change is Change.REROLL:
                rolled = canvas.motion.progress((moment, die), 0.55 + _RIPPLE * order)
            else:
                seconds = 0.34 * max(1, abs(event.change.by)) ** 0.7
                share = canvas.motion.progress((moment, die), seconds, delay=_RIPPLE * order)
                box, face = _turn_over(box, event, share)
    if rolled == 1:
        draw_die(canvas, box, colour_of(die), face, side=DIE, opacity=opacity)
    elif rolled:
        _draw_tumbling(canvas, box, die, rolled)


def _draw_tumbling(canvas: Canvas, box: Box, die: Die, share: float) -> None:
    """A die runs through six cached poses, as turning a picture in every frame is slow."""
    colour, pose = colour_of(die), (int(14 * (1 - share) ** 1.5) + die) % len(FACES)
    hop = 26 * abs(math.sin(2 * math.pi * share)) * (1 - share)

    canvas.sprite(box.scaled(1.4).moved(0, -hop), _paint_pose, colour, pose)


def _paint_pose(canvas: Canvas, colour: Colour, pose: int) -> None:
    draw_die(canvas, canvas.area.middle(DIE, DIE), colour, FACES[pose], angle=8 + 15 * pose)


def _turn_over(box: Box, event: events.DieChanged, share: float) -> tuple[Box, int]:
    """A flip leaps head over heels; a turn rolls side by side; a die is set by lifting it."""
    face = event.before if share < 0.5 else event.after
    if event.change is Change.FLIP:
        return box.middle(h=box.h * max(0.12, 1 - arch(share))).moved(0, -20 * arch(share)), face
    if not (by := event.change.by):
        return box.scaled(1 + 0.4 * arch(share)).moved(0, -12 * arch(share)), face
    way, turned = math.copysign(1, by), share * abs(by)
    face = (event.before + int(way) * int(turned + 0.5) - 1) % len(FACES) + 1
    edge_on = max(0.12, 1 - arch(turned % 1))
    return box.middle(box.w * edge_on).moved(way * 10 * arch(share), 0), face


def _draw_tab(canvas: Canvas, die: Box, move: DieMove, picture: TablePicture) -> None:
    up = move.change is Change.UP
    box = die.middle(_TAB).moved((1 if up else -1) * ((die.w + _TAB) / 2 + 1), 0)
    attention = picture.attend(canvas, move, box.inset(-6))
    canvas.box(box.inset(-3), PAPER if attention.lit else INK, 12)
    face = slab(canvas, box, YELLOW, attention._replace(focused=False), 9)
    arrow, number = face.inset(0, 5).rows(2)
    canvas.icon("up" if up else "down", arrow.middle(20, 20), INK)
    after = move.change.outcomes(picture.moment.table.dice[move.die])[0]
    canvas.text(str(after), number, NUMBER, INK)
    picture.mark(canvas, move, box.moved(-_TAB / 2 + 2, 0), drop=-14)
