"""A frame as a display list of strokes, so that only what differs from the last is painted.

Scenes draw everything every time, which keeps them simple; but at 4K, painting it all again would
take the whole frame.
"""

from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from typing import Any, TypeAlias

import pygame

from game.ui import shapes
from game.ui.shapes import Area

Stroke: TypeAlias = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, and a function to call with the surface and these arguments.

A picture among the arguments is compared by identity, so it must never change.
"""

_BIG_OUTLINE = 100_000
"""An outline that goes round this many pixels is repainted side by side, and not as a whole."""


def paint_changes(
    surface: pygame.Surface, strokes: list[Stroke], before: list[Stroke]
) -> list[pygame.Rect]:
    """Bring a surface that shows `before` up to date. Returns the dirty rectangles."""
    dirty = _merged(area for stroke in _changed(strokes, before) for area in _touched(*stroke))
    areas = [area for area, _, _ in strokes]
    for rect in dirty:
        for area, paint, arguments in _in_sight(rect, strokes, areas):
            surface.set_clip(rect.clip(area))
            paint(surface, *arguments)
    surface.set_clip(None)
    return dirty


def paint_all(surface: pygame.Surface, strokes: list[Stroke]) -> None:
    for area, paint, arguments in strokes:
        surface.set_clip(area)
        paint(surface, *arguments)
    surface.set_clip(None)


def _in_sight(rect: pygame.Rect, strokes: list[Stroke], areas: list[Area]) -> list[Stroke]:
    """The strokes that touch a rectangle, less those beneath a box that fills it."""
    touching = [strokes[index] for index in rect.collidelistall(areas)]
    fillers = (index for index, stroke in enumerate(touching) if _fills(rect, *stroke))
    return touching[max(fillers, default=0) :]


def _fills(rect: pygame.Rect, area: Area, paint: object, arguments: tuple[Any, ...]) -> bool:
    if paint is not shapes.rounded:
        return False
    box, _, radius, line = arguments
    return not line and shapes.within_corners(box, radius).clip(area).contains(rect)


def _changed(strokes: list[Stroke], before: list[Stroke]) -> set[Stroke]:
    """The strokes that have come or gone, and those that have moved above or below others."""
    changed = set(strokes) ^ set(before)
    now = [stroke for stroke in strokes if stroke not in changed]
    then = [stroke for stroke in before if stroke not in changed]
    if now != then:
        for kind, a, b, c, d in SequenceMatcher(None, now, then, autojunk=False).get_opcodes():
            if kind != "equal":
                changed.update(now[a:b], then[c:d])
    return changed


def _touched(area: Area, paint: object, arguments: tuple[Any, ...]) -> Iterable[Area]:
    """The areas that a stroke changes. For a big outline, those are only its four sides."""
    if paint is not shapes.rounded or area[2] * area[3] < _BIG_OUTLINE:
        return (area,)
    box, _, radius, line = arguments
    outer = pygame.Rect(area)
    inner = shapes.within_corners(box, radius).inflate(-2 * line, -2 * line).clip(outer)
    if not line or not inner:
        return (area,)
    return (
        (outer.x, outer.y, outer.w, inner.y - outer.y),
        (outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        (outer.x, inner.y, inner.x - outer.x, inner.h),
        (inner.right, inner.y, outer.right - inner.right, inner.h),
    )


def _pixels(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _merged(areas: Iterable[Area]) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two become one where that makes no more to paint."""
    merged: list[pygame.Rect] = []
    for rect in sorted(map(pygame.Rect, set(areas)), key=_pixels, reverse=True):
        for index in reversed(rect.collidelistall(merged)):
            both = rect.union(merged[index])
            if _pixels(both) <= _pixels(rect) + _pixels(merged[index]):
                rect.update(both)
                del merged[index]
        merged.append(rect)
    return merged
