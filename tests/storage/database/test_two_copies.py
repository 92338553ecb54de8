import subprocess
import sys
from pathlib import Path

from game.rules import bandada
from tests.storage.playing import alone, new_bandada, new_journey, next_stop, play_on, resumed

WRITER = """
import sys
from game.storage import Profile
from tests.storage.playing import new_bandada, play_on
profile, name = Profile.open(), sys.argv[1]
for seed in range(5):
    sitting = new_bandada(seed)
    while not sitting.match.is_over:
        profile.matches.keep(play_on(sitting, 1))
    profile.content.rule_word(name + "abcde"[seed], True)
profile.close()
print(*profile.take_notices(), end="")
"""


def test_each_copy_keeps_and_sees_what_the_other_added(launch):
    one, two = launch(), launch()
    assert two.content.referee().refusal("zorb")
    one.settings.change(choices={"level": "hard"}, keys={"undo": "f2"})
    two.settings.change(keys={**two.settings.current.keys, "hint": "f3"})
    one.content.rule_word("zorb", True)
    two.matches.finish(alone())
    assert one.settings.current.keys == {"undo": "f2", "hint": "f3"}
    assert two.settings.current.choices == {"level": "hard"}
    assert (one.records.count(), two.content.referee().refusal("zorb")) == (1, None)


def test_a_stop_that_one_copy_discards_can_still_be_played_out_in_the_other(launch):
    one, two = launch(), launch()
    sitting = next_stop(one.people.seated[0], "standard", new_journey("standard", 1))
    one.matches.keep(play_on(sitting, 2))
    two.matches.discard(*two.matches.unfinished())
    while not sitting.match.is_over:
        one.matches.keep(play_on(sitting, 1))
    (result,) = launch().records.results()
    assert (result.complete, result.scores) == (True, sitting.match.state.table.totals)


def test_a_match_that_one_copy_discards_is_kept_again_by_the_copy_that_plays_it(launch):
    one, two = launch(), launch()
    one.matches.keep(sitting := play_on(new_bandada(), 4))
    two.matches.discard(*two.matches.unfinished())
    one.matches.keep(play_on(sitting, 1))
    assert resumed(two).match.moves == sitting.match.moves


def test_a_match_that_both_copies_play_on_differently_becomes_two(launch):
    one, two = launch(), launch()
    one.matches.keep(here := new_bandada(solo=True, daily="2030-01-01"))
    there = resumed(two)
    moves = bandada.legal_moves(here.match.state.table)
    for profile, sitting, move in zip((one, two), (here, there), moves, strict=True):
        sitting.match.play(move)
        profile.matches.keep(sitting)
    saved = {one.matches.resume(save).match.moves for save in one.matches.unfinished()}
    assert saved == {(move,) for move in moves}


def test_a_copy_that_is_behind_takes_no_move_from_the_other(launch):
    one, two = launch(), launch()
    one.matches.keep(here := play_on(new_bandada(), 4))
    two.matches.keep(there := play_on(resumed(two), 5))
    one.matches.keep(here)
    assert resumed(launch()).match.moves == there.match.moves


def test_a_name_that_both_copies_add_at_once_is_one_person(launch, monkeypatch):
    one, two = launch(), launch()
    write = one.database.write

    def write_after_the_other_copy(*given):
        monkeypatch.setattr(one.database, "write", write)
        two.people.add("Ann")
        return write(*given)

    monkeypatch.setattr(one.database, "write", write_after_the_other_copy)
    assert (one.people.add("Ann"),) == two.people.all()


def test_two_processes_that_start_and_write_at_once_lose_nothing(launch):
    root = Path(__file__).parents[3]
    commands = ([sys.executable, "-c", WRITER, name] for name in ("one", "two"))
    writers = [subprocess.Popen(each, cwd=root, stdout=subprocess.PIPE) for each in commands]
    assert [(each.communicate()[0], each.returncode) for each in writers] == [(b"", 0)] * 2
    profile = launch()
    assert (profile.records.count(), len(profile.content.house_words.rulings)) == (10, 10)
    assert [person.name for person in profile.people.all()] == ["Ann", "Zoë 玩家"]
