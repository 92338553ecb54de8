"""A place to try both devices at once, as many laptops switch the touchpad off during typing."""

from collections import deque
from collections.abc import Sequence

from game.scenes.duel.drawing.pieces import cube
from game.speech import to_tr, tr
from game.storage.sitting import TOUCH
from game.ui import KEYBOARD, LEFT, POINTER, SMALL, Box, Canvas, Input, Kind, Point
from game.ui.colours import MINT, MIST, WELL
from game.ui.input import ARROWS

_TOGETHER_SECONDS = 0.25
_PROOFS = 4
_ADVICE = to_tr(
    "Try both at once. If the touchpad stops while keys are pressed, use a mouse or a pad, or take "
    "turns."
)
_PAD_INVITATION = to_tr("Press X or Y on the pad")
_INVITATIONS = {
    POINTER: to_tr("Move the pointer here"),
    KEYBOARD: to_tr("Type some letters"),
    TOUCH: to_tr("This side is yours"),
}


class DeviceCheck:
    def __init__(self) -> None:
        self._pressed: dict[str, deque[str]] = {}
        self._pointer: Point = (-1, -1)
        self._last: tuple[str, float] = ("", 0)
        self._changes = 0
        """How often one device has been used straight after the other."""

    def notice(self, event: Input, devices: Sequence[str], now: float) -> None:
        label = event.text if event.device == KEYBOARD else event.button[:2]
        if event.device == POINTER:
            self._pointer = event.at
        elif event.kind is Kind.PRESS and label and event.button not in ARROWS:
            self._pressed.setdefault(event.device, deque(maxlen=8)).append(label)
        if event.device in devices and event.kind in (Kind.MOVE, Kind.PRESS):
            device, then = self._last
            if device != event.device and now - then < _TOGETHER_SECONDS:
                self._changes += 1
            self._last = event.device, now

    def start_again(self) -> None:
        self._changes = 0

    def draw(self, canvas: Canvas, box: Box, devices: Sequence[str]) -> None:
        note, lanes = box.cut_bottom(26, 2)
        for device, lane in zip(devices, lanes.columns(2, 60), strict=True):
            canvas.box(lane, WELL, 12)
            side, pressed = min(52, lane.h - 12), self._pressed.get(device, ())
            if device == POINTER and lane.holds(self._pointer):
                x = min(max(self._pointer[0], lane.x + side), lane.right - side)
                canvas.art("banana", Box.around((x, lane.centre[1]), side))
            elif pressed:
                places = lane.middle(h=side).spread(len(pressed), side, 6)
                for label, place in zip(pressed, places, strict=True):
                    cube(canvas, place, label)
            else:
                canvas.text(tr(_INVITATIONS.get(device, _PAD_INVITATION)), lane, SMALL, MIST)
        if self._changes < _PROOFS:
            canvas.text(tr(_ADVICE), note, SMALL, MIST)
        else:
            mark, words = note.middle(330).cut_left(18, 8)
            canvas.icon("tick", mark, MINT)
            canvas.text(tr("Both work at the same time."), words, SMALL, MINT, LEFT)
