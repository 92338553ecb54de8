"""The log: a small rotating file in the home folder."""

import logging
from contextlib import suppress
from pathlib import Path

from game import paths

MAX_LOG_BYTES = 200_000


def log_file() -> Path:
    return paths.home() / "log.txt"


def start_logging() -> None:
    """Send `logging` and `warnings` to the log file. It never fails, and needs no stderr."""
    root = logging.getLogger()
    for old in [handler for handler in root.handlers if isinstance(handler, _LogFile)]:
        root.removeHandler(old)
    root.addHandler(_LogFile(log_file()))
    root.setLevel(logging.INFO)
    logging.captureWarnings(True)


class _LogFile(logging.Handler):
    """Holds the file open only to add an entry, so that two copies can share it on Windows."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            if self._path.stat().st_size > MAX_LOG_BYTES:
                self._path.replace(self._path.with_suffix(".old.txt"))
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(self.format(record) + "\n")
