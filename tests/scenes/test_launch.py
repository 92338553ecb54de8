"""Starting, stopping and surviving, as the whole program."""

import logging
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.scenes import launch as launching
from game.scenes.app import Screen
from game.scenes.menus.title import Title
from game.storage import Player, Profile
from game.storage.log import log_file, start_logging
from game.ui import Window
from tests.storage.playing import new_bandada, play_on

ROOT = Path(__file__).parents[2]
WINDOWED = """
import sys, warnings
sys.path.insert(0, sys.argv[1])
sys.stdout = sys.stderr = None
from game.cli import main
from game.scenes.menus.title import Title

def update(self, seconds):
    if self.app.now:
        warnings.warn("mind the peel")
        self.app.speaker.play("click")
        self.app.change_settings(volume=30)
        import pygame
        pygame.event.post(pygame.Event(pygame.QUIT))

Title.update = update
sys.exit(main([]))
"""
OLD_HOME = Path(__file__).parents[1] / "fixtures" / "format-2"
IMPORTS = """
import sys
from game.scenes import launch
from game.storage import Profile
with launch.opened(Profile.open()) as app:
    launch.settle(app)
print(*sys.modules)
"""


def python(*arguments, cwd=ROOT):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True, timeout=120)


@pytest.fixture
def log():
    root = logging.getLogger()
    handlers, level = list(root.handlers), root.level
    start_logging()
    yield log_file()
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.captureWarnings(False)


def test_it_starts_from_another_folder_and_an_awkward_install_path(tmp_path):
    install = tmp_path / "Mes jeux é 游戏"
    for part in ("game", "assets/art", "assets/fonts"):
        shutil.copytree(ROOT / part, install / part)
    shutil.copy(ROOT / "main.py", install)
    python(install / "main.py", "--screenshot", "écran.png", cwd=tmp_path)
    assert pygame.image.load(tmp_path / "écran.png").size == (1280, 720)


def test_with_no_stdout_or_stderr_it_plays_saves_and_logs_warnings(tmp_path):
    python("-c", WINDOWED, ROOT, cwd=tmp_path)
    assert "mind the peel" in log_file().read_text(encoding="utf-8")
    profile = Profile.open()
    assert profile.settings.current.volume == 30
    profile.close()


def test_the_title_loads_neither_game_even_to_offer_a_match():
    profile = Profile.open()
    profile.matches.keep(new_bandada())
    profile.close()
    loaded = python("-c", IMPORTS).stdout.split()
    assert "game.scenes.menus.title" in loaded
    heavy = ("duel", "bandada", "solver", "enchant", "PIL", "tqdm")
    assert [name for name in loaded if set(name.split(".")) & set(heavy)] == []


def test_a_double_click_loads_nothing_slow_that_the_title_does_not_show():
    loaded = python("-c", f"import game.cli{IMPORTS}").stdout.split()
    assert "game.scenes.menus.title" in loaded
    slow = {"challenges", "typed_lists", "importer", "cattrs", "hashlib", "socket", "tomllib"}
    assert [name for name in loaded if set(name.split(".")) & slow] == []


def test_the_window_opens_at_the_size_it_was_left():
    with launching.opened(Profile.open()) as app:
        app.window.size = (1000, 640)
        app.frame(0)
    with launching.opened(Profile.open()) as app:
        assert app.window.size == (1000, 640)


SPOILED = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:30],
    "mistyped": lambda data: data.replace(b":", b";", 1),
    "newer": lambda data: re.sub(rb'("format": ?)\d+', rb"\g<1>99", data),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
@pytest.mark.parametrize("pattern", ["settings.json", "unfinished/*.jsonl"])
def test_with_a_bad_old_file_the_menu_opens_says_so_and_keeps_it(launch, home, pattern, spoil):
    shutil.copytree(OLD_HOME, home)
    file = min(home.glob(pattern))
    file.write_bytes(bad := spoil(file.read_bytes()))
    driver = launch()
    assert "Settings" in driver.text
    (notice,) = driver.app.notices.waiting
    driver.app.change_settings(volume=40)
    launch()
    assert (file.name in notice, file.read_bytes()) == (True, bad)


def test_a_long_upgrade_shows_a_bar_and_then_the_title(launch, home):
    shutil.copytree(OLD_HOME, home)
    text = (home / "finished" / "bandada-solo.jsonl").read_text()
    for number in range(60):
        (home / "finished" / f"{number}.jsonl").write_text(
            text.replace("bandada-solo", str(number))
        )
    driver = launch()
    assert "Bringing over your matches" in driver.text
    driver.press("escape")
    driver.settle()
    assert (driver.app.profile.records.count(), "3 more" in driver.text) == (66, True)


def test_a_save_with_a_bad_move_is_refused_when_it_is_continued(launch):
    profile = launch().app.profile
    profile.matches.keep(play_on(new_bandada(), 3))
    profile.database.rows("UPDATE lines SET line = '{}' WHERE number = 3")
    driver = launch()
    driver.click("Continue Bandada")
    assert isinstance(driver.app.scene, Title)
    assert "That match can no longer be continued." in driver.app.notices.waiting


@pytest.mark.parametrize("answer", ["keep", "cancel"])
def test_a_dropped_file_is_shown_before_it_is_kept(driver, tmp_path, answer):
    (tmp_path / "pets.csv").write_text("word,count\ncat,3\ndog,4\n")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "pets.csv"))
    driver.settle()
    assert "the theme Pets, with 2 words." in driver.text
    assert "Words | cat, dog" in driver.text
    assert 'the column "count" is left out' in driver.text
    assert not driver.app.profile.content.rescan().themes
    driver.click(answer)
    kept = [theme.name for theme in driver.app.profile.content.rescan().themes]
    assert kept == ["Pets"] * (answer == "keep")


def test_a_dropped_file_that_goes_before_it_is_kept_is_kept_as_it_was_shown(driver, tmp_path):
    (tmp_path / "pets.txt").write_text("cat")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "pets.txt"))
    driver.settle()
    (tmp_path / "pets.txt").unlink()
    driver.click("keep")
    assert driver.app.profile.content.rescan().theme_words == ["cat"]


@pytest.mark.parametrize("name", ["photo.png", "page.html", "gone.txt", "folder", "x" * 999])
def test_a_dropped_file_that_is_no_use_is_refused_by_name(driver, tmp_path, name):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    (tmp_path / "page.html").write_text("<html>")
    (tmp_path / "folder").mkdir()
    driver.post(pygame.DROPFILE, file=str(tmp_path / name))
    driver.settle()
    (notice,) = driver.app.notices.waiting
    assert notice.startswith(f"{name} was not added: ")
    assert not driver.app.profile.content.current.describe()


@pytest.mark.parametrize(
    "name", ["玩家一", "🦜🍌👩\u200d👩\u200d👧", "A\0B", "שלום עולם", "مريم", "{0}%s<b>", "\n"]
)
def test_a_name_with_any_text_is_kept_and_drawn(launch, name):
    profile = launch().app.profile
    players = (Player(name, "human"), Player("Bo", "human"))
    profile.matches.keep(play_on(new_bandada(players=players), 1))
    assert f"{name} and Bo" in launch().text


class Broken(Screen):
    def draw(self, canvas):
        raise ZeroDivisionError("a slip of ours")


def test_an_unexpected_error_keeps_the_match_logs_and_says_so(driver, launch, log, monkeypatch):
    app, seen = driver.app, []

    def read_and_quit(changed):
        seen.append(driver.text)
        driver.post(pygame.QUIT)

    monkeypatch.setattr(app.window, "flip", read_and_quit)
    app.profile.matches.keep(play_on(new_bandada(), 5))
    app.push(Broken(app))
    assert launching.run(app) == 0
    assert "Sorry, something went wrong" in seen[0]
    assert str(log) in seen[0]
    assert "ZeroDivisionError" not in seen[0]
    assert "ZeroDivisionError: a slip of ours" in log.read_text(encoding="utf-8")
    profile = launch().app.profile
    assert len(profile.matches.resume(*profile.matches.unfinished()).match.moves) == 5


@pytest.mark.parametrize("part", ["draw", "__init__"])
def test_when_not_even_the_title_works_it_says_so_and_closes(driver, log, monkeypatch, part):
    alerts = []
    monkeypatch.setattr(Window, "alert", lambda _, message: alerts.append(message))
    monkeypatch.setattr(Title, part, Broken.draw)
    monkeypatch.setattr(launching, "_GIVE_UP_SECONDS", 600)  # However slow the computer.
    driver.app.push(Broken(driver.app))
    assert launching.run(driver.app) == 1
    assert str(log) in alerts[0]
