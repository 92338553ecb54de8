"""Time a built executable's start against a bare pygame window, frozen in the same way.

    python -m tools.packaging.start_time linux

The two take turns on a virtual screen. The clock runs from the start of the process until the
screen shows colour, as the game's first title frame does. Needs Xvfb, openbox and xdotool.
"""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from tools.build_executable import add_folders, freeze
from tools.packaging.pythons import wine_variables
from tools.real_window import starting_times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time an executable's start.")
    parser.add_argument("system", choices=("linux", "windows"))
    parser.add_argument("--runs", type=int, default=15)
    add_folders(parser)
    options = parser.parse_args()
    bare = freeze(options.system, options.work, options.work, bare=True)
    game = options.dist / f"birds-and-bananas{bare.suffix}"
    runner = ["wine"] if options.system == "windows" else []
    os.environ.update(wine_variables(options.work / "wine"))
    with tempfile.TemporaryDirectory() as home:
        commands = [[*runner, str(program)] for program in (bare, game)]
        times = starting_times(Path(home), commands, options.runs)
    for program, seconds in zip((bare, game), times, strict=True):
        print(f"{program.name}: median {median(seconds):.2f} s, best {min(seconds):.2f} s")
    print(f"ratio of medians: {median(times[1]) / median(times[0]):.2f}")


if __name__ == "__main__":
    main()
