"""Words in alphabetical order. To sort a whole dictionary at once would be a pause."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any


class WordIndex(Sequence[str]):
    """The words of each initial are sorted when one of them is first asked for."""

    def __init__(self, words: Iterable[str]) -> None:
        by_initial = defaultdict(list)
        for word in words:
            by_initial[word[:1]].append(word)
        self._groups = [by_initial[initial] for initial in sorted(by_initial)]
        self._starts = [0, *accumulate(map(len, self._groups))]
        self._sorted: set[int] = set()

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at := range(len(self))[at], range):
            return [self[each] for each in at]
        group = bisect_right(self._starts, at) - 1
        if group not in self._sorted:
            self._groups[group].sort()
            self._sorted.add(group)
        return self._groups[group][at - self._starts[group]]
