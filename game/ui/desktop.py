"""What we ask SDL or Windows directly, because pygame has no call for it."""

import ctypes
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

_TITLE_BAR, _BORDER = 40, 8
"""Generous guesses, in points, since a window's frame cannot be measured before it opens."""
_PLAIN_DPI = 96


def room() -> pygame.Rect:
    """Where a window's contents can lie, in points, with all of its frame in sight."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return pygame.Rect(0, 0, 3840, 2160)
    # Some systems put the contents where we ask, and others the frame: leave room for either.
    return _usable().inflate(-2 * _BORDER, -2 * _TITLE_BAR)


def fitted(size: tuple[int, int], within: pygame.Rect) -> pygame.Rect:
    """A rectangle of this size in the middle of `within`, shrunk in proportion if it must be."""
    shrink = min(1, within.w / size[0], within.h / size[1])
    place = pygame.Rect(0, 0, round(size[0] * shrink), round(size[1] * shrink))
    return place.move_to(center=within.center)


def pixels_per_point(window: pygame.Window, surface: pygame.Surface) -> float:
    # We ask Windows itself. After a change of scale, SDL's idea of the window's size stays in
    # the old points until the window moves, while the pointer's place comes in the new ones.
    scaled = os.environ.get("SDL_WINDOWS_DPI_SCALING") == "1"
    if sys.platform == "win32" and scaled and window.handle:
        with suppress(AttributeError):  # The call is missing from Windows 10 before 2016.
            if dpi := ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(window.handle)):
                return float(dpi / _PLAIN_DPI)
    return surface.width / max(1, window.size[0])


def show_parts(window: pygame.Window, parts: list[pygame.Rect]) -> bool:
    """Copy only these parts to the screen, where pygame would copy all. Returns if it worked."""
    sides = [side for part in parts if part for side in part]
    with suppress(OSError, AttributeError):
        find, show = sdl().SDL_GetWindowFromID, sdl().SDL_UpdateWindowSurfaceRects
        find.restype = ctypes.c_void_p
        rects = (ctypes.c_int * len(sides))(*sides)
        return not show(ctypes.c_void_p(find(window.id)), rects, len(sides) // 4)
    return False


@cache
def sdl() -> ctypes.CDLL:
    """The SDL that pygame is running. A second copy would answer as if it had no screen."""
    display = Path(pygame.display.__file__)
    # Linux and macOS find a function through any module that links to it. Windows needs the DLL,
    # and by its whole path: an executable would look for a bare name in another folder.
    return ctypes.CDLL(str(display.with_name("SDL2.dll") if sys.platform == "win32" else display))


def _usable() -> pygame.Rect:
    """The first screen, less its task bar, dock or panels."""
    bounds = (ctypes.c_int * 4)()
    with suppress(OSError, AttributeError):
        if sdl().SDL_GetDisplayUsableBounds(0, bounds) == 0 and min(bounds[2:]) > 2 * _TITLE_BAR:
            return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
