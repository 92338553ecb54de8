"""The one format of the word data: sorted `word<TAB>value` lines of UTF-8, searched in place.

Nothing is parsed on loading. A dict of the lexicon would take a hundred times as long to
build, and ten times the memory.
"""

import gzip
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

_PAGE_BYTES = 1024
_PAGES_AT_ONCE = 16


class WordFile:
    """Finds a word as a reader would: by the guide word atop each page, then down the page."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._guides: list[bytes] = []
        self._pages: list[int] = []
        start = data.find(b"\n")
        while 0 <= start < len(data) - 1:
            self._guides.append(data[start + 1 : data.index(b"\t", start)])
            self._pages.append(start)
            start = data.find(b"\n", start + _PAGE_BYTES)
        self._pages.append(len(data))

    @property
    def is_empty(self) -> bool:
        return not self._guides

    def get(self, word: str) -> str | None:
        if not word.isalpha():
            return None
        key = word.encode()
        page = bisect_right(self._guides, key)
        if page == 0:
            return None
        found = self._data.find(b"\n%b\t" % key, self._pages[page - 1], self._pages[page])
        if found < 0:
            return None
        start = found + len(key) + 2
        return self._data[start : self._data.index(b"\n", start)].decode()

    def words_with(self, values: Iterable[str]) -> Iterator[list[str]]:
        """The words that have one of these values, in order, a few pages at a time."""
        return self._search(rf"\n([^\t]++)\t(?:{'|'.join(map(re.escape, values))})(?=\n)")

    def words_of(self, letters: str) -> Iterator[list[str]]:
        """The words that have no letter but these, in order, a few pages at a time."""
        return self._search(rf"\n([{re.escape(letters)}]++)\t")

    def _search(self, pattern: str) -> Iterator[list[str]]:
        for start, end in pairwise([*self._pages[:-1:_PAGES_AT_ONCE], self._pages[-1]]):
            yield re.findall(pattern, self._data[start : end + 1].decode())


def pack(title: str, rows: Mapping[str, str]) -> bytes:
    """The file that a WordFile reads. Its first line says what it holds."""
    lines = "".join(f"{word}\t{rows[word]}\n" for word in sorted(rows))
    return f"# {title}\n{lines}".encode()


def read_table(folder: Path, name: str) -> WordFile:
    """A big table may be compressed, as `NAME.tsv.gz`. One that a language lacks is empty."""
    plain, compressed = folder / f"{name}.tsv", folder / f"{name}.tsv.gz"
    if compressed.exists():
        return WordFile(gzip.decompress(compressed.read_bytes()))
    return WordFile(plain.read_bytes() if plain.exists() else b"")
