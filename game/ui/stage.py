"""The stack of scenes, and the loop that feeds and draws the top one."""

import math
import time
from collections.abc import Iterable, Iterator

import pygame

from game.ui import heap
from game.ui.cache import Caches, Writing
from game.ui.canvas import Canvas, Look, scale_for
from game.ui.devices import FINGER_EVENTS, Devices
from game.ui.input import POINTER, Input, Kind, Nav
from game.ui.memory import Asides, Memory
from game.ui.notices import Notices
from game.ui.parts import draw_movers
from game.ui.photos import Photos
from game.ui.scene import Scene
from game.ui.sketch import Stroke, paint_changes, repaint
from game.ui.sound import Speaker
from game.ui.window import Window

FRAME_RATE = 60
_THINKING_RATE = 180
"""While nothing is being drawn, a search need not wait for the screen's next frame."""
_WORK_SECONDS = 0.002
"""Searches get what a frame's input and drawing leave of this, and at least one step."""
_SPARE_SECONDS = 0.0012
"""What can wait gets what all the rest leaves of this, times the window's scale."""
_ARRIVAL_SECONDS = 0.025
"""At the start, and in a big window, a new screen's pieces get so much of each frame."""
DOUBLE_PRESS_SECONDS = 0.3
_LONGEST_FRAME = 0.25
"""A longer gap, as when the computer sleeps, is not held against a racer."""
_SHORT_FRAME = 0.04
"""In a longer one, a player would see an `aside` wait, and would rather that new pieces did."""
_LONGEST_QUIET = 2.0
"""Whoever is still pressing after this has seen the screen, and means it."""
_DIMMED = (95, 105, 105)


class Stage:
    def __init__(self, window: Window, photos: Photos) -> None:
        self.window, self.photos = window, photos
        self.devices = Devices()
        self.speaker = Speaker()
        self.notices = Notices()
        self.look = Look()
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.last_device = POINTER
        self._drawn: Canvas | None = None
        self._asides, self._dragged = Asides(), False
        self._caches = Caches.for_window(window.size, photos)
        self._drawn_for: tuple[tuple[int, int], Look] | None = None
        self.strokes: list[Stroke] = []
        """What the window's surface holds."""
        self._unshown: list[pygame.Rect] = []
        self._below: Canvas | None = None
        """What lies dimmed under an overlay."""
        self._sharpening: Iterator[pygame.Rect | None] | None = None
        self._drawn_at = self._began = 0.0
        self._laid_out = False
        """The top scene has been drawn at this size, so it knows where its parts are."""
        self._stale = True
        """The scene has changed since the drawing that gave it its controls."""
        self._quiet_until = self._shown_at = 0.0
        self._last_press: tuple[Input, float] | None = None

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def writings(self) -> list[Writing]:
        """All the text that the top scene showed in the last frame."""
        return self._drawn.writings if self._drawn else []

    @property
    def settled(self) -> bool:
        """Nothing is moving, being thought about or waiting to be drawn."""
        return not (self._has_changed or self.scene.opening or self.working)

    @property
    def is_behind(self) -> bool:
        """Some `aside` has yet to show the scene's latest change."""
        return bool(self._asides.behind)

    @property
    def working(self) -> bool:
        """On something that takes as long as the machine needs, whatever the game's clock says."""
        painting = self._sharpening is not None or bool(self._drawn and self._drawn.put_off)
        return self.scene.is_thinking() or self.photos.busy or painting

    @property
    def in_play(self) -> bool:
        """A match is on top, and not a menu or a pause."""
        return False

    def push(self, scene: Scene) -> None:
        self.show(*self.scenes, scene)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self.show(*self.scenes[:-1], scene)

    def show(self, *scenes: Scene) -> None:
        """Set the whole stack, bottom first. With no scenes, the loop ends."""
        before = self.scenes[-1] if self.scenes else None
        self.scenes = list(scenes)
        self._below = None
        self.devices.let_go()
        if before:
            before.cover()
        if scenes:
            scene = self.scene
            scene.dirty, self._laid_out = True, False
            scene.controls.by_keys = self.last_device != POINTER
            scene.controls.pointer = before.controls.pointer if before else (-1, -1)
            self._quiet_until = self.now + scene.quiet_start * (not scene.covered)
            self._shown_at = self.now
            self.window.take_text(scene.wants_text)
            scene.uncover()

    def run(self) -> None:
        clock = pygame.Clock()
        self.frame(0)
        self.devices.pads.start()
        while self.scenes:
            hurry = self.scene.is_thinking() and self._drawn_at != self.now
            rate = 10 if self.window.minimised else _THINKING_RATE if hurry else FRAME_RATE
            self.frame(min(clock.tick(rate) / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        """Let time pass, take the input that has come, and draw if anything has changed."""
        self._began = time.perf_counter()
        self.now += seconds
        scene = self.scene
        scene.update(seconds)
        self._stale |= scene.dirty
        for event in self._inputs():
            if self.scenes:
                self._send(event)
        if not self.scenes:
            return
        # The system counts keys and the pointer as signs of life, but not a pad.
        self.window.stay_awake(self.in_play and bool(self.devices.pads.names))
        self.scene.dirty |= self.notices.update(seconds) | self.photos.update()
        if self._has_changed and not self.window.minimised:
            self._draw_what_changes(seconds)
        self._sharpen()
        if self._unshown:
            changed, self._unshown = self._unshown, []
            self.window.flip(changed)
        self.scene.ponder(self._began + _WORK_SECONDS)
        if self._laid_out and self._drawn:
            self._use_spare_time(self._drawn)

    def draw(self, afresh: bool = False) -> None:
        """To draw `afresh` is to use no `kept` part again, which must make no difference."""
        self._asides = Asides()
        self._draw_scene(afresh)

    def handle(self, event: Input) -> bool:
        """First look at every event, for what works on all screens."""
        return False

    @property
    def _has_changed(self) -> bool:
        return self.scene.dirty or self.scene.motion.moving or self.is_behind

    def _draw_scene(self, afresh: bool = False, patience: float = math.inf) -> None:
        surface, scene = self.window.surface, self.scene
        if self._drawn_for != (surface.size, self.look):
            self._drawn_for, self._laid_out, self._below = (surface.size, self.look), False, None
            self._caches = Caches.for_window(surface.size, self.photos)
        arriving = not self._laid_out or (self._drawn is not None and self._drawn.put_off)
        if not self._laid_out:  # Their pictures are let go before others are made.
            self.strokes, self._drawn, self._sharpening, self._asides = [], None, None, Asides()
            heap.give_back_holes()
        before, last = self.strokes, self._drawn.memory if self._drawn else None
        scene.dirty = scene.eventful = self._dragged = False
        self._stale, self._laid_out = False, True
        last = Memory(bent=last.bent, whole=last.whole) if last and afresh else last
        canvas = self._canvas(scene, self.look.reduced_motion, last)
        canvas.asides = self._asides
        if canvas.scale > 1 or not self.now:
            canvas.deadline = self._began + (_ARRIVAL_SECONDS if arriving else patience)
        if scene.overlay:
            if not self._below or self._below.put_off:
                self._below = self._draw_below(canvas.deadline)
            canvas.strokes += self._below.strokes
            canvas.sharpening, canvas.put_off = self._below.sharpening, self._below.put_off
        scene.draw(canvas)
        if canvas.caret:
            self.window.place_text(canvas.caret)
        scene.dirty |= scene.controls.end_frame() or canvas.put_off
        canvas.deadline = math.inf
        above = Canvas(surface.size, canvas.scale, self.look, self._caches, scene.motion)
        self.notices.draw(above)
        self._drawn, self.strokes = canvas, canvas.strokes + above.strokes
        self._sharpening, self._drawn_at = canvas.sharpening, self.now
        self._unshown += paint_changes(surface, self.strokes, before)

    def _draw_what_changes(self, seconds: float) -> None:
        scene, canvas = self.scene, self._drawn
        busy = (scene.eventful or self._dragged or self.is_behind) and seconds < _SHORT_FRAME
        # Asides wait for a frame with no news. A drag never gives one, so it must share.
        full = scene.eventful or (scene.dirty and not self._dragged)
        if scene.dirty:
            self._asides.outdate()
        self._asides.forget(None if not busy else 0 if full else 1, scene.controls)
        as_it_was = not scene.dirty and self._drawn_for == (self.window.surface.size, self.look)
        movers = canvas.memory.movers if canvas and as_it_was else []
        if not (canvas and movers) or sum(each.stirs for each in movers) < scene.motion.stirs:
            self._draw_scene(patience=_SHORT_FRAME)
            return
        before, above = self.strokes, self.strokes[len(canvas.strokes) :]
        scene.motion.begin_frame(self.now, self.look.reduced_motion, whole=False)
        draw_movers(canvas)
        scene.dirty = not scene.motion.moving  # For the text and the controls where they end up.
        self.strokes, self._drawn_at = canvas.strokes + above, self.now
        self._unshown += paint_changes(self.window.surface, self.strokes, before)

    def _canvas(self, scene: Scene, still: bool, last: Memory | None = None) -> Canvas:
        size = self.window.surface.size
        scene.motion.begin_frame(self.now, still)
        scene.controls.begin_frame()
        scale = scale_for(size)
        canvas = Canvas(size, scale, self.look, self._caches, scene.motion, scene.controls, last)
        scene.lay_out(canvas)
        return canvas

    def _draw_below(self, deadline: float) -> Canvas:
        below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        canvas = self._canvas(below, still=True)
        canvas.deadline = deadline
        below.draw(canvas)
        canvas.dim(_DIMMED)
        return canvas

    def _use_spare_time(self, canvas: Canvas) -> None:
        deadline = self._began + _SPARE_SECONDS * canvas.scale
        if time.perf_counter() < deadline:
            heap.collect_early()
            if self.scene.expected:
                self.scene.expected.paint(canvas.size, self.look, self._caches, deadline)

    def _sharpen(self) -> None:
        if self._sharpening and self._laid_out:
            try:
                band = next(self._sharpening)
            except StopIteration:
                self._sharpening = None
            else:
                self._unshown += [band] if band else []
                repaint(self.window.surface, self.strokes, [band] if band else [])

    def _inputs(self) -> Iterable[Input]:
        for event in self.window.events():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.show()
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED) and self.scenes:
                self.scene.dirty, self._laid_out = True, False
            elif event.type in FINGER_EVENTS:
                (width, height), units = self.window.size, self.window.units_per_point
                if self.scenes and self.scene.wants_fingers:
                    yield self.devices.finger(event, (width * units, height * units))
            else:
                yield from self.devices.read(event, self.window.units_per_point, self.now)
        yield from self.devices.repeats(self.now)

    def _send(self, event: Input) -> None:
        if not self._laid_out:
            self.draw()
        scene = self.scene
        if event.kind is Kind.MOVE and not scene.wants_moves:
            if scene.controls.point_at(event.at):
                scene.dirty = scene.eventful = True
            return
        scene.dirty = True
        self._dragged |= event.kind is Kind.MOVE
        scene.eventful |= event.kind is not Kind.MOVE
        if event.kind is Kind.PRESS:
            self.last_device = event.device
        if self.handle(event) or self._is_spill(event):
            return
        if event.device == POINTER and event.finger is None:
            scene.controls.pointer = event.at
        if scene.handle(event):
            self._stale = True
            return
        stale = self._stale or self.is_behind
        if stale and event.kind is not Kind.MOVE and self.scenes[-1:] == [scene]:
            self.draw()
            scene.dirty = True
        if event.kind is Kind.PRESS and event.nav is Nav.BACK:
            self._last_press = event, self.now
            scene.back()
        elif control := scene.controls.handle(event):
            self._stale = True
            adjusting = event.kind is Kind.WHEEL or event.nav in (Nav.LEFT, Nav.RIGHT)
            self._last_press = None if control.rapid or adjusting else (event, self.now)
            if control.sound:
                self.speaker.play(control.sound)

    def _is_spill(self, event: Input) -> bool:
        """The second half of a double press, or keys that were meant for the last screen."""
        if event.kind is not Kind.PRESS:
            return False
        if event.device != POINTER and self.now < self._quiet_until:
            longer = self.now + self.scene.quiet_start
            self._quiet_until = min(longer, self._shown_at + _LONGEST_QUIET)
            return True
        if not self._last_press:
            return False
        last, then = self._last_press
        same = (last.device, last.button) == (event.device, event.button)
        if same and math.dist(last.at, event.at) < 12:
            return self.now - then < DOUBLE_PRESS_SECONDS
        if last.device == event.device:
            self._last_press = None
        return False
