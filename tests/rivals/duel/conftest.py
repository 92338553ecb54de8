import pytest

from game.rivals.duel import deal
from game.rivals.thinking import finish
from game.rules.core import Match
from game.rules.duel import RULES, Setup
from game.storage.cube_sets import standard_cubes
from game.words import Referee


@pytest.fixture(scope="session")
def referee():
    return Referee()


@pytest.fixture(scope="session")
def hopeless():
    return ("jkqvxz",) * 24


@pytest.fixture(scope="session")
def dealt(referee):
    """Makes a match whose first round has been dealt."""

    def make(seed=1, cubes=None, referee=referee, **options):
        options.setdefault("themes", tuple(referee.themes))
        match = Match(RULES, Setup(cubes or standard_cubes(), **options), seed)
        match.play(finish(deal(match.state, referee)))
        return match

    return make
