import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.storage import desktop_entry
from tools.layout import faults

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such a menu")

ADD = "Add to the applications menu"


def entry(data):
    """The file's keys, with the escapes of the Desktop Entry Specification undone."""
    text = (data / "applications" / "birds-and-bananas.desktop").read_text(encoding="utf-8")
    heading, *lines = text.splitlines()
    assert heading == "[Desktop Entry]"
    escapes = {"\\": "\\", "n": "\n", "t": "\t", "r": "\r"}
    plain = (re.sub(r"\\(.)", lambda found: escapes[found[1]], line) for line in lines)
    return dict(line.split("=", 1) for line in plain)


def arguments(data):
    command = entry(data)["Exec"]
    assert not re.search(r"(?<!\\)[$`]", command)
    assert "%" not in command.replace("%%", "")
    return shlex.split(re.sub(r"\\([$`])", r"\1", command.replace("%%", "%")))


def test_the_entry_names_the_windows_class(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    desktop_entry.add()
    assert entry(tmp_path)["StartupWMClass"] == "birds-and-bananas"


@pytest.fixture
def frozen(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)


@pytest.mark.parametrize("path", ["/opt/game", "/Mes jeux/é 游戏", '/100%f "a" $b `c` d\\e\'\nf'])
def test_an_executable_at_any_path_is_quoted(data, frozen, monkeypatch, path):
    monkeypatch.setattr(sys, "executable", path)
    desktop_entry.add()
    assert arguments(data) == [path]
    assert Path(entry(data)["Icon"]).read_bytes() == (ASSETS / "art" / "icon.svg").read_bytes()


def test_a_checkout_is_started_by_its_own_python(data):
    desktop_entry.add()
    assert arguments(data) == [sys.executable, str(ASSETS.parent / "main.py")]


def test_an_installed_game_is_started_by_its_command(data, monkeypatch, tmp_path):
    installed = tmp_path / "site-packages" / "game" / "assets"
    installed.parent.mkdir(parents=True)
    installed.symlink_to(ASSETS)
    monkeypatch.setattr(desktop_entry, "ASSETS", installed)
    monkeypatch.setattr(sys, "argv", ["bin/birds-and-bananas"])
    monkeypatch.chdir(tmp_path)
    desktop_entry.add()
    assert arguments(data) == [str(tmp_path / "bin" / "birds-and-bananas")]


def test_without_a_usable_xdg_folder_it_goes_under_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    monkeypatch.setenv("HOME", str(tmp_path))
    desktop_entry.add()
    assert entry(tmp_path / ".local" / "share")["Name"] == "Birds & Bananas"


def test_an_entry_for_a_copy_that_has_moved_does_not_count(frozen, monkeypatch):
    desktop_entry.add()
    assert desktop_entry.is_added()
    monkeypatch.setattr(sys, "executable", "/elsewhere")
    assert not desktop_entry.is_added()


def test_a_failure_is_explained(data, frozen, monkeypatch):
    data.write_text("a file, where the folder should be")
    assert desktop_entry.add() == f"The menu entry cannot be written in {data}: Not a directory."
    monkeypatch.setattr(sys, "executable", os.fsdecode(b"/caf\xe9"))
    assert "not valid Unicode" in desktop_entry.add()


def test_settings_adds_it(driver):
    driver.click("Settings")
    driver.click(ADD)
    assert desktop_entry.is_added()
    assert "In the applications menu" in driver.text


def test_the_title_offers_it_once_and_only_in_an_executable(launch, monkeypatch):
    assert ADD not in launch().text
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert ADD in launch().text
    assert ADD not in launch().text


def test_taking_the_offer_adds_it(frozen, driver):
    driver.settle()
    assert faults(driver.app) == []
    driver.click(ADD)
    assert desktop_entry.is_added()
    assert ADD not in driver.text


def test_a_user_with_no_home_folder_is_not_offered_a_menu_entry(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.path.expanduser", lambda path: path)
    assert not desktop_entry.is_possible()
