"""Every later release must open the files of each released format whole."""

import shutil
from datetime import date
from pathlib import Path
from typing import get_args

import pytest

from game.challenges import codes
from game.rules import bandada, duel
from game.storage import Settings
from game.storage.matches.games.duel import FASTEST
from game.storage.matches.journeys import Travels
from tests.storage.make_fixtures import HOUSE_WORDS, NAMES, SETTINGS, make
from tests.storage.playing import id_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
SINCE_1 = {duel.Adjust, duel.Concede}
SINCE_2 = {duel.AgreeFreshWords, bandada.UseKnack}
every_format = pytest.mark.parametrize("old", [1, 2, 3], indirect=True)
format_2 = pytest.mark.parametrize("old", [2, 3], indirect=True)


@pytest.fixture
def old(home, launch, request):
    version = getattr(request, "param", 1)
    shutil.copytree(FIXTURES / f"format-{version}" / ("home" if version > 2 else ""), home)
    profile = launch()
    yield profile
    assert profile.take_notices() == []


def best_times(profile):
    totals = profile.records.totals(id_of(profile, "Ann"), FASTEST)
    return {key: total.least for key, total in totals.items()}


def sittings(profile):
    finished = [profile.matches.finished(result) for result in profile.records.results()]
    return {
        each.id: each
        for each in finished + list(map(profile.matches.resume, profile.matches.unfinished()))
    }


@every_format
def test_settings_and_house_words(old):
    assert old.settings.current == Settings(**SETTINGS)
    assert old.content.house_words.rulings == HOUSE_WORDS
    assert tuple(person.name for person in old.people.seated) == NAMES


def test_records(old):
    records = old.records
    assert [(result.id, result.scores, result.winner) for result in records.results()[::-1]] == [
        ("duel-themed", (2, 0), 0),
        ("duel-as-rolled", (2, 1), 0),
        ("bandada-full", (55, 81), 1),
        ("bandada-solo", (42, 70), 1),
    ]
    ann = id_of(old, "Ann")
    assert best_times(old) == {"house/12/0": 41_500, "as-rolled/12/0": 52_000}
    assert records.longest_keys(ann, "word", 1) == ["mockingbirds"]
    assert records.streak(ann, "bandada", date(2026, 12, 24)) == 1


@every_format
def test_finished_matches_replay_to_their_recorded_scores(old):
    for result in old.records.results():
        match = old.matches.finished(result).match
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
    [(1, SINCE_1 | SINCE_2), (2, SINCE_2), (3, set())],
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
    assert best_times(old)["classic/12/3"] == 20_000


@format_2
def test_a_journey_a_grade_and_a_deck_from_the_editor(old):
    stop = sittings(old)["bandada-stop"]
    assert (stop.hints, stop.grade.given_away, stop.match.setup.place.name) == (
        2,
        17,
        "Harbour Light",
    )
    assert (
        Travels.of(old.people.named("Ann"), "shore", old.records, old.matches).journey.feathers == 2
    )
    assert len(old.content.current.decks["My deck"].birds) == 12


@pytest.mark.parametrize("old", [3], indirect=True)
def test_a_friends_challenge_in_spanish(old):
    go = sittings(old)["duel-spanish"]
    dare = codes.read(go.dare)
    assert go.seen
    assert (go.match.setup, go.match.setup.language) == (dare.challenge.setup, "es")
    assert len(go.match.state.round.boards[0].cubes) == 12


def test_fixtures_can_be_made_of_the_present_format(tmp_path, launch):
    make(tmp_path / "made")
    profile = launch(tmp_path / "made" / "home")
    assert (len(sittings(profile)), profile.take_notices()) == (13, [])


def test_saves_that_do_not_say_their_score_still_show_it(old):
    scores = {save.id: save.scores for save in old.matches.unfinished()}
    assert scores == {"duel-rollin-practice": (0, 0), "bandada-beginner": (0, 0)}
