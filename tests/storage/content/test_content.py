import pytest

from game.paths import ASSETS
from game.storage import ContentError, standard_cubes
from game.storage.content import folder as content_folder
from game.storage.content.offer import read_offer
from game.storage.decks import standard_deck


@pytest.fixture
def drop(profile, tmp_path):
    def add(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return profile.content.add(read_offer(tmp_path / name))

    return add


def test_each_kind_of_dropped_file_is_understood_and_kept(launch, drop):
    deck = (ASSETS / "decks" / "standard.toml").read_text("utf-8")
    assert drop("my_pets.txt", "cat\nyak") == "Added the theme My pets, with 2 words."
    assert drop("allow.txt", "zorb") == "Added 1 word to allow."
    assert "the cube set Ours" in drop("ours.txt", "\n".join(standard_cubes()))
    assert "12 birds" in drop("flock.txt", deck)
    later = launch()
    assert later.content.current.cube_sets == {"Ours": standard_cubes()}
    assert later.content.current.decks == {"Flock": standard_deck()}
    assert later.content.referee().fits("my-pets", "yaks")
    assert later.content.referee().refusal("zorb") is None
    assert later.take_notices() == []


def test_a_drop_says_what_was_left_out(drop):
    assert 'At line 2: "ice cream" is not one word' in drop("food.txt", "pie\nice cream\nbun")


def test_a_dropped_file_never_overwrites_a_different_one(profile, drop):
    drop("pets.txt", "cat")
    drop("pets.txt", "cat")
    assert drop("pets.txt", "dog") == "Added the theme Pets 2, with 1 word."
    files = {path.name: path.read_text() for path in profile.content.folder.open().glob("pets*")}
    assert files == {"pets.txt": "cat", "pets 2.txt": "dog"}


def test_an_unfit_drop_is_refused_and_not_copied(home, profile, drop, tmp_path):
    with pytest.raises(ContentError, match="not plain text"):
        drop("photo.png", "\x89PNG\x00\x00\x01\x02 and so on")
    with pytest.raises(ContentError, match="too big"):
        drop("huge.txt", "cat\n" * 1_000_001)
    with pytest.raises(ContentError, match="cannot be read"):
        profile.content.add(read_offer(tmp_path))
    assert not (home / "content").exists()


def test_the_folder_explains_itself_and_is_read_again_on_request(profile):
    folder = profile.content.folder.open()
    assert "A word a line" in (folder / "README.txt").read_text()
    assert profile.content.current.themes == ()
    for name in ("pets.txt", "pets.csv", "pets.txt~", ".DS_Store", "desktop.ini"):
        (folder / name).write_text({"pets.txt": "cat", "pets.csv": "dog"}.get(name, "\x01"))
    (theme,) = profile.content.rescan().themes
    assert theme.base_words == {"cat", "dog"}
    assert profile.take_notices() == []
    (folder / "pets.csv").unlink()
    profile.content.rescan()
    assert not profile.content.referee().fits("pets", "dog")


def test_an_unfit_file_in_the_folder_is_named_once_and_left_to_be_mended(profile):
    path = profile.content.folder.open() / "my cubes.txt"
    path.write_text("\n".join((*standard_cubes()[:-1], "abc")))
    profile.content.rescan()
    profile.content.rescan()
    assert profile.take_notices() == [
        'my cubes.txt is not being used: line 24: the cube "abc" should have 6 letters, not 3.'
    ]
    path.write_text("\n".join(standard_cubes()))
    assert list(profile.content.rescan().cube_sets) == ["My cubes"]


def test_a_crowded_folder_is_read_up_to_the_limit(profile, monkeypatch):
    monkeypatch.setattr(content_folder, "MAX_FILES", 2)
    for name in "abc":
        (profile.content.folder.open() / f"{name}.txt").write_text("cat")
    assert len(profile.content.current.themes) == 2
    assert "Only the first 2 files" in profile.take_notices()[0]


def test_rulings_change_the_referee_and_outrank_the_lists(launch, profile, drop):
    drop("ours.txt", "Allow: zorbl, yeetz\nRefuse: cat")
    profile.content.rule_word(" Zorbl ", False)
    profile.content.rule_word("cat", None)
    profile.content.rule_word("dog", False)
    assert profile.content.referee().refusal("dog")
    profile.content.rule_word("dog", None)
    assert profile.content.referee().refusal("dog") is None
    with pytest.raises(ContentError, match="not one word"):
        profile.content.rule_word("ice cream", True)
    profile.close()
    assert (again := launch()).content.house_lists() == ({"yeetz"}, {"zorbl"})
    assert [*map(again.content.ruling_on, ("zorbl", "yeetz", "cat", "dog"))] == [
        False,
        True,
        None,
        None,
    ]


def test_the_referee_is_kept_until_its_dictionary_changes(profile):
    referee = profile.content.referee()
    profile.settings.change(volume=1)
    assert profile.content.referee() is referee
    profile.settings.change(dictionary="en_XX")
    assert profile.content.referee() is not referee
