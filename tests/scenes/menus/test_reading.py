from itertools import product
from string import ascii_lowercase
from threading import Event, current_thread

import pygame
import pytest

from game.scenes.menus.records.screen import RecordsScreen
from game.scenes.menus.title import Title
from game.storage.content import folder
from game.storage.content.folder import ContentFolder
from tests.storage.playing import new_bandada, play_on


@pytest.fixture
def reading(launch, monkeypatch):
    """A game with one result, which goes on reading until the event is set."""
    launch().app.profile.matches.finish(play_on(new_bandada()))
    driver, done, scan = launch(), Event(), ContentFolder.scan
    monkeypatch.setattr(ContentFolder, "scan", lambda folder: done.wait(30) and scan(folder))
    driver.app.profile.content.read_ahead()
    driver.click("Records")
    assert "One moment" in driver.text
    yield driver, done
    done.set()


def test_a_screen_waits_for_the_records_and_then_opens(reading):
    driver, done = reading
    done.set()
    assert len(driver.app.profile.records.results()) == 1
    driver.settle()
    assert [type(scene) for scene in driver.app.scenes] == [Title, RecordsScreen]


@pytest.fixture
def long_list(tmp_path):
    path = tmp_path / "big.txt"
    path.write_text("\n".join(map("".join, product(ascii_lowercase, repeat=3))))
    return path


@pytest.fixture
def readers(monkeypatch):
    """The threads that have had to understand a file."""
    threads, parse = set(), folder._parse

    def noting_parse(*given, **options):
        threads.add(current_thread().name)
        return parse(*given, **options)

    monkeypatch.setattr(folder, "_parse", noting_parse)
    return threads


def test_a_long_list_is_shown_and_kept_without_holding_up_a_frame(driver, long_list, readers):
    driver.post(pygame.DROPFILE, file=str(long_list))
    driver.settle()
    assert "holds the theme Big, with 17,576 words" in driver.text
    driver.click("keep")
    driver.settle()
    assert list(driver.app.notices.waiting) == ["Added the theme Big, with 17,576 words."]
    assert [type(scene) for scene in driver.app.scenes] == [Title]
    assert (driver.app.profile.content.referee().fits("big", "zzz"), readers) == (True, {"reading"})


def test_a_long_file_that_is_no_use_is_refused_by_name(driver, long_list):
    long_list.write_text("<p>" * 10_000)
    driver.post(pygame.DROPFILE, file=str(long_list))
    driver.settle()
    assert driver.app.notices.waiting[0].startswith("big.txt was not added: this is a web page")
    assert [type(scene) for scene in driver.app.scenes] == [Title]


@pytest.mark.parametrize("junk", ["", "<p>"])
def test_one_put_in_the_folder_is_read_once_and_not_in_a_frame(driver, long_list, readers, junk):
    profile = driver.app.profile
    (profile.content.folder.open() / "big.txt").write_text(junk + long_list.read_text())
    driver.click("Cards")
    driver.settle()
    assert (bool(profile.content.current.themes), bool(profile.content.current.unusable)) == (
        not junk,
        bool(junk),
    )
    assert (readers, profile.content.has_much_to_read) == ({"reading"}, False)


def test_the_wait_can_be_given_up(reading):
    driver, done = reading
    driver.press("escape")
    done.set()
    driver.settle()
    assert [type(scene) for scene in driver.app.scenes] == [Title]
