"""Every later release must open the files of each released format whole."""

import shutil
from datetime import date
from pathlib import Path
from typing import get_args

import pytest

from game.rules import bandada, duel
from game.storage import Settings
from game.storage.files import formats
from game.storage.matches.journeys import Travels
from tests.storage.make_fixtures import HOUSE_WORDS, SETTINGS, make

FIXTURES = Path(__file__).parents[1] / "fixtures"
every_format = pytest.mark.parametrize("old", [1, 2], indirect=True)
format_2 = pytest.mark.parametrize("old", [2], indirect=True)


@pytest.fixture
def old(home, launch, request):
    shutil.copytree(FIXTURES / f"format-{getattr(request, 'param', 1)}", home)
    profile = launch()
    yield profile
    assert profile.take_notices() == []


def sittings(profile):
    finished = [profile.finished(result) for result in profile.records.results]
    return {each.id: each for each in finished + list(map(profile.resume, profile.unfinished()))}


@every_format
def test_settings_and_house_words(old):
    assert old.settings == Settings(**SETTINGS)
    assert old.house_words == HOUSE_WORDS


def test_records(old):
    records = old.records
    assert [(result.id, result.scores, result.winner) for result in records.results] == [
        ("duel-themed", (2, 0), 0),
        ("duel-as-rolled", (2, 1), 0),
        ("bandada-full", (55, 81), 1),
        ("bandada-solo", (42, 70), 1),
    ]
    assert records.best_times("Ann") == {"House rules": 41_500, "You Get What You Get": 52_000}
    assert records.longest_word("Ann") == "mockingbirds"
    assert records.streak(date(2026, 12, 24)) == 1


@every_format
def test_finished_matches_replay_to_their_recorded_scores(old):
    for result in old.records.results:
        match = old.finished(result).match
        assert match.is_over
        scores = match.state.cards if result.game == "duel" else match.state.table.totals
        assert scores == result.scores


@pytest.mark.parametrize(
    ("old", "dice"),
    [(1, (1, 2, 5, 3, 1, 6, 4, 5, 2, 6, 1, 1)), (2, (5, 2, 5, 3, 1, 5, 4, 5, 2, 5, 1, 1))],
    indirect=["old"],
)
def test_unfinished_matches_come_back_where_they_stopped(old, dice):
    found = sittings(old)
    board = found["duel-rollin-practice"].match.state.round.boards[0]
    assert (board.ms, board.cubes[3].top, board.is_rolling(3)) == (500, "a", True)
    table = found["bandada-beginner"].match.state.table
    assert (table.round, table.acting_bird.id) == (2, "hummingbird")
    assert table.dice == dice


@pytest.mark.parametrize(
    ("old", "later"),
    [(1, {duel.Adjust, duel.Concede, duel.AgreeFreshWords}), (2, {duel.AgreeFreshWords})],
    indirect=["old"],
)
def test_the_fixtures_hold_every_kind_of_move(old, later):
    held = {type(move) for sitting in sittings(old).values() for move in sitting.match.moves}
    assert held == {*get_args(duel.Move), *get_args(bandada.Move)} - later


@format_2
def test_the_ladder_and_the_climb(old):
    found = sittings(old)
    first, second = found["duel-ladder"].match.state.rounds
    assert [past.rung(0).pins for past in (first, second)] == [3, 4]
    assert [len(past.boards[1].cubes) for past in (first, second)] == [8, 6]
    assert found["duel-climb"].match.state.round.time_limit == 90_000
    assert old.records.best_times("Ann")["Classic, 3 pins"] == 20_000


@format_2
def test_a_journey_a_grade_and_a_deck_from_the_editor(old):
    stop = sittings(old)["bandada-stop"]
    assert (stop.hints, stop.grade.given_away, stop.match.setup.place.name) == (
        2,
        17,
        "Harbour Light",
    )
    assert Travels.of("Ann", "shore", old.records, []).journey.feathers == 2
    assert len(old.content.decks["My deck"].birds) == 12


def test_fixtures_can_be_made_of_the_present_format(home, launch):
    make(home)
    profile = launch()
    assert (len(sittings(profile)), profile.take_notices()) == (10, [])


def test_a_later_format_passes_every_line_through_its_upgrade(home, launch, monkeypatch):
    seen = set()

    def upgrade(kind, line, data):
        seen.add((kind, min(line, 3)))
        return data | {"volume": data["volume"] * 2} if kind == "settings" else data

    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setitem(formats.UPGRADES, 2, upgrade)
    shutil.copytree(FIXTURES / "format-1", home)
    profile = launch()
    assert profile.settings.volume == 70
    assert len(sittings(profile)) == 6
    assert seen >= {("match", 1), ("match", 2), ("match", 3), ("records", 2)}


def test_every_old_format_has_its_upgrade():
    assert set(formats.UPGRADES) == set(range(1, formats.FORMAT))


def test_saves_that_do_not_say_their_score_still_show_it(old):
    scores = {save.id: old.scores_in(save) for save in old.unfinished()}
    assert scores == {"duel-rollin-practice": (0, 0), "bandada-beginner": (0, 0)}
