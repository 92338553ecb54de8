"""Smooth shapes and pictures, in real pixels."""

import math
from functools import cache, lru_cache
from typing import TypeAlias

import pygame

from game.paths import ASSETS
from game.ui.colours import Rgb

Area: TypeAlias = tuple[int, int, int, int]

_BAND = 16
"""A picture is magnified so many rows at a time, which keeps the enlarged copy small."""
_WIDE_CURVE = 64
"""A disc is drawn four times as large and shrunk, to smooth it. From this radius on, twice."""


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def opaque(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def stamp(surface: pygame.Surface, picture: pygame.Surface, x: int, y: int, alpha: int) -> None:
    if alpha == 255:
        surface.blit(picture, (x, y))
    else:
        picture.set_alpha(alpha)
        surface.blit(picture, (x, y))
        picture.set_alpha(255)


def magnify(surface: pygame.Surface, picture: pygame.Surface, times: int) -> None:
    """Cover the surface with a picture, each of whose pixels is repeated across and down."""
    if times == 1:
        surface.blit(picture, (0, 0))
        return
    clip = surface.get_clip()
    left, top = clip.left // times, clip.top // times
    right, bottom = math.ceil(clip.right / times), math.ceil(clip.bottom / times)
    for row in range(top, bottom, _BAND):
        band = picture.subsurface(left, row, right - left, min(_BAND, bottom - row))
        surface.blit(pygame.transform.scale_by(band, times), (left * times, row * times))


def resized(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return picture if picture.size == size else pygame.transform.smoothscale(picture, size)


def line(by: tuple[int, int], colour: Rgb, thickness: int) -> pygame.Surface:
    """A line that goes `by` across and down, on a surface with a margin as wide as the line."""
    surface = blank((abs(by[0]) + 2 * thickness + 1, abs(by[1]) + 2 * thickness + 1))
    surface.fill((*colour, 0))
    x, y = thickness + max(0, -by[0]), thickness + max(0, -by[1])
    pygame.draw.aaline(surface, colour, (x, y), (x + by[0], y + by[1]), thickness)
    return surface


def rounded(surface: pygame.Surface, area: Area, colour: Rgb, radius: int, line: int) -> None:
    """A rounded rectangle, or its outline. Only the corners are blended, so a big one is cheap."""
    x, y, w, h = area
    r, clip = max(0, min(radius, w // 2, h // 2)), surface.get_clip()
    if line and pygame.Rect(area).inflate(-2 * max(r, line), -2 * max(r, line)).contains(clip):
        return
    if r:
        disc = _disc(r, colour, line)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (x + right * (w - r), y + low * (h - r))
            surface.blit(disc, corner, (right * r, low * r, r, r))
    cap = line or r
    strips = [(x + r, y, w - 2 * r, cap), (x + r, y + h - cap, w - 2 * r, cap)]
    if line:
        strips += [(x, y + r, line, h - 2 * r), (x + w - line, y + r, line, h - 2 * r)]
    else:
        strips.append((x, y + r, w, h - 2 * r))
    for strip in strips:
        if part := clip.clip(strip):
            _fill(surface, colour, part)


def _fill(surface: pygame.Surface, colour: Rgb, part: pygame.Rect) -> None:
    """Lower each channel to the colour's, and then raise it to the colour's.

    SDL's plain fill writes past the processor's cache. For a small part, which is about to be
    painted over, that takes three times as long as these two blends.
    """
    surface.fill(colour, part, pygame.BLEND_RGBA_MIN)
    surface.fill(colour, part, pygame.BLEND_RGBA_MAX)


def within_corners(area: Area, radius: int) -> pygame.Rect:
    """The part of a rounded rectangle that is clear of its corners' curves."""
    edge = radius // 3 + 1
    return pygame.Rect(area).inflate(-2 * edge, -2 * edge)


@lru_cache(maxsize=256)
def _disc(radius: int, colour: Rgb, line: int) -> pygame.Surface:
    finer = 4 if radius < _WIDE_CURVE else 2
    big = radius * finer
    surface = blank((2 * big, 2 * big))
    surface.fill((*colour, 0))
    pygame.draw.circle(surface, colour, (big, big), big, line * finer)
    return pygame.transform.smoothscale(surface, (2 * radius, 2 * radius))


def gradient(surface: pygame.Surface, area: Area, top: Rgb, bottom: Rgb) -> None:
    x, y, w, h = area
    start, clip = pygame.Color(top), surface.get_clip()
    for row in range(h):
        if part := clip.clip(x, y + row, w, 1):
            surface.fill(start.lerp(bottom, row / h), part)


def shadow(size: tuple[int, int], blur: int) -> pygame.Surface:
    """A soft dark patch. It is blurred small and then enlarged, which looks the same."""
    shrink = max(1, blur // 4)
    small = blank((size[0] // shrink, size[1] // shrink))
    edge = max(1, blur // shrink)
    body = small.get_rect().inflate(-2 * edge, -2 * edge)
    pygame.draw.rect(small, (0, 10, 12, 120), body, border_radius=edge)
    return pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(small, max(1, edge // 2)), size
    )


def fitted(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """As big as fits in `size`, with its shape kept."""
    factor = min(size[0] / picture.width, size[1] / picture.height)
    return pygame.transform.smoothscale(picture, [max(1, round(n * factor)) for n in picture.size])


def has_art(name: str) -> bool:
    """For a name such as `birds/owl`. Its second part may come from a player's file."""
    folder, _, stem = name.partition("/")
    return stem in _drawings_in(folder)


@cache
def _drawings_in(folder: str) -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "art" / folder).glob("*.svg"))


def art(
    name: str, size: tuple[int, int], tint: Rgb | None = None, mirrored: bool = False
) -> pygame.Surface:
    """A drawing from `assets/art`, as big as fits in `size`. A tint multiplies its colours."""
    with (ASSETS / "art" / f"{name}.svg").open("rb") as file:
        drawn = pygame.image.load_sized_svg(file, (max(1, size[0]), max(1, size[1])))
    surface = drawn.convert(blank((1, 1)))  # To the window's byte order, which blits much faster.
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.flip(surface, True, False) if mirrored else surface
