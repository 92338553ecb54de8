"""What is measured in real windows, each on a screen and with a home folder of its own."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from subprocess import Popen, run
from tempfile import TemporaryDirectory

from tools.bench.frames import SCENARIOS
from tools.bench.rows import ROOT, Row, Rows
from tools.real_window import desktop, running, starting_times

SIZES = {"1080p": "1920x1080", "4K": "3840x2160"}
_BASELINE = "b0634b8"
"""The second release. Its own copy of `frames` plays the scenario of the same name."""
_FRAMES, _FRAME_MS = 1000, 1000 / 60
_PAUSE_MS = 120
"""The design asks for "about 100 ms"."""
_IDLE_SECONDS, _SETTLING_SECONDS = 10, 8


def frames() -> Rows:
    with TemporaryDirectory() as folder:
        archive = run(["git", "archive", _BASELINE], cwd=ROOT, capture_output=True, check=True)
        run(["tar", "-xC", folder], input=archive.stdout, check=True)
        for label, size in SIZES.items():
            for name, scenario in SCENARIOS.items():
                command = ["-m", "tools.bench.frames", name, size, str(_FRAMES)]
                with _started(command, size) as new, _started(command, size, Path(folder)) as old:
                    ours, theirs = ([*map(float, _output(one).split())] for one in (new, old))
                slow = [f"{quantiles(times, n=100)[-1]:.1f}" for times in (ours, theirs)]
                what = f"{scenario.title}, {label}: 99th percentile {' ms, against '.join(slow)}"
                late = [ms for ms in ours if ms > _FRAME_MS]
                yield Row(what, 200 * len(late) / len(ours), 1, "late frames in 200")


def pauses() -> Rows:
    for label, size in SIZES.items():
        for line in _lines_of("tools.bench.pauses", size):
            what, ms = line.split("\t")
            yield Row(f"Worst frame, {label}, {what}", float(ms), _PAUSE_MS, "ms")


def start() -> Rows:
    scripts = (ROOT / "main.py", ROOT / "tools" / "packaging" / "bare_window.py")
    with TemporaryDirectory() as home:
        times = starting_times(Path(home), [[sys.executable, str(one)] for one in scripts])
    ours, bare = map(median, times)
    yield Row.ratio("Start to the title, against a bare window", ours, bare, "s", 2.2)


def idle() -> Rows:
    commands = {"the title": [], "a turn of Bandada": ["bandada"], "Duel's clock": ["duel"]}
    for name, command in commands.items():
        with _started(["main.py", *command]) as game:
            time.sleep(_SETTLING_SECONDS)
            before = _processor_seconds(game)
            time.sleep(_IDLE_SECONDS)
            spent = _processor_seconds(game) - before
        yield Row(f"Idle on {name}", 100 * spent / _IDLE_SECONDS, 3, "% of a core")


def memory() -> Rows:
    for label, size in SIZES.items():
        *held, peak = map(float, _lines_of("tools.bench.matches", size))
        half = len(held) // 2
        yield Row(f"Peak memory over {len(held)} matches, {label}", peak, 300, "MB")
        yield Row("Its growth in the second half", max(held[half:]) - max(held[:half]), 5, "MB")


@contextmanager
def _started(
    arguments: list[str], size: str = SIZES["1080p"], checkout: Path = ROOT
) -> Iterator["Popen[str]"]:
    """Python, run in a checkout with these arguments."""
    width, height = map(int, size.split("x"))
    with TemporaryDirectory() as home, desktop(Path(home), (width + 40, height + 80)) as screen:
        screen["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        with running([sys.executable, *arguments], screen, folder=checkout) as process:
            yield process


def _lines_of(module: str, size: str) -> list[str]:
    with _started(["-m", module, size], size) as process:
        return _output(process).splitlines()


def _output(process: "Popen[str]") -> str:
    output, _ = process.communicate()
    if process.returncode:
        raise SystemExit(f"{process.args!r} failed.")
    return output


def _processor_seconds(process: "Popen[str]") -> float:
    if process.poll() is not None:
        raise SystemExit(f"{process.args!r} ended early.")
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
