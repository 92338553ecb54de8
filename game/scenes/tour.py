"""Every scene in every state that is worth a look, for `self-test` and the contact sheet.

Each package's `tour` module has `SIGHTS`. A sight gets the game at its title screen, with a
temporary profile, and goes to one screen. It takes the players' names from the settings.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

from game.scenes.app import App

Sight: TypeAlias = Callable[[App], object]


def sights() -> dict[str, Sight]:
    found: dict[str, Sight] = {}
    for package in ("menus", "duel", "bandada"):
        try:
            tour = import_module(f"game.scenes.{package}.tour")
        except ModuleNotFoundError:
            continue
        found |= {f"{package}-{name}": sight for name, sight in tour.SIGHTS.items()}
    return found
