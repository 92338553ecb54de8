"""Word lists, cube sets and grids, as people really save them."""

import pytest

from game.storage import ContentError, standard_cubes
from game.storage.content.cubes import parse_cubes
from game.storage.content.grids import parse_grid
from game.storage.content.kinds import parse_content
from game.storage.content.word_lists import MAX_WORDS, parse_words
from game.storage.text import decode

PETS = {"cat", "dog", "cafe", "ewe"}
CUBES = standard_cubes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\ncafé\newe",
        "\r\n\r\nCAT\r\n\r\n  Dog \r\nCAFÉ\r\newe\r\n",
        "Cat\ndog\ncafé\newe",
        "cat, dog, café, ewe.",
        "sep=;\ncat;dog;;\ncafé\tewe",
        "cat dog café ewe",
        "My pets\ncat dog café ewe",
        "\u201ccat\u201d, \u2018dog\u2019, \"café\", 'ewe'",
        "# Pets\ncat  # the best\ndog\ncafé\newe",
        "My favourite pets\ncat\ndog\ncafé\newe",
        "Pets\ncat\ndog\ncafé\newe",
        "PETS\n\nCAT\nDOG\nCAFÉ\nEWE",
        "Animals\n=======\ncat\ndog\ncafé\newe",
        "Animals\n\ncat\ndog\ncafé\newe",
        "Animals\ncat, dog, café, ewe",
        "Animals:\n- cat\n* dog\n\u2022 café\n4. ewe",
        "Animals: cat, dog\nOthers: café, ewe",
        "word\ncat\ndog\ncafé\newe",
        "```\ncat\ndog\ncafé\newe\ncat\n```",
    ],
)
def test_a_theme_reads_the_same_however_it_was_saved(text, encoding):
    (theme,) = parse_content(decode(text.encode(encoding)), "pets.txt").themes
    assert (theme.id, theme.name, theme.base_words) == ("pets", "Pets", PETS)


def test_a_first_word_is_not_mistaken_for_a_title():
    assert parse_words("ocean\nwave\n", "Ocean").theme == {"ocean", "wave"}
    assert parse_words("Cat\n\nDog\n\nEwe\n").theme == {"cat", "dog", "ewe"}


def test_what_cubes_cannot_spell_is_left_out_with_a_remark():
    words = parse_words("pie\nice cream\ntart\nt-shirt\nbun\n")
    assert words.theme == {"pie", "tart", "bun"}
    assert [remark[:19] for remark in words.remarks] == [
        'line 2: "ice cream"',
        'line 4: "t-shirt" i',
    ]


@pytest.mark.parametrize(
    ("name", "text", "allowed", "refused"),
    [
        ("allow.txt", "zorb", {"zorb"}, set()),
        ("House_Words.txt", "zorb", {"zorb"}, set()),
        ("REFUSED.TXT", "qi", set(), {"qi"}),
        ("not allowed.txt", "qi", set(), {"qi"}),
        ("ours.txt", "Words we have banned\nqi\nza", set(), {"qi", "za"}),
        ("ours.txt", "# Words to allow\nzorb", {"zorb"}, set()),
        ("ours.txt", "Allow:\nzorb\nban\n\nRefuse: qi, za", {"zorb", "ban"}, {"qi", "za"}),
        ("ours.txt", "[allow]\nzorb\n[refuse]\nqi", {"zorb"}, {"qi"}),
        ("house words.txt", "zorb\nRefuse:\nqi", {"zorb"}, {"qi"}),
    ],
)
def test_house_words_are_known_by_name_title_or_heading(name, text, allowed, refused):
    content = parse_content(text, name)
    assert (content.allowed, content.refused, content.themes) == (allowed, refused, ())


def test_a_theme_about_a_house_is_a_theme():
    assert parse_content("roof\ndoor", "house.txt").themes[0].id == "house"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "there are no words"),
        ("cat\nx1\nx2\n", 'line 2: not a list of words: "x1"'),
        ("Allow: qi\nRefuse: qi", 'line 2: "qi" is both allowed and refused'),
        ("cat\nRefuse:\nqi", '"cat" should stand under a heading'),
        ("{\\rtf1 cat}", "save it again as plain text"),
        ("[[bird]]\nid = 3", "line 1: a bird is missing"),
        pytest.param("ab " * (MAX_WORDS + 1), "line 1: too many words", id="too many"),
        pytest.param("-\n" * 1_000_000, "too long", id="too long"),
    ],
)
def test_a_refused_file_has_its_cause_named(text, cause):
    with pytest.raises(ContentError, match=cause):
        parse_content(text, "mine.txt")


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(CUBES).upper(),
        "My set\n\n" + "\n\n".join(CUBES),
        "Family report, summer\nMade on 2030-01-01\n" + "\n".join(CUBES),
        ", ".join(CUBES),
        " ".join(CUBES),
        "\n".join(" ".join(cube) for cube in CUBES),
        "; ".join(" ".join(cube) for cube in CUBES),
        "Cube,1,2,3,4,5,6\n" + "\n".join(f"{n},{','.join(c)}" for n, c in enumerate(CUBES)),
        "\n".join(f"Cube {n}: \u201c{cube}\u201d" for n, cube in enumerate(CUBES)),
        "\n".join(f"{n}) {cube}" for n, cube in enumerate(CUBES)),
    ],
)
def test_a_cube_set_reads_the_same_however_it_was_saved(text):
    assert parse_content(decode(text.encode()), "mine.txt").cube_sets == {"Mine": CUBES}


@pytest.mark.parametrize(
    ("cubes", "cause"),
    [
        (CUBES[:-1], "a set has 24 cubes, and this has 23"),
        ((*CUBES, "abcdef"), "line 25: a set has 24 cubes, and this is one more"),
        (("abcde", *CUBES[1:]), 'line 1: the cube "abcde" should have 6 letters, not 5'),
        (("My set", *CUBES[:-1], "aabcde"), 'line 25: the cube "aabcde" has a letter twice'),
        ((*CUBES[:-1], "abcdé?"), "line 24: .* only the letters A to Z"),
        ((*CUBES[:-1], "A B C D E Qu"), "line 24: .* not 7"),
        (["aaeegn"] * 24, "line 1: .* has a letter twice"),
        (["a,b,c,d,e"] * 24, "line 1: .* not 5"),
    ],
)
def test_a_faulty_cube_set_is_not_mistaken_for_a_theme(cubes, cause):
    with pytest.raises(ContentError, match=cause):
        parse_content("\n".join(cubes), "mine.txt")


def test_an_empty_cube_set_is_refused():
    with pytest.raises(ContentError, match="this has 0"):
        parse_cubes("")


@pytest.mark.parametrize(
    "text",
    [
        "cat\n..o",
        "\n\nCAT\n  O   \n\n",
        ".....\n.cat.\n...o.",
        "\tcat\n\t..o",
        "c,a,t\n,,o",
        "C A T\n. . O",
        "c\ta\tt\n\t\to",
        ".cat\n\u2026o",
    ],
)
def test_a_grid_reads_the_same_however_it_was_typed(text):
    assert parse_grid(text) == {(0, 0): "c", (1, 0): "a", (2, 0): "t", (2, 1): "o"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("...\n", "no letters"),
        ("\ncat\n.1", 'line 3: "1" is not a letter'),
        ("cat\n\to", "line 2: a tab"),
        ("a" * 101, "too big"),
        ("a\n" * 101, "too big"),
    ],
)
def test_a_refused_grid_has_its_cause_named(text, cause):
    with pytest.raises(ContentError, match=cause):
        parse_grid(text)
