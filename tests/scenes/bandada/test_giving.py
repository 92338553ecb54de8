"""Sharing a deck, taking one in, and printing one."""

import io
import webbrowser
import zipfile
from dataclasses import replace
from html.parser import HTMLParser

import pygame
import pytest
from PIL import Image

from game.paths import HOME_VARIABLE
from game.scenes.bandada import giving
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, parse_deck_file, standard_deck

PINK = (255, 0, 255)
NAME = "<b>Robin</b> 👩\u200d👩\u200d👧"
FACT = '"><script>alert(1)</script> & می\u200cبینیم'


def picture(kind="PNG", colour=PINK):
    Image.new("RGB", (64, 48), colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def deck():
    ours = standard_deck()
    bird = replace(ours.birds[0], name=NAME, fact=FACT, picture="robin.png")
    bonus = replace(ours.bonuses[0], picture="robin.jpg")
    return DeckFile("Garden", (bird, *ours.birds[1:]), (bonus, *ours.bonuses[1:]))


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def pink(driver):
    driver.settle()
    return pygame.mask.from_threshold(driver.app.window.surface, PINK, (20, 20, 20)).count()


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@pytest.fixture
def shown(monkeypatch):
    """All that the file manager and the browser were asked to show."""
    asked = []
    monkeypatch.setattr(giving, "show_folder", lambda folder, failed: asked.append(folder))
    monkeypatch.setattr(webbrowser, "open", asked.append)
    return asked


@pytest.fixture
def garden(driver, shown):
    folder = driver.app.profile.content.folder.open()
    (folder / "Garden.toml").write_text(deck_text(deck()), "utf-8")
    (folder / "robin.png").write_bytes(picture())
    (folder / "robin.jpg").write_bytes(picture("JPEG"))
    driver.click("Cards")
    driver.click("Garden")
    return folder


def test_a_shared_deck_is_shown_and_then_kept_with_its_pictures(
    launch, driver, garden, shown, documents, tmp_path, monkeypatch, command
):
    driver.click("Share")
    driver.settle()
    assert (list(documents.iterdir()), shown) == ([documents / "Garden.zip"], [documents])
    checked = command("validate", documents / "Garden.zip")
    assert (checked.status, checked.err, "<b>Robin</b>" in checked.out) == (0, "", True)
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "cousin"))
    driver = launch()
    theirs = driver.app.profile.content.folder.open() / "robin-1.png"
    theirs.write_bytes(older := picture(colour=(0, 0, 0)))
    driver.click("Cards")
    drop(driver, documents / "Garden.zip")
    assert pink(driver) > 10_000
    assert not driver.app.profile.content.rescan().decks
    driver.click("Keep it")
    driver.settle()
    driver.click("Garden")
    kept = driver.app.profile.content.current.decks["Garden"]
    assert (kept.birds[0].name, kept.birds[0].fact, theirs.read_bytes()) == (NAME, FACT, older)
    for card in (kept.birds[0], kept.bonuses[0]):
        driver.click(card)
        assert pink(driver) > 15_000


def test_a_bare_deck_says_that_its_pictures_are_missing(driver, tmp_path):
    (tmp_path / "Garden.toml").write_text(deck_text(deck()), "utf-8")
    drop(driver, tmp_path / "Garden.toml")
    assert "2 pictures cannot be shown (such as robin.png: it is missing)" in driver.text
    driver.click("Cancel")
    assert not driver.app.profile.content.rescan().decks


def test_a_folder_that_a_player_zipped_is_a_shared_deck_too(driver, tmp_path):
    files = {"a/Garden.toml": deck_text(deck()), "a/robin.png": picture(), "a/._Garden.toml": "?"}
    drop(driver, zip_of(tmp_path / "a.zip", files))
    assert "1 picture cannot be shown (robin.jpg: it is missing)" in driver.text


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"../robin.png": b""}, "leaves its folder"),
        ({"robin.png": bytes(65_000_000)}, "it is too big"),
        ({"Other.toml": ""}, "more than one deck"),
        ({"Garden.toml": "name = 3"}, "name should be text"),
    ],
    ids=["path", "size", "two", "unsound"],
)
def test_an_unfit_zip_is_refused_with_its_cause(driver, home, tmp_path, command, extra, cause):
    path = zip_of(tmp_path / "a.zip", {"Garden.toml": deck_text(deck()), **extra})
    drop(driver, path)
    assert cause in " ".join((driver.text, *driver.app.notices.waiting))
    assert not list(home.glob("content/*"))
    checked = command("validate", path)
    assert (checked.status, cause in checked.err) == (2, True)


def test_a_picture_that_has_gone_is_left_out_and_named(driver, garden, documents):
    (garden / "robin.jpg").unlink()
    driver.click("Share")
    driver.settle()
    with zipfile.ZipFile(documents / "Garden.zip") as archive:
        assert parse_deck_file(archive.read("Garden.toml").decode()).pictures == ["robin-1.png"]
    assert "left out, such as robin.jpg" in driver.app.notices.waiting[-1]


@pytest.mark.parametrize("action", ["Share", "Print"])
def test_a_file_that_cannot_be_written_says_so(driver, garden, shown, documents, action):
    documents.write_text("a file in the way")
    driver.click(action)
    driver.settle()
    assert driver.app.notices.waiting[-1].startswith("No file was made: it cannot be written")
    assert not shown


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts, self.sources = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


def test_the_printed_page_holds_everything_and_its_names_stay_text(
    driver, garden, shown, documents
):
    driver.click("Print")
    driver.until(lambda: shown)
    assert shown == [(documents / "Garden.html").as_uri()]
    page = Page((documents / "Garden.html").read_text("utf-8"))
    assert [page.tags.count(tag) for tag in ("section", "article", "script")] == [2, 18, 0]
    assert {NAME, FACT, "How to play Bandada"} <= set(page.texts)
    assert all(source.startswith("data:image/") for source in page.sources)
    assert sum(source.startswith("data:image/png") for source in page.sources) == 2


def test_a_bonus_card_takes_a_picture_which_goes_with_its_deck(driver, home, tmp_path):
    for target in ("Cards", "Copy deck", ("card", 12)):
        driver.click(target)
    (tmp_path / "pond.png").write_bytes(picture())
    drop(driver, tmp_path / "pond.png")
    assert pink(driver) > 4_000
    filed = parse_deck_file((home / "content" / "My deck.toml").read_text("utf-8"))
    assert filed.bonuses[0].picture == "pond.png"
    driver.app.profile.content.change().remove("My deck.toml")
    assert (home / "set-aside" / "pond.png").exists()
