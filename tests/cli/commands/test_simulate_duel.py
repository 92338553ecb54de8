import json

import pytest

from game.rules.duel import MODES, Demands, from_rows, judge, words_in
from game.words import Referee


def simulate(command, *arguments):
    return command("simulate", "duel", "--seed", 3, "--games", 2, "--cards", 2, *arguments)


@pytest.mark.parametrize("mode", MODES)
def test_the_json_adds_up_and_every_called_grid_is_good(command, home, mode):
    lines = simulate(command, "--json", "--mode", mode, "--min-length", "3,2").out.splitlines()
    assert len(lines) == 2
    for match in map(json.loads, lines):
        rounds = match["rounds"]
        assert match["cards"] == [sum(each["cards"][seat] for each in rounds) for seat in (0, 1)]
        assert match["cards"][match["winner"]] >= 2
        for each in rounds:
            assert set(each) == {
                "cubes",
                "rolled",
                "theme",
                "grids",
                "caller",
                "pinned",
                "cards",
                "seconds",
            }
            assert (each["theme"] is not None) == (mode == "themed")
            if (seat := each["caller"]) is not None:
                demands = Demands(each["theme"], (3, 2)[seat])
                assert judge(from_rows(each["grids"][seat]), demands, Referee()).valid
    assert not home.exists()


def test_a_seed_repeats_and_the_better_level_wins(command):
    first, again = (simulate(command, "--seats", "computer:easy,computer:expert") for _ in "12")
    assert first.out == again.out
    assert "2. expert     100.0%" in first.out


def test_a_theme_can_be_added_to_any_mode(command):
    line = simulate(command, "--json", "--mode", "rollin", "--theme", "Birds").out.splitlines()[0]
    assert {each["theme"] for each in json.loads(line)["rounds"]} == {"birds"}


def test_a_players_cubes_are_used(command, tmp_path):
    (tmp_path / "cubes.txt").write_text("aeinst\n" * 24)
    line = simulate(command, "--json", "--cubes", tmp_path / "cubes.txt").out.splitlines()[0]
    assert json.loads(line)["rounds"][0]["cubes"][0] == ["aeinst"] * 12


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seats", "mouse,computer:easy"], "no mouse seat"),
        (["--seats", "mouse,mouse"], "cannot share"),
        (["--seats", "computer:easy"], "two seats"),
        (["--seats", "computer:genius,pad"], "not a seat"),
        (["--min-length", "6"], "from 2 to 5"),
        (["--min-length", "2,2,2"], "one for each seat"),
        (["--theme", "nope"], "no theme"),
        (["--cubes", "no-such-file.txt"], "cannot be read"),
    ],
)
def test_bad_flags_get_one_line(command, arguments, cause):
    result = simulate(command, *arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_hands_and_pins_are_in_the_json(command):
    done = command(
        *[
            "simulate",
            "duel",
            "--hand",
            "8,12",
            "--pins",
            "0,3",
            "--catch-up",
            "--cards",
            "3",
            "--games",
            "1",
            "--seed",
            "1",
            "--json",
        ]
    )
    first, second, *_ = json.loads(done.out)["rounds"]
    assert [len(part) for key in ("cubes", "rolled", "pinned") for part in first[key]] == [
        8,
        12,
        8,
        12,
        0,
        3,
    ]
    assert all(first["rolled"][1][cube] not in "aeiou" for cube in first["pinned"][1])
    assert len(second["cubes"][0]) + len(second["pinned"][1]) == 8 + 3 + 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hand 5", "from 6 to 12"),
        ("--pins 9", "from 0 to 8"),
        ("--pins 1,2,3", "one for each seat"),
        ("--hand 7 --pins 4", "fewer than 4"),
        ("--pins 1 --mode as-rolled", "fixed faces"),
    ],
)
def test_a_rung_that_cannot_be_played_is_refused_with_its_cause(command, flags, cause):
    done = command("simulate", "duel", *flags.split())
    assert (done.status, cause in done.err) == (2, True)


def test_fresh_words_are_played_only_when_asked_for(command):
    def repeats(*flags):
        (line,) = simulate(command, "--json", "--games", 1, "--cards", 15, *flags).out.splitlines()
        won = [
            (each["caller"], word)
            for each in json.loads(line)["rounds"]
            for word in {w.text for w in words_in(from_rows(each["grids"][each["caller"]]))}
        ]
        return len(won) - len(set(won))

    easy = ("--seats", "computer:easy,computer:easy", "--hand", 6)
    assert repeats(*easy, "--fresh-words") == 0 < repeats(*easy)
