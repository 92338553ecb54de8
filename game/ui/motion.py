"""Animation for screens that are drawn afresh from their state.

A scene says where a thing belongs and gives it a key; `Motion` remembers where that key was in the
last frame. Nothing waits for an animation, so none can block input.
"""

import math
from collections.abc import Hashable

from game.ui.box import Box

_AT_REST, _CLOSE = 0.5, 0.01
"""How near its goal a box must be to stop, and a value."""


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
        self.stirs = 0
        """How many things the last frame left on their way."""
        self._now = 0.0
        self._dt = 0.0
        self._still = False
        self._before: dict[Hashable, tuple[float, ...]] = {}
        self.seen: dict[Hashable, tuple[float, ...]] = {}

    @property
    def moving(self) -> bool:
        return self.stirs > 0

    def begin_frame(self, now: float, still: bool, whole: bool = True) -> None:
        """A `whole` one forgets the keys that it does not use. When `still`, nothing glides."""
        self._dt = min(now - self._now, 0.1) if self.moving else 0
        self._now, self._still, self.stirs = now, still, 0
        self._before, self.seen = self.seen, {} if whole else dict(self.seen)

    def follow(self, key: Hashable, box: Box, start: Box | None = None, speed: float = 16) -> Box:
        """Glide towards `box`; a new key sets out from `start`."""
        last = self._before.get(key, start or box)
        if last != box and not self._still:
            keep, (x, y, w, h) = math.exp(-speed * self._dt), box
            dx, dy, dw, dh = last[0] - x, last[1] - y, last[2] - w, last[3] - h
            if keep * max(abs(dx), abs(dy), abs(dw), abs(dh)) > _AT_REST:
                self.stirs += 1
                box = Box(x + keep * dx, y + keep * dy, w + keep * dw, h + keep * dh)
        self.seen[key] = box
        return box

    def value(
        self, key: Hashable, target: float, start: float | None = None, speed: float = 12
    ) -> float:
        (last,) = self._before.get(key) or (target if start is None else start,)
        gap = 0 if self._still else (last - target) * math.exp(-speed * self._dt)
        if abs(gap) > _CLOSE:
            self.stirs, target = self.stirs + 1, target + gap
        self.seen[key] = (target,)
        return target

    def put(self, key: Hashable, box: Box) -> Box:
        """Be at `box` now, as under a finger, and glide on from there."""
        self.seen[key] = box
        return box

    def progress(self, key: Hashable, seconds: float, delay: float = 0) -> float:
        """From 0 to 1, starting when the key first appears."""
        (began,) = self.seen[key] = self.seen.get(key) or self._before.get(key) or (self._now,)
        share = 1 if self._still else min(1, max(0, (self._now - began - delay) / seconds))
        self.stirs += share < 1
        return share

    def change(self, key: Hashable, value: float, seconds: float) -> float:
        """Like `progress`, from the moment that the key's value changes. A new key is at 1."""
        last, began = self._before.get(key, (value, -math.inf))
        self.seen[key] = value, (began := began if last == value else self._now)
        if self._still or self._now - began >= seconds:
            return 1
        self.stirs += 1
        return (self._now - began) / seconds
