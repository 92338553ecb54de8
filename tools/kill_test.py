"""Kill the game at random moments of play: python -m tools.kill_test [--kills 200]

Each time, the save must open, and be at most one move behind in Bandada and one second in Duel.
The victim is the real program with the computer in both seats. After each frame it prints where
its match stands, which is all that is added to it; after a kill it continues from its save.
In Migration, which has no seat for it, the computer's moves are made as the player's.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random
from unittest import mock

from game.paths import HOME_VARIABLE
from game.rules.duel import Wait
from game.storage import AnySitting, Profile, Sitting
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.journeys import Travels

_LEEWAY = {"duel": 1000, "bandada": 1, "migration": 1}
_UNITS = {"duel": "ms", "bandada": "moves", "migration": "moves"}
_FLAGS = {"duel": ["--mode", "rollin"], "bandada": ["--bonus", "--pawns"]}
_FRAMES_PER_PRESS = 6


def progress(sitting: AnySitting) -> int:
    """Milliseconds of play in Duel, and moves in Bandada."""
    moves = sitting.match.moves
    if sitting.match.rules.name == "bandada":
        return len(moves)
    return sum(move.ms for move in moves if isinstance(move, Wait))


def kill_once(game: str, home: Path, seconds: float, after: int = 0) -> tuple[int, int]:
    """Kill it `seconds` after it has got as far as `after`. Gives (reached, saved)."""
    environment = {HOME_VARIABLE: str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", "tools.kill_test", "--victim", game]
    with mock.patch.dict(os.environ, environment):
        root = Path(__file__).resolve().parent.parent
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as victim:
            assert victim.stdout
            lines = [victim.stdout.readline()]
            while int(lines[-1].split()[1]) < after:
                lines = [victim.stdout.readline()]
            time.sleep(seconds)
            assert victim.poll() is None, "the game ended by itself"
            victim.kill()
            lines += victim.stdout.readlines()
        match_id, reached = [line for line in lines if line.endswith("\n")][-1].split()
        profile = Profile.open()
        saves = [
            profile.matches.resume(save)
            for save in profile.matches.unfinished()
            if save.id == match_id
        ]
        saves += [
            profile.matches.finished(one) for one in profile.records.results() if one.id == match_id
        ]
        notices = profile.take_notices()
        if game == "migration":
            _check_journey(profile, match_id)
        profile.close()
    assert saves and saves[0] and not notices, f"the save is lost: {notices}"
    return int(reached), progress(saves[0])


def _check_journey(profile: Profile, match_id: str) -> None:
    """The stop that was being played is the one that is due, or else it has been counted."""
    name = profile.people.seated[0]
    travels = Travels.of(name, "standard", profile.records, profile.matches.unfinished())
    seeds = [result.seed for result in travels.results]
    assert len(seeds) == len(set(seeds)), "a deal was played twice"
    if all(result.id != match_id for result in travels.results):
        assert travels.save and travels.save.id == match_id, "the stop is not on the map"
        assert travels.journey and travels.journey.deal == travels.save.seed, "the journey is lost"


def _migrate() -> None:
    """Fly from the map, by whichever button has the focus, one journey after another."""
    from game.cli import main as program
    from game.rivals.bandada.levels import choose_in
    from game.rivals.thinking import finish
    from game.scenes.app import App
    from game.scenes.bandada.table.screen import BandadaTable

    frame, frames = App.frame, count()

    def flying_frame(app: App, seconds: float) -> None:
        frame(app, 8 * seconds)
        scene = app.scene
        if isinstance(scene, BandadaTable) and scene.match.moves:
            print(scene.sitting.id, progress(scene.sitting), flush=True)
        scene.dirty = True  # Or the loop would sleep until a person did something.
        if next(frames) % _FRAMES_PER_PRESS:
            return
        if isinstance(scene, BandadaTable):
            if scene.turn:
                scene.play(finish(choose_in(scene.match, "normal")))
        elif (default := scene.controls.all.get(scene.controls.focus)) and default.press:
            default.press()

    with mock.patch.object(App, "frame", flying_frame):
        program(["bandada", "--route", "standard"])


def _be_the_victim(game: str) -> None:
    from game.cli import main as program
    from game.scenes.app import App
    from game.scenes.duel.table.screen import DuelTable

    play, frame = App.play, App.frame
    sittings: list[AnySitting] = []

    def continue_or_play(app: App, fresh: AnySitting) -> None:
        saves = (save for save in app.profile.matches.unfinished() if save.game == game)
        sittings.append(next(filter(None, map(app.profile.matches.resume, saves)), fresh))
        play(app, sittings[0])

    def reporting_frame(app: App, seconds: float) -> None:
        table, sitting = app.scenes[1], sittings[0]
        duel = isinstance(table, DuelTable)
        # Bandada's computer is slow on purpose; hurried, more kills land on a write.
        frame(app, seconds if duel else 8 * seconds)
        if isinstance(table, DuelTable) and not table.racing:
            if (default := app.scene.controls.all.get(app.scene.controls.focus)) and default.press:
                default.press()  # Resume, or Next round.
            elif table.race and table.race.countdown.running:
                table.race.countdown.update(1)
        elif set(adapter_for(game).movers(sitting.match)):  # Until then, no match is kept.
            unwritten = table.live.unwritten_ms if isinstance(table, DuelTable) else 0
            print(sitting.id, progress(sitting) + int(unwritten), flush=True)

    with (
        mock.patch.object(App, "play", continue_or_play),
        mock.patch.object(App, "frame", reporting_frame),
        mock.patch.object(Sitting, "people", [0, 1]),  # Or a match of computers would not be kept.
    ):
        program([game, "--seats", "computer:expert,computer:expert", *_FLAGS[game]])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", choices=_LEEWAY, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim == "migration":
        _migrate()
    elif options.victim:
        _be_the_victim(options.victim)
    if options.victim:
        return 0
    random, failed = Random(1), False
    with tempfile.TemporaryDirectory() as home:
        for game, leeway in _LEEWAY.items():
            waits = [random.uniform(0.05, 1.5) for _ in range(options.kills // len(_LEEWAY))]
            kills = (kill_once(game, Path(home), seconds) for seconds in waits)
            worst = max(reached - saved for reached, saved in kills)
            print(f"{game}: {len(waits)} kills; at worst {worst} {_UNITS[game]} behind", flush=True)
            failed |= worst > leeway
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
