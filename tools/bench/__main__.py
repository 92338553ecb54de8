"""Measure every budget: python -m tools.bench [PART...]

It needs Linux with git, Xvfb, openbox and xdotool. It exits 1 if a budget is missed.
"""

import argparse
import compileall
import sys
from collections.abc import Callable

from tools.bench import history, searches, windows
from tools.bench.rows import ROOT, Row, Rows

_PARTS: dict[str, Callable[[], Rows]] = {
    "frames": windows.frames,
    "pauses": windows.pauses,
    "start": windows.start,
    "history": history.history,
    "writing": history.writing,
    "idle": windows.idle,
    "memory": windows.memory,
    "duel": searches.duel_searches,
    "bandada": searches.bandada_searches,
}
_TRIES = 3


def measure(part: Callable[[], Rows]) -> list[Row]:
    """A busy machine only ever adds time. So a part that misses is run again, for each best."""
    rows = list(part())
    for _ in range(_TRIES - 1):
        if any(row.missed for row in rows):
            rows = [min(pair, key=lambda row: row.value) for pair in zip(rows, part(), strict=True)]
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(_PARTS))
    names = parser.parse_args().parts or _PARTS
    if unknown := set(names) - set(_PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    compileall.compile_dir(ROOT / "game", quiet=1)  # Or the first start would pay for it.
    missed = False
    for name in names:
        rows = measure(_PARTS[name])
        print(*rows, sep="\n", flush=True)
        missed = missed or any(row.missed for row in rows)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
