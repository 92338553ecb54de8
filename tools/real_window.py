"""The real program in a real window: Xvfb, a window manager, and xdotool for hands."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from game.paths import HOME_VARIABLE

T = TypeVar("T")

GAME = (sys.executable, str(Path(__file__).resolve().parent.parent / "main.py"))
NEEDS = ("Xvfb", "openbox", "xdotool")


def is_possible() -> bool:
    return all(map(shutil.which, NEEDS))


def wait_for(look: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Nothing came of {look} in {seconds} s.")
        time.sleep(0.05)
    return found


@contextmanager
def running(
    command: Sequence[str], environment: dict[str, str]
) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(home: Path, size: tuple[int, int] = (1400, 860)) -> Iterator[dict[str, str]]:
    """A screen of our own. Gives the environment for programs that are to use it."""
    environment = {**os.environ, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    environment[HOME_VARIABLE] = str(home)
    screen = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24")
    with running(screen, environment) as server:
        assert server.stdout
        environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        with running(["openbox", "--startup", "echo ready"], environment) as manager:
            assert manager.stdout
            while (line := manager.stdout.readline()) and "ready" not in line:
                pass
            yield environment


class Hands:
    """The mouse and keyboard, on one program's window."""

    def __init__(self, process: "subprocess.Popen[str]", environment: dict[str, str]) -> None:
        self._environment = environment
        found = wait_for(lambda: self.do("search", "--onlyvisible", "--pid", process.pid))
        self.window = found.split()[-1]
        self.do("windowactivate", "--sync", self.window)

    def do(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        return done.stdout.strip()

    def point(self, at: tuple[float, float]) -> None:
        self.do("mousemove", "--window", self.window, round(at[0]), round(at[1]))

    def press(self, *keys: str) -> None:
        self.do("key", "--delay", 25, *keys)
