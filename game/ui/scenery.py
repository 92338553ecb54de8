"""The big drawings in a backdrop, which at 4K take a third of a second.

They are painted roughly at first. A thread then draws them sharp, a band at a time.
"""

import io
import math
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait

import pygame

from game.ui import shapes
from game.ui.shapes import Area
from game.ui.sketch import Stroke, repaint

BIG = 150_000
"""The pixels of a drawing that is worth this."""
_ROUGH_WIDTH, _FINEST, _STRIP = 800, 3, 24
_BAND_PIXELS = 300_000
_PATIENCE = 0.001
_FRAME = re.compile(r'width="[^"]*" height="[^"]*" viewBox="([^"]*)"')

_painter = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scenery")


def stroke(name: str, room: Area) -> Stroke:
    """A drawing from `assets/art`, as big as fits in the middle of its room."""
    svg = shapes.art_file(name).read_text(encoding="utf-8")
    x, y, w, h = room
    *_, across, down = _view(svg)
    zoom = min(w / across, h / down)
    size = round(across * zoom), round(down * zoom)
    area = x + (w - size[0]) // 2, y + (h - size[1]) // 2, *size
    return area, _rough, (svg, area)


def sharpening(surface: pygame.Surface, strokes: list[Stroke]) -> Iterator[pygame.Rect | None]:
    """Paint the rough parts again. Each step gives the band that it changed, if any."""
    rough = [one for one in strokes if one[1] is _rough]
    height = _BAND_PIXELS // surface.width
    for top in range(0, surface.height, height) if rough else ():
        band = pygame.Rect(0, top, surface.width, height).clip(surface.get_rect())
        coming = _painter.submit(_sharp, rough, band)
        while not wait([coming], _PATIENCE).done:
            yield None
        repaint(surface, [coming.result().get(one, one) for one in strokes], [band])
        yield band


def _sharp(rough: list[Stroke], band: pygame.Rect) -> dict[Stroke, Stroke]:
    sharp: dict[Stroke, Stroke] = {}
    for one in rough:
        area, _, (svg, _) = one
        if part := band.clip(area):
            picture = _drawn(str(svg), area, part)
            sharp[one] = area, shapes.stamp, (picture, part.x, part.y, 255)
    return sharp


def _rough(surface: pygame.Surface, svg: str, area: Area) -> None:
    part, grain = surface.get_clip(), max(_FINEST, math.ceil(surface.width / _ROUGH_WIDTH))
    if part:
        part.size = grain * math.ceil(part.w / grain), grain * math.ceil(part.h / grain)
        small = _drawn(svg, area, part, grain)
        room = shapes.blank((part.w, _STRIP * grain))  # The whole would be 33 MB of fresh memory.
        for top in range(0, small.height, _STRIP):
            strip = small.subsurface(0, top, small.width, min(_STRIP, small.height - top))
            large = room.subsurface(0, 0, part.w, strip.height * grain)
            pygame.transform.scale(strip, large.size, large)
            surface.blit(large, part.move(0, top * grain))


def _drawn(svg: str, area: Area, part: pygame.Rect, grain: int = 1) -> pygame.Surface:
    """A part of the drawing that fills `area`."""
    left, top, across, _ = _view(svg)
    unit = across / area[2]
    x, y = left + (part.x - area[0]) * unit, top + (part.y - area[1]) * unit
    view = f"{x} {y} {part.w * unit} {part.h * unit}"
    frame = f'width="{part.w // grain}" height="{part.h // grain}" viewBox="{view}"'
    cropped = io.BytesIO(_FRAME.sub(frame, svg, count=1).encode())
    return pygame.image.load(cropped, "svg").convert(shapes.blank((1, 1)))


def _view(svg: str) -> list[float]:
    return [float(number) for number in _FRAME.findall(svg)[0].split()]
