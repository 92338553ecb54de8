import sys
from pathlib import Path

from game import paths


def test_terminal_and_finder_share_one_home_on_a_mac(monkeypatch, tmp_path):
    monkeypatch.delenv(paths.HOME_VARIABLE)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert paths.home() == Path.home() / "Library/Application Support/birds-and-bananas"
