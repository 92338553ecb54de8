"""Our own short lists, which correct and complete the public data."""

from pathlib import Path

FOLDER = Path(__file__).parent / "lists"


def words(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(name) for word in line.split())


def entries(name: str) -> dict[str, str]:
    """Lines of `word: value`. Several words may share a value: `grey gray: a colour`."""
    pairs = (line.split(":", 1) for line in _lines(name))
    return {word: value.strip() for heads, value in pairs for word in heads.split()}


def sections(name: str) -> dict[str, list[str]]:
    """The words under each `[heading]` of a list."""
    found: dict[str, list[str]] = {}
    for line in _lines(name):
        if line.startswith("["):
            section = found.setdefault(line.strip("[]"), [])
        else:
            section += line.split()
    return found


def _lines(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
