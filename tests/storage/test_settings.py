import json

import pytest

from game.rules.core import SetupError
from game.storage import Player, Settings
from game.storage.sitting import MAX_NAME_LENGTH
from tests.storage.make_fixtures import SETTINGS


def test_every_setting_survives_a_restart(launch, profile):
    profile.settings.change(**SETTINGS)
    profile.close()
    assert launch().settings.current == Settings(**SETTINGS)


def test_a_key_that_is_reset_stays_reset(launch, profile):
    profile.settings.change(keys={"undo": "f2", "hint": "f3"})
    profile.settings.change(keys={"hint": "f3"})
    assert launch().settings.current.keys == {"hint": "f3"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_missing_field_takes_its_default(home, launch, encoding):
    home.mkdir()
    text = json.dumps({"format": 1, "kind": "settings", "volume": 10})
    (home / "settings.json").write_text(text, encoding)
    assert launch().settings.current == Settings(volume=10)


@pytest.mark.parametrize(
    "change",
    [{"volume": 101}, {"volume": 0.5}, {"window_size": (0, 600)}],
)
def test_a_value_that_would_not_load_again_is_refused_at_once(profile, change):
    with pytest.raises(ValueError, match="should be"):
        profile.settings.change(**change)
    assert profile.settings.current == Settings()


def test_a_player_is_a_person_or_a_level_of_computer():
    assert Player("x" * MAX_NAME_LENGTH, "both").level is None
    assert Player("Bot", "computer:hard").level == "hard"
    for seat in ("joystick", "computer:"):
        with pytest.raises(SetupError, match="not a seat"):
            Player("Ann", seat)
