import pytest

from game.paths import ASSETS


@pytest.mark.parametrize(
    ("name", "understood"),
    [
        ("decks/standard.toml", "with 12 birds and 6 bonus cards"),
        ("languages/en/cubes/standard.txt", "the cube set Standard, with 24 cubes"),
        *(
            (f"languages/en/themes/{p.name}", "the theme")
            for p in sorted(ASSETS.glob("languages/en/themes/*.txt"))
        ),
    ],
)
def test_the_shipped_content_is_valid(command, name, understood):
    done = command("validate", ASSETS / name)
    assert (done.status, done.err) == (0, "")
    assert understood in done.out.splitlines()[0]


def test_it_prints_the_words_and_remarks_on_the_rest(command, tmp_path, home):
    path = tmp_path / "pets.txt"
    path.write_text("dog\nguinea pig\ncat\nzorbl\n")
    done = command("validate", path)
    assert done.out.splitlines() == [
        "Understood the theme Pets, with 3 words.",
        "Words: cat dog zorbl",
        "Playable only as house words: zorbl",
    ]
    assert done.err.startswith('line 2: "guinea pig"')
    assert not home.exists()


def test_a_refusal_is_one_line_with_the_file_the_line_and_the_cause(command, tmp_path):
    path = tmp_path / "cubes.txt"
    path.write_text("abcdef\nabc\n")
    done = command("validate", path)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert 'cubes.txt: line 2: the cube "abc" should have 6 letters' in done.err
