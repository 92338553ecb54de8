import json

import pytest

from game.rules.core import SetupError
from game.storage import MAX_NAME_LENGTH, Player, Settings
from tests.storage.make_fixtures import SETTINGS


def test_every_setting_survives_a_restart(launch, profile):
    profile.change_settings(**SETTINGS)
    profile.close()
    assert launch().settings == Settings(**SETTINGS)


def test_a_new_player_gets_the_defaults_and_nothing_is_written(home, profile):
    assert profile.settings == Settings()
    profile.change_settings(volume=70)
    profile.close()
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_missing_field_takes_its_default(home, launch, encoding):
    home.mkdir()
    text = json.dumps({"format": 1, "kind": "settings", "volume": 10})
    (home / "settings.json").write_text(text, encoding)
    assert launch().settings == Settings(volume=10)


@pytest.mark.parametrize(
    "change",
    [{"volume": 101}, {"volume": 0.5}, {"window_size": (0, 600)}, {"names": ("x" * 25, "")}],
)
def test_a_value_that_would_not_load_again_is_refused_at_once(profile, change):
    with pytest.raises(ValueError, match=r"should be|is over"):
        profile.change_settings(**change)
    assert profile.settings == Settings()


def test_a_player_is_a_person_or_a_level_of_computer():
    assert Player("x" * MAX_NAME_LENGTH, "both").level is None
    assert Player("Bot", "computer:hard").level == "hard"
    for seat in ("joystick", "computer:"):
        with pytest.raises(SetupError, match="not a seat"):
            Player("Ann", seat)
