"""Which cube shows which letter: a bipartite matching, grown a letter at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

Showing: TypeAlias = tuple[str, ...]
"""For each cube, the letter that it has to show, or "" while it is loose."""


class Hand:
    def __init__(self, cubes: Sequence[str]) -> None:
        self.cubes = cubes
        self.is_fixed = all(len(faces) == 1 for faces in cubes)
        self.all_loose: Showing = ("",) * len(cubes)
        self._holders = {
            letter: [cube for cube, faces in enumerate(cubes) if letter in faces]
            for letter in sorted(set("".join(cubes)))
        }

    def take(self, showing: Showing, letters: str) -> Showing | None:
        """Find a cube for each of `letters` too, trading cubes in use if that helps."""
        after = list(showing)
        for letter in letters:
            if not self._find(letter, after, set()):
                return None
        return tuple(after)

    def spare(self, showing: Showing) -> dict[str, int]:
        """The most of each letter that could still be taken. Exact when faces are fixed."""
        within_reach: set[str] = set()
        freed = {""}
        while freed:
            cubes = zip(self.cubes, showing, strict=True)
            freed = {face for faces, shown in cubes if shown in freed for face in faces}
            freed -= within_reach
            within_reach |= freed
        used = Counter(showing)
        return {
            letter: min(len(holders) - used[letter], used[""]) if letter in within_reach else 0
            for letter, holders in self._holders.items()
        }

    def _find(self, letter: str, showing: list[str], tried: set[str]) -> bool:
        tried.add(letter)
        holders = self._holders.get(letter, ())
        for cube in holders:
            if not showing[cube]:
                showing[cube] = letter
                return True
        for cube in holders:
            if showing[cube] not in tried and self._find(showing[cube], showing, tried):
                showing[cube] = letter
                return True
        return False
