"""Sounds from `assets/sounds`. Without an audio device there is silence."""

import ctypes
import logging
import os
import sys
from functools import cached_property

import pygame

from game.paths import ASSETS

_log = logging.getLogger(__name__)


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(file.stem for file in (ASSETS / "sounds").glob("*.wav"))

    @cached_property
    def works(self) -> bool:
        """Opens the device. That can be slow, so it waits until the first picture is up."""
        if _windows_has_no_device():
            _log.info("No sound: there is no audio device")
            return False
        try:
            # Always two channels, which SDL spreads over the speakers: the mixer cannot pan others.
            pygame.mixer.init(22_050, -16, 2, 512, None, pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
        except (pygame.error, NotImplementedError) as error:
            _log.info("No sound: %s", error)
            return False
        pygame.mixer.set_num_channels(16)
        return True

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, the left, to 1."""
        if not self.volume or not self.works:
            return
        if name not in self._sounds:
            with (ASSETS / "sounds" / f"{name}.wav").open("rb") as file:
                self._sounds[name] = pygame.mixer.Sound(file)
        sound = self._sounds[name]
        sound.set_volume(self.volume)
        if channel := sound.play():
            channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear, with the window frozen."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
