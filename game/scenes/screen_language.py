"""Which language the screens are in, and loading its translations."""

import gettext
import os
import re
import sys
from collections.abc import Iterator

import pygame

from game import speech
from game.paths import ENGLISH, LANGUAGES
from game.words import language_of

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_names() -> dict[str, str]:
    """Each language that the game has, by its id, under the name that its own speakers use."""
    return {each: language_of(each).name for each in languages()}


def chosen_or_computers(chosen: str) -> str:
    """The player's choice, or else the first of the computer's languages that the game has."""
    ours = languages()
    return next((each for each in (chosen, *_computers_languages()) if each in ours), ENGLISH)


def speak(language: str) -> None:
    """English has no catalogue, as every message is written in it."""
    catalogue = LANGUAGES / language / "messages.mo"
    if not catalogue.exists():
        speech.speak(gettext.NullTranslations())
        return
    with catalogue.open("rb") as file:
        speech.speak(gettext.GNUTranslations(file))


def languages() -> list[str]:
    return [ENGLISH, *sorted(file.parent.name for file in LANGUAGES.glob("*/messages.mo"))]


def _computers_languages() -> Iterator[str]:
    # On Linux, SDL reads these variables in the wrong order and skips two, so we read them.
    wishes = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    if wishes and sys.platform == "linux":
        yield from (re.split(r"[_.@-]", wish)[0].lower() for wish in wishes.split(":"))
    else:
        yield from (locale["language"] for locale in pygame.system.get_pref_locales())
