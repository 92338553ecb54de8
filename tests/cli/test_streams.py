"""Real pipes, full disks and plain terminals."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE

import pytest

from game.paths import ASSETS

GAME = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.mark.parametrize(
    ("arguments", "question", "answer"),
    [
        (["words"], b"cat\n", b"cat\tyes"),
        (["rhymes"], b"cat hat\n", b"cat\that\tyes"),
        (["solve", "--json", "--familiar"], b"retainsolved\n", b'{"hand": "retainsolved"'),
    ],
)
def test_a_line_is_answered_before_the_next_is_sent(arguments, question, answer):
    with (
        ThreadPoolExecutor() as reader,
        subprocess.Popen([*GAME, *arguments], stdin=PIPE, stdout=PIPE, bufsize=0) as process,
    ):
        process.stdin.write(question)
        try:
            assert reader.submit(process.stdout.readline).result(60).startswith(answer)
        finally:
            process.stdin.close()


@pytest.mark.parametrize(
    ("line", "status"),
    [("words", 0), ("check -", 1), ("--help", 0), ("simulate bandada --json --games 1000000", 0)],
)
def test_a_reader_that_has_gone_changes_no_verdict(line, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*GAME, *line.split()], input=b"cat", stdout=writing, stderr=PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("line", ["words cat", "check -", "--version"])
def test_a_full_disk_gets_one_line_and_exit_2(line):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*GAME, *line.split()], input=b"cat", stdout=full, stderr=PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"cannot be written" in done.stderr


def test_a_name_that_the_terminal_lacks_is_shown_as_best_it_can_be(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    deck = (ASSETS / "decks" / "standard.toml").read_text("utf-8").replace("Northern", "玩家")
    line = [*GAME, "simulate", "bandada", "--games", "1", "--deck", "-"]
    done = subprocess.run(line, input=deck.encode(), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?? Cardinal" in done.stdout


@pytest.mark.parametrize("name", ["\x1b[2J", "x" * 50_000, "a\nb", ""], ids=range(4))
def test_a_refusal_is_one_short_printable_line(command, name):
    result = command("validate", name)
    assert result.status == 2
    assert result.err[:-1].isprintable()
    assert len(result.err) < 1000


def test_without_stderr_a_refusal_stays_out_of_the_answers(command, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    result = command("solve", "abc")
    assert (result.status, result.out) == (2, "")
