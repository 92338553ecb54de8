"""Rebuild assets/fonts, and the fonts' licences, from the npm @fontsource packages.

    pip install fonttools brotli
    python tools/build_fonts.py

Needs npm. The packages split each face into woff2 subsets, which SDL_ttf cannot open on
Windows, so the Latin subsets are joined into one TrueType file.
"""

import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from fontTools.merge import Merger
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SUBSETS = ("latin", "latin-ext")


@dataclass(frozen=True)
class Family:
    package: str
    version: str
    licence: str
    files: dict[int, str]  # by weight


FAMILIES = (
    Family("fredoka", "5.3.1", "fredoka.txt", {600: "Fredoka-SemiBold.ttf"}),
    Family(
        "atkinson-hyperlegible-next",
        "5.3.0",
        "atkinson-hyperlegible.txt",
        {400: "AtkinsonHyperlegibleNext-Regular.ttf", 700: "AtkinsonHyperlegibleNext-Bold.ttf"},
    ),
)


def fetch(family: Family) -> dict[str, bytes]:
    """The files of a family's package, by name."""
    command = ["npm", "pack", "--silent", f"@fontsource/{family.package}@{family.version}"]
    with tempfile.TemporaryDirectory() as folder:
        name = subprocess.check_output(command, cwd=folder, text=True).strip()
        with tarfile.open(Path(folder, name)) as archive:
            return {
                Path(member.name).name: file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }


def as_truetype(woff2: bytes) -> BytesIO:
    font = TTFont(BytesIO(woff2))
    font.flavor = None
    truetype = BytesIO()
    font.save(truetype)
    return truetype


def build(family: Family) -> None:
    package = fetch(family)
    (ASSETS / "licences" / family.licence).write_bytes(package["LICENSE"])
    for weight, name in family.files.items():
        parts = [package[f"{family.package}-{subset}-{weight}-normal.woff2"] for subset in SUBSETS]
        font = Merger().merge([as_truetype(part) for part in parts])
        font.save(ASSETS / "fonts" / name)
        print(f"{name}: {len(font.getBestCmap())} characters")


if __name__ == "__main__":
    for family in FAMILIES:
        build(family)
