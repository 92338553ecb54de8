from dataclasses import replace
from datetime import date

import pytest

from game.storage import household
from game.storage.matches.journeys import Album, Travels
from tests.storage.playing import alone, id_of, new_bandada, new_journey, next_stop, play_on, won


def names(people):
    return [person.name for person in people]


def travels(profile, name):
    return Travels.of(profile.people.named(name), "standard", profile.records, profile.matches)


def fly(profile, name, seed, stops):
    """Win so many stops of a new journey, whatever the scores."""
    person, journey = profile.people.add(name), new_journey("standard", seed)
    for _ in range(stops):
        sitting = play_on(next_stop(person, "standard", journey))
        result = replace(profile.matches.finish(sitting), winner=0, scores=(99, 0))
        profile.database.write(lambda: profile.records.add(result))  # noqa: B023
        drafted = [bird.id for bird in result.birds if bird.drafted]
        journey = journey.with_cards_of(sitting.match.setup).won(3, drafted, None)


def test_the_first_game_needs_no_name_and_naming_keeps_what_was_played(launch, profile):
    first, second = profile.people.seated
    assert (names((first, second)), first.face != second.face) == (["Player 1", "Player 2"], True)
    profile.matches.finish(alone("Player 1"))
    profile.people.change(first, "Ann", "puffin")
    later = launch()
    assert later.people.seated[0] == replace(first, name="Ann", face="puffin")
    assert [result.names for result in later.records.results(first.id)] == [("Ann",)]


@pytest.mark.parametrize(
    ("known", "typed"), [("Ann", "ann"), ("Zo\xeb", "ZOE\u0308"), ("Strau\xdf", "STRAUSS")]
)
def test_a_name_that_differs_only_in_case_or_form_is_the_same_person(profile, known, typed):
    assert profile.people.add(known) == profile.people.add(typed)
    with pytest.raises(ValueError, match="Somebody else has that name"):
        profile.people.change(profile.people.add("Ben"), typed, "owl")


def test_taking_the_other_seats_person_swaps_the_two(profile):
    first, second = profile.people.seated
    profile.people.seat(0, second)
    assert profile.people.seated == (second, first)


def test_a_merge_keeps_every_result_and_a_match_against_oneself_is_neither(profile, home):
    early = profile.matches.finish(alone("Zoë 玩家", daily="2030-01-01"))
    profile.matches.finish(alone("Ann", daily="2030-01-01"))
    profile.matches.finish(won())
    profile.matches.keep(play_on(new_bandada(), 3))
    zoe, ann = profile.people.all()
    profile.people.remember(zoe.id, duel_hand=8, duel_pins=1)
    profile.people.remember(ann.id, duel_pins=2)
    household.merge(profile, zoe, ann)
    assert (profile.people.all(), profile.records.count(ann.id)) == ((ann,), 3)
    assert profile.records.go(ann.id, "bandada", date(2030, 1, 1)).id == early.id
    assert profile.records.win_loss(ann.id, "duel") == (0, 0, 0)
    assert sum(Album.of(ann.id, profile.records).games.values()) == 8
    assert profile.matches.unfinished()[0].names == ("Ann", "Ann")
    assert profile.people.choices(ann.id) == {"duel_hand": "8", "duel_pins": "2"}
    assert len(list(home.glob("backups/before-change-*.sqlite"))) == 1


def test_after_a_merge_the_further_journey_goes_on(profile):
    fly(profile, "Ann", 1, stops=3)
    fly(profile, "Annie", 2, stops=1)
    household.merge(profile, *profile.people.all())
    journey = travels(profile, "Annie").journey
    assert (journey.seed, journey.stop) == (1, 3)


def test_a_rivals_record_follows_a_merge(profile):
    profile.matches.finish(won())
    household.merge(profile, profile.people.named("Ann"), ben := profile.people.add("Ben"))
    assert profile.records.rivals(id_of(profile, "Zoë 玩家"), "duel") == {ben.id: (0, 1, 0)}


def test_removing_a_person_takes_their_own_matches_and_leaves_a_rivals_results(profile):
    profile.matches.finish(alone("Ann"))
    profile.matches.keep(won())
    profile.matches.keep(play_on(new_bandada(), 3))
    profile.people.seat(0, ann := profile.people.named("Ann"))
    household.remove(profile, ann)
    assert "Ann" not in names((*profile.people.all(), *profile.people.seated))
    assert profile.matches.unfinished() == []
    assert [result.names for result in profile.records.results()] == [("Former player", "Zoë 玩家")]
    assert profile.records.win_loss(id_of(profile, "Zoë 玩家"), "duel") == (0, 1, 0)
    assert profile.records.count(profile.people.add("Ann").id) == 0


def test_nobody_is_removed_without_a_backup(profile, home):
    profile.matches.finish(alone("Ann"))
    (home / "backups").write_text("in the way")
    with pytest.raises(household.NoBackupError):
        household.remove(profile, profile.people.named("Ann"))
    assert profile.records.count(id_of(profile, "Ann")) == 1
