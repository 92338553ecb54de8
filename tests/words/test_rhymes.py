import pytest

from game.words import Referee


@pytest.mark.parametrize(
    "pair",
    [
        "blue shoe",
        "eight late",
        "table label",
        "read bed",
        "read seed",
        "cot caught",
        "here beer",
        "colour duller",
        "bleats streets",
        "furled world",
    ],
)
def test_rhymes_go_by_sound(pair):
    a, b = pair.split()
    assert Referee().rhyme(a, b)
    assert Referee().rhyme(b, a)


@pytest.mark.parametrize(
    "pair",
    [
        "cough dough",
        "love move",
        "window go",
        "running sing",
        "for her",
        "far for",
        "cat cat",
        "qzx zqx",
    ],
)
def test_these_do_not_rhyme(pair):
    assert not Referee().rhyme(*pair.split())
