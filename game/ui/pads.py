"""Gamepads: plugging, unplugging, and sticks and triggers that act as buttons."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from game.ui.input import Input, Kind, pad

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt"),
}
# Two thresholds, so that a stick held near one does not chatter.
_PUSHED, _LET_GO = 20_000, 12_000


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, tuple[str, controller.Controller]] = {}
        self._pushed: dict[tuple[int, int], str] = {}

    @property
    def names(self) -> list[str]:
        return sorted(name for name, _ in self._open.values())

    def start(self) -> None:
        """SDL then reports each pad that is already there as newly plugged in."""
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            yield from self._plug(event.device_index)
        if getattr(event, "instance_id", None) not in self._open:
            return
        name = self._open[event.instance_id][0]
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._open[event.instance_id]
            yield Input(Kind.UNPLUG, name)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            yield from self._tilt(name, event)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            yield Input(Kind.PRESS, name, BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button in BUTTONS:
            yield Input(Kind.RELEASE, name, BUTTONS[event.button])

    def _plug(self, index: int) -> Iterator[Input]:
        try:
            device = controller.Controller(index)
            instance = device.as_joystick().get_instance_id()
        except (pygame.error, ValueError):  # It was pulled out again at once.
            return
        if instance not in self._open:
            name = next(pad(number) for number in count(1) if pad(number) not in self.names)
            self._open[instance] = name, device
            yield Input(Kind.PLUG, name)

    def _tilt(self, name: str, event: pygame.Event) -> Iterator[Input]:
        axis = (event.instance_id, event.axis)
        before = self._pushed.pop(axis, "")
        backwards, forwards = _AXES[event.axis]
        button = forwards if event.value > 0 else backwards
        if abs(event.value) < (_LET_GO if button == before else _PUSHED):
            button = ""
        if before and before != button:
            yield Input(Kind.RELEASE, name, before)
        if button:
            self._pushed[axis] = button
            if button != before:
                yield Input(Kind.PRESS, name, button)
