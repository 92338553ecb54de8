"""The window: resizable, sharp on dense screens, and the one reader of pygame's queue."""

import os
import sys
from contextlib import suppress

import pygame

from game.ui import desktop, shapes
from game.ui.box import Box, Point
from game.ui.canvas import BASE_SIZE, scale_for

SMALLEST = (800, 450)


class NoDisplayError(RuntimeError):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, title: str, size: tuple[int, int] = BASE_SIZE, exact: bool = False) -> None:
        """Unless the size must be `exact`, it is kept within the usable screen."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's list of candidates.
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # OpenGL is slower at this.
        try:
            pygame.display.init()
            pygame.font.init()
            room = desktop.room()
            place = desktop.fitted((max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])), room)
            size, at = (size, pygame.WINDOWPOS_UNDEFINED) if exact else (place.size, place.topleft)
            self._window = pygame.Window(title, size, at, resizable=True, allow_high_dpi=True)
            self._window.get_surface()
        except pygame.error as error:
            # English: with no window, only the command line can say it.
            raise NoDisplayError(f"cannot open a window: {error}") from error
        if not exact:
            self._window.minimum_size = tuple(map(min, SMALLEST, size))
        self._window.set_icon(shapes.art("icon", (64, 64)))
        pygame.event.set_blocked(pygame.DROPTEXT)
        self.stay_awake(False)
        self._fullscreen = self._maximised = False
        self.minimised = False
        self.restored_size = size
        """The window's size when it is not full screen."""

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """The size in points. On a dense screen, a point is several pixels."""
        return self._window.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @property
    def area(self) -> Point:
        """Its width and height in layout units."""
        pixels = self.surface.size
        return pixels[0] / scale_for(pixels), pixels[1] / scale_for(pixels)

    @property
    def units_per_point(self) -> float:
        surface = self.surface
        return desktop.pixels_per_point(self._window, surface) / scale_for(surface.size)

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self._maximised:
                    self._window.maximize()

    def events(self) -> list[pygame.Event]:
        events = [*pygame.event.get(exclude=pygame.DROPFILE), *_dropped_files()]
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
                self.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
                self.minimised = False
            if self._fullscreen:
                continue
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            elif event.type == pygame.WINDOWSIZECHANGED:
                self.restored_size = self.size
        return events

    def take_text(self, wanted: bool) -> None:
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def place_text(self, caret: Box) -> None:
        """Tell an input method where the typing is, so that it lists its candidates there."""
        units = self.units_per_point
        pygame.key.set_text_input_rect([round(side / units) for side in caret])

    def stay_awake(self, wanted: bool) -> None:
        if pygame.display.get_allow_screensaver() == wanted:
            pygame.display.set_allow_screensaver(not wanted)

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Returns False while another program holds it."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def paste(self) -> str:
        """The clipboard's text. There is none while another program holds it."""
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            return ""

    def alert(self, message: str) -> None:
        """The system's own message box, for when we cannot draw ours."""
        with suppress(pygame.error):
            pygame.display.message_box(self._window.title, message, "error")

    def flip(self, changed: list[pygame.Rect]) -> None:
        whole = self.surface.get_rect()
        if not desktop.show_parts(self._window, [whole.clip(part) for part in changed]):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.event.clear()  # Or the next window would hear of this one losing the focus.


def _dropped_files() -> list[pygame.Event]:
    """They are read apart, as pygame raises on a path that is not UTF-8 and loses its batch."""
    try:
        return pygame.event.get(pygame.DROPFILE, pump=False)
    except (SystemError, UnicodeDecodeError):
        return [pygame.Event(pygame.DROPFILE, file="")]
