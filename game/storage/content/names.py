"""The names of files in the content folder, which must not clash on any system."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, count
from pathlib import PurePath

MAX_TITLE_LENGTH = 32

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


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


def title_of(path: PurePath) -> str:
    """`farm_animals.txt` is "Farm animals"."""
    stem = path.stem.removesuffix(".txt")  # Windows hides suffixes, so people type a second one.
    shown = "".join(char if char.isprintable() or char in _JOINERS else " " for char in stem)
    title = " ".join(re.sub("[-_]", " ", shown).split())[:MAX_TITLE_LENGTH].strip(f" {_JOINERS}")
    title = title or "Untitled"  # English: a title is also a key, so it must not change.
    return title[0].upper() + title[1:]


def theme_id_of(name: str) -> str:
    """`Farm animals` and `farm_animals` are both `farm-animals`."""
    return "-".join(re.findall(r"[^\s_-]+", unicodedata.normalize("NFC", name).lower()))
