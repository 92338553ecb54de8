import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.words import (
    ENGLISH_WORDS,
    FAMILIAR,
    Referee,
    enchant_works,
    spellchecker,
    suggestions,
    system_dictionaries,
)
from game.words.spellchecker import Dictionary, system_dictionary

JUDGED = ["cat", "colour", "paris", "kg", "xiv", "recieve"]
REPORT = f"""
import json
from game.words import *
referee = Referee(dictionary="en_US")
print(json.dumps({{
    "refusals": [referee.refusal(word) for word in {JUDGED}],
    "works": enchant_works(),
    "dictionaries": system_dictionaries(),
    "suggestions": suggestions("recieve")[:2],
}}))
"""


@pytest.fixture
def enchant():
    if os.environ.get("EXPECT_ENCHANT"):
        assert enchant_works(), "the library that was asked for does not load"
    if not enchant_works():
        pytest.skip("the Enchant library is not installed")


def fresh_report(preamble="", **variables):
    """What a new process finds, in which Enchant has not been loaded yet."""
    result = subprocess.run(
        [sys.executable, "-c", preamble + REPORT],
        env=os.environ | {name: str(value) for name, value in variables.items()},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    assert result.stderr == b""
    return json.loads(result.stdout)


@pytest.mark.parametrize("fault", ["no package", "no library", "broken library"])
def test_the_game_judges_the_same_without_enchant(fault, tmp_path):
    library = tmp_path / "libenchant"
    if fault == "broken library":
        library.write_text("not a library")
    if fault == "no package":
        report = fresh_report("import sys; sys.modules['enchant'] = None")
    else:
        report = fresh_report(PYENCHANT_LIBRARY_PATH=library)
    assert report == {
        "refusals": [Referee().refusal(word) for word in JUDGED],
        "works": False,
        "dictionaries": [],
        "suggestions": ["receive", "relieve"],
    }


def test_awkward_paths_work_and_nothing_is_left_behind(enchant, tmp_path):
    user, temporary = tmp_path / "Zoë 玩家", tmp_path / "temp é 临时"
    user.mkdir()
    temporary.mkdir()
    report = fresh_report(HOME=user, XDG_CONFIG_HOME=user, TMPDIR=temporary)
    assert report["suggestions"][0] == "receive"
    assert [*user.iterdir(), *temporary.iterdir()] == []


def test_suggestions_need_no_writable_home(enchant, home):
    home.write_text("a file where the folder should be")
    assert fresh_report()["suggestions"][0] == "receive"


def test_threads_get_the_same_answers():
    words = ["freind", "wierd", "tomatoe", "qzx"] * 25
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(suggestions, words)) == list(map(suggestions, words))


def test_a_dictionary_adds_its_suggestions_through_our_word_list(monkeypatch):
    """The dictionary is a fake, because Aspell and Hunspell suggest different words."""
    adviser = Dictionary(SimpleNamespace(suggest=lambda word: ["Kurnool", "colonel", "knurl"]))
    monkeypatch.setattr(spellchecker, "_advisers", lambda language: ())
    assert "colonel" not in suggestions("kurnul")
    monkeypatch.setattr(spellchecker, "_advisers", lambda language: (adviser,))
    assert "colonel" in suggestions("kurnul")
    assert all(
        ENGLISH_WORDS.lexicon.in_vocabulary(word, FAMILIAR) for word in suggestions("kurnul")
    )


def test_the_computers_own_dictionary_makes_suggestions(enchant):
    if "en_US" not in system_dictionaries():
        pytest.skip("no American dictionary is installed")
    assert "friend" in system_dictionary("en_US").near("freind")


def test_a_dictionary_that_fails_has_no_answer():
    class Broken:
        def check(self, word):
            raise OSError(word)

        suggest = check

    assert not Dictionary(Broken()).has("cat")
    assert Dictionary(Broken()).near("cat") == []


def test_a_system_dictionary_adds_words_but_not_names_or_abbreviations(enchant, home):
    if "en_US" not in system_dictionaries():
        pytest.skip("no American dictionary is installed")
    (home / "enchant").mkdir(parents=True, exist_ok=True)
    (home / "enchant" / "en_US.dic").write_text("recieve\nparis\nkg\nxiv\n")
    assert fresh_report()["refusals"] == [
        None,
        None,
        "a name",
        "an abbreviation",
        "a Roman numeral",
        None,
    ]


def test_a_missing_dictionary_adds_nothing():
    assert Referee(dictionary="xx_YY").refusal("qzx") == "not in the word list"
    assert all(tag.startswith("en") for tag in system_dictionaries())
