import pygame
import pytest

from game.paths import HOME_VARIABLE
from game.scenes.menus.settings import backup
from tests.storage.playing import alone


@pytest.fixture
def shown(monkeypatch):
    folders = []
    monkeypatch.setattr(backup, "show_folder", lambda folder, failed: folders.append(folder))
    return folders


def back_up(driver):
    for target in ("Settings", ("tab", "backup"), "back up"):
        driver.click(target)
    driver.settle()


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


@pytest.fixture
def zip_file(launch, shown, documents, tmp_path, monkeypatch):
    """A backup from another computer, where Player 1 has played."""
    driver = launch()
    driver.app.profile.matches.finish(alone("Player 1"))
    back_up(driver)
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "another computer"))
    return next(documents.iterdir())


def test_each_backup_is_a_new_zip_in_documents_and_is_shown(driver, shown, documents):
    back_up(driver)
    driver.click("back up")
    driver.settle()
    assert (len(list(documents.glob("*.zip"))), shown) == (2, [documents] * 2)
    assert str(documents) in driver.text


def test_a_backup_that_cannot_be_written_says_so(driver, shown, documents):
    documents.write_text("a file in the way")
    back_up(driver)
    assert driver.app.notices.waiting[0].startswith("No backup was made: it cannot be written")
    assert shown == []


def test_a_dropped_backup_says_what_it_holds_before_it_is_merged(zip_file, launch):
    driver = launch()
    for answer, results in (("Cancel", 0), ("Add it", 1)):
        drop(driver, zip_file)
        assert "People: Player 1\nFinished matches: 1" in driver.text
        driver.click(answer)
        driver.settle()
        assert driver.app.profile.records.count(driver.app.seated[0].id) == results


@pytest.mark.parametrize(("answer", "results"), [("Two people", 1), ("The same person", 2)])
def test_it_asks_once_before_joining_two_called_player_1(zip_file, launch, answer, results):
    driver = launch()
    driver.app.profile.matches.finish(alone("Player 1"))
    for targets in (("Add it", answer), ("Add it",)):
        drop(driver, zip_file)
        for target in targets:
            driver.click(target)
        driver.settle()
    assert "nothing in it that is new" in driver.text
    assert driver.app.profile.records.count(driver.app.seated[0].id) == results


def test_a_damaged_backup_is_refused(zip_file, launch):
    zip_file.write_bytes(zip_file.read_bytes()[:-40])
    drop(driver := launch(), zip_file)
    assert "nothing has changed: it is damaged" in driver.text
