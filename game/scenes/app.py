"""The running program: the stage, the player's profile, and what works on every screen."""

import logging
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from game.rules.core import MAX_SEED
from game.storage import ContentError, Profile, Settings
from game.ui import KEYBOARD, Input, Kind, Look, Scene, Stage, Window

NAME = "Birds & Bananas"

_log = logging.getLogger(__name__)


class App(Stage):
    """The title screen is always at the bottom of its stack."""

    def __init__(self, window: Window, profile: Profile) -> None:
        super().__init__(window)
        self.profile = profile
        self.table: Scene | None = None
        """The latest match or lesson. It is under way for as long as it is on the stack."""
        self.change_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def change_settings(self, **changes: Any) -> None:
        self.profile.change_settings(**changes)
        settings = self.settings
        self.look = Look(settings.large_text, settings.high_contrast, settings.reduced_motion)
        self.speaker.volume = 0 if settings.muted else (settings.volume / 100) ** 1.5
        self.window.fullscreen = settings.fullscreen

    def remember(self, **choices: object) -> None:
        """Keep a set-up screen's choices for next time."""
        kept = {name: str(choice) for name, choice in choices.items()}
        self.change_settings(choices={**self.settings.choices, **kept})

    def go_home(self) -> None:
        self.show(self.scenes[0])

    def frame(self, seconds: float) -> None:
        for notice in self.profile.take_notices():
            self.notices.add(notice)
        super().frame(seconds)

    def handle(self, event: Input) -> bool:
        if event.kind is Kind.DROP:
            self._add_content(Path(event.text))
        elif (event.kind, event.device, event.button) == (Kind.PRESS, KEYBOARD, "f11"):
            self.change_settings(fullscreen=not self.settings.fullscreen)
            return True
        return False

    def _add_content(self, path: Path) -> None:
        try:
            self.notices.add(self.profile.add_content(path))
        except ContentError as error:
            _log.info("Refused %s: %s", path, error)
            self.notices.add(f"{path.name} was not added: {error}")


Sight: TypeAlias = Callable[[App], object]
"""Goes from the title to one screen: see `game.scenes.tour`."""


def new_seed() -> int:
    return random.randint(0, MAX_SEED)
