import ctypes
import os
import subprocess
from types import SimpleNamespace

import pygame
import pytest

from game.ui import Kind, Window, desktop
from game.ui.sound import Speaker
from tools.real_window import GAME


@pytest.mark.parametrize("size", [(1280, 720), (1000, 800), (1700, 600)])
@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_clicks_land_in_all_four_corners_at_any_density(driver, probe, monkeypatch, size, density):
    w, h = size
    pixels = pygame.Surface((round(w * density), round(h * density)))
    monkeypatch.setattr(Window, "surface", pixels)
    driver.resize(size)
    for point in ((0, 0), (w - 1, 0), (0, h - 1), (w - 1, h - 1), (w // 2, h // 2)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=point, button=pygame.BUTTON_LEFT)
        driver.wait()
    assert probe.pressed == ["nw", "ne", "sw", "se"]
    near_corner = (pixels.width - 12, pixels.height - 12)
    assert pixels.get_at(near_corner)[:3] != (0, 0, 0), "it is drawn at the full resolution"


def test_full_screen_and_back_keeps_the_size_the_scene_and_resizing(driver, probe):
    window = driver.app.window
    driver.resize((900, 600))
    driver.press("f11")
    assert driver.app.settings.fullscreen
    assert window.size == pygame.display.get_desktop_sizes()[0]
    assert window.restored_size == (900, 600)
    driver.click("se")
    driver.press("f11")
    assert window.size == window.surface.size == (900, 600)
    driver.click("ne")
    driver.resize((1100, 500))
    driver.click("se")
    assert window.restored_size == (1100, 500)
    assert probe.pressed == ["se", "ne", "se"]


def test_nothing_is_drawn_while_idle(driver, probe):
    draws = probe.draws
    driver.wait(30)
    assert probe.draws == draws


def test_nothing_is_drawn_while_minimised_and_the_picture_comes_back(driver, probe):
    draws = probe.draws
    driver.post(pygame.WINDOWMINIMIZED)
    driver.app.notices.add("This would slide in.")
    driver.wait(10)
    assert probe.draws == draws
    driver.post(pygame.WINDOWRESTORED)
    driver.wait()
    assert probe.draws == draws + 1


def test_a_notice_stops_drawing_once_it_has_arrived_and_then_goes(driver, probe):
    driver.app.notices.add("Hello")
    driver.settle()
    draws = probe.draws
    driver.wait(1)
    assert probe.draws == draws
    driver.wait(15)
    assert probe.draws == draws + 1
    assert not driver.app.notices.waiting


def test_closing_the_window_ends_the_loop_whatever_comes_after(driver, probe):
    driver.post(pygame.QUIT)
    driver.key("return")
    driver.app.run()
    assert driver.app.scenes == []
    assert probe.pressed == []


def test_without_an_audio_device_it_plays_in_silence(driver, probe, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    driver.click("nw")
    assert probe.pressed == ["nw"]
    assert vars(driver.app.speaker)["works"] is False, "it tried, and gave up"


@pytest.mark.parametrize("muted", [False, True])
def test_a_click_is_heard_unless_muted(driver, probe, muted):
    pygame.mixer.quit()
    driver.app.change_settings(muted=muted)
    driver.click("nw")
    assert (pygame.mixer.get_init() is None) == muted


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_is_asked_for_an_audio_device_before_sdl_can_wait_for_one(monkeypatch, devices):
    opened = []
    winmm = SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(pygame.mixer, "init", lambda *format: opened.append(format))
    monkeypatch.setattr(pygame.mixer, "set_num_channels", lambda channels: None)
    assert (Speaker().works, len(opened)) == (bool(devices), devices)


@pytest.mark.parametrize("speakers", [1, 2, 6, 8])
def test_volume_and_panning_work_on_any_number_of_speakers(monkeypatch, speakers):
    real_init = pygame.mixer.init

    def init(rate, size, channels, buffer, device=None, allowedchanges=5):
        """As SDL does, take the device's count unless that is forbidden."""
        changed = allowedchanges & pygame.AUDIO_ALLOW_CHANNELS_CHANGE
        real_init(rate, size, speakers if changed else channels, buffer, device, 0)

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", init)
    speaker = Speaker()
    speaker.volume = 0.25
    speaker.play(max(speaker.names))
    assert pygame.mixer.get_init()[2] == 2
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


def test_a_clipboard_that_another_program_holds_is_no_fault(driver, monkeypatch):
    def held(text):
        raise pygame.error("Couldn't open clipboard")

    assert driver.app.window.copy("12 points")
    monkeypatch.setattr(pygame.scrap, "put_text", held)
    assert not driver.app.window.copy("12 points")


def test_plain_pygame_is_named_with_the_cure(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(GAME, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "pip uninstall pygame" in done.stderr


class DropEvent(ctypes.Structure):
    _fields_ = (("type", ctypes.c_uint32), ("file", ctypes.c_void_p), ("rest", ctypes.c_char * 40))


def test_a_dropped_path_that_is_not_utf_8_gets_a_message_and_loses_no_other_input(driver, probe):
    """pygame cannot post such an event, so SDL is asked to."""
    sdl = desktop.sdl()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    path = sdl.SDL_strdup("pájaros.txt".encode("latin-1"))
    driver.key("a")
    sdl.SDL_PushEvent(ctypes.byref(DropEvent(pygame.DROPFILE, path)))
    driver.wait()
    assert "Rename it" in driver.app.notices.waiting[0]
    assert [press.text for press in probe.heard(Kind.PRESS)] == ["a"]


def test_all_that_a_press_changes_is_drawn_in_the_same_frame(driver, probe):
    driver.key("tab")
    driver.app.frame(1 / 60)
    assert (probe.controls.focus, probe.dirty) == ("ne", False)
    driver.key("escape")
    driver.app.frame(1 / 60)
    assert "Birds &" in driver.text
    assert not driver.app.scene.dirty
