"""Every scene in every state that is worth a look, for `self-test` and the contact sheet.

Each package's `tour` module has `SIGHTS`. A sight gets the game at its title screen, with a
temporary profile, and goes to one screen. It takes the players' names from the settings.
"""

from game.scenes.app import Sight
from game.scenes.bandada import tour as bandada
from game.scenes.duel import tour as duel
from game.scenes.menus import tour as menus


def sights() -> dict[str, Sight]:
    tours = {"menus": menus.SIGHTS, "duel": duel.SIGHTS, "bandada": bandada.SIGHTS}
    return {f"{part}-{name}": sight for part, tour in tours.items() for name, sight in tour.items()}
