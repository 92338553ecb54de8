"""What a scene draws on. It takes layout units and makes strokes in real pixels."""

import math
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import pygame

from game.ui import fonts, scenery, shapes
from game.ui.box import Box, Point
from game.ui.cache import Caches, Picture, Pictures, Writing
from game.ui.colours import HIGH_CONTRAST, PAPER, Rgb
from game.ui.controls import Controls
from game.ui.fonts import Face
from game.ui.memory import Asides, Memory, Written
from game.ui.motion import Motion
from game.ui.shapes import Area
from game.ui.sketch import Stroke, paint_all

BASE_SIZE = (1280, 720)
"""The least room, in layout units, that any window gives."""
SMALLEST_TEXT = 13
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_BIG_TO_TURN = 60_000
_NOTHING = Picture(shapes.blank((1, 1)))

Painter: TypeAlias = Callable[["Canvas"], object]


class Look(NamedTuple):
    large_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False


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
        last: Memory | None = None,
    ) -> None:
        self.size = size
        """In pixels."""
        self.scale = scale
        self.look = look
        self.motion = motion or Motion()
        self.controls = controls or Controls()
        self.area = Box(0, 0, size[0] / scale, size[1] / scale)
        self.strokes: list[Stroke] = []
        self.caret: Box | None = None
        """Where text is being typed, if it is."""
        self.memory, self.last = Memory(), last or Memory()
        self.asides = Asides()
        self.sharpening: Iterator[pygame.Rect | None] | None = None
        """Its backdrop's."""
        self.deadline = math.inf
        """After this `time.perf_counter()`, pieces that have yet to be painted are `put_off`."""
        self.put_off = self._has_painted = self._is_backdrop = False
        self.written: list[Written] = []
        self.clip: pygame.Rect | None = None
        self._caches, self._pictures = caches, caches.pieces
        self._palette = HIGH_CONTRAST if look.high_contrast else {}

    @property
    def writings(self) -> list[Writing]:
        """All the text drawn so far. It is worked out on request, as play has no use for it."""
        return [
            Writing(text, place.moved(x, y), clipped)
            for writings, x, y in self.written
            for text, place, clipped in writings
        ]

    def colour(self, colour: Rgb) -> Rgb:
        """As the player's settings would have it."""
        return self._palette.get(colour, colour)

    def fill(self, colour: Rgb, alpha: int = 255) -> None:
        self._stroke((0, 0, *self.size), pygame.Surface.fill, (*self.colour(colour), alpha))

    def box(self, box: Box, colour: Rgb, radius: float = 12, line: float = 0) -> None:
        """A rounded box; with `line`, its outline."""
        thickness = max(1, self._px(line)) if line else 0
        rect = self._rect(box)
        self._stroke(rect, shapes.rounded, rect, self.colour(colour), self._px(radius), thickness)

    def disc(self, centre: Point, radius: float, colour: Rgb, line: float = 0) -> None:
        self.box(Box.around(centre, 2 * radius), colour, radius, line)

    def line(self, points: Sequence[Point], colour: Rgb, width: float = 2) -> None:
        thickness, colour = max(1, self._px(width)), self.colour(colour)
        for a, b in pairwise((self._px(x), self._px(y)) for x, y in points):
            look = ((b[0] - a[0], b[1] - a[1]), colour, thickness)
            picture = self._pictures.get(look, partial(_line, *look))
            self._stamp(picture.surface, min(a[0], b[0]) - thickness, min(a[1], b[1]) - thickness)

    def shadow(self, box: Box, blur: float = 6, drop: float = 3) -> None:
        patch = box.inset(-blur).moved(0, drop)
        size = self._size(patch)
        key = ("shadow", size, blur)
        self._show(self._piece(key, lambda: Picture(shapes.shadow(size, self._px(blur)))), patch)

    def art(self, name: str, box: Box, tint: Rgb | None = None, angle: float = 0) -> None:
        """A drawing from `assets/art`, as big as fits in the box."""
        size, tint = self._size(box), tint and self.colour(tint)
        if self._is_backdrop and size[0] * size[1] > scenery.BIG and not (tint or angle):
            area, paint, arguments = scenery.stroke(name, self._rect(box))
            self._stroke(area, paint, *arguments)
            return
        key = ("art", name, size, tint)
        picture = self._piece(key, lambda: Picture(shapes.art(name, size, tint)))
        self._show(self._bent(picture, picture.surface.size, angle) if angle else picture, box)

    def photo(self, name: str) -> pygame.Surface | None:
        """A player's picture, unless it is unfit. A sprite that shows it has it in its key."""
        self.memory.makeshifts += bool(name)
        return self._caches.photos.get(name) if name and self._caches.photos else None

    def image(self, photo: pygame.Surface, box: Box) -> None:
        """As big as fits in the box."""
        size = self._size(box)
        self._show(
            self._pictures.get((photo, size), lambda: Picture(shapes.fitted(photo, size))), box
        )

    def icon(self, name: str, box: Box, colour: Rgb = PAPER) -> None:
        self.art(f"icons/{name}", box, colour)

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
        """Write in a box: wrapped, then shrunk, and at last cut short. Gives the box it took."""
        room = self._size(box)
        key = ("text", text, room, style, colour, align)
        picture = self._pictures.get(key, lambda: self._set(text, room, style, colour, align))
        w, h = picture.surface.width / self.scale, picture.surface.height / self.scale
        taken = Box(box.x + (box.w - w) * align, box.y + (0 if top else (box.h - h) / 2), w, h)
        self._stamp(picture.surface, self._px(taken.x), self._px(taken.y))
        if text:
            self.written.append(((Writing(text, taken, picture.writings[0].clipped),), 0, 0))
        return taken

    def measure(self, text: str, style: Style = BODY) -> float:
        """The width of one line of text."""
        return fonts.width(fonts.printable(text), style.face, self._text_size(style)) / self.scale

    def wrap(self, text: str, width: float, style: Style = BODY) -> list[str]:
        size = self._text_size(style)
        return fonts.wrap(fonts.printable(text), style.face, size, int(width * self.scale) - 1)

    def sprite(
        self,
        key: Hashable,
        box: Box,
        paint: Painter,
        *,
        size: Point | None = None,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """A piece that is painted once and kept. `key` must name all that `paint` depends on.

        `paint` gets a clear canvas of `size` (the box's, by default); the result is stretched to
        the box, so a piece that grows, shrinks or flips is not painted again in every frame.
        """
        shown = self._size(box)
        pixels = self._size((0, 0, *size)) if size and size != box[2:] else shown
        picture = self._piece((key, pixels), lambda: self._paint(pixels, paint, self._caches))
        if angle or pixels != shown:
            picture = self._bent(picture, shown, angle)
        self._show(picture, box, opacity)

    def pattern(self, key: Hashable, row: Box, rows: int, paint: Painter) -> None:
        """A sprite that covers its box, and is repeated down the canvas. It is quick to paint."""
        x, y = self._px(row.x), self._px(row.y)
        size = self._size(row)[0], math.ceil(row.h * self.scale)
        picture = self._pictures.get(
            (key, size), lambda: self._paint(size, paint, self._caches, make=shapes.opaque)
        )
        tops = tuple(self._px(row.y + number * row.h) for number in range(rows))
        area = x, y, size[0], tops[-1] + size[1] - y
        self._stroke(area, shapes.repeat, picture.surface, x, tops)

    def enlarged(self, key: Hashable, box: Box, paint: Painter, width: float) -> None:
        """Like a sprite that is `width` wide, but painted at the box's size so that it is sharp."""

        def make() -> Picture:
            scratch = self._caches._replace(pieces=Pictures(0))  # Its text is of another scale.
            return self._paint(self._size(box), paint, scratch, box.w / width)

        self._show(self._piece((key, self._size(box), width), make), box)

    def backdrop(self, key: Hashable, paint: Painter) -> None:
        """Everything that does not move, painted once. It must cover the whole window."""

        def make() -> Picture:
            # What goes into a backdrop is not wanted again, so it must not push pieces out.
            scratch = self._caches._replace(pieces=Pictures(0))
            canvas = Canvas(self.size, self.scale, self.look, scratch)
            canvas._is_backdrop, surface = True, self._caches.backdrops.make_room(self.size)
            paint(canvas)
            paint_all(surface, canvas.strokes)
            return Picture(surface, (), scenery.sharpening(surface, canvas.strokes))

        picture = self._caches.backdrops.get(key, make)
        self.sharpening = picture.sharpening
        self._stamp(picture.surface, 0, 0)

    def dim(self, colour: Rgb) -> None:
        """Multiply all that has been drawn by a colour."""
        self._stroke((0, 0, *self.size), pygame.Surface.fill, colour, None, pygame.BLEND_RGB_MULT)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, rect = self.clip, pygame.Rect(self._rect(box))
        self.clip = rect if before is None else before.clip(rect)
        try:
            yield
        finally:
            self.clip = before

    def _piece(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self._pictures.find(key):
            return picture
        if self.deadline < math.inf:
            if self._has_painted and time.perf_counter() > self.deadline:
                self.put_off, self.memory.makeshifts = True, self.memory.makeshifts + 1
                return _NOTHING
            self._has_painted = True
        return self._pictures.get(key, make)

    def _stroke(self, area: Area, paint: Callable[..., object], *arguments: Hashable) -> None:
        if self.clip is not None:
            x, y, w, h = self.clip.clip(area)
            area = x, y, w, h
        self.strokes.append((area, paint, arguments))

    def _stamp(self, picture: pygame.Surface, x: int, y: int, alpha: int = 255) -> None:
        if self.clip is None:  # Most strokes are these.
            self.strokes.append(((x, y, *picture.size), shapes.stamp, (picture, x, y, alpha)))
        else:
            self._stroke((x, y, *picture.size), shapes.stamp, picture, x, y, alpha)

    def _paint(
        self,
        size: tuple[int, int],
        paint: Painter,
        caches: Caches,
        zoom: float = 1,
        make: Callable[[tuple[int, int]], pygame.Surface] = shapes.blank,
    ) -> Picture:
        canvas = Canvas(size, self.scale * zoom, self.look, caches)
        paint(canvas)  # First, as one that is painted ahead may be broken off.
        paint_all(surface := make(size), canvas.strokes)
        writings = (w._replace(box=Box(*(zoom * n for n in w.box))) for w in canvas.writings)
        return Picture(surface, tuple(writings))

    def _set(
        self, text: str, room: tuple[int, int], style: Style, colour: Rgb, align: float
    ) -> Picture:
        size = self._text_size(style)
        # In whole units, as each size opens a font, and other text will have opened these.
        units = range(math.ceil(size / self.scale), SMALLEST_TEXT - 1, -1)
        sizes = [size, *(less for less in map(self._px, units) if 0 < less < size)]
        lines, size, clipped = fonts.fit(fonts.printable(text), style.face, sizes, room)
        surface = fonts.render(lines, style.face, size, self.colour(colour), align)
        return Picture(surface, (Writing(text, Box(0, 0, 0, 0), clipped),))

    def _bent(self, picture: Picture, size: tuple[int, int], angle: float) -> Picture:
        """Stretched and turned: roughly while it changes in every frame, as none can see that."""
        if picture is _NOTHING:
            return picture
        surface = picture.surface
        key, writings = (surface, size, angle), picture.writings * (size == surface.size)
        self.memory.makeshifts += 1
        if bent := self.last.finely_bent(key):
            self.memory.bent[key] = bent
            return Picture(bent, writings)
        rough = self.motion.moving and key not in self.last.bent
        if rough and not angle:
            self.memory.bent[key] = None
            return Picture(surface, stretch=size)
        if size != surface.size:
            stretch = pygame.transform.scale if rough else pygame.transform.smoothscale
            surface = stretch(surface, size)
        if angle and rough and size[0] * size[1] > _BIG_TO_TURN:
            surface = pygame.transform.rotate(surface, angle)
        elif angle:
            surface = pygame.transform.rotozoom(surface, angle, 1)
        self.memory.bent[key] = None if rough else surface
        return Picture(surface, writings)

    def _show(self, picture: Picture, box: Box, opacity: float = 1) -> None:
        (x, y, w, h), scale, alpha = box, self.scale, round(255 * opacity)
        across, down = picture.stretch or picture.surface.size
        left, top = round((x + w / 2) * scale - across / 2), round((y + h / 2) * scale - down / 2)
        if picture.stretch:
            area = left, top, across, down
            self._stroke(area, shapes.stretched, picture.surface, area, alpha)
        else:
            self._stamp(picture.surface, left, top, alpha)
        if picture.writings:
            self.written.append((picture.writings, x, y))

    def _text_size(self, style: Style) -> int:
        return max(1, self._px(style.size * (1.25 if self.look.large_text and style.grows else 1)))

    def _px(self, length: float) -> int:
        return math.floor(length * self.scale + 0.5)  # `round` would treat odd and even apart.

    def _size(self, box: tuple[float, float, float, float]) -> tuple[int, int]:
        _, _, w, h = box
        across, down = round(w * self.scale), round(h * self.scale)
        return across if across > 0 else 1, down if down > 0 else 1

    def _rect(self, box: Box) -> Area:
        (x, y, w, h), scale, floor = box, self.scale, math.floor
        left, top = floor(x * scale + 0.5), floor(y * scale + 0.5)
        return left, top, floor((x + w) * scale + 0.5) - left, floor((y + h) * scale + 0.5) - top


def _line(by: tuple[int, int], colour: Rgb, thickness: int) -> Picture:
    return Picture(shapes.line(by, colour, thickness))
