"""A frame as a list of strokes, so that only what differs from the last frame is painted.

Scenes draw everything every time, which keeps them simple; but at 4K, painting it all again would
take the whole frame.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeAlias

import pygame

Area: TypeAlias = tuple[int, int, int, int]
Stroke: TypeAlias = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, and a function to call with the surface and these arguments.

A picture among the arguments is compared by identity, so it must never change.
"""


def paint_changes(surface: pygame.Surface, strokes: list[Stroke], before: list[Stroke]) -> bool:
    """Bring a surface that shows `before` up to date. False if there was nothing to do."""
    changed = set(strokes) ^ set(before)
    if [one for one in strokes if one not in changed] != [
        one for one in before if one not in changed
    ]:
        changed = set(strokes)  # What lies on top of what has changed.
    areas = [pygame.Rect(area) for area, _, _ in strokes]
    for damage in _merged(area for area, _, _ in changed):
        for index in damage.collidelistall(areas):
            _, paint, arguments = strokes[index]
            surface.set_clip(damage.clip(areas[index]))
            paint(surface, *arguments)
    surface.set_clip(None)
    return bool(changed)


def paint_all(surface: pygame.Surface, strokes: list[Stroke]) -> None:
    for area, paint, arguments in strokes:
        surface.set_clip(area)
        paint(surface, *arguments)
    surface.set_clip(None)


def _merged(areas: Iterable[Area]) -> list[pygame.Rect]:
    """Rectangles that cover the areas, and do not overlap."""
    merged: list[pygame.Rect] = []
    for area in areas:
        rect = pygame.Rect(area)
        while (hit := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(hit))
        merged.append(rect)
    return merged
