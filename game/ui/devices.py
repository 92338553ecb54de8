"""Turns pygame's events into `Input`, and repeats the buttons that are held."""

from collections.abc import Iterator

import pygame

from game.ui.box import Point
from game.ui.input import ARROWS, KEYBOARD, POINTER, Input, Kind
from game.ui.keyboard import forget_layout, is_system_shortcut, key_input
from game.ui.pads import Pads
from game.ui.window import Window

_POINTER_BUTTONS = {pygame.BUTTON_LEFT: "left", pygame.BUTTON_RIGHT: "right"}
_REPEATING = {*ARROWS, "backspace"}
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.09
_NOTCH_GAP, _SWIPE_GAP = 0.04, 0.2
"""Wheel events closer together than this are one movement: of a wheel, and of a touchpad."""


FINGER_EVENTS = {
    pygame.FINGERDOWN: Kind.PRESS,
    pygame.FINGERMOTION: Kind.MOVE,
    pygame.FINGERUP: Kind.RELEASE,
}


class Devices:
    def __init__(self) -> None:
        self.pads = Pads()
        self._pointer: Point = (-1, -1)
        self._held: dict[str, tuple[Input, float]] = {}
        self._composing = False
        self._scrolled = ""
        self._scroll_ends = 0.0

    def read(self, event: pygame.Event, window: Window, now: float) -> Iterator[Input]:
        for made in self._translate(event, window, now):
            held = self._held.get(made.device)
            if made.kind is Kind.PRESS and made.device != POINTER and made.button in _REPEATING:
                self._held[made.device] = made._replace(repeat=True), now + _FIRST_REPEAT
            elif made.kind in (Kind.CANCEL, Kind.UNPLUG):
                self.let_go()
            elif made.kind is Kind.RELEASE and held and held[0].button == made.button:
                del self._held[made.device]
            yield made

    def repeats(self, now: float) -> Iterator[Input]:
        for device, (held, due) in list(self._held.items()):
            if now >= due and device in self._held:
                self._held[device] = held, now + _NEXT_REPEAT
                yield held

    def let_go(self) -> None:
        self._held.clear()
        self._composing = False

    def _translate(self, event: pygame.Event, window: Window, now: float) -> Iterator[Input]:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._pointer = _pointer_place(event, window)
                yield from self._pointer_input(event)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                yield _finger_input(event, window)
            case pygame.MOUSEWHEEL:
                yield from self._wheel_input(event, now)
            case pygame.WINDOWLEAVE:
                yield Input(Kind.MOVE, POINTER)
            case pygame.KEYDOWN | pygame.KEYUP | pygame.TEXTINPUT | pygame.TEXTEDITING:
                yield from self._keyboard_input(event)
            case pygame.KEYMAPCHANGED | pygame.WINDOWFOCUSGAINED:
                forget_layout()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield Input(Kind.CANCEL, POINTER)
            case pygame.DROPFILE:
                yield Input(Kind.DROP, POINTER, text=event.file)
            case _:
                yield from self.pads.read(event)

    def _keyboard_input(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.TEXTEDITING:
            self._composing = bool(event.text)
            yield Input(Kind.COMPOSE, KEYBOARD, text=event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = False
            yield Input(Kind.TEXT, KEYBOARD, text=event.text)
        # A Mac also sends us the keys that work its input method, such as Enter and Backspace.
        elif event.type == pygame.KEYUP or not (self._composing or is_system_shortcut(event)):
            yield key_input(event)

    def _wheel_input(self, event: pygame.Event, now: float) -> Iterator[Input]:
        if now >= self._scroll_ends:
            self._scrolled = ""
        notch = event.y and getattr(event, "precise_y", event.y) == event.y
        self._scroll_ends = now + (_NOTCH_GAP if notch else _SWIPE_GAP)
        way = "up" if event.y > 0 else "down"
        if event.y and way != self._scrolled:
            self._scrolled = way
            flipped = bool(getattr(event, "flipped", False))
            yield Input(Kind.WHEEL, POINTER, way, self._pointer, flipped=flipped)

    def _pointer_input(self, event: pygame.Event) -> Iterator[Input]:
        touch = bool(getattr(event, "touch", False))
        if event.type == pygame.MOUSEMOTION:
            yield Input(Kind.MOVE, POINTER, at=self._pointer, touch=touch)
        elif button := _POINTER_BUTTONS.get(event.button):
            kind = Kind.PRESS if event.type == pygame.MOUSEBUTTONDOWN else Kind.RELEASE
            yield Input(kind, POINTER, button, self._pointer, touch=touch)


def _finger_input(event: pygame.Event, window: Window) -> Input:
    """SDL gives a finger's place as a share of the window."""
    width, height = window.area
    at = event.x * width, event.y * height
    button = "" if event.type == pygame.FINGERMOTION else "left"
    return Input(FINGER_EVENTS[event.type], POINTER, button, at, touch=True, finger=event.finger_id)


def _pointer_place(event: pygame.Event, window: Window) -> Point:
    units = window.units_per_point
    if getattr(event, "touch", False):
        # SDL makes this event from a finger's share of the window, times the size that it thinks
        # the window has. After a change of scale on Windows, that size is out of date.
        units = window.area[0] / window.size[0]
    return event.pos[0] * units, event.pos[1] * units
