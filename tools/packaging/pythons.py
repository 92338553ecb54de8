"""The Pythons that PyInstaller runs in. Each is made once, in the work folder, and kept."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCK = ROOT / "requirements.lock"

_VERSION = "3.11"  # Later ones crash Wine 8.


class BuildError(Exception):
    """The message says what is wrong."""


def run(*command: str | Path, **variables: str) -> None:
    """Output goes through a pipe, because Python in Wine dies if it is given a file."""
    if not shutil.which(command[0]):
        raise BuildError(f"{command[0]} is not installed: see docs/building.md")
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise BuildError(f"this failed: {' '.join(map(str, command))}")


def run_native(work: Path, *arguments: str | Path) -> None:
    """Run conda-forge's Python, which works with an older glibc than Debian's does."""
    folder = _made_once(work / "python-native", _make_native)
    run(folder / "bin/python", "-E", "-s", *arguments)


def run_windows(work: Path, *arguments: str | Path) -> None:
    folder = _made_once(work / "python-windows", _make_windows)
    prefix = _made_once(work / "wine", _make_wine_prefix)
    spelt = [f"Z:{each}" if isinstance(each, Path) else each for each in arguments]
    # Without WINEPATH, PyInstaller only warns of the DLLs that it cannot find.
    variables = wine_variables(prefix) | {"WINEPATH": f"Z:{folder}/Library/bin"}
    run("wine", folder / "python.exe", "-E", "-s", *spelt, **variables)


def wine_variables(prefix: Path) -> dict[str, str]:
    return {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}


def _made_once(folder: Path, make: Callable[[Path], None]) -> Path:
    """The folder is made again if an earlier try was cut short, or the recipe has changed."""
    stamp = folder.with_suffix(".made")
    recipe = b"".join(path.read_bytes() for path in (LOCK, Path(__file__)))
    if not (folder.is_dir() and stamp.is_file() and stamp.read_bytes() == recipe):
        print(f"Making {folder}", flush=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make(folder)
        stamp.write_bytes(recipe)
    return folder


def _make_native(folder: Path) -> None:
    _create(folder, "uv")
    # Left to itself, uv would take wheels that need this computer's own, newer glibc.
    oldest = ["--python-platform=x86_64-manylinux_2_28"] if sys.platform == "linux" else []
    _install(folder, *oldest)
    if sys.platform == "linux":  # Three quarters of these files is for debuggers.
        libraries = folder / "lib"
        modules = libraries.glob(f"python{_VERSION}/lib-dynload/*.so")
        run("strip", libraries / f"libpython{_VERSION}.so.1.0", *modules)


def _make_windows(folder: Path) -> None:
    _create(folder, "--platform=win-64")
    shutil.rmtree(folder / "lib", ignore_errors=True)  # A stray, which Wine would take for Lib.
    native = _made_once(folder.parent / "python-native", _make_native)
    _install(native, "--python-platform=windows", f"--target={folder / 'Lib/site-packages'}")


def _make_wine_prefix(folder: Path) -> None:
    start = "wineboot --init && wine winecfg -v win10 && wineserver --wait"
    run("xvfb-run", "--auto-servernum", "sh", "-c", start, **wine_variables(folder))


def _create(folder: Path, *extras: str) -> None:
    # With copies, not links, so that `strip` leaves micromamba's cache alone.
    options = ("--yes", "--quiet", "--always-copy", "--override-channels", "--channel=conda-forge")
    command = ("micromamba", "create", *options, f"--prefix={folder}", f"python={_VERSION}")
    run(*command, *extras, CONDA_OVERRIDE_WIN="10")


def _install(native: Path, *options: str) -> None:
    """Install the locked versions, with the uv that is in the `native` Python's folder."""
    python = f"--python={native / 'bin/python'}"
    strict = ("--require-hashes", "--only-binary=:all:", f"--requirements={LOCK}")
    run(native / "bin/uv", "pip", "install", "--quiet", python, *strict, *options)
