"""The stack of scenes, and the loop that gives the top one its time and its input."""

import time
from collections.abc import Iterable

import pygame

from game.ui.cache import Writing
from game.ui.canvas import Look
from game.ui.devices import FINGER_EVENTS, Devices
from game.ui.display import Display
from game.ui.input import POINTER, Input, Kind, Nav
from game.ui.notices import Notices
from game.ui.photos import Photos
from game.ui.scene import Scene
from game.ui.sound import Speaker
from game.ui.spill import SpillGuard
from game.ui.window import Window

FRAME_RATE = 60
_MINIMISED_RATE = 10
_THINKING_SECONDS = 0.008
"""Searches get what a frame's input and drawing leave of this, and at least one step."""
_LONGEST_FRAME = 0.25
"""A longer gap between frames, as when the computer sleeps, is not held against a racer."""


class Stage:
    def __init__(self, window: Window, photos: Photos) -> None:
        self.window, self.photos = window, photos
        self.devices = Devices()
        self.speaker = Speaker()
        self.notices = Notices()
        self.display = Display(window, photos, self.notices)
        self.look = Look()
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.last_device = POINTER
        self._spill = SpillGuard()
        self._laid_out = False
        """The top scene has been drawn at this size, so it knows where its parts are."""

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def writings(self) -> list[Writing]:
        return self.display.writings

    @property
    def settled(self) -> bool:
        """Nothing is moving, being thought about or waiting to be drawn."""
        return not (self._needs_drawing or self.scene.opening or self.working)

    @property
    def working(self) -> bool:
        """A search or a photo is under way. Those take real time, whatever `now` says."""
        return self.scene.is_thinking() or self.photos.busy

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
        self.devices.let_go()
        if before:
            before.cover()
        if scenes:
            scene = self.scene
            scene.dirty, self._laid_out = True, False
            scene.controls.by_keys = self.last_device != POINTER
            scene.controls.pointer = before.controls.pointer if before else (-1, -1)
            self._spill.new_screen(self.now, 0 if scene.covered else scene.quiet_start)
            self.window.take_text(scene.wants_text)
            scene.uncover()

    def run(self) -> None:
        clock = pygame.Clock()
        self.frame(0)
        self.devices.pads.start()
        while self.scenes:
            rate = _MINIMISED_RATE if self.window.minimised else FRAME_RATE
            self.frame(min(clock.tick(rate) / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        """Let time pass, take the input that has come, and draw if anything has changed."""
        began = time.perf_counter()
        self.now += seconds
        self.scene.update(seconds)
        for event in self._inputs():
            if self.scenes:
                self._send(event)
        if not self.scenes:
            return
        # The system counts keys and the pointer as signs of life, but not a pad.
        self.window.stay_awake(self.in_play and bool(self.devices.pads.names))
        if any([self.notices.update(seconds), self.photos.update()]):
            self.scene.dirty = True
        if self._needs_drawing and not self.window.minimised:
            self.draw()
        self.display.flip()
        self.scene.ponder(began + _THINKING_SECONDS)

    def draw(self) -> None:
        self.scene.dirty, self._laid_out = False, True
        self.display.draw(self.scenes, self.look, self.now)

    def handle(self, event: Input) -> bool:
        """First look at every event, for what works on all screens."""
        return False

    @property
    def _needs_drawing(self) -> bool:
        return self.scene.dirty or self.scene.motion.moving

    def _inputs(self) -> Iterable[Input]:
        for event in self.window.events():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.show()
            elif not self.scenes:
                return
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.scene.dirty, self._laid_out = True, False
                self.display.forget()
            elif event.type not in FINGER_EVENTS or self.scene.wants_fingers:
                yield from self.devices.read(event, self.window, self.now)
        yield from self.devices.repeats(self.now)

    def _send(self, event: Input) -> None:
        scene = self.scene
        # Several events can share a frame, and a press must meet the controls as they now are.
        if not self._laid_out or (scene.dirty and _can_press(event)):
            self._laid_out = True
            self.display.compose(self.scenes, self.look, self.now)
        if event.kind is Kind.MOVE and not scene.wants_moves:
            if scene.controls.point_at(event.at):
                scene.dirty = True
            return
        if event.kind is Kind.PRESS:
            self.last_device = event.device
        scene.dirty = True
        if self.handle(event) or self._spill.is_spill(event, self.now):
            return
        if event.device == POINTER and event.finger is None:
            scene.controls.pointer = event.at
        if not scene.handle(event):
            self._send_to_controls(scene, event)

    def _send_to_controls(self, scene: Scene, event: Input) -> None:
        if event.kind is Kind.PRESS and event.nav is Nav.BACK:
            self._spill.note_press(event, self.now)
            scene.back()
        elif control := scene.controls.handle(event):
            adjusting = event.kind is Kind.WHEEL or event.nav in (Nav.LEFT, Nav.RIGHT)
            if control.rapid or adjusting:
                self._spill.forget_press()
            else:
                self._spill.note_press(event, self.now)
            if control.sound:
                self.speaker.play(control.sound)


def _can_press(event: Input) -> bool:
    """A key presses as it goes down, but the pointer as it comes up."""
    if event.kind is Kind.RELEASE:
        return event.device == POINTER
    return event.kind is not Kind.MOVE
