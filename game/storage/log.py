"""The log: a small rotating file in the home folder."""

import logging
from contextlib import closing, suppress
from pathlib import Path

from game import paths

MAX_LOG_BYTES = 200_000


def log_file() -> Path:
    return paths.home() / "log.txt"


def start_logging() -> None:
    """Send `logging` and `warnings` to the log file. This never fails, and needs no stderr."""
    handler = _LogFile(log_file())
    root = logging.getLogger()
    root.handlers = [*(old for old in root.handlers if not isinstance(old, _LogFile)), handler]
    root.setLevel(logging.INFO)
    logging.captureWarnings(True)


class _LogFile(logging.Handler):
    """It opens the file for each entry, as Windows cannot rotate one that another copy holds."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler  # Most starts log nothing, and it is slow.

        file = RotatingFileHandler(
            self._path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
        )
        file.namer = lambda _: str(self._path.with_suffix(".old.txt"))
        file.setFormatter(_PlainText("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        with suppress(OSError), closing(file):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            file.emit(record)


class _PlainText(logging.Formatter):
    """Keeps a file's name from driving the reader's terminal, or passing for a new entry."""

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n  ".join("".join(map(_escaped, line)) for line in lines)


def _escaped(char: str) -> str:
    return char if char.isprintable() else char.encode("unicode_escape").decode()
