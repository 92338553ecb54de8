import pytest

from game.storage import Profile


@pytest.fixture
def launch():
    """Start a copy of the game's storage. Call it again for a restart, or for a second copy."""
    opened = []

    def start(home=None):
        opened.append(Profile.open(home))
        opened[-1].finish_arriving()
        return opened[-1]

    yield start
    for profile in opened:
        profile.close()


@pytest.fixture
def profile(launch):
    return launch()
