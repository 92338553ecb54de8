"""What storage has to tell the player. The window shows each sentence as a notice."""

import logging
from collections import deque

_log = logging.getLogger(__name__)


class Inbox:
    """Any thread may add to it."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._told: set[str] = set()

    def add(self, sentence: str) -> None:
        self._waiting.append(sentence)
        _log.info("%s", sentence)

    def add_once(self, sentence: str) -> None:
        """For a fault that is met again and again."""
        if sentence not in self._told:
            self._told.add(sentence)
            self.add(sentence)

    def take(self) -> list[str]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
