"""The log: a small rotating file in the home folder."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import paths

MAX_LOG_BYTES = 200_000


def log_file() -> Path:
    return paths.home() / "log.txt"


def start_logging() -> None:
    """Send `logging` and `warnings` to the log file. This never fails, and needs no stderr."""
    handler = _LogFile(
        log_file(), maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
    )
    handler.namer = lambda _: str(log_file().with_suffix(".old.txt"))
    handler.setFormatter(_PlainText("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    root = logging.getLogger()
    root.handlers = [*(old for old in root.handlers if not isinstance(old, _LogFile)), handler]
    root.setLevel(logging.INFO)
    logging.captureWarnings(True)


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)
            # Windows cannot rotate the file while a second copy of the game holds it open.
            self.close()


class _PlainText(logging.Formatter):
    """Keeps a file's name from driving the reader's terminal, or passing for a new entry."""

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n  ".join("".join(map(_escaped, line)) for line in lines)


def _escaped(char: str) -> str:
    return char if char.isprintable() else char.encode("unicode_escape").decode()
