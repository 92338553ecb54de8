"""What a long history and a long match cost: python -m tools.bench.history HOME

With a home folder, it starts the game there, and prints the processor seconds until the title is
drawn, and then those that Records takes to open and to show each of its tabs.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from subprocess import run
from tempfile import TemporaryDirectory

from game.rivals.bandada import play_out
from game.rivals.duel import could_have_made, deal
from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.rules.core import Match
from game.scenes.launch import opened
from game.storage import AnySitting, Profile, Result, Sitting, standard_cubes
from game.storage.decks import standard_deck
from game.storage.matches.games.catalogue import result_of
from game.storage.sitting import HUMAN, MIGRATION, Occasion, seated
from game.words import ENGLISH_WORDS, Referee
from tools.bench.rows import ROOT, Row, Rows
from tools.driver import Driver

FEW, MANY = 50, 50_000
_RUNS = 7
_ROUNDS = 196
_MOVES = 100
_VOCABULARY = 5_000


def history() -> Rows:
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        fill(Path(few), FEW)
        fill(Path(many), MANY)
        runs = [(_timed(few), _timed(many)) for _ in range(_RUNS)]
    for at, what in enumerate(("Start", "Opening Records", "Its other tabs")):
        short, long = (1000 * median(pair[side][at] for pair in runs) for side in (0, 1))
        yield Row.ratio(f"{what} with {MANY:,} results, against {FEW}", long, short, "ms", 1.3)


def writing() -> Rows:
    with TemporaryDirectory() as home, closing(Profile.open(Path(home))) as profile:
        sitting, referee = _race(profile), Referee()
        first = _bytes_for_a_move(profile, sitting, referee)
        for number in range(_ROUNDS):
            _win_a_round(sitting.match, number % 2, referee)
        last = _bytes_for_a_move(profile, sitting, referee)
        yield Row.ratio("Written for a move at 98 to 98, against 0 to 0", last, first, "kB", 1.1)
        before = _written_kilobytes()
        for _ in range(2 * 3600):
            sitting.match.play(duel.Wait(500))
            profile.matches.keep(sitting)
        yield Row("Written by a running clock", (_written_kilobytes() - before) / 3600, 5, "kB/s")
        save, moments = profile.matches.unfinished()[0], [time.process_time()]
        finish(profile.matches.read_ahead(save))
        moments.append(time.process_time())
        profile.matches.resume(save)
        ahead, then = moments[1] - moments[0], time.process_time() - moments[1]
        what = f"Continuing that match, after {1000 * ahead:.0f} ms of reading ahead on the title"
        yield Row(what, 1000 * then, 100, "ms")


def fill(home: Path, count: int) -> None:
    """One person has played them all: races, solo games, stops of Migration and dailies."""
    with closing(Profile.open(home)) as profile:
        results = list(_results(profile, count))
        for start in range(0, count, 1000):
            profile.database.write(partial(_add, profile, results[start : start + 1000]))
        profile.matches.keep(replace(_race(profile), daily="2020-01-01"))


def _add(profile: Profile, results: list[Result]) -> None:
    for result in results:
        profile.records.add(result)


def _results(profile: Profile, count: int) -> Iterator[Result]:
    now, random = datetime.now().astimezone(), Random(1)
    words = random.sample(ENGLISH_WORDS.lexicon.vocabulary(35), _VOCABULARY)
    _win_a_round((race := _race(profile, cards=1)).match, 0, Referee())
    match = play_out(bandada.Setup(standard_deck(), solo=True), ["greedy"], 1)
    won, solo = result_of(race, now), Sitting(match, seated(profile.people.seated, [HUMAN]))
    flown = result_of(solo, now)
    for number in range(count):
        when = now - timedelta(hours=count - number)
        stop = Occasion(MIGRATION, "standard", 0, number // 4 % 6, number // 24)
        kinds = (
            replace(won, words=(tuple(random.sample(words, 4)), ())),
            flown,
            replace(flown, occasion=stop),
            replace(flown, daily=when.date().isoformat()),
        )
        yield replace(kinds[number % 4], id=str(number), seed=number, when=when)


def _race(profile: Profile, cards: int = 99) -> AnySitting:
    match = Match(duel.RULES, duel.Setup(standard_cubes(), cards=cards), 1)
    return Sitting(match, seated(profile.people.seated, ["mouse", "keyboard"]))


def _dealt(match: Match[duel.Setup, duel.Duel, duel.Move], referee: Referee) -> None:
    if not match.state.round:
        match.play(finish(deal(match.state, referee)))


def _win_a_round(
    match: Match[duel.Setup, duel.Duel, duel.Move], seat: int, referee: Referee
) -> None:
    """Both seats lay twelve cubes, and time passes before each."""
    _dealt(match, referee)
    match.play(duel.Arrange(seat, match.state.current.deal.rolled[seat], (None,) * duel.HAND))
    for placement in finish(could_have_made(duel.view(match.state, seat), referee)).placements:
        cube = placement[0]
        for move in (duel.Place(seat, *placement), duel.Place(1 - seat, cube, (cube, 0))):
            match.play(duel.Wait(1500))
            match.play(move)
    match.play(duel.call(duel.view(match.state, seat), referee))
    match.play(duel.Settle())


def _bytes_for_a_move(profile: Profile, sitting: AnySitting, referee: Referee) -> float:
    _dealt(sitting.match, referee)
    written = []
    for number in range(_MOVES):
        sitting.match.play(duel.Wait(1500))
        sitting.match.play(duel.Place(0, 0, (number % 2, 0)))
        before = _written_kilobytes()
        profile.matches.keep(sitting)
        written.append(_written_kilobytes() - before)
    return median(written)


def _written_kilobytes() -> float:
    """All that this process has handed to the system, as Linux counts it."""
    counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counts["wchar"]) / 1000


def _timed(home: str) -> list[float]:
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", "tools.bench.history", home]
    done = run(command, cwd=ROOT, env=os.environ | quiet, capture_output=True, check=True)
    return [float(figure) for figure in done.stdout.splitlines()[-1].split()]


def main(home: Path) -> None:
    with opened(Profile.open(home), (1280, 720)) as app:
        app.frame(0)
        seconds = [time.process_time()]
        driver = Driver(app)
        for game in app.games.values():  # The game loads these while the title is showing.
            game.screens()
        import_module("game.scenes.menus.records.screen")  # Or it would pad both times alike.
        for keys in (["chart"], [("tab", tab) for tab in ("duel", "bandada", "recent")]):
            driver.settle()
            started = time.process_time()
            for key in keys:
                driver.click(key)
            seconds.append(time.process_time() - started)
    print(*seconds)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
