"""The things on a screen that can be pressed.

A scene adds them as it draws. That alone makes each work by pointer, keys and pad: the arrows
move the focus to the nearest control in their direction.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from game.ui.box import Box, Point
from game.ui.input import ARROWS, POINTER, Input, Kind, Nav

Action: TypeAlias = Callable[[], object]


class Control(NamedTuple):
    key: Hashable
    """Tells this control from the others, from frame to frame."""
    box: Box
    press: Action | None = None
    adjust: Callable[[int], object] | None = None
    """Gets -1 or 1 from the left and right arrows, or from the wheel."""
    default: bool = False
    """Takes the focus when nothing else has it."""
    focusable: bool = True
    rapid: bool = False
    """Meant to be pressed again and again, so a double click counts twice."""
    sound: str = "click"


class Attention(NamedTuple):
    hovered: bool = False
    focused: bool = False
    """It has the focus, and keys or a pad are in use."""
    held: bool = False

    @property
    def lit(self) -> bool:
        return self.hovered or self.focused


class Controls:
    def __init__(self) -> None:
        self.all: dict[Hashable, Control] = {}
        self.focus: Hashable | None = None
        self.by_keys = False
        self.pointer: Point = (-1, -1)
        self._hovered: Hashable | None = None
        self._held: Hashable | None = None

    @property
    def lit(self) -> Hashable | None:
        """The key of the control that the player is pointing at, by whatever device."""
        return self.focus if self.by_keys else self._hovered

    @property
    def held(self) -> Hashable | None:
        """The key of the control that a button or key is being held down on."""
        return self._held

    def begin_frame(self) -> None:
        self.all = {}

    def add(self, control: Control) -> Attention:
        key = control.key
        self.all[key] = control
        lit = key == self.lit
        return Attention(lit and not self.by_keys, lit and self.by_keys, key == self._held)

    def end_frame(self) -> bool:
        """Put the focus and the hover on the new controls. Returns True if another is now lit."""
        before = self.lit
        if self.focus not in self.all:
            choices = [control for control in self.all.values() if control.focusable]
            first = max(choices, key=lambda control: control.default, default=None)
            self.focus = first and first.key
        self._hovered = self._key_at(self.pointer)
        return self.lit != before

    def let_go(self) -> None:
        self._held = None

    def point_at(self, point: Point) -> bool:
        """Move the pointer. Returns True if that changes how any control looks."""
        before = self.by_keys, self._hovered
        self.by_keys, self.pointer, self._hovered = False, point, self._key_at(point)
        return before != (False, self._hovered)

    def handle(self, event: Input) -> Control | None:
        """Track hover and focus. Returns the control that the event pressed or adjusted, if any."""
        if event.kind is Kind.CANCEL:
            self.let_go()
        elif event.device == POINTER:
            return self._point(event)
        elif event.kind is Kind.PRESS and event.nav:
            self.by_keys = True
            return self._navigate(event.nav, event.shift)
        elif event.kind is Kind.RELEASE and event.nav is Nav.CONFIRM:
            self.let_go()
        return None

    def _point(self, event: Input) -> Control | None:
        self.point_at(event.at)
        control = self.all.get(self._hovered)
        if event.kind is Kind.WHEEL and control and control.adjust:
            control.adjust(event.turn)
            return control
        if event.kind is Kind.PRESS and event.button == "left":
            self._held = self._hovered
        elif event.kind is Kind.RELEASE and event.button == "left":
            held, self._held = self._held, None
            if control and control.key == held:
                self.focus = held if control.focusable else self.focus
                return _pressed(control)
        return None

    def _navigate(self, nav: Nav, backwards: bool) -> Control | None:
        control = self.all.get(self.focus)
        if not control:
            return None
        if nav is Nav.CONFIRM:
            self._held = control.key
            return _pressed(control)
        if nav in (Nav.LEFT, Nav.RIGHT) and control.adjust:
            control.adjust(nav.value[0])
            return control
        self.let_go()
        choices = [other for other in self.all.values() if other.focusable or other is control]
        if nav is Nav.NEXT:
            index = choices.index(control) + (-1 if backwards else 1)
            self.focus = choices[index % len(choices)].key
        elif nav in ARROWS.values():
            self.focus = _neighbour(control, choices, nav.value).key
        return None

    def _key_at(self, point: Point) -> Hashable | None:
        return next((key for key, one in reversed(self.all.items()) if one.box.holds(point)), None)


def _pressed(control: Control) -> Control | None:
    if not control.press:
        return None
    control.press()
    return control


def _neighbour(start: Control, choices: list[Control], direction: tuple[int, int]) -> Control:
    """The nearest control that way. Past the top or bottom, the next in drawing order."""
    axis, sign = (0, direction[0]) if direction[0] else (1, direction[1])

    def ahead(control: Control) -> float:
        return (control.box.centre[axis] - start.box.centre[axis]) * sign

    def distance(control: Control) -> float:
        """A control that is in line with the start is nearer than any that is clear of it."""
        sideways = abs(control.box.centre[1 - axis] - start.box.centre[1 - axis])
        clear = max(0, sideways - (control.box[3 - axis] + start.box[3 - axis]) / 2 + 1)
        return ahead(control) + 0.05 * sideways + (300 + 2 * clear if clear else 0)

    onward = [control for control in choices if ahead(control) > start.box[2 + axis] / 2]
    if onward:
        return min(onward, key=distance)
    return choices[(choices.index(start) + sign) % len(choices)] if axis else start
