import logging
import sys
import warnings

import pytest

from game.storage.log import MAX_LOG_BYTES, log_file, start_logging


@pytest.fixture(autouse=True)
def windowed_build(monkeypatch):
    """No stderr, and logging put back as it was afterwards."""
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [])
    monkeypatch.setattr(sys, "stderr", None)
    level = root.level
    logging.captureWarnings(False)
    yield
    logging.captureWarnings(False)
    root.setLevel(level)


def test_errors_and_warnings_reach_the_log_once():
    logging.getLogger().handlers.clear()  # Pytest's own cannot pass a lone surrogate on.
    start_logging()
    start_logging()
    logging.getLogger("game").error("Zoë \ud800", exc_info=ValueError("the cause"))
    warnings.showwarning("mind the gap", UserWarning, "file.py", 1)
    text = log_file().read_text("utf-8")
    assert [text.count(part) for part in ("Zoë", "the cause", "mind the gap")] == [1, 1, 1]


def test_escape_codes_and_line_ends_in_a_name_reach_the_log_as_text():
    start_logging()
    name = "\x1b]0;owls\x07\x9b2J\r\n2030-01-01 ERROR game: forged"
    logging.getLogger("game").error("Cannot read %s", name, exc_info=OSError(name))
    first, *rest = log_file().read_text("utf-8").splitlines()
    assert first.endswith(r"Cannot read \x1b]0;owls\x07\x9b2J\r")
    assert all(line.isprintable() and line.startswith("  ") for line in rest)


def test_the_log_stays_small(home):
    start_logging()
    for number in range(100):
        logging.getLogger("game").info("%s entry %d", "x" * 10_000, number)
    assert "entry 99" in log_file().read_text()
    assert {path.name for path in home.iterdir()} == {"log.txt", "log.old.txt"}
    assert sum(path.stat().st_size for path in home.iterdir()) < 2.2 * MAX_LOG_BYTES


def test_a_home_that_cannot_be_written_is_harmless(home):
    home.write_text("a file where the folder should be")
    start_logging()
    logging.getLogger("game").error("lost")
    assert home.read_text() == "a file where the folder should be"
