"""Megabytes held after each of many matches, then at the peak: python -m tools.bench.matches WxH"""

import math
import resource
import sys

from game.rules import bandada, duel
from game.rules.core import Match
from game.scenes.launch import opened, settle
from game.scenes.menus.pause import Pause
from game.storage import AnySitting, Player, Profile, Sitting
from game.storage.decks import standard_deck
from game.storage.matches.new_duel import duel_setup
from game.storage.sitting import COMPUTER
from game.words import shipped_themes
from tools.driver import Driver
from tools.memory import resident_megabytes

MATCHES = 100


def _two(level: str) -> tuple[Player, ...]:
    return Player("A", COMPUTER + level), Player("B", COMPUTER + level)


def _sitting(seed: int) -> AnySitting:
    """The games take turns, and Duel goes through its modes, each match to one card."""
    if seed % 2:
        table = bandada.Setup(standard_deck(), bonus=True, pawns=True)
        return Sitting(Match(bandada.RULES, table, seed), _two("normal"))
    mode = list(duel.MODES.values())[seed // 2 % len(duel.MODES)]
    match = Match(duel.RULES, duel_setup(mode, shipped_themes(), cards=1), seed)
    return Sitting(match, _two("expert"))


def main(width: int, height: int) -> None:
    with opened(Profile.open(), (width, height)) as app:
        for seed in range(MATCHES):
            app.play(sitting := _sitting(seed))
            table = app.scene
            while not sitting.match.is_over:
                app.frame(1)
                app.scene.ponder(math.inf)
                assert not isinstance(app.scene, Pause), "the window has lost the focus"
                if app.scene is not table and "next" in app.scene.controls.all:
                    Driver(app).click("next")
            app.frame(1)
            app.go_home()
            settle(app)
            print(resident_megabytes(), flush=True)
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6)


if __name__ == "__main__":
    main(*map(int, sys.argv[1].split("x")))
