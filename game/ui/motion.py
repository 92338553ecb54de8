"""Animation for screens that are drawn afresh from their state.

A scene says where a thing belongs and gives it a key; `Motion` remembers where that key was in the
last frame. Nothing waits for an animation, so none can block input.
"""

import math
from collections.abc import Hashable

from game.ui.box import Box

_BOX_AT_REST, _VALUE_AT_REST = 0.5, 0.01
"""A glide stops once it is this near its goal."""
_LONGEST_STEP = 0.1
"""After a slow frame, a glide goes on by at most this many seconds, so that it does not jump."""


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """Like `ease_out`, but goes a little too far before it settles."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def arch(share: float) -> float:
    """From 0 up to 1, and back."""
    return math.sin(math.pi * share)


class Motion:
    def __init__(self) -> None:
        self.moving = False
        """The last frame left something on its way, so the scene must be drawn again."""
        self._now = self._seconds = 0.0
        self._still = False
        self._last_frame: dict[Hashable, tuple[float, ...]] = {}
        self._this_frame: dict[Hashable, tuple[float, ...]] = {}

    def begin_frame(self, now: float, still: bool) -> None:
        """Keys that this frame does not use are forgotten. When `still`, nothing glides."""
        self._seconds = min(now - self._now, _LONGEST_STEP) if self.moving else 0
        self._now, self._still, self.moving = now, still, False
        self._last_frame, self._this_frame = self._this_frame, {}

    def follow(self, key: Hashable, box: Box, start: Box | None = None, speed: float = 16) -> Box:
        """Glide towards `box`. A new key sets out from `start`."""
        last = self._last_frame.get(key, start or box)
        self._this_frame[key] = box = Box(*self._approach(last, box, speed, _BOX_AT_REST))
        return box

    def value(
        self, key: Hashable, target: float, start: float | None = None, speed: float = 12
    ) -> float:
        """Glide towards a number. A new key sets out from `start`."""
        last = self._last_frame.get(key, (target if start is None else start,))
        self._this_frame[key] = now = self._approach(last, (target,), speed, _VALUE_AT_REST)
        return now[0]

    def put(self, key: Hashable, box: Box) -> Box:
        """Be at `box` now, as under a finger, and glide on from there."""
        self._this_frame[key] = box
        return box

    def progress(self, key: Hashable, seconds: float, delay: float = 0) -> float:
        """A share that goes from 0 to 1, starting when the key first appears."""
        began = self._this_frame.get(key) or self._last_frame.get(key) or (self._now,)
        self._this_frame[key] = began
        return self._share(began[0] + delay, seconds)

    def change(self, key: Hashable, value: float, seconds: float) -> float:
        """Like `progress`, from the moment that the key's value changes. A new key is at 1."""
        last, began = self._last_frame.get(key, (value, -math.inf))
        if last != value:
            began = self._now
        self._this_frame[key] = value, began
        return self._share(began, seconds)

    def _share(self, began: float, seconds: float) -> float:
        if self._still or self._now - began >= seconds:
            return 1
        self.moving = True
        return max(0, (self._now - began) / seconds)

    def _approach(
        self, last: tuple[float, ...], goal: tuple[float, ...], speed: float, near: float
    ) -> tuple[float, ...]:
        """Close a share of each gap, which makes a glide that slows as it arrives."""
        if self._still or last == goal:
            return goal
        left = math.exp(-speed * self._seconds)
        gaps = [(was - wanted) * left for was, wanted in zip(last, goal, strict=True)]
        if max(map(abs, gaps)) <= near:
            return goal
        self.moving = True
        return tuple(wanted + gap for wanted, gap in zip(goal, gaps, strict=True))
