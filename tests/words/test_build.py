"""The spelling and sound rules of the build, which need none of its large sources."""

import pytest

from tools.words.inflections import Form, inflection_rows, with_ending
from tools.words.pronunciations import read_cmudict, rhyme_rows


@pytest.mark.parametrize(
    ("stem", "ending", "spellings"),
    [
        ("star", "ed", ["starred"]),
        ("visit", "ed", ["visitted", "visited"]),
        ("try", "ed", ["tried"]),
        ("play", "ed", ["played"]),
        ("tie", "ing", ["tying"]),
        ("singe", "ing", ["singeing"]),
    ],
)
def test_candidate_spellings(stem, ending, spellings):
    assert with_ending(stem, ending) == spellings


def test_only_words_that_do_more_or_less_than_add_an_s_are_listed():
    forms = {"cat": [Form("cats", "noun")], "ox": [Form("oxen", "noun")], "new": []}
    forms |= {"cats": [], "oxen": [], "news": []}
    assert inflection_rows(forms) == {"ox": "oxen", "new": ""}


def test_a_row_keeps_plurals_tenses_and_degrees_apart():
    forms = {
        "pale": [Form("paler", "adj"), Form("paled", "verb")],
        "duck": [Form("ducks", "noun"), Form("ducks", "verb"), Form("ducked", "verb")],
    }
    assert inflection_rows(forms) == {"pale": ";paled;paler", "duck": "ducks;ducked ducks"}


def test_missing_pronunciations_come_from_stems_and_american_spellings(tmp_path):
    path = tmp_path / "cmudict.dict"
    path.write_text("wish W IH1 SH\nodor OW1 D ER0 # a comment\nit's IH1 T S\n")
    forms = {
        "wish": [Form("wishes", "verb"), Form("wished", "verb")],
        "odor": [],
        "odour": [Form("odours", "noun")],
    }
    rows = rhyme_rows(read_cmudict(path), forms)
    assert (rows["wishes"], rows["wished"], rows["odours"]) == (
        "IH.SH.AH.Z",
        "IH.SH.T",
        "OW.D.ER.Z",
    )
    assert "it's" not in rows
