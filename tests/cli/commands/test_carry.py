import json
from contextlib import closing
from pathlib import Path

from game.paths import HOME_VARIABLE
from game.storage import Profile
from tests.storage.playing import alone

OLD_HOME = Path(__file__).parents[2] / "fixtures" / "format-2"


def test_an_old_home_is_imported_and_exported_and_replay_reads_the_export(command, tmp_path):
    imported = command("import", OLD_HOME)
    assert (imported.status, "New or further matches: 10" in imported.out) == (0, True)
    assert "Finished matches: 6. Unfinished matches: 4." in command("export", tmp_path / "out").out
    for old in OLD_HOME.glob("*finished/*"):
        new = tmp_path / "out" / old.relative_to(OLD_HOME)
        reports = [json.loads(command("replay", "--json", each).out) for each in (old, new)]
        assert reports[0] == reports[1]


def test_a_refusal_is_one_line_and_makes_no_home(command, tmp_path, home):
    (tmp_path / "photos.zip").write_text("not a zip")
    for path, cause in [
        ("photos.zip", "damaged"),
        ("gone", "cannot be read"),
        ("", "not a backup"),
    ]:
        done = command("import", tmp_path / path)
        assert (done.status, cause in done.err, done.err.count("\n")) == (2, True, 1)
    assert not home.exists()
    assert "never writes over" in command("export", tmp_path / "photos.zip").err


def test_player_1_is_joined_only_with_the_flag(command, tmp_path, monkeypatch):
    for home, arguments in [
        ("there", ("export", tmp_path / "out.zip")),
        ("apart", ("import", tmp_path / "out.zip")),
        ("joined", ("import", tmp_path / "out.zip", "--same-players")),
    ]:
        monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / home))
        with closing(Profile.open()) as profile:
            profile.matches.finish(alone("Player 1"))
        assert ("kept apart" in command(*arguments).out) == (home == "apart")
        with closing(Profile.open()) as profile:
            assert profile.records.count(profile.people.seated[0].id) == (
                2 if home == "joined" else 1
            )
