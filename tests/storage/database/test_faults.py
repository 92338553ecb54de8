import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from game.storage import Profile
from game.storage.content.offer import read_offer
from game.storage.database import backups
from game.storage.database.connection import Database
from game.storage.database.file import FILE_NAME
from game.storage.inbox import Inbox
from tests.storage.playing import alone, files_in, new_bandada, play_on, resumed

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds open files in place")


@contextmanager
def full_disk():
    """No file of this process can grow, and the system says so as it would for a full disk."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def told(profile):
    return " ".join(profile.take_notices())


def test_a_full_disk_is_told_once_and_caught_up_with_what_another_copy_did(launch, profile):
    profile.matches.finish(alone(seed=1))
    with full_disk():
        profile.matches.finish(alone("Ben", seed=2))
        profile.matches.keep(sitting := play_on(new_bandada(), 3))
        profile.matches.keep(play_on(sitting, 2))
        profile.settings.change(volume=5)
        note, notices = profile.matches.saving_note(sitting), profile.take_notices()
        results = profile.records.count()
    assert ("not saved" in note, len(notices), results) == (True, 1, 2)
    assert "matches and settings are not being saved" in notices[0]
    launch().matches.finish(alone(seed=3))
    profile.flush()
    assert "can save again" in told(profile)
    assert profile.matches.saving_note(sitting) == "Your match is saved as you play."
    later = launch()
    assert (later.records.count(), later.settings.current.volume) == (3, 5)
    assert resumed(later).match.moves == sitting.match.moves


def test_a_start_on_a_full_disk_shows_what_is_stored_and_saves_on_quitting(launch, profile):
    profile.matches.finish(alone(seed=1))
    profile.close()
    with full_disk():
        later = launch()
        later.matches.finish(alone(seed=2))
        results = later.records.count()
    later.close()
    assert (results, launch().records.count()) == (2, 2)


def test_content_that_a_full_disk_refused_is_written_on_quitting(launch, profile, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndog\n")
    with full_disk():
        profile.content.add(read_offer(tmp_path / "pets.txt"))
        picture = profile.content.change().add_picture("robin", b"a picture")
    assert "pets.txt is not saved" in told(profile)
    assert profile.content.referee().fits("pets", "cat")
    profile.close()
    assert dict(launch().content.folder.files(99)).keys() == {"pets.txt", picture}


@posix
@pytest.mark.parametrize("name", ["", FILE_NAME])
def test_a_read_only_home_is_read_and_is_written_once_it_can_be(launch, profile, home, name):
    if os.geteuid() == 0:
        pytest.skip("root may write anywhere")
    profile.matches.finish(alone(seed=1))
    profile.close()
    (home / name).chmod(0o555)
    later = launch()
    later.matches.finish(alone(seed=2))
    assert (later.records.count(), "not being saved" in told(later)) == (2, True)
    (home / name).chmod(0o755)
    later.close()
    assert launch().records.count() == 2


def test_a_home_that_cannot_be_made_gives_one_notice_and_play_goes_on(launch, tmp_path):
    (tmp_path / "file").write_text("")
    profile = launch(tmp_path / "file" / "home")
    profile.matches.keep(sitting := play_on(new_bandada(), 3))
    assert resumed(profile).match.moves == sitting.match.moves
    assert len(profile.take_notices()) == 1


@posix
def test_a_home_that_is_deleted_during_a_match_is_written_again(launch, profile, home):
    profile.matches.finish(alone())
    profile.matches.keep(sitting := play_on(new_bandada(), 3))
    shutil.rmtree(home)
    assert profile.matches.saving_note(sitting) == "Your match is saved as you play."
    later = launch()
    assert (resumed(later).match.moves, later.records.count()) == (sitting.match.moves, 1)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:20_000] + b"\xff" * (len(data) - 20_000))


DAMAGE = {
    "text": lambda path: path.write_text("not a database, but long enough to have a header" * 9),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9_000]),
    "scribbled": scribble,
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_latest_backup_used(launch, profile, home, damage):
    profile.matches.finish(alone(seed=1))
    profile.close()
    DAMAGE[damage](home / FILE_NAME)
    damaged = files_in(home).get(home / FILE_NAME)
    later = launch()
    assert later.records.count() == 1
    assert "The matches and changes since then are missing." in told(later)
    assert [path.read_bytes() for path in home.glob("set-aside/*.sqlite")] == [damaged][
        : bool(damaged)
    ]
    later.matches.finish(alone(seed=2))
    assert launch().records.count() == 2


def test_a_damaged_backup_is_passed_over(launch, profile, home):
    profile.matches.finish(alone())
    assert profile.database.file.back_up("before-change")
    profile.close()
    for path in (home / FILE_NAME, *home.glob("backups/daily-*")):
        scribble(path)
    assert launch().records.count() == 1


def test_damage_with_no_backup_says_that_all_is_missing(launch, home):
    home.mkdir()
    DAMAGE["text"](home / FILE_NAME)
    profile = launch()
    assert "there is no backup" in told(profile)
    assert profile.database.file.is_saving


def test_only_a_few_backups_are_kept(profile, home):
    for _ in range(backups.KEPT + 2):
        profile.database.file.back_up("before-change")
    assert len(list((home / "backups").iterdir())) == backups.KEPT


def test_a_newer_versions_database_is_left_as_it_is(launch, profile, home):
    profile.matches.finish(alone())
    profile.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 4")
    before = files_in(home)
    later = launch()
    later.matches.keep(sitting := play_on(new_bandada(), 3))
    assert "newer version" in told(later)
    assert "not saved" in later.matches.saving_note(sitting)
    later.close()
    assert files_in(home) == before


def test_a_look_at_the_house_words_changes_no_file(profile, home):
    profile.content.rule_word("zorb", True)
    assert Profile.read_only().content.house_lists()[0] == {"zorb"}
    profile.close()
    before = files_in(home)
    assert Profile.read_only().content.house_lists()[0] == {"zorb"}
    assert files_in(home) == before


def test_the_database_asks_macos_for_a_full_sync(profile):
    assert profile.database.value("PRAGMA fullfsync") == 1


def test_a_game_that_is_never_closed_gets_a_backup_when_it_starts(launch, profile, home):
    profile.matches.finish(alone())
    later = launch()
    later.database.file.back_up_if_due()
    later.close()
    (backup,) = home.glob("backups/*")
    assert Database.copy_of(backup, Inbox()).value("SELECT count(*) FROM results") == 1


def test_damage_that_no_question_has_met_is_found_on_quitting(launch, profile, home):
    profile.matches.finish(alone())
    page = profile.database.value("SELECT rootpage FROM sqlite_master WHERE name = 'lines'")
    profile.close()
    with (home / FILE_NAME).open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 100)
    later = launch()
    later.settings.change(volume=5)
    later.close()
    last = launch()
    assert "the backup of" in told(last)
    assert last.matches.finished(*last.records.results()).match.is_over
