"""The player's own themes and house words, on the command line."""

import json

import pytest

from game.rules.duel import from_rows, words_in

FILES = {
    "content/my_pets.txt": "cat\ndog\nmockingbird",
    "content/birds.txt": "spoon",
    "content/allow.txt": "qqqzzzqqqzzz",
    "content/refuse.txt": "mockingbirds",
    "content/broken.txt": "cat\n12 %\n$$\n",
    "house-words.json": '{"format": 1, "kind": "house-words", "words": {"zorbl": true}}',
    "unfinished/cut.jsonl": "{",
}


@pytest.fixture(autouse=True)
def files_that_stay_in_place(home):
    def everything():
        return set(home.rglob("*"))

    for name, text in FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    before = everything()
    yield
    assert everything() == before


def verdicts(result):
    return [line.split("\t")[1] for line in result.out.splitlines()]


@pytest.mark.parametrize("name", ["my-pets", "my_pets", "My pets"])
def test_an_own_theme_is_found_by_its_id_or_its_name(command, name):
    result = command("words", "--theme", name, "cats", "otter")
    assert (verdicts(result), result.err) == (["yes", "no"], "")


def test_every_command_with_a_theme_takes_an_own_one(command, tmp_path):
    theme = ("--theme", "my-pets")
    assert command("check", *theme, "-", stdin="mockingbirds").status == 0
    assert "CAT" in command("solve", *theme, "catqqqqqqqqq").out.replace(" ", "")
    match = command("simulate", "duel", *theme, "--games", 1, "--cards", 1, "--seed", 1, "--json")
    assert json.loads(match.out)["rounds"][0]["theme"] == "my-pets"
    assert command("duel", *theme, "--screenshot", tmp_path / "a.png").status == 0


def test_verdicts_are_the_shipped_ones_until_house_is_asked_for(command):
    words = ("qqqzzzqqqzzz", "zorbl", "mockingbirds")
    assert verdicts(command("words", *words)) == ["no", "no", "yes"]
    assert verdicts(command("words", "--house", *words)) == ["yes", "yes", "no"]
    assert verdicts(command("words", "--theme", "birds", "owl", "spoon")) == ["yes", "no"]
    ours = command("words", "--house", "--theme", "birds", "owl", "spoon")
    assert verdicts(ours) == ["no", "yes"]
    assert command("check", "--house", "-", stdin="mockingbirds").status == 1


def test_solve_plays_allowed_words_and_avoids_refused_ones(command):
    def words(*arguments):
        rows = json.loads(command("solve", "--json", "--min-length", 12, *arguments).out)["rows"]
        return [word.text for word in words_in(from_rows(rows))]

    assert (words("qqqqqqzzzzzz"), words("--house", "qqqqqqzzzzzz")) == ([], ["qqqzzzqqqzzz"])
    assert (words("mockingbirds"), words("--house", "mockingbirds")) == (["mockingbirds"], [])


def test_a_theme_that_cannot_be_used_is_refused_with_its_line_and_cause(command):
    result = command("words", "--theme", "broken", "cat")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert "broken.txt cannot be used: line 2" in result.err


def test_house_names_the_files_that_it_goes_without_and_leaves_them_alone(command, home):
    (home / "house-words.json").write_text("oops")
    result = command("words", "--house", "zorbl")
    assert (result.status, verdicts(result)) == (0, ["no"])
    assert [line.split()[1] for line in result.err.splitlines()] == [
        "house-words.json",
        "broken.txt",
    ]
    assert (home / "house-words.json").read_text() == "oops"
