"""Presses that were meant for the screen before, and would spill into this one."""

import math

from game.ui.input import POINTER, Input, Kind

DOUBLE_PRESS_SECONDS = 0.3
_DOUBLE_CLICK_DISTANCE = 12
_LONGEST_QUIET = 2.0
"""Whoever is still pressing after this many seconds has seen the screen, and means it."""


class SpillGuard:
    def __init__(self) -> None:
        self._last_press: tuple[Input, float] | None = None
        self._quiet = self._quiet_until = self._shown_at = 0.0

    def new_screen(self, now: float, quiet: float) -> None:
        """Ignore keys and pads until they have been still for `quiet` seconds."""
        self._quiet, self._quiet_until, self._shown_at = quiet, now + quiet, now

    def note_press(self, event: Input, now: float) -> None:
        """This press has done something that must not be done twice by accident."""
        self._last_press = event, now

    def forget_press(self) -> None:
        self._last_press = None

    def is_spill(self, event: Input, now: float) -> bool:
        """True for the second half of a double press, and for keys typed as a screen opens."""
        if event.kind is not Kind.PRESS:
            return False
        if event.device != POINTER and now < self._quiet_until:
            self._quiet_until = min(now + self._quiet, self._shown_at + _LONGEST_QUIET)
            return True
        if not self._last_press:
            return False
        last, then = self._last_press
        same_button = (last.device, last.button) == (event.device, event.button)
        if same_button and math.dist(last.at, event.at) < _DOUBLE_CLICK_DISTANCE:
            return now - then < DOUBLE_PRESS_SECONDS
        if last.device == event.device:
            self._last_press = None
        return False
