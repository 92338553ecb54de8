import pytest

from game.words import Referee, suggestions

BY_SOUND = {
    "fone": "phone", "nife": "knife", "skool": "school", "becos": "because", "kween": "queen",
    "babys": "babies", "enuff": "enough", "wot": "what", "cud": "could", "sircle": "circle",
    "elefant": "elephant", "peeple": "people", "gost": "ghost", "stashun": "station",
    "laff": "laugh", "dorter": "daughter", "brij": "bridge", "wen": "when", "luv": "love",
}  # fmt: skip


@pytest.fixture(autouse=True)
def no_system_dictionary(monkeypatch):
    """The answers must not depend on what this computer has installed."""
    monkeypatch.setattr("game.words.spellchecker._advisers", lambda language: ())


@pytest.mark.parametrize(("typed", "meant"), BY_SOUND.items())
def test_a_word_spelt_by_its_sound_is_understood(typed, meant):
    assert suggestions(typed)[0] == meant


def test_of_words_that_are_equally_near_the_commonest_comes_first():
    assert suggestions("hause")[0] == "house"


def test_a_rare_word_counts_but_is_open_to_question():
    referee = Referee(allowed=frozenset({"zorb"}))
    assert [referee.is_rare(word) for word in ("fone", "nife")] == [True, True]
    assert not any(map(referee.is_rare, ("phone", "zorb", "skool")))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("freind", "friend"), ("teh", "the"), ("bananna", "banana"), ("acomodate", "accommodate")],
)
def test_the_likeliest_word_comes_first(typed, meant):
    assert suggestions(typed)[0] == meant
    assert len(suggestions(typed)) <= 3


def test_neither_a_rude_word_nor_the_word_itself_is_suggested():
    assert suggestions("damm")
    assert "damn" not in suggestions("damm")
    assert "cat" not in suggestions("cat")


@pytest.mark.parametrize("text", ["", "a", "猫", "a\0b", "x" * 10_000])
def test_junk_gets_no_suggestion(text):
    assert suggestions(text) == ()
