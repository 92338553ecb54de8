"""Kill the game at random moments: python -m tools.kill_test [--kills 200]

The victim is the real program with the computer in both seats. After each frame it prints where
its match stands, which is all that is added to it; after a kill it continues from its save. Each
time, the save must open, with every move, and with the clock no more than one step behind.
In Migration, which has no seat for the computer, its moves are made as the player's.

The same is then asked of two victims that play in one home at once. Last, the game is killed
again and again in the middle of an upgrade, which must end as one that was left alone.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from game.cli import main as program
from game.paths import HOME_VARIABLE
from game.rivals.bandada.levels import choose_in
from game.rivals.thinking import finish
from game.rules.duel import Wait
from game.scenes.app import App
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.duel.table.screen import DuelTable
from game.storage import AnySitting, ContentError, Profile, Sitting
from game.storage.database.connection import Database
from game.storage.database.file import FILE_NAME
from game.storage.inbox import Inbox
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.journeys import Travels
from game.storage.matches.saves import CLOCK_STEP_MS
from tools.real_window import wait_for

ROOT = Path(__file__).resolve().parent.parent
OLD_HOME = ROOT / "tests" / "fixtures" / "format-2"

_TRIALS = (
    ("duel",),
    ("bandada",),
    ("migration",),
    ("duel", "migration"),
    ("bandada", "bandada"),  # Both continue the same match.
)
_FLAGS = {"duel": ["--mode", "rollin"], "bandada": ["--bonus", "--pawns"]}
_FRAMES_PER_PRESS = 6
_TICK_MS = 500


class Progress(NamedTuple):
    moves: int
    """Time passing does not count as a move."""
    ms: int

    @classmethod
    def of(cls, sitting: AnySitting, unwritten_ms: int = 0) -> "Progress":
        waits = [move.ms for move in sitting.match.moves if isinstance(move, Wait)]
        return cls(len(sitting.match.moves) - len(waits), sum(waits) + unwritten_ms)


def kill_once(
    games: Sequence[str], home: Path, seconds: float, after: int = 0
) -> list[tuple[Progress, Progress]]:
    """Kill a victim for each game, `seconds` after all have made `after` moves.

    For each, it gives how far the victim had got, and how far its save is.
    """
    with ExitStack() as stack:
        commands = (["-m", "tools.kill_test", "--victim", game] for game in games)
        victims = [stack.enter_context(_running(command, home)) for command in commands]
        outputs = [_read_until(victim, after) for victim in victims]
        time.sleep(seconds)
        for victim, lines in zip(victims, outputs, strict=True):
            assert victim.stdout and victim.poll() is None, "the game ended by itself"
            victim.kill()
            lines += (line for line in victim.stdout.readlines() if line.endswith("\n"))
    with closing(Profile.open(home)) as profile:
        assert profile.database.value("PRAGMA integrity_check") == "ok"
        return [_check(profile, game, out[-1]) for game, out in zip(games, outputs, strict=True)]


def kill_upgrades(folder: Path, matches: int, kills: int) -> list[int]:
    """Gives how many results had arrived at each kill."""
    killed, calm = folder / "killed", folder / "calm"
    shutil.copytree(OLD_HOME, calm)
    models = sorted(OLD_HOME.glob("finished/*"))
    for number in range(matches):
        model = models[number % len(models)]
        text = model.read_text("ascii").replace(model.stem, f"copy-{number}", 1)
        text = text.replace('"Ann"', f'"Guest {number % 7}"', 1)
        (calm / "finished" / f"copy-{number}.jsonl").write_text(text, "ascii")
    shutil.copytree(calm, killed)
    arrived, stride = [0], matches // (2 * kills)
    for _ in range(kills):
        with _running(["main.py"], killed) as victim:
            wait_for(lambda: _results_in(killed) > arrived[-1] + stride, pause=0.005)
            victim.kill()
        arrived.append(_results_in(killed))
    assert _upgraded(killed) == _upgraded(calm), "the upgrade lost or doubled something"
    return arrived[1:]


@contextmanager
def _running(arguments: list[str], home: Path) -> Iterator["subprocess.Popen[str]"]:
    environment = os.environ | {
        HOME_VARIABLE: str(home),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, *arguments]
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _read_until(victim: "subprocess.Popen[str]", moves: int) -> list[str]:
    assert victim.stdout
    while int((line := victim.stdout.readline()).split()[1]) < moves:
        pass
    return [line]


def _check(profile: Profile, game: str, last_line: str) -> tuple[Progress, Progress]:
    match_id, moves, ms = last_line.split()
    result = profile.records.get(match_id)
    saves = (save for save in profile.matches.unfinished() if save.id == match_id)
    if result:
        sitting = profile.matches.finished(result)
    else:
        sitting = next(map(profile.matches.resume, saves), None)
    notices = profile.take_notices()
    assert sitting and not notices, f"the save is lost: {notices}"
    if game == "migration":
        _check_journey(profile, match_id)
    return Progress(int(moves), int(ms)), Progress.of(sitting)


def _check_journey(profile: Profile, match_id: str) -> None:
    """The stop that was being played is the one that is due, or else it has been counted."""
    person = profile.people.seated[0]
    seeds = [result.seed for result in profile.records.results(person.id)]
    assert len(seeds) == len(set(seeds)), "a deal was played twice"
    if not profile.records.has(match_id):
        travels = Travels.of(person, "standard", profile.records, profile.matches)
        assert travels.save and travels.save.id == match_id, "the stop is not on the map"
        assert travels.journey and travels.journey.deal == travels.save.seed, "the journey is lost"


def _results_in(home: Path) -> int:
    with suppress(ContentError):  # The file may not be there yet.
        return int(
            Database.copy_of(home / FILE_NAME, Inbox()).value("SELECT count(*) FROM results")
        )
    return 0


def _upgraded(home: Path) -> object:
    with closing(Profile.open(home)) as profile:
        profile.finish_arriving()
        people = sorted((p.name, profile.records.count(p.id)) for p in profile.people.all())
        results = {(each.id, each.names, each.scores) for each in profile.records.results()}
        saves = {save.id for save in profile.matches.unfinished()}
        return people, results, saves, profile.settings.current, profile.take_notices()


def _report(sitting: AnySitting, unwritten_ms: int = 0) -> None:
    print(sitting.id, *Progress.of(sitting, unwritten_ms), flush=True)


def _press_the_default(app: App) -> None:
    controls = app.scene.controls
    if (default := controls.all.get(controls.focus)) and default.press:
        default.press()


def _migrate() -> None:
    """Fly from the map, by whichever button has the focus, one journey after another."""
    frame, frames = App.frame, count()

    def flying_frame(app: App, seconds: float) -> None:
        frame(app, 8 * seconds)
        scene = app.scene
        if isinstance(scene, BandadaTable) and scene.match.moves:
            _report(scene.sitting)
        scene.dirty = True  # Or the loop would sleep until a person did something.
        if next(frames) % _FRAMES_PER_PRESS:
            return
        if not isinstance(scene, BandadaTable):
            _press_the_default(app)
        elif scene.turn:
            scene.play(finish(choose_in(scene.match, "normal")))

    with mock.patch.object(App, "frame", flying_frame):
        program(["bandada", "--route", "standard"])


def _be_the_victim(game: str) -> None:
    play, frame = App.play, App.frame
    sittings: list[AnySitting] = []

    def continue_or_play(app: App, fresh: AnySitting) -> None:
        saves = (save for save in app.profile.matches.unfinished() if save.game == game)
        sittings.append(next(filter(None, map(app.profile.matches.resume, saves)), fresh))
        play(app, sittings[0])

    def reporting_frame(app: App, seconds: float) -> None:
        table, sitting = app.scenes[1], sittings[0]
        # Bandada's computer is slow on purpose. When it is hurried, more kills land on a write.
        frame(app, seconds if isinstance(table, DuelTable) else 8 * seconds)
        if isinstance(table, DuelTable) and not table.racing:
            _press_the_default(app)  # It is Resume, or Next round.
            if table.race and table.race.countdown.running:
                table.race.countdown.update(1)
        elif set(adapter_for(game).movers(sitting.match)):  # Until then, no match is kept.
            _report(sitting, int(table.live.unwritten_ms) if isinstance(table, DuelTable) else 0)

    with (
        mock.patch.object(App, "play", continue_or_play),
        mock.patch.object(App, "frame", reporting_frame),
        mock.patch.object(Sitting, "people", [0, 1]),  # Or a match of computers would not be kept.
    ):
        program([game, "--seats", "computer:expert,computer:expert", *_FLAGS[game]])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", choices=("migration", *_FLAGS), help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim == "migration":
        _migrate()
    elif options.victim:
        _be_the_victim(options.victim)
    if options.victim:
        return 0
    random, failed, each = Random(1), False, max(2, options.kills // (len(_TRIALS) + 1))
    for games in _TRIALS:
        with tempfile.TemporaryDirectory() as home:
            waits = [random.uniform(0.05, 1.5) for _ in range(each // len(games))]
            kills = [pair for seconds in waits for pair in kill_once(games, Path(home), seconds)]
        moves = max(0, *(reached.moves - saved.moves for reached, saved in kills))
        ms = max(0, *(reached.ms - saved.ms for reached, saved in kills))
        print(
            f"{' and '.join(games)}: {len(kills)} kills; at worst {moves} moves and {ms} ms behind"
        )
        failed = failed or moves > 0 or ms > CLOCK_STEP_MS + _TICK_MS
    with tempfile.TemporaryDirectory() as folder:
        arrived = kill_upgrades(Path(folder), 30 * each, each)
    print(f"upgrade: {each} kills, with from {arrived[0]} to {arrived[-1]} results in; none lost")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
