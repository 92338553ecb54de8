"""Runs every command that the manual shows, and compares its output with the manual's."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.self_test import tour
from game.storage.content.kinds import parse_content
from game.storage.decks import parse_deck_file

ROOT = ASSETS.parent
PAGES = ("command-line.md", "your-own-content.md")
MANUAL = "".join((ROOT / "docs" / page).read_text("utf-8") for page in PAGES)


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


WITH_OUTPUT = re.findall(r"^\$ (.+)\n((?:(?!\$ ).*\n)*)", "".join(blocks("console")), re.MULTILINE)
WITHOUT_OUTPUT = "".join(blocks("sh")).splitlines()


@pytest.fixture
def run(command, home, tmp_path, monkeypatch):
    """Runs a line as a shell would, among the files that the manual speaks of."""
    (home / "content").mkdir(parents=True)
    for folder in (tmp_path, home / "content"):
        (folder / "pets.txt").write_text(blocks("text")[0], "utf-8")
    shutil.copy(ASSETS / "decks/standard.toml", tmp_path / "my-deck.toml")
    shutil.copytree(ROOT / "tests/fixtures", tmp_path / "tests/fixtures")
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        feeder, _, line = line.rpartition(" | ")
        program, *arguments = shlex.split(line)
        assert program == "birds-and-bananas"
        return command(*arguments, *more, stdin=output_of(feeder))

    return run


def output_of(feeder):
    match shlex.split(feeder):
        case []:
            return ""
        case ["printf", text]:
            return text.replace("\\n", "\n")
        case ["sed", script, name]:
            _, old, new, _ = script.split("/")
            lines = Path(name).read_text("utf-8").splitlines(keepends=True)
            return "".join(line.replace(old, new, 1) for line in lines)
    raise ValueError(f"this test cannot run {feeder}")


def untimed(output):
    return re.sub(r'"ms": [\d.]+', '"ms": 0', output)


def test_no_example_is_missed():
    shown = re.findall(r"^(?:\$ |birds-and-bananas )", MANUAL, re.MULTILINE)
    assert len(WITH_OUTPUT) + len(WITHOUT_OUTPUT) == len(shown) > 10


@pytest.mark.parametrize(("line", "output"), WITH_OUTPUT, ids=[line for line, _ in WITH_OUTPUT])
def test_a_command_prints_what_the_manual_shows(run, line, output):
    result = run(line)
    assert untimed(result.out + result.err).strip() == untimed(output).strip()


@pytest.mark.parametrize("line", WITHOUT_OUTPUT)
def test_a_command_that_is_shown_without_its_output_succeeds(run, line, monkeypatch):
    """Each is cut short: a window after its first frame, a simulation or a tour after one step."""
    monkeypatch.setattr(tour, "sights", lambda: {"title": lambda app: None})
    first_frame = ["--screenshot", "table.png"]
    more = {"duel": first_frame, "bandada": first_frame, "simulate": ["--games", "1"]}
    result = run(line, *more.get(line.split()[1], []))
    assert (result.status, result.err) == (0, "")
    assert result.out or Path("table.png").stat().st_size


def test_the_house_words_and_the_bird_that_are_shown_are_understood():
    words = parse_content(blocks("text")[1], "mine.txt")
    assert (words.allowed, words.refused) == ({"zorb", "rizz"}, {"qi", "za"})
    [bird] = parse_deck_file(f'name = "Mine"\n{blocks("toml")[0]}').birds
    assert (bird.name, bird.picture) == ("Northern Cardinal", "cardinal.png")
