import pytest

from game.storage.text import ContentError

pytestmark = pytest.mark.parametrize(
    ("first", "second"),
    [("Owls.toml", "owls.toml"), ("Pa\N{COMBINING ACUTE ACCENT}jaros.toml", "Pájaros.toml")],
)


@pytest.fixture
def folder(profile):
    return profile.content.change()


def test_a_file_is_not_renamed_over_one_that_some_system_calls_the_same(folder, first, second):
    folder.write(first, b"first")
    with pytest.raises(ContentError, match="Another file"):
        folder.rename(folder.write("other.toml", b"other"), second)


def test_a_new_file_is_numbered(folder, first, second):
    folder.write(first, b"first")
    assert folder.write(second, b"second") == second.replace(".", " 2.")


def test_a_deleted_file_does_not_replace_one_that_was_set_aside(folder, home, first, second):
    for name in (first, second):
        folder.remove(folder.write(name, name.encode()))
    assert (home / "set-aside" / second.replace(".", " 2.")).read_bytes() == second.encode()
