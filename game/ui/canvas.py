"""What a scene draws on. It takes layout units, and lists strokes in real pixels."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeVarTuple

import pygame

from game.ui import fonts, shapes
from game.ui.box import Box, Point
from game.ui.cache import Caches, Sprite, Writing
from game.ui.colours import BLACK, HIGH_CONTRAST, PAPER, WHITE, Rgb, mix
from game.ui.controls import Controls
from game.ui.fonts import Face
from game.ui.motion import Motion
from game.ui.photos import Photos
from game.ui.shapes import Area
from game.ui.sketch import Stroke, paint_all

BASE_SIZE = (1280, 720)
"""The least room, in layout units, that any window gives."""
SMALLEST_TEXT = 13
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LARGER_TEXT = 1.25
_FINEST_BACKDROP = 1.5
"""A backdrop is painted at this scale at most, which is 1080p. At 4K it would take too long."""
_DENSE = 2.8
"""From this scale on, as at 4K, single pixels are too small to see."""

Arguments = TypeVarTuple("Arguments")


class Look(NamedTuple):
    large_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    language: str = ""
    """Sprites hold text, so they are painted again when this changes."""


class Style(NamedTuple):
    face: Face
    size: float
    grows: bool = True
    """False for lettering that is part of a piece, which the larger-text setting leaves alone."""


TITLE = Style(Face.HEADING, 40)
HEADING = Style(Face.HEADING, 24)
LABEL = Style(Face.HEADING, 18)
BODY = Style(Face.TEXT, 18)
STRONG = Style(Face.BOLD, 18)
SMALL = Style(Face.TEXT, 15)


def scale_for(size: tuple[int, int]) -> float:
    """The pixels in one layout unit, for a window of this many pixels."""
    return max(0.05, min(size[0] / BASE_SIZE[0], size[1] / BASE_SIZE[1]))


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        scale: float,
        look: Look,
        caches: Caches,
        motion: Motion | None = None,
        controls: Controls | None = None,
        photos: Photos | None = None,
    ) -> None:
        """`size` is in pixels, and `scale` is the pixels in one layout unit."""
        self.size, self.scale, self.look = size, scale, look
        self.motion = motion or Motion()
        self.controls = controls or Controls()
        self.area = Box(0, 0, size[0] / scale, size[1] / scale)
        self.strokes: list[Stroke] = []
        self.writings: list[Writing] = []
        self.caret: Box | None = None
        """Where text is being typed, if it is."""
        self._caches, self._photos = caches, photos
        self._clip: pygame.Rect | None = None
        self._palette = HIGH_CONTRAST if look.high_contrast else {}

    def colour(self, colour: Rgb) -> Rgb:
        """The colour to use in its place, under the player's settings."""
        return self._palette.get(colour, colour)

    def fill(self, colour: Rgb, alpha: int = 255) -> None:
        self._stroke((0, 0, *self.size), pygame.Surface.fill, (*self.colour(colour), alpha))

    def dim(self, colour: Rgb) -> None:
        """Multiply all that has been drawn by a colour."""
        self._stroke((0, 0, *self.size), pygame.Surface.fill, colour, None, pygame.BLEND_RGB_MULT)

    def veil(self, box: Box, colour: Rgb, opacity: float) -> None:
        """Lay a colour over what has been drawn, by fading that and adding the colour."""
        rect, fill = self._rect(box), pygame.Surface.fill
        self._stroke(rect, fill, mix(WHITE, BLACK, opacity), None, pygame.BLEND_RGB_MULT)
        self._stroke(rect, fill, mix(BLACK, colour, opacity), None, pygame.BLEND_RGB_ADD)

    def box(self, box: Box, colour: Rgb, radius: float = 12, line: float = 0) -> None:
        """A rounded box; with `line`, its outline."""
        thickness = max(1, self._px(line)) if line else 0
        rect = self._rect(box)
        self._stroke(rect, shapes.rounded, rect, self.colour(colour), self._px(radius), thickness)

    def gradient(self, box: Box, top: Rgb, bottom: Rgb) -> None:
        rect = self._rect(box)
        self._stroke(rect, shapes.gradient, rect, top, bottom)

    def disc(self, centre: Point, radius: float, colour: Rgb, line: float = 0) -> None:
        self.box(Box.around(centre, 2 * radius), colour, radius, line)

    def line(self, points: Sequence[Point], colour: Rgb, width: float = 2) -> None:
        thickness, colour = max(1, self._px(width)), self.colour(colour)
        for a, b in pairwise((self._px(x), self._px(y)) for x, y in points):
            line = self._shape(shapes.line, (b[0] - a[0], b[1] - a[1]), colour, thickness)
            self._stamp(line.surface, min(a[0], b[0]) - thickness, min(a[1], b[1]) - thickness)

    def shadow(self, box: Box, blur: float = 6, drop: float = 3) -> None:
        patch = box.inset(-blur).moved(0, drop)
        self._show(self._shape(shapes.shadow, self._size(patch), self._px(blur)), patch)

    def art(
        self, name: str, box: Box, tint: Rgb | None = None, angle: float = 0, mirrored: bool = False
    ) -> None:
        """A drawing from `assets/art`, as big as fits in the box."""
        art = self._shape(shapes.art, name, self._size(box), tint and self.colour(tint), mirrored)
        self._show(self._transformed(art, art.surface.size, angle), box)

    def icon(self, name: str, box: Box, colour: Rgb = PAPER) -> None:
        self.art(f"icons/{name}", box, colour)

    def photo(self, name: str) -> pygame.Surface | None:
        """A player's picture, or None if it is unfit to show.

        It arrives some frames after it is first asked for. So a sprite's own canvas has no
        photos, and one must be passed to its painter as an argument.
        """
        return self._photos.get(name) if name and self._photos else None

    def image(self, photo: pygame.Surface, box: Box) -> None:
        """A photo, as big as fits in the box."""
        self._show(self._shape(shapes.fitted, photo, self._size(box)), box)

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        colour: Rgb = PAPER,
        align: float = CENTRE,
        *,
        top: bool = False,
    ) -> Box:
        """Write in a box: wrapped, then shrunk, and at last cut short. Returns the box it took."""
        arguments = text, self._size(box), style.face, self._text_size(style), self.scale
        sprite = self._cached(_set_text, *arguments, self.colour(colour), align)
        w, h = sprite.surface.width / self.scale, sprite.surface.height / self.scale
        taken = Box(box.x + (box.w - w) * align, box.y + (0 if top else (box.h - h) / 2), w, h)
        self._stamp(sprite.surface, self._px(taken.x), self._px(taken.y))
        if text:
            self.writings.append(Writing(text, taken, sprite.writings[0].clipped))
        return taken

    def measure(self, text: str, style: Style = BODY) -> float:
        """The width of one line of text."""
        return fonts.width(fonts.printable(text), style.face, self._text_size(style)) / self.scale

    def line_height(self, style: Style = BODY) -> float:
        return self._text_size(style) * fonts.LINE_HEIGHT / self.scale

    def wrap(self, text: str, width: float, style: Style = BODY) -> list[str]:
        size = self._text_size(style)
        return fonts.wrap(fonts.printable(text), style.face, size, int(width * self.scale) - 1)

    def sprite(
        self,
        box: Box,
        paint: Callable[["Canvas", *Arguments], object],
        *arguments: *Arguments,
        size: Point | None = None,
        zoom: float = 1,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """Show a piece that `paint(canvas, *arguments)` paints on a clear canvas of its own.

        The piece is cached by `paint` and its arguments, so `paint` must be a plain function that
        reads nothing else. A piece that grows, shrinks or flips should give its `size` at rest:
        it is then painted once, and stretched to each box. `zoom` magnifies all that it paints.
        """
        if opacity <= 0:
            return
        shown = self._size(box)
        pixels = self._size(Box(0, 0, *size)) if size else shown
        sprite = self._caches.pieces.get(
            (paint, arguments, pixels, self.scale, zoom),
            lambda: self._paint(shapes.blank(pixels), zoom, self._caches, paint, arguments),
        )
        self._show(self._transformed(sprite, shown, angle), box, opacity)

    def backdrop(
        self, paint: Callable[["Canvas", *Arguments], object], *arguments: *Arguments
    ) -> None:
        """Scenery that covers the window. It is cached like a sprite, and is coarser at 4K."""

        coarseness = 2 if self.scale >= _DENSE else 1
        kept = math.ceil(self.size[0] / coarseness), math.ceil(self.size[1] / coarseness)

        def make() -> Sprite:
            zoom = min(1 / coarseness, _FINEST_BACKDROP / self.scale)
            size = round(self.size[0] * zoom), round(self.size[1] * zoom)
            # Its drawings are big and are not wanted again, so they go into caches of their own.
            scenery = self._paint(
                shapes.opaque(size), zoom, Caches.for_window(size), paint, arguments
            )
            return Sprite(shapes.resized(scenery.surface, kept))

        scenery = self._caches.backdrops.get((paint, arguments), make).surface
        self._stroke((0, 0, *self.size), shapes.magnify, scenery, coarseness)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, rect = self._clip, pygame.Rect(self._rect(box))
        self._clip = rect if before is None else before.clip(rect)
        try:
            yield
        finally:
            self._clip = before

    def _cached(self, make: Callable[[*Arguments], Sprite], *arguments: *Arguments) -> Sprite:
        return self._caches.pieces.get((make, arguments), lambda: make(*arguments))

    def _shape(
        self, make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments
    ) -> Sprite:
        return self._caches.pieces.get((make, arguments), lambda: Sprite(make(*arguments)))

    def _paint(
        self,
        surface: pygame.Surface,
        zoom: float,
        caches: Caches,
        paint: Callable[..., object],
        arguments: tuple[object, ...],
    ) -> Sprite:
        canvas = Canvas(surface.size, self.scale * zoom, self.look, caches)
        paint(canvas, *arguments)
        paint_all(surface, canvas.strokes)
        zoomed = (one._replace(box=Box(*(zoom * n for n in one.box))) for one in canvas.writings)
        return Sprite(surface, tuple(zoomed))

    def _transformed(self, sprite: Sprite, size: tuple[int, int], angle: float) -> Sprite:
        """The sprite, stretched to a size and then turned."""
        stretched = size != sprite.surface.size
        if not stretched and not angle:
            return sprite

        def make() -> Sprite:
            if stretched and self.scale >= _DENSE and size[0] <= sprite.surface.width:
                # A piece shrinks only while it moves. Smoothing is slow, and would not be seen.
                surface = pygame.transform.scale(sprite.surface, size)
            else:
                surface = shapes.resized(sprite.surface, size)
            if angle:
                surface = pygame.transform.rotozoom(surface, angle, 1)
            # Stretched text is no longer where it was written, so tests cannot judge its layout.
            return Sprite(surface, () if stretched else sprite.writings)

        return self._caches.transformed.get((sprite.surface, size, angle), make)

    def _show(self, sprite: Sprite, box: Box, opacity: float = 1) -> None:
        """Put a sprite in the middle of a box."""
        (x, y), (across, down) = box.centre, sprite.surface.size
        left, top = round(x * self.scale - across / 2), round(y * self.scale - down / 2)
        self._stamp(sprite.surface, left, top, round(255 * opacity))
        for text, place, clipped in sprite.writings:
            self.writings.append(Writing(text, place.moved(box.x, box.y), clipped))

    def _stamp(self, surface: pygame.Surface, x: int, y: int, alpha: int = 255) -> None:
        self._stroke((x, y, *surface.size), shapes.stamp, surface, x, y, alpha)

    def _stroke(self, area: Area, paint: Callable[..., object], *arguments: Hashable) -> None:
        if self._clip is not None:
            x, y, w, h = self._clip.clip(area)
            area = x, y, w, h
        self.strokes.append((area, paint, arguments))

    def _text_size(self, style: Style) -> int:
        size = max(1, self._px(style.size))
        return math.ceil(size * _LARGER_TEXT) if self.look.large_text and style.grows else size

    def _px(self, length: float) -> int:
        return _to_pixels(length, self.scale)

    def _size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def _rect(self, box: Box) -> Area:
        left, top = self._px(box.x), self._px(box.y)
        return left, top, self._px(box.x + box.w) - left, self._px(box.y + box.h) - top


def _to_pixels(length: float, scale: float) -> int:
    # Python's `round` takes halves to the even number, which would space equal things unevenly.
    return math.floor(length * scale + 0.5)


def _set_text(
    text: str,
    room: tuple[int, int],
    face: Face,
    size: int,
    scale: float,
    colour: Rgb,
    align: float,
) -> Sprite:
    # Text shrinks by whole layout units. Each size opens a font, and these sizes are shared.
    units = range(math.ceil(size / scale), SMALLEST_TEXT - 1, -1)
    smaller = [less for less in map(partial(_to_pixels, scale=scale), units) if 0 < less < size]
    lines, size, clipped = fonts.fit(fonts.printable(text), face, [size, *smaller], room)
    surface = fonts.render(lines, face, size, colour, align)
    return Sprite(surface, (Writing(text, Box(0, 0, 0, 0), clipped),))
