import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.words import Referee
from game.words.spelling import is_spellable


@pytest.mark.parametrize(
    "words",
    [
        "colour color grey gray organise organize tyre tire",
        "mice ran geese happiest swimming",
        "cafe cliche fiance naive",
        "selfie emoji vlogged tased googling unfriended wifi",
        "china jack turkey march polish",
        "qi za ok ew",
        "mix mi li",
    ],
)
def test_words_are_accepted(words):
    assert [word for word in words.split() if Referee().refusal(word)] == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("paris london susan monday europe", "a name"),
        ("nasa kg mph etc tv dvd cm", "an abbreviation"),
        ("ii iv xiv xxxviii mcmxcix lxx", "a Roman numeral"),
        ("versa quo", "not a word by itself"),
        ("recieve qzx zq", "not in the word list"),
        ("a i", "only one letter"),
        ("extraordinary", "longer than 12 letters"),
        ("it's x-ray r2d2 猫", "not made of the letters A to Z"),
    ],
)
def test_a_refusal_gives_its_reason(words, reason):
    refusals = {word: Referee().refusal(word) for word in words.split()}
    assert refusals == dict.fromkeys(refusals, reason)


@given(st.text(max_size=14))
def test_any_text_gets_a_verdict(text):
    assert Referee().refusal(text) or is_spellable(text)


def test_house_words_overrule_the_lexicon():
    referee = Referee(allowed=frozenset({"paris", "both"}), refused=frozenset({"cat", "both"}))
    assert referee.refusal("paris") is None
    assert referee.is_familiar("paris")
    for word in ("cat", "both"):
        assert referee.refusal(word) == "refused by house rule"
        assert not referee.is_familiar(word)
    assert Referee().refusal("cat") is None


def test_a_word_may_count_without_being_familiar():
    referee = Referee()
    assert referee.is_familiar("otter")
    for word in ("zyzzyva", "qi", "damn"):
        assert referee.refusal(word) is None
        assert not referee.is_familiar(word)
