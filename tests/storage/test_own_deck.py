from dataclasses import replace
from unittest.mock import Mock

import pytest

from game.paths import ASSETS
from game.storage import ContentError
from game.storage.content.folder import MAX_FILES
from game.storage.content.offer import read_offer
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, standard_deck
from game.storage.files.disk import Disk
from game.storage.own_deck import OwnDeck

WHOLE = DeckFile("", standard_deck().birds, standard_deck().bonuses)
DRAFT = replace(WHOLE, birds=WHOLE.birds[:3], bonuses=WHOLE.bonuses[:5])
TYPED = (ASSETS / "decks" / "standard.toml").read_bytes()


def test_a_draft_is_there_next_time_and_says_what_it_lacks_without_nagging(launch):
    OwnDeck.new(launch(), DRAFT)
    later = launch()
    assert later.content.current.deck_files["My deck"].cards.birds == DRAFT.birds
    assert later.content.current.unusable == {
        "My deck.toml": "it needs 9 more birds and 1 more bonus card"
    }
    assert (later.content.current.decks, later.take_notices()) == ({}, [])


def test_two_new_decks_are_two_files_though_their_cards_are_the_same(profile):
    assert [OwnDeck.new(profile, WHOLE).title for _ in range(2)] == ["My deck", "My deck 2"]
    assert set(profile.content.current.decks) == {"My deck", "My deck 2"}


def test_a_draft_never_takes_the_title_of_a_deck(profile):
    OwnDeck.new(profile, DRAFT)
    (profile.content.folder.open() / "my_deck.toml").write_bytes(TYPED)
    content = profile.content.rescan()
    assert list(content.decks) == ["My deck"]
    assert content.deck_files["My deck"].file_name == "my_deck.toml"


@pytest.mark.parametrize("theirs", [b"[[bird\n\xff", b"", TYPED])
def test_a_file_that_changed_meanwhile_is_not_written_over(profile, theirs):
    deck, path = OwnDeck.new(profile, WHOLE), profile.content.folder.open() / "My deck.toml"
    path.write_bytes(theirs)
    deck.save(DRAFT)
    assert path.read_bytes() == theirs
    assert "goes on in My deck 2.toml" in profile.take_notices()[0]
    assert profile.content.current.deck_files[deck.title].cards.birds == DRAFT.birds


def test_a_file_that_cannot_be_read_is_neither_opened_nor_replaced(profile):
    deck, folder = OwnDeck.new(profile, WHOLE), profile.content.folder.open()
    (folder / "robin.toml").write_text("[[bird")
    with pytest.raises(ContentError, match="line 1"):
        OwnDeck.open(profile, "robin.toml")
    with pytest.raises(ContentError, match="Another file"):
        deck.rename("Robin")
    assert (folder / "robin.toml").read_text() == "[[bird"


def test_a_typed_file_is_kept_with_its_comments_when_first_rewritten(profile):
    (profile.content.folder.open() / "robin.toml").write_bytes(TYPED)
    deck = OwnDeck.open(profile, "robin.toml")
    deck.save(DRAFT)
    deck.save(WHOLE)
    assert [path.read_bytes() for path in profile.content.folder.open().glob("*.original")] == [
        TYPED
    ]
    assert (list(profile.content.current.decks), profile.content.current.unusable) == (
        ["Robin"],
        {},
    )


def test_renaming_moves_the_file_and_refuses_what_no_file_can_be_called(profile):
    deck = OwnDeck.new(profile, WHOLE)
    OwnDeck.new(profile, WHOLE)
    for title in ("a/b", 'say "hi"', "NUL", " . ", "my_deck 2"):
        with pytest.raises(ContentError):
            deck.rename(title)
    deck.rename("zoë's birds")
    assert profile.content.current.decks["Zoë's birds"].name == deck.title == "Zoë's birds"
    assert len(list(profile.content.folder.open().glob("*.toml"))) == 2


def test_work_outlasts_a_full_disk_and_is_filed_once_there_is_room(profile, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    deck = OwnDeck.new(profile, DRAFT)
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "write", full)
        deck.save(replace(DRAFT, birds=()))
        deck.save(WHOLE)
        assert (deck.is_saved, list(profile.content.current.decks)) == (False, ["My deck"])
    deck.save(WHOLE)
    assert deck.is_saved
    assert [path.name for path in profile.content.folder.open().glob("*.toml")] == ["My deck.toml"]


def test_a_deleted_deck_is_only_set_aside(profile, home):
    for _ in range(2):
        profile.content.change().remove(OwnDeck.new(profile, WHOLE).file_name)
    assert profile.content.rescan().deck_files == {}
    assert len(list((home / "set-aside").iterdir())) == 2


def test_a_typed_deck_that_was_edited_on_a_full_disk_keeps_its_original(profile, monkeypatch):
    typed = f"# Typed by hand.\n{deck_text(replace(WHOLE, name='Owls'))}"
    (folder := profile.content.folder.open()).joinpath("owls.toml").write_text(typed, "utf-8")
    deck = OwnDeck.open(profile, "owls.toml")
    with monkeypatch.context() as patch:
        patch.setattr(Disk, "write", Mock(side_effect=OSError(28, "No space left on device")))
        deck.save(DRAFT)
    profile.close()
    assert (folder / "owls.toml.original").read_text("utf-8") == typed
    assert (folder / "owls.toml").read_bytes() == deck_text(deck.cards).encode()


def test_a_full_folder_refuses_another_deck_or_theme(profile, tmp_path):
    folder = profile.content.folder.open()
    for number in range(MAX_FILES):
        (folder / f"{number}.txt").write_text("cat")
    (tmp_path / "pets.txt").write_text("dog")
    for add in (
        lambda: OwnDeck.new(profile, WHOLE),
        lambda: profile.content.add(read_offer(tmp_path / "pets.txt")),
    ):
        with pytest.raises(ContentError, match="full, with 200 files"):
            add()


def test_a_deleted_deck_takes_along_the_pictures_that_no_other_deck_uses(profile, home):
    def showing(*pictures):
        birds = (replace(b, picture=p) for b, p in zip(WHOLE.birds, pictures, strict=False))
        return OwnDeck.new(profile, replace(WHOLE, birds=tuple(birds)))

    own, shared = (profile.content.change().add_picture(n, b"a picture") for n in ("own", "shared"))
    deck, other = showing(own, shared), showing(shared)
    profile.content.change().remove(deck.file_name)
    assert dict(profile.content.folder.files(10**6)).keys() == {other.file_name, shared}
    assert {path.name for path in home.glob("set-aside/*")} == {deck.file_name, own}


@pytest.mark.parametrize("name", ["Nest 👩\u200d👩\u200d👧", "می\u200cبینیم"])
def test_a_name_keeps_its_joiners(launch, profile, name):
    ours = standard_deck()
    birds = (replace(ours.birds[0], name=name), *ours.birds[1:])
    OwnDeck.new(profile, DeckFile("", birds, ours.bonuses)).rename(name)
    deck = launch().content.current.decks[name]
    assert (deck.name, deck.birds[0].name) == (name, name)
