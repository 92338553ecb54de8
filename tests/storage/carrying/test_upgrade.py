import json
import shutil
from datetime import date
from itertools import islice
from pathlib import Path

import pytest

from game.storage import Profile, household
from game.storage.carrying.upgrade import bring_old_files
from game.storage.database.connection import Database
from game.storage.files.disk import Disk
from game.storage.matches.games.catalogue import mode_name
from tests.storage.playing import everything, files_in, id_of, play_on

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def old(home):
    shutil.copytree(FIXTURES / "format-2", home)
    return home


def names(profile):
    return sorted(person.name for person in profile.people.all())


def rewrite(path, change):
    """Change a file as an earlier release would, by swapping a new one in."""
    draft = path.with_name(".draft")
    draft.write_text(change(path.read_text()))
    draft.replace(path)


def touch_all(home):
    for path in [*home.glob("*.json*"), *home.glob("*finished/*")]:
        rewrite(path, lambda text: text + "\n")


def test_the_old_files_are_never_changed(launch, old):
    before = files_in(old)
    profile = launch()
    for save in profile.matches.unfinished():
        profile.matches.discard(save)
    profile.close()
    assert before.items() <= files_in(old).items()


@pytest.mark.parametrize("version", [1, 2])
def test_results_whose_files_were_deleted_are_kept_under_the_same_modes(launch, tmp_path, version):
    whole, bare = tmp_path / "whole", tmp_path / "bare"
    for home in (whole, bare):
        shutil.copytree(FIXTURES / f"format-{version}", home)
    shutil.rmtree(bare / "finished")
    lines = (bare / "records.jsonl").read_text().splitlines()[1:]
    results = [launch(home).records.results()[::-1] for home in (whole, bare)]
    facts = [[(r.id, r.mode, r.scores, r.when, r.hand_times) for r in each] for each in results]
    assert facts[0] == facts[1]
    assert list(map(mode_name, results[1])) == [json.loads(line)["mode"] for line in lines]


def test_finished_matches_with_no_records_file_have_their_results(launch, old):
    (old / "records.jsonl").unlink()
    profile = launch()
    assert profile.records.count() == 6
    assert profile.records.streak(id_of(profile, "Ann"), "bandada", date(2026, 12, 24)) == 1


def test_what_another_version_set_aside_comes_too(launch, old, tmp_path):
    shutil.copytree(old, tmp_path / "whole")
    (old / "set-aside").mkdir()
    for path in [*old.glob("*.json*"), *old.glob("*finished/*")]:
        path.rename(old / "set-aside" / f"{path.stem}-1{path.suffix}")
    (old / "settings.json").write_text('{"format": 1, "kind": "settings", "volume": 5}')
    profile = launch()
    assert everything(profile) == everything(launch(tmp_path / "whole"))
    settings = profile.settings.current
    assert (settings.volume, settings.keys, profile.people.seated[0].name) == (
        5,
        {"undo": "f2"},
        "Ann",
    )


def test_each_name_becomes_a_person_with_their_own_help_and_none_are_merged(launch, old):
    shutil.rmtree(old / "finished")
    rewrite(old / "records.jsonl", lambda text: text.replace('"Ann"', '"ann"', 1))
    rewrite(old / "settings.json", lambda text: text.replace("duel.mode", "duel_hand:Kid"))
    profile = launch()
    assert names(profile) == ["Ann", "Kid", "Zoë 玩家", "ann"]
    assert profile.records.count(id_of(profile, "ann")) == 1
    assert profile.people.choices(id_of(profile, "Kid")) == {"duel_hand": "rhyme"}


def test_what_an_earlier_release_plays_later_arrives_under_todays_names(launch, old):
    later = old / "finished" / "bandada-solo.jsonl"
    text = later.read_text()
    profile = launch()
    ann = profile.people.named("Ann")
    profile.people.change(ann, "Annie", ann.face)
    profile.close()
    later.with_name("later.jsonl").write_text(text.replace("bandada-solo", "later"))
    again = launch()
    assert again.records.get("later").players[0].person == ann.id
    assert names(again) == ["Annie", "Zoë 玩家"]


def test_reading_the_old_files_again_undoes_nothing(launch, old):
    profile = launch()
    saves = {save.id: save for save in profile.matches.unfinished()}
    profile.matches.discard(saves["duel-climb"])
    profile.matches.finish(play_on(profile.matches.resume(saves["bandada-beginner"])))
    profile.content.rule_word("zorb", None)
    profile.settings.change(keys={})
    household.remove(profile, profile.people.named("Zoë 玩家"))
    household.merge(profile, profile.people.named("Ann"), profile.people.add("Ben"))
    expected = everything(profile), names(profile), profile.settings.current
    profile.close()
    touch_all(old)
    again = launch()
    assert (everything(again), names(again), again.settings.current) == expected


@pytest.mark.parametrize("steps", [1, 4, 9])
def test_an_upgrade_that_is_cut_off_is_completed_at_the_next_start(launch, old, tmp_path, steps):
    shutil.copytree(old, tmp_path / "whole")
    disk = Disk(old)
    cut_off = Profile(disk, Database(old, disk.inbox))
    list(islice(bring_old_files(cut_off), steps))
    cut_off.close()
    profile = launch()
    assert everything(profile) == everything(launch(tmp_path / "whole"))
    assert names(profile) == ["Ann", "Zoë 玩家"]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("settings.json", lambda text: "", "empty"),
        ("settings.json", lambda text: text.replace("35", '"loud"'), "volume should be"),
        ("house-words.json", lambda text: text.replace(": 2", ": 9"), "newer version"),
        ("unfinished/duel-climb.jsonl", lambda text: text[:-40], "cut short"),
        ("unfinished/duel-climb.jsonl", lambda t: t.replace('"v"', '"q"'), "against the rules"),
    ],
)
def test_an_unfit_file_is_told_of_once_and_the_rest_opens(launch, old, name, change, cause):
    rewrite(old / name, change)
    profile = launch()
    (notice,) = profile.take_notices()
    assert notice.startswith(name) and cause in notice
    assert (profile.records.count(), launch().take_notices()) == (6, [])


def test_the_sound_lines_of_damaged_records_are_kept(launch, old):
    shutil.rmtree(old / "finished")
    lines = (old / "records.jsonl").read_bytes().split(b"\n")
    lines[2] = b"\0" * 50 + b"\xff\x81"
    (old / "records.jsonl").write_bytes(b"\n".join(lines)[:-20])
    profile = launch()
    assert profile.records.count() == 4
    assert "records.jsonl could not be read whole" in profile.take_notices()[0]
