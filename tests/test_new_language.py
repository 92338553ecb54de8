"""A language is data only: these tests add a tiny one, with letters beyond Latin-1, and play it."""

import json
import shutil
from itertools import product

import pytest

from game import paths
from game.words import ENGLISH_WORDS, Referee, language_of, suggestions, word_languages
from game.words.word_file import pack

CONSONANTS, VOWELS = "kmšt", "aą"
SYLLABLES = ["".join(pair) for pair in product(CONSONANTS, VOWELS)]
WORDS = ["".join(parts) for count in (1, 2, 3) for parts in product(SYLLABLES, repeat=count)]
FACTS = f"""name = "Tiny"

[words]
number = 99
alphabet = "aąkmšt"
vowels = "{VOWELS}"
awkward = "š"
vowel_share = 0.5
"""


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    root = tmp_path / "languages"
    for name, text in {
        "xx/language.toml": FACTS,
        "xx/words/common.tsv": pack("Tiny", dict.fromkeys([*WORDS, "ak", "at"], "10")).decode(),
        "xx/cubes/standard.txt": "aąkmšt\n" * 24,
        "xx/themes/animals.txt": "# Beasts\nkaša\nmąta\n",
        "yy/language.toml": 'name = "Screens only"',
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())
    shutil.copytree(ENGLISH_WORDS.folder, root / "en")
    monkeypatch.setattr(paths, "LANGUAGES", root)
    return language_of("xx")


def test_only_a_language_with_words_is_offered(tiny):
    assert list(word_languages()) == ["en", "xx"]


def test_its_words_are_judged_in_its_own_letters(tiny):
    referee = Referee(language=tiny)
    assert tiny.plain_spelling("KÁŠĄ") == "kašą"
    assert not referee.refusal("kašą")
    assert referee.refusal("cat")
    assert "kašą" in suggestions("kaššą", tiny)


@pytest.mark.parametrize("flags", ["--pins 2", "--mode themed", "--mode rollin", "--mode rhyme"])
def test_computers_play_a_round_in_it(tiny, command, flags):
    run = command(
        *f"simulate duel --language xx --games 1 --cards 1 --seed 1 --json {flags}".split()
    )
    [played] = json.loads(run.out)["rounds"]
    letters = "".join(played["grids"][played["caller"]]).replace(".", "")
    assert len(letters) == 12
    assert set(letters) <= set(tiny.letters.alphabet)
