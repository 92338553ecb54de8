import json

import pytest

from game.rules.duel import Demands, from_rows, judge
from game.storage.cube_sets import standard_cubes
from game.words import Referee

CUBES = ",".join(standard_cubes()[:12])


def test_json_is_a_line_for_each_hand_on_stdin(command):
    result = command("solve", "--json", stdin=f"RetainSolved\n\n{CUBES}\ncatqqqqqqqqq\n")
    letters, cubes, hopeless = map(json.loads, result.out.splitlines())
    assert list(letters) == ["hand", "rows", "used", "complete", "ms"]
    assert sorted(from_rows(letters["rows"]).values()) == sorted("retainsolved")
    assert judge(from_rows(cubes["rows"]), Demands(), Referee()).valid
    assert (hopeless["hand"], hopeless["complete"]) == ("catqqqqqqqqq", False)


def test_the_options_bind_the_grid(command):
    result = command("solve", "--json", "--theme", "birds", "--min-length", 4, "--familiar", CUBES)
    grid = from_rows(json.loads(result.out)["rows"])
    assert judge(grid, Demands("birds", 4, familiar_only=True), Referee()).valid


def test_the_drawing_says_what_is_left(command):
    out = command("solve", "--familiar", "dogqqqqqqqqq", "q" * 12).out
    assert "3 of 12 cubes, leaving Q Q" in out
    assert "D O G" in out or "G O D" in out
    assert "QQQQQQQQQQQQ: no grid found" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["abc"], "has 3"),
        (["retainsolve1"], "letters A to Z"),
        (["aeinst,aeinst"], "12 cubes"),
        ([CUBES[:-1]], "has 5"),
        (["--theme", "nope", "retainsolved"], "no theme"),
        (["--min-length", "1", "retainsolved"], "--min-length"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    result = command("solve", *arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize("hand", [list("retainsolved"), CUBES.replace(",", ", ").split()])
def test_a_hand_may_be_typed_with_spaces_and_no_quotes(command, hand):
    assert json.loads(command("solve", "--json", *hand).out)["complete"]


def test_check_reads_what_solve_draws(command):
    _, drawing = command("solve", "--familiar", "aeeiotnrsdlk").out.split("\n", 1)
    assert ". " in drawing
    assert command("check", "-", stdin=drawing).status == 0


def test_it_says_that_there_is_no_complete_grid_only_where_that_is_proved(command):
    assert "exists: no word in these letters takes the Q." in command("solve", "eesqraesxlna").out
    hands = ("eesqraesxlna", "qqqqqqqqqqqi", "retainsolved")
    lines = command("solve", "--json", *hands).out.splitlines()
    assert ["impossible" in json.loads(line) for line in lines] == [True, False, False]
