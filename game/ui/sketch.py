"""A frame as a list of strokes, so that only what differs from the last frame is painted.

Scenes draw everything every time, which keeps them simple; but at 4K, painting it all again would
take the whole frame.
"""

from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher
from itertools import compress, count, starmap
from operator import ne
from typing import Any, TypeAlias

import pygame

from game.ui import shapes
from game.ui.shapes import Area

Stroke: TypeAlias = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, and a function to call with the surface and these arguments.

A picture among the arguments is compared by identity, so it must never change.
"""

_WORTH_SKIPPING = 100_000
"""The pixels that a stroke must hide before it pays to paint round it."""


def paint_changes(
    surface: pygame.Surface, strokes: list[Stroke], before: list[Stroke]
) -> list[pygame.Rect]:
    """Bring a surface that shows `before` up to date. Gives the areas that it painted."""
    damage = _merged(area for stroke in _changed(strokes, before) for area in _touched(*stroke))
    repaint(surface, strokes, damage)
    return damage


def repaint(surface: pygame.Surface, strokes: list[Stroke], damage: list[pygame.Rect]) -> None:
    areas, waiting = [area for area, _, _ in strokes], damage.copy()
    while waiting:
        rect = waiting.pop()
        hits = [strokes[index] for index in rect.collidelistall(areas)]
        if cover := _topmost_cover(hits, rect):
            waiting += _around(cover[1], rect)
            hits, rect = hits[cover[0] :], cover[1]
        for area, paint, arguments in hits:
            surface.set_clip(rect.clip(area))
            paint(surface, *arguments)
    surface.set_clip(None)


def paint_all(surface: pygame.Surface, strokes: list[Stroke]) -> None:
    for area, paint, arguments in strokes:
        surface.set_clip(area)
        paint(surface, *arguments)
    surface.set_clip(None)


def _changed(strokes: list[Stroke], before: list[Stroke]) -> Iterable[Stroke]:
    if len(strokes) == len(before):
        pairs = [pair for pair in zip(strokes, before, strict=True) if pair[0] != pair[1]]
        if all(starmap(_are_alike, pairs)):  # Or the lists have slid out of step.
            return [stroke for pair in pairs for stroke in pair]
    now, then = strokes, before
    for _ in ("start", "end"):  # Comparing is much quicker than hashing.
        same = next(compress(count(), map(ne, now, then)), min(len(now), len(then)))
        now, then = now[same:][::-1], then[same:][::-1]
    changed = set(now) ^ set(then)
    staying = [[one for one in each if one not in changed] for each in (now, then)]
    if staying[0] != staying[1]:  # What lies on top of what has changed.
        for kind, a, b, c, d in SequenceMatcher(None, staying[0], staying[1], False).get_opcodes():
            changed.update(staying[0][a:b] + staying[1][c:d] if kind != "equal" else ())
    return changed


def _are_alike(now: Stroke, then: Stroke) -> bool:
    """They may be one thing, that has moved or else changed."""
    is_another = now[1] is shapes.stamp and now[0] != then[0] and now[2][:1] != then[2][:1]
    return now[1] is then[1] and not is_another


def _touched(area: Area, paint: object, arguments: tuple[Any, ...]) -> Iterable[Area]:
    """A big outline leaves alone all that it goes round."""
    if paint is shapes.rounded and arguments[3] and area[2] * area[3] > _WORTH_SKIPPING:
        whole, edge = pygame.Rect(arguments[0]), arguments[3] + arguments[2] // 3 + 1
        if middle := whole.inflate(-2 * edge, -2 * edge).clip(area):
            return [(one.x, one.y, one.w, one.h) for one in _around(middle, pygame.Rect(area))]
    return (area,)


def _topmost_cover(strokes: list[Stroke], rect: pygame.Rect) -> tuple[int, pygame.Rect] | None:
    """The number of a stroke that hides much of those before it, and what it hides."""
    for index in range(len(strokes) - 1, 0, -1):
        area, paint, arguments = strokes[index]
        if area[2] * area[3] > _WORTH_SKIPPING:
            hidden = rect.clip(area).clip(_solid(area, paint, arguments))
            if hidden == rect or _pixels(hidden) > _WORTH_SKIPPING:
                return index, hidden
    return None


def _solid(area: Area, paint: object, arguments: tuple[Any, ...]) -> pygame.Rect:
    if paint is shapes.rounded and not arguments[3]:
        return pygame.Rect(arguments[0]).inflate(0, -2 * arguments[2])
    return pygame.Rect(area if paint is shapes.repeat else (0, 0, 0, 0))


def _around(inner: pygame.Rect, outer: pygame.Rect) -> Iterable[pygame.Rect]:
    sides = (
        (outer.x, outer.y, outer.w, inner.y - outer.y),
        (outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        (outer.x, inner.y, inner.x - outer.x, inner.h),
        (inner.right, inner.y, outer.right - inner.right, inner.h),
    )
    return filter(None, map(pygame.Rect, sides))


def _pixels(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _merged(areas: Iterable[Area]) -> list[pygame.Rect]:
    """Rectangles that cover the areas. Two become one where that makes no more to paint."""
    merged: list[pygame.Rect] = []
    for rect in sorted(map(pygame.Rect, set(areas)), key=_pixels, reverse=True):
        touched = rect.collidelistall(merged)
        if touched and merged[touched[0]].contains(rect):
            continue
        for index in reversed(touched):
            if _pixels(both := rect.union(merged[index])) <= _pixels(rect) + _pixels(merged[index]):
                rect.update(both)
                del merged[index]
        merged.append(rect)
    return merged
