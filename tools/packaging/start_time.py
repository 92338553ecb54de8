"""Time a built executable's start against a bare pygame window, frozen in the same way.

    python -m tools.packaging.start_time linux

The two take turns on a virtual screen. The clock runs from the start of the process until the
screen shows colour, as the game's first title frame does. Needs Xvfb, openbox and xdotool.
"""

import argparse
import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from game.paths import HOME_VARIABLE
from tools.build_executable import add_folders, freeze
from tools.packaging.pythons import wine_variables

_WIDTH, _HEIGHT = 1280, 800
_PATIENCE = 60


@contextmanager
def _screen(folder: Path) -> Iterator[Callable[[], bool]]:
    """Sets DISPLAY. Gives a test of whether the screen shows anything but greys."""
    shape = f"{_WIDTH}x{_HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", shape, "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{next(iter(server.stdout or ())).strip()}"
            subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)  # It ends with the server.
            with (folder / "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            # Part of the middle row, well clear of the window's frame. A pixel starts blue, green.
            start = len(pixels) - 4 * (_WIDTH * _HEIGHT // 2 - _WIDTH // 4)
            end = start + 4 * _WIDTH // 2
            yield lambda: pixels[start:end:4] != pixels[start + 1 : end : 4]
        finally:
            server.terminate()


def _seconds_to_start(command: list[str], has_colour: Callable[[], bool]) -> float:
    def wait_for(colour: bool) -> None:
        deadline = time.monotonic() + _PATIENCE
        while has_colour() != colour:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{command[-1]} changed nothing on the screen")
            time.sleep(0.003)

    wait_for(colour=False)
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as program:
        try:
            wait_for(colour=True)
            seconds = time.monotonic() - started
            # A click first, as a window may be drawn well before it is given the keyboard.
            focus = ["mousemove", str(_WIDTH // 2), "100", "click", "1", "sleep", "0.3"]
            subprocess.run(["xdotool", "sleep", "0.3", *focus, "key", "alt+F4"], check=True)
            program.communicate(timeout=_PATIENCE)
        finally:
            program.terminate()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Time an executable's start.")
    parser.add_argument("system", choices=("linux", "windows"))
    parser.add_argument("--runs", type=int, default=15)
    add_folders(parser)
    options = parser.parse_args()
    bare = freeze(options.system, options.work, options.work, bare=True)
    game = options.dist / f"birds-and-bananas{bare.suffix}"
    runner = ["wine"] if options.system == "windows" else []
    times: dict[Path, list[float]] = {bare: [], game: []}
    with tempfile.TemporaryDirectory() as folder, _screen(Path(folder)) as has_colour:
        os.environ.update({HOME_VARIABLE: folder, "SDL_AUDIODRIVER": "dummy"})
        os.environ.update(wine_variables(options.work / "wine"))
        for _ in range(options.runs):
            for program, seconds in times.items():
                seconds.append(_seconds_to_start([*runner, str(program)], has_colour))
    for program, seconds in times.items():
        print(f"{program.name}: median {median(seconds):.2f} s, best {min(seconds):.2f} s")
    print(f"ratio of medians: {median(times[game]) / median(times[bare]):.2f}")


if __name__ == "__main__":
    main()
