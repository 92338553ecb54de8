import os
import shutil
import subprocess
import sys

import pytest

from game import paths
from game.self_test import tour

ROOT = paths.ASSETS.parent

# The whole tour is in the tests of layout. One sight is enough here.
WINDOWED = """
import sys
from game.cli import main
from game.self_test import tour

tour.sights = lambda: {"title": lambda app: None}
sys.stdout = sys.stderr = None
sys.exit(main(["self-test", "--report", sys.argv[1]]))
"""


def run_windowed(folder, report, **variables):
    """As an executable on Windows runs: with no streams. Gives the status and the report."""
    arguments = [sys.executable, "-c", WINDOWED, report]
    status = subprocess.run(arguments, cwd=folder, env=os.environ | variables, timeout=120)
    return status.returncode, report.read_text("utf-8").splitlines()


def test_it_passes_and_leaves_the_home_alone(command, home, tmp_path):
    result = command("self-test", "--report", tmp_path / "résumé.txt")
    assert (result.status, result.out.splitlines()[-1]) == (0, "All is well."), result.out
    assert f"ok screens: {len(tour.sights())}\n" in result.out
    assert (tmp_path / "résumé.txt").read_text("utf-8") == result.out
    assert not home.exists()
    assert paths.home() == home


def test_it_needs_no_display_audio_streams_or_enchant(tmp_path):
    status, lines = run_windowed(
        ROOT,
        tmp_path / "report.txt",
        SDL_VIDEODRIVER="none",
        SDL_AUDIODRIVER="none",
        PYENCHANT_LIBRARY_PATH=str(tmp_path / "nothing"),
    )
    assert status == 0, lines
    assert "Enchant: not installed" in lines


def test_it_names_each_damaged_asset(tmp_path):
    for part in ("game", "assets"):
        shutil.copytree(ROOT / part, tmp_path / part)
    damaged = {
        "art/birds/owl.svg": "drawings, birds/owl",
        "sounds/win.wav": "sounds, win",
        "languages/en/words/inflections.tsv": "words, en/inflections.tsv",
        "languages/en/cubes/standard.txt": "cubes and cards, standard.txt",
        "decks/standard.toml": "matches, Bandada",
    }
    for name in damaged:
        path = tmp_path / "assets" / name
        path.write_bytes(path.read_bytes()[:20])
    (tmp_path / "assets/fonts/Fredoka-SemiBold.ttf").unlink()
    shutil.rmtree(tmp_path / "assets/licences")

    status, lines = run_windowed(tmp_path, tmp_path / "report.txt")

    assert status == 1
    failed = {line.removeprefix("FAILED ").split(":")[0] for line in lines if "FAILED" in line}
    assert failed >= {*damaged.values(), "fonts, Fredoka-SemiBold", "licences"}


def test_a_broken_screen_fails_and_the_rest_are_still_drawn(command, monkeypatch):
    drawn = []
    monkeypatch.setattr(tour, "sights", lambda: {"broken": lambda _: 1 / 0, "next": drawn.append})
    result = command("self-test")
    assert result.status == 1
    assert "FAILED screens, broken: division by zero" in result.out
    assert result.out.endswith("1 failed.\n")
    assert drawn


@pytest.mark.parametrize("name", ["", "missing/report.txt"])
def test_a_report_that_cannot_be_written_is_refused_at_once(command, tmp_path, name):
    result = command("self-test", "--report", tmp_path / name)
    assert (result.status, result.out) == (2, "")
    assert "cannot be written" in result.err
