"""What the drawing of one frame leaves for the next."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import pygame

from game.ui.cache import Writing
from game.ui.controls import Control, Controls
from game.ui.sketch import Stroke

Written: TypeAlias = tuple[tuple[Writing, ...], float, float]
"""Text, and how far it is to be moved across and down."""


class Part(NamedTuple):
    """All that came of a `kept` drawing that was at rest."""

    given: object
    strokes: list[Stroke]
    written: list[Written]
    motion: dict[Hashable, tuple[float, ...]]
    inner: dict[Hashable, "Part"]


class Mover(NamedTuple):
    """A `kept` drawing that was moving, and the range of its strokes."""

    draw: Callable[[Any], None]
    """Takes the canvas."""
    first: int
    end: int
    clip: pygame.Rect | None
    stirs: int


class Asides:
    """The drawings that may fall a few frames behind their scene, and the queue to catch up."""

    def __init__(self) -> None:
        self.kept: dict[Hashable, tuple[Part, dict[Hashable, Control]]] = {}
        self.behind: list[Hashable] = []

    def outdate(self) -> None:
        self.behind += [key for key in self.kept if key not in self.behind]

    def forget(self, most: int | None, controls: Controls) -> None:
        """Those that have been behind the longest, so that they are drawn again."""
        for key in self.behind[:most]:
            for stale in self.kept.pop(key)[1]:
                controls.all.pop(stale, None)
        del self.behind[:most]


@dataclass(slots=True)
class Memory:
    parts: dict[Hashable, Part] = field(default_factory=dict)
    movers: list[Mover] = field(default_factory=list)
    bent: dict[Hashable, pygame.Surface | None] = field(default_factory=dict)
    """Pictures as they were stretched and turned; None if that was done roughly."""
    makeshifts: int = 0
    """How many pieces were bent, put off or photos, and so may differ in the next frame."""
    whole: "Memory | None" = None
    """If only the movers were drawn: that of the last frame in which all was."""

    def carried_on(self) -> "Memory":
        whole = self.whole or self
        return Memory(dict(whole.parts), whole=whole)

    def finely_bent(self, key: Hashable) -> pygame.Surface | None:
        return self.bent.get(key) or (self.whole.bent.get(key) if self.whole else None)
