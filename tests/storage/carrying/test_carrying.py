import json
import shutil
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.rivals.thinking import finish
from game.rules import bandada
from game.storage import ContentError
from game.storage.carrying.bundle import open_bundle
from game.storage.carrying.exporter import export
from game.storage.carrying.importer import Importer
from game.storage.carrying.survey import survey
from game.storage.files.archive import ALWAYS_ALLOWED_BYTES
from tests.storage.make_fixtures import NAMES, fill
from tests.storage.playing import alone, everything, files_in, new_bandada, play_on, resumed, won

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def other(launch, tmp_path):
    return launch(tmp_path / "another computer")


def take(profile, path, joined=()):
    with closing(open_bundle(path)) as bundle:
        finish(survey(bundle))
        return finish(Importer(profile, bundle, joined).run())


@pytest.fixture
def carry(tmp_path):
    def from_to(source, target, joined=()):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.zip"
        finish(export(source, path))
        return take(target, path, joined)

    return from_to


def names(profile):
    return [person.name for person in profile.people.all()]


@pytest.mark.parametrize("name", ["out", "out.zip"])
def test_everything_arrives_and_twice_is_the_same_as_once(profile, other, tmp_path, name):
    fill(profile)
    profile.matches.keep(won())
    # A name that Windows forbids must be mended on the way. Windows itself cannot start with one.
    awkward = "a_b.txt" if sys.platform == "win32" else "a:b.txt"
    profile.content.change().write(awkward, b"cat\n" * 900_000)
    finish(export(profile, tmp_path / name))
    take(other, tmp_path / name)
    expected = everything(profile)
    expected["content"]["a_b.txt"] = expected["content"].pop(awkward)
    assert everything(other) == expected
    assert other.people.seated == profile.people.seated
    assert other.people.choices(other.people.seated[1].id) == {"duel_hand": "8"}
    assert other.settings.current.volume == 35 and not other.settings.current.fullscreen
    again = take(other, tmp_path / name)
    assert again.describe() == ["There was nothing in it that is new here."]
    assert (everything(other), tuple(names(other))) == (expected, NAMES)


def test_an_export_only_adds_fields_to_format_2(launch, home, tmp_path):
    shutil.copytree(FIXTURES / "format-2", home)
    finish(export(launch(), tmp_path / "out"))

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], old[key]) for key in old.keys() - {"format"})
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, new, old))
        return new == old

    for path in (FIXTURES / "format-2").rglob("*.jsonl"):
        twin = tmp_path / "out" / path.relative_to(FIXTURES / "format-2")
        new, old = ([*map(json.loads, each.read_text().splitlines())] for each in (twin, path))
        assert holds(new, old), path.name


@pytest.mark.parametrize("source", ["format-1", "format-2", "format-3/export", "format-3/home"])
def test_a_home_or_an_export_of_any_format_is_imported_and_left_as_it_is(other, source):
    before = files_in(FIXTURES / source)
    report = take(other, FIXTURES / source)
    assert (len(report.matches) >= 6, report.unfit, names(other)) == (True, {}, list(NAMES))
    assert files_in(FIXTURES / source) == before


def test_an_automatic_backup_can_be_imported(profile, other, home):
    profile.matches.finish(alone())
    profile.close()
    take(other, next(home.glob("backups/*")))
    assert other.records.count() == 1


def test_this_computers_settings_and_rulings_stay(profile, other, carry):
    fill(profile)
    other.matches.finish(alone("Ben"))
    other.content.rule_word("zorb", False)
    before = other.settings.current, other.people.seated
    carry(profile, other)
    assert (other.settings.current, other.people.seated) == before
    assert other.content.house_words.rulings == {"zorb": False, "qi": False}


@pytest.mark.parametrize(
    ("joined", "counts"),
    [((), {"Player 1": 1, "Player 1 (2)": 1}), (("Player 1",), {"Player 1": 2})],
)
def test_people_merge_by_name_but_player_1_only_if_told(profile, other, carry, joined, counts):
    for each, name in ((profile, "ANN"), (other, "Ann")):
        each.matches.finish(alone(name))
        each.matches.finish(alone("Player 1"))
    carry(profile, other, joined)
    carry(profile, other)
    played = {person.name: other.records.count(person.id) for person in other.people.all()}
    assert {name: count for name, count in played.items() if count} == {"Ann": 2, **counts}


def test_the_copy_that_continues_the_other_wins(profile, other, carry):
    profile.matches.keep(play_on(new_bandada(), 4))
    carry(profile, other)
    other.matches.keep(further := play_on(resumed(other), 5))
    for source, target in ((profile, other), (other, profile)):
        carry(source, target)
        assert len(target.matches.unfinished()) == 1
        assert resumed(target).match.moves == further.match.moves


def test_copies_that_diverge_are_both_kept_however_often_they_are_carried(profile, other, carry):
    profile.matches.keep(new_bandada(solo=True, daily="2030-01-01"))
    carry(profile, other)
    for choice, each in enumerate((profile, other)):
        match = (sitting := resumed(each)).match
        match.play(bandada.legal_moves(match.state.table)[choice])
        each.matches.keep(sitting)
    for source, target in [(profile, other), (other, profile)] * 2:
        carry(source, target)
        moves = [target.matches.resume(s).match.moves for s in target.matches.unfinished()]
        assert len(moves) == len(set(moves)) == 2


def test_a_deck_follows_a_picture_whose_name_is_taken(profile, other, carry):
    fill(profile)
    deck = profile.content.folder.read("My deck.toml")
    deck = deck.replace(b"corner =", b'picture = "robin.png"\ncorner =', 1)
    profile.content.change().write("Robins.toml", deck)
    for each, data in ((profile, b"theirs"), (other, b"ours")):
        each.content.change().write("robin.png", data)
    carry(profile, other)
    picture = other.content.current.decks["Robins"].birds[0].picture
    assert [other.content.folder.read(n) for n in ("robin.png", picture)] == [b"ours", b"theirs"]


@pytest.mark.parametrize("name", ["out", "out.zip"])
def test_an_export_never_writes_over_anything(profile, tmp_path, name):
    finish(export(profile, tmp_path / "here" / name))
    before = files_in(tmp_path / "here")
    with pytest.raises(ContentError, match="never writes over"):
        finish(export(profile, tmp_path / "here" / name))
    assert files_in(tmp_path / "here") == before


def test_an_export_that_is_stopped_leaves_nothing(profile, tmp_path):
    profile.matches.finish(alone())
    for name in ("out", "out.zip"):
        steps = export(profile, tmp_path / "here" / name)
        next(steps)
        steps.close()
    assert list((tmp_path / "here").iterdir()) == []


def adding(name, data):
    def change(path):
        with ZipFile(path, "a", ZIP_DEFLATED) as archive:
            archive.writestr(name, data)

    return change


def flip_a_byte(path):
    with ZipFile(path) as archive:
        at = archive.infolist()[-1].header_offset + 200
    data = bytearray(path.read_bytes())
    data[at] ^= 0xFF
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "damaged"),
        (flip_a_byte, "damaged"),
        (adding("finished/x.jsonl", "{"), "damaged"),
        (adding("content/big.txt", bytes(ALWAYS_ALLOWED_BYTES)), "may unpack to 64 MB"),
        (adding("finished/x.jsonl", '{"format": 4}'), "newer version"),
        (adding("content/../../x.txt", ""), "leaves its folder"),
        (adding("..\\x.txt", ""), "leaves its folder"),
        (adding("/x.txt", ""), "leaves its folder"),
        (adding("C:x.txt", ""), "leaves its folder"),
    ],
)
def test_an_unfit_zip_is_refused_and_changes_nothing(profile, other, tmp_path, spoil, cause):
    profile.matches.finish(alone())
    finish(export(profile, path := tmp_path / "out.zip"))
    spoil(path)
    before = everything(other), names(other)
    with pytest.raises(ContentError, match=cause):
        take(other, path)
    assert (everything(other), names(other)) == before
