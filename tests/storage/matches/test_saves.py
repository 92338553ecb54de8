from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.storage import Player, Profile
from game.storage.content.offer import read_offer
from game.storage.matches import saves
from game.storage.matches.saves import CLOCK_STEP_MS
from game.storage.sitting import PAST_DAILY
from tests.storage.playing import (
    PAIR,
    call,
    deal,
    files_in,
    id_of,
    new_bandada,
    new_duel,
    play_on,
    play_round,
    resumed,
    samples,
    won,
)


def ids(profile):
    return [summary.id for summary in profile.matches.unfinished()]


def begun_duel():
    deal(sitting := new_duel())
    sitting.match.play(duel.Place(0, 0, (0, 0)))
    return sitting


@pytest.mark.parametrize("name", samples())
def test_a_match_comes_back_whole_after_a_restart(launch, profile, name):
    sitting = samples()[name]
    profile.matches.keep(sitting)
    profile.close()
    later = launch()
    is_over = sitting.match.is_over
    back = later.matches.finished(later.records.get(sitting.id)) if is_over else resumed(later)
    assert (back.id, back.players, back.daily) == (sitting.id, sitting.players, sitting.daily)
    assert (back.match.moves, back.match.state) == (sitting.match.moves, sitting.match.state)


def test_a_move_that_was_undone_and_replaced_is_saved_as_replaced(launch, profile):
    profile.matches.keep(sitting := play_on(new_bandada(beginner=True), 1))
    later = launch()
    sitting = resumed(later)
    first = sitting.match.moves[0]
    sitting.match.undo()
    second = next(m for m in bandada.legal_moves(sitting.match.state.table) if m != first)
    sitting.match.play(second)
    later.matches.keep(sitting)
    assert ids(later) == [sitting.id]
    assert resumed(launch()).match.moves == (second,)


def test_a_move_writes_as_much_late_in_a_long_match_as_early(profile, home):
    def log_bytes_for_moves(sitting):
        deal(sitting)
        sitting.match.play(duel.Place(0, 0, (0, 0)))
        profile.matches.keep(sitting)
        profile.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        for column in range(1, 21):
            sitting.match.play(duel.Place(0, 0, (column, 0)))
            profile.matches.keep(sitting)
        return (home / "progress.sqlite-wal").stat().st_size

    long = new_duel(cards=99)
    for number in range(120):
        play_round(long, number % 2)
    assert log_bytes_for_moves(long) < 1.2 * log_bytes_for_moves(new_duel())


@pytest.mark.parametrize("played_on", [False, True])
def test_a_long_match_that_was_read_ahead_is_not_replayed_again(launch, profile, played_on):
    sitting = begun_duel()
    for number in range(1600):
        sitting.match.play(duel.Place(0, 0, (number % 2, 1)))
    profile.matches.keep(sitting)
    later = launch()
    finish(later.matches.read_ahead(*later.matches.unfinished()))
    if played_on:
        sitting.match.play(duel.Place(0, 0, (5, 5)))
        profile.matches.keep(sitting)
    with patch.object(saves, "replayed", wraps=saves.replayed) as replayed:
        assert resumed(later).match.moves == sitting.match.moves
    assert replayed.called == played_on


def test_a_running_clock_is_written_seldom_and_whole_on_leaving(launch, profile):
    profile.matches.keep(sitting := begun_duel())
    other, seen = launch(), set()
    for _ in range(41):
        sitting.match.play(duel.Wait(500))
        profile.matches.keep(sitting)
        seen.add(other.matches.rows.read(sitting.id).split_time()[1])
    assert seen == set(range(0, 20_500, CLOCK_STEP_MS))
    profile.close()
    assert resumed(other).match.moves[2:] == (duel.Wait(20_500),)


def test_reloading_gives_no_fresh_roll(launch, profile):
    deal(sitting := new_duel(mode=duel.MODES["rollin"]))
    sitting.match.play(duel.Place(1, 0, (0, 0)))
    profile.matches.keep(sitting)
    again = resumed(launch())
    for cube in range(12):
        assert again.match.play(duel.Roll(0, cube)) == sitting.match.play(duel.Roll(0, cube))


def test_players_may_change_between_rounds_and_have_any_name(launch, profile):
    profile.matches.keep(sitting := begun_duel())
    sitting.players = (PAIR[0], Player("../..\\\n<b>'\0\ud800", "pad"))
    profile.matches.keep(sitting)
    assert resumed(launch()).players[1].name == "../..\\\n<b>'\0?"


def test_only_a_match_with_a_persons_move_or_a_single_try_is_kept(profile):
    rivals = (Player("A", "computer:easy"), Player("B", "computer:easy"))
    dealt, undone, moved = new_duel(), new_bandada(beginner=True), begun_duel()
    deal(dealt)
    profile.matches.keep(play_on(undone, 1))
    undone.match.undo()
    daily = new_bandada(solo=True, daily="2030-01-01")
    for sitting in (dealt, undone, play_on(new_bandada(players=rivals), 9), moved, daily):
        profile.matches.keep(sitting)
    assert ids(profile) == [daily.id, moved.id]


def test_a_won_round_shows_in_the_score_before_its_result_is_accepted(profile):
    deal(sitting := new_duel())
    call(sitting)
    profile.matches.keep(sitting)
    assert profile.matches.unfinished()[0].scores == (1, 0)


def test_a_won_match_is_recorded_before_its_result_is_accepted(launch, profile):
    profile.matches.keep(won(daily="2030-01-01"))
    later = launch()
    (result,) = later.records.results()
    streak = later.records.streak(id_of(later, "Ann"), "duel", date(2030, 1, 1))
    assert (result.scores, streak) == ((1, 0), 1)
    assert later.matches.finished(result).match.is_over
    later.matches.discard(*later.matches.unfinished())
    assert (later.matches.unfinished(), later.records.results()) == ([], [result])


def test_an_overruling_corrects_the_record_even_after_a_restart(launch, profile):
    sitting = play_round(new_duel(cards=2))
    deal(sitting)
    call(sitting)
    profile.matches.keep(sitting)
    later = launch()
    sitting, seen = resumed(later), []
    for allowed in (False, True):
        sitting.match.play(duel.Overrule(duel.Question.WORD, ("mockingbirds",), allowed))
        later.matches.keep(sitting)
        wins = profile.records.win_loss(id_of(profile, "Ann"), "duel").wins
        seen.append((wins, [(r.scores, r.overruled) for r in profile.records.results()]))
    assert seen == [(0, []), (1, [((2, 0), True)])]


def test_discarding_a_daily_gives_it_up_and_any_other_match_leaves_nothing(profile):
    profile.matches.keep(play_on(new_bandada(), 3))
    profile.matches.keep(new_bandada(solo=True, daily="2030-01-01"))
    for save in profile.matches.unfinished():
        profile.matches.discard(save)
    ann, day = id_of(profile, "Ann"), date(2030, 1, 1)
    assert (ids(profile), profile.records.streak(ann, "bandada", day)) == ([], 0)
    assert profile.records.results() == [profile.records.go(ann, "bandada", day)]


@pytest.mark.parametrize(("moves", "streak"), [(0, 0), (1, 10)])
def test_a_daily_counts_for_its_day_only_if_it_was_begun_then(profile, moves, streak):
    for back in range(1, 11):
        day = date.today() - timedelta(back)
        profile.matches.keep(play_on(new_bandada(back, solo=True, daily=str(day)), moves))
    for save in profile.matches.unfinished():
        result = profile.matches.finish(play_on(profile.matches.resume(save)))
        assert result.occasion == (None if moves else PAST_DAILY)
    assert profile.records.streak(id_of(profile, "Ann"), "bandada", date.today()) == streak


def test_finishing_files_and_records_a_match_once(launch, profile):
    sitting = play_on(new_bandada())
    first = profile.matches.finish(sitting)
    profile.matches.keep(sitting)
    assert profile.matches.finish(sitting) == first
    later = launch()
    assert (ids(later), later.records.results()) == ([], [first])


def test_a_match_that_was_ended_early_is_not_reopened_by_its_closing_table(profile):
    profile.matches.finish(sitting := begun_duel())
    sitting.match.play(duel.Wait(9_000))
    profile.matches.keep(sitting)
    assert (ids(profile), profile.records.count()) == ([], 1)


def test_a_temporary_profile_works_without_the_disk(home, profile, tmp_path):
    profile.settings.change(volume=1)
    profile.matches.keep(begun_duel())
    profile.close()
    before = files_in(home)
    (tmp_path / "pets.txt").write_text("cat\ndog\n")

    guest = Profile.temporary()
    assert (guest.settings.current.volume, ids(guest)) == (70, [])
    guest.content.rule_word("zorb", True)
    guest.content.add(read_offer(tmp_path / "pets.txt"))
    guest.matches.keep(sitting := won())
    assert resumed(guest).match.state == sitting.match.state
    assert guest.matches.finished(guest.matches.finish(replace(sitting))).match.is_over
    assert guest.content.referee().refusal("zorb") is None
    assert guest.content.referee().fits("pets", "dogs")
    guest.close()
    assert (guest.take_notices(), files_in(home)) == ([], before)
