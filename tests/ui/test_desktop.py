"""Windows is faked here, to behave as SDL's source says."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui import Kind, Window, desktop

TITLE_BAR, TASK_BAR = 31, 48


@pytest.mark.parametrize("wanted", [(1280, 720), (3000, 1900), (1, 1)])
@pytest.mark.parametrize("task_bar_on_top", [False, True])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080)])
def test_the_first_window_fits_with_its_title_bar(
    monkeypatch, pixels, scale, task_bar_on_top, wanted
):
    usable = pygame.Rect(
        0, TASK_BAR * task_bar_on_top, pixels[0] / scale, pixels[1] / scale - TASK_BAR
    )

    def usable_bounds(display, bounds):
        bounds[:] = list(usable)
        return 0

    sdl = SimpleNamespace(SDL_GetDisplayUsableBounds=usable_bounds)
    monkeypatch.setattr(desktop, "sdl", lambda: sdl)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels])
    window = Window("Test", wanted)
    contents = pygame.Rect(window._window.position, window.size)
    window.close()
    assert usable.contains(contents.union(contents.move(0, -TITLE_BAR)))
    assert contents.h >= min(450, usable.h * 0.7)


def test_sdl_itself_answers_for_the_usable_screen(driver):
    assert desktop.sdl().SDL_GetNumVideoDisplays() == 1, "it is pygame's copy, which is running"


def test_after_a_change_of_scale_points_are_the_new_ones(monkeypatch):
    """From 200% to 100%: the window has 1280 pixels, which SDL still calls 640 points."""
    window = SimpleNamespace(size=(640, 360), handle=7)
    user32 = SimpleNamespace(GetDpiForWindow=lambda handle: {7: 96}[handle.value])
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setenv("SDL_WINDOWS_DPI_SCALING", "1")
    assert desktop.pixels_per_point(window, pygame.Surface((1280, 720))) == 1


def test_after_a_change_of_scale_a_touch_lands_where_it_was_made(driver, probe, monkeypatch):
    """SDL scales a finger's echo by its stale idea of the window's size."""
    monkeypatch.setattr(Window, "size", (640, 360))
    monkeypatch.setattr(desktop, "pixels_per_point", lambda window, surface: 1)
    probe.wants_fingers = True
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(480, 180), button=1, touch=True)
    driver.post(pygame.FINGERDOWN, touch_id=1, finger_id=0, x=0.75, y=0.5)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(960, 360), button=1, touch=False)
    driver.wait()
    assert [press.at for press in probe.heard(Kind.PRESS)] == [(960, 360)] * 3
