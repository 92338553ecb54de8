"""The window: resizable, sharp on dense screens, and the one reader of pygame's queue."""

import os
import sys
from contextlib import suppress

import pygame

from game.ui import shapes
from game.ui.canvas import BASE_SIZE, scale_for

SMALLEST = (800, 450)


class NoDisplayError(RuntimeError):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, title: str, size: tuple[int, int] = BASE_SIZE, exact: bool = False) -> None:
        """Unless the size must be `exact`, it is kept within the desktop."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # Copying is faster.
        try:
            pygame.display.init()
            pygame.font.init()
            size = size if exact else _on_desktop(size)
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(f"cannot open a window: {error}") from error
        if not exact:
            self._window.minimum_size = SMALLEST
        self._window.set_icon(shapes.art("icon", (64, 64)))
        self._fullscreen = False
        self.minimised = False
        self.restored_size = size
        """Its size when it is not full screen."""

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In points, of which a dense screen makes several pixels."""
        return self._window.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._window.size = size

    @property
    def units_per_point(self) -> float:
        surface = self.surface
        return surface.width / max(1, self.size[0]) / scale_for(surface.size)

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

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
                self.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
                self.minimised = False
            elif event.type == pygame.WINDOWSIZECHANGED and not self._fullscreen:
                self.restored_size = self.size
        return events

    def take_text(self, wanted: bool) -> None:
        (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def alert(self, message: str) -> None:
        """The system's own message box, for when we cannot draw ours."""
        with suppress(pygame.error):
            pygame.display.message_box(self._window.title, message, "error")

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.event.clear()  # Or the next window would hear of this one losing the focus.


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return min(size[0], 3840), min(size[1], 2160)
    w, h = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], min(size[0], w)), max(SMALLEST[1], min(size[1], h))
