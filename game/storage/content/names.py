"""The names of files in the content folder, which must not clash on any system."""

import unicodedata
from collections.abc import Iterator
from itertools import chain, count
from pathlib import PurePath


def folded(name: str) -> str:
    """A key that is equal for two names if any system would take them for the same file.

    Windows and macOS ignore case. macOS also ignores whether an accent is part of its letter.
    """
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def numbered(name: str) -> Iterator[str]:
    """`owls.toml`, `owls 2.toml`, `owls 3.toml` and so on, with no mark of a hidden file."""
    path = PurePath(name)
    stem, suffix = path.stem.lstrip(".~") or "untitled", path.suffix.rstrip("~")
    return chain([stem + suffix], (f"{stem} {number}{suffix}" for number in count(2)))
