"""Our own short lists, which correct and complete the public data."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Lists:
    """The lists in one folder. A list that a language has no need of may be left out."""

    folder: Path

    def words(self, name: str) -> frozenset[str]:
        return frozenset(word for line in self._lines(name) for word in line.split())

    def entries(self, name: str) -> dict[str, str]:
        """Lines of `word: value`. Several words may share a value: `grey gray: a colour`."""
        pairs = (line.split(":", 1) for line in self._lines(name))
        return {word: value.strip() for heads, value in pairs for word in heads.split()}

    def sections(self, name: str) -> dict[str, list[str]]:
        """The words under each `[heading]` of a list."""
        found: dict[str, list[str]] = {}
        for line in self._lines(name):
            if line.startswith("["):
                section = found.setdefault(line.strip("[]"), [])
            else:
                section += line.split()
        return found

    def _lines(self, name: str) -> list[str]:
        path = self.folder / f"{name}.txt"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        return [line for line in lines if line and not line.startswith("#")]


_ENGLISH = Lists(Path(__file__).parent / "lists")
words, entries, sections = _ENGLISH.words, _ENGLISH.entries, _ENGLISH.sections
