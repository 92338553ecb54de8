"""Draws the scenes, and paints what has changed on the window."""

from collections.abc import Sequence

import pygame

from game.ui.cache import Caches, Writing
from game.ui.canvas import Canvas, Look, scale_for
from game.ui.notices import Notices
from game.ui.photos import Photos
from game.ui.scene import Scene
from game.ui.sketch import Stroke, paint_changes
from game.ui.window import Window

_DIMMED = (95, 105, 105)


class Display:
    def __init__(self, window: Window, photos: Photos, notices: Notices) -> None:
        self._window, self._photos, self._notices = window, photos, notices
        self._size, self._look = window.surface.size, Look()
        self._caches = Caches.for_window(self._size)
        self._painted: list[Stroke] = []
        """The strokes that the window's surface holds."""
        self._unshown: list[pygame.Rect] = []
        """The parts of that surface that have not reached the screen."""
        self.writings: list[Writing] = []
        """All the text that the top scene showed in the last frame."""

    def draw(self, scenes: Sequence[Scene], look: Look, now: float) -> None:
        """Bring the window's surface up to date with the top scene."""
        strokes = self.compose(scenes, look, now)
        self._unshown += paint_changes(self._window.surface, strokes, self._painted)
        self._painted = strokes

    def compose(self, scenes: Sequence[Scene], look: Look, now: float) -> list[Stroke]:
        """Have the scenes list their strokes and their controls. Nothing is painted."""
        surface, scene = self._window.surface, scenes[-1]
        if (surface.size, look) != (self._size, self._look):
            self._size, self._look, self._painted = surface.size, look, []
            self._caches = Caches.for_window(surface.size)
        below: list[Stroke] = []
        if scene.overlay:
            ground = next(each for each in reversed(scenes) if not each.overlay)
            dimmed = self._drawing_of(ground, now, still=True)
            dimmed.dim(_DIMMED)
            below = dimmed.strokes
        canvas = self._drawing_of(scene, now, look.reduced_motion)
        if scene.controls.end_frame():
            # The focus or the pointer has come to another control, which must be drawn lit.
            canvas = self._drawing_of(scene, now, look.reduced_motion)
        if canvas.caret:
            self._window.place_text(canvas.caret)
        above = Canvas(canvas.size, canvas.scale, look, self._caches, scene.motion)
        self._notices.draw(above)
        self.writings = canvas.writings
        return [*below, *canvas.strokes, *above.strokes]

    def forget(self) -> None:
        """The system may have wiped the window's surface, so the next drawing paints it all."""
        self._painted = []

    def flip(self) -> None:
        """Put on the screen whatever has been painted since the last time."""
        if self._unshown:
            changed, self._unshown = self._unshown, []
            self._window.flip(changed)

    def _drawing_of(self, scene: Scene, now: float, still: bool) -> Canvas:
        scene.motion.begin_frame(now, still)
        scene.controls.begin_frame()
        size, motion, controls = self._size, scene.motion, scene.controls
        canvas = Canvas(
            size, scale_for(size), self._look, self._caches, motion, controls, self._photos
        )
        scene.lay_out(canvas)
        scene.draw(canvas)
        return canvas
