from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import duel
from game.storage import Player, Profile, Result
from game.storage.matches.games.catalogue import mode_name
from game.storage.matches.games.duel import CLIMB, FASTEST
from game.storage.matches.result import MEDAL, WORD, HandTime
from game.storage.sitting import PAST_DAILY
from tests.storage.playing import PAIR, alone, id_of, new_duel, play_round

TODAY = date(2030, 3, 10)
numbers = count()


def record(profile, *names, winner=0, **fields):
    """Add a made-up Duel, later than all before it."""
    number = next(numbers)
    players = tuple(profile.people.enrol(Player(name, "mouse")) for name in names)
    when = datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
    result = Result(f"m{number}", "duel", "classic", players, (3, 1), winner, when, number)
    result = replace(result, **fields)
    profile.database.write(partial(profile.records.add, result))
    return result


def least(profile, kind, name="Ann", without=""):
    totals = profile.records.totals(id_of(profile, name), kind, without)
    return {key: total.least for key, total in totals.items()}


def test_wins_follow_the_person_whichever_seat_they_had(profile):
    for names, winner in [("AB", 0), ("BA", 1), ("BA", 0), ("AB", None), ("AC", 0), ("A", 0)]:
        record(profile, *names, winner=winner)
    record(profile, "A", "B", complete=False)
    a, b, c = (id_of(profile, name) for name in "ABC")
    assert profile.records.win_loss(a, "duel") == (3, 1, 1)
    assert profile.records.win_loss(b, "duel", a) == (1, 2, 1)
    assert list(profile.records.rivals(a, "duel").items()) == [(c, (1, 0, 0)), (b, (2, 1, 1))]
    assert profile.records.win_loss(a, "bandada") == (0, 0, 0)


def test_bests_are_kept_for_each_mode_and_can_leave_one_match_out(profile):
    record(profile, "Ann", best_ms=(50_000, None))
    best = record(profile, "Ann", best_ms=(40_000, None))
    only = record(profile, "Ann", best_ms=(70_000, None), mode="rollin")
    assert least(profile, FASTEST) == {"classic/12/0": 40_000, "rollin/12/0": 70_000}
    assert least(profile, FASTEST, without=best.id)["classic/12/0"] == 50_000
    assert least(profile, FASTEST, without=only.id) == {"classic/12/0": 40_000}
    assert profile.records.holder(id_of(profile, "Ann"), FASTEST, "classic/12/0", True) == best


def test_a_deal_played_again_sets_no_record_on_the_ladder_and_nor_does_an_overruled_climb(profile):
    for seed, ms in [(1, 50_000), (1, 9_000), (2, 45_000)]:
        record(profile, "Ann", seed=seed, hand_times=(HandTime(0, 12, 3, ms),))
    for seed, grids, overruled in [(1, 4, False), (1, 9, False), (2, 8, True)]:
        record(profile, "Ann", mode=CLIMB, seed=seed, scores=(grids, 0), overruled=overruled)
    assert least(profile, FASTEST) == {"classic/12/3": 45_000}
    assert profile.records.totals(id_of(profile, "Ann"), CLIMB)["en"].most == 4


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0), ((), 0)]
)
def test_a_streak_is_one_persons_and_counts_back_from_today_or_yesterday(profile, days_ago, streak):
    for back in days_ago:
        record(profile, "Ann", daily=str(TODAY - timedelta(back)))
    record(profile, "Ann", daily=str(TODAY - timedelta(3)), occasion=PAST_DAILY)
    record(profile, "Ben", daily=str(TODAY), complete=False)
    assert profile.records.streak(id_of(profile, "Ann"), "duel", TODAY) == streak
    assert profile.records.streak(id_of(profile, "Ben"), "duel", TODAY) == 0


def test_the_earliest_go_at_a_daily_counts_in_whatever_order_they_arrive(profile):
    second = record(profile, "Ann", daily=str(TODAY), medal="gold")
    first = record(
        profile, "Ann", daily=str(TODAY), medal="bronze", when=second.when - timedelta(1)
    )
    assert profile.records.go(id_of(profile, "Ann"), "duel", TODAY) == first
    assert set(least(profile, MEDAL)) == {"bronze"}
    profile.database.write(partial(profile.records.remove, first.id))
    assert set(least(profile, MEDAL)) == {"gold"}


def test_the_words_that_were_made_have_a_longest_and_a_rarest(profile):
    record(profile, "Ann", "Ben", words=(("cat", "elephant"), ("mockingbirds",)))
    record(profile, "Ann", words=(("cat", "qi"), ()))
    records, ann = profile.records, id_of(profile, "Ann")
    assert records.count_keys(ann, WORD) == 3
    assert records.longest_keys(ann, WORD, 1) == ["elephant"]
    assert records.highest_keys(ann, WORD, 1) == ["qi"]


def test_practice_ended_early_keeps_its_times_but_not_the_hinted_ones(profile):
    sitting = new_duel(PAIR[:1], contest=duel.Contest.PRACTICE)
    play_round(play_round(sitting, ms=40_000), ms=5_000, before=[duel.TakeHint(0)])
    result = profile.matches.finish(sitting)
    assert (result.complete, result.words) == (False, (("mockingbirds",), ()))
    assert least(profile, FASTEST) == {"classic/12/0": 40_000}


def test_a_mode_is_stored_as_an_id_and_named_when_it_is_shown(profile):
    result = profile.matches.finish(alone(deck="shore", bonus=True, head_start=8))
    assert result.mode == "solo,bonus,head-start:8,deck:shore"
    assert mode_name(result) == "Solo, bonus cards, head start 8, deck Shore and Sea"


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.none() | st.integers(1, 4)), max_size=12))
def test_the_totals_are_what_the_results_add_up_to(changes):
    profile, times = Profile.temporary(), {}
    ann = profile.people.add("Ann").id
    for match_id, ms in changes:
        if ms:
            record(profile, "Ann", id=match_id, best_ms=(ms, None))
            times[match_id] = ms
        else:
            profile.database.write(partial(profile.records.remove, match_id))
            times.pop(match_id, None)
    values = list(times.values())
    expected = [(len(values), sum(values), min(values), max(values))] if values else []
    assert list(profile.records.totals(ann, FASTEST).values()) == expected
