"""Two people at one touch screen. A finger belongs to the side on which it came down."""

from collections.abc import Hashable, Sequence

from game.scenes.duel.input.seat import SeatInputs
from game.ui import Box, Input, Kind, Point
from game.ui.controls import Controls


class Fingers:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._on_cubes: dict[int | None, SeatInputs] = {}
        """The seat whose cubes each finger is handling. None stands for the mouse."""
        self._on_buttons: dict[int, Hashable] = {}
        """The key of the button that each finger came down on."""

    def let_go(self) -> None:
        self._on_cubes.clear()
        self._on_buttons.clear()

    def handle(self, event: Input, seats: Sequence[SeatInputs], window: Box) -> bool:
        """Returns False for an event of the real mouse that is left to the buttons."""
        if event.touch and event.finger is None:
            return True  # SDL reports the first finger a second time, as a mouse.
        if event.finger is not None and self._work_button(event, event.finger):
            return True
        if event.finger in self._on_cubes:
            used = self._follow(event, seats, window)
        else:
            used = self._begin(event, seats, window)
        return used or event.finger is not None

    def _work_button(self, event: Input, finger: int) -> bool:
        """Any finger can press a button, whatever else is resting on the screen."""
        if event.kind is Kind.PRESS and (key := self._button_at(event.at)):
            self._on_buttons[finger] = key
        if finger not in self._on_buttons:
            return False
        if event.kind is Kind.RELEASE:
            key = self._on_buttons.pop(finger)
            if self._button_at(event.at) == key and (press := self._controls.all[key].press):
                press()
        return True

    def _begin(self, event: Input, seats: Sequence[SeatInputs], window: Box) -> bool:
        seat = next((one for one in seats if one.builder.layout.panel.holds(event.at)), None)
        if seat is None or (event.kind is not Kind.PRESS and event.finger is not None):
            return False
        if seat.pointer.grip:
            return False  # A second finger must not snatch the cube from the first.
        used = seat.pointer.handle(event, window)
        if seat.pointer.grip:
            self._on_cubes[event.finger] = seat
        return used

    def _follow(self, event: Input, seats: Sequence[SeatInputs], window: Box) -> bool:
        seat = self._on_cubes[event.finger]
        if event.kind is Kind.RELEASE and event.button == "left":
            del self._on_cubes[event.finger]
        return seat not in seats or seat.pointer.handle(event, window)

    def _button_at(self, at: Point) -> Hashable:
        return next((key for key, one in self._controls.all.items() if one.box.holds(at)), None)
