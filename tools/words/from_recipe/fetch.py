"""Fetches a recipe's sources with npm, apt and uv. Only their data is read; none of it is run."""

import gzip
import hashlib
import json
import subprocess
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from tools.words.from_recipe.recipe import Recipe, Sources

DOWNLOADS = Path(__file__).parents[3] / "build" / "word-sources"


def fetch_sources(recipe: Recipe) -> Sources:
    files = {name: _read(source) for name, source in recipe.sources.items()}
    spoken = (line.split("\t") for line in files.get("pronunciations", b"").decode().splitlines())
    return Sources(
        words=json.loads(files["words"]),
        stems=files["stems"].decode(),
        affixes=files["affixes"].decode(),
        frequencies=_frequencies(files["frequencies"]),
        english_frequencies=_frequencies(files["english_frequencies"]),
        pronunciations={spelling: sounds for spelling, _, sounds, *_ in spoken},
    )


def path_of(source: Mapping[str, str]) -> Path:
    """Where a source's file is, once it has been fetched."""
    return DOWNLOADS / source["package"] / source["file"]


def _read(source: Mapping[str, str]) -> bytes:
    path = path_of(source)
    if not path.is_file():
        _download(source["from"], source["package"], DOWNLOADS / source["package"])
    data = path.read_bytes()
    if hashlib.sha256(data).hexdigest() != source["sha256"]:
        raise SystemExit(f"{path} is not the file that the recipe names: its hash differs.")
    return gzip.decompress(data) if path.suffix == ".gz" else data


def _download(client: str, package: str, folder: Path) -> None:
    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, check=True)

    folder.mkdir(parents=True, exist_ok=True)
    if client == "npm":
        run("npm", "pack", "--silent", package)
        run("tar", "xf", *folder.glob("*.tgz"))
    elif client == "apt":
        run("apt-get", "download", package)
        run("dpkg-deb", "--extract", *folder.glob("*.deb"), ".")
    else:
        run("uv", "pip", "install", "--no-deps", "--target", ".", package)


def _frequencies(data: bytes) -> dict[str, float]:
    """wordfreq lists its words in bands, each a hundredth of a Zipf rarer than the last."""
    # Only a build needs msgpack, so the project does not install it.
    _header, *bands = import_module("msgpack").unpackb(data)
    return {word: 9 - band / 100 for band, words in enumerate(bands) for word in words}
