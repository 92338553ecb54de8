"""A deck as one file to give away: a zip of its TOML and its pictures."""

import io
from collections.abc import Callable, Generator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from game import paths
from game.speech import tr
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile
from game.storage.files.archive import pack, portable
from game.storage.files.disk import cause_of, free_path, replacing
from game.storage.text import ContentError


class Pictures(NamedTuple):
    """A deck's pictures, by the names that it has for them."""

    pngs: dict[str, bytes]
    unfit: list[str]


def gather_pictures(
    deck: DeckFile, read: Callable[[str], bytes]
) -> Generator[float, None, Pictures]:
    """Each step reads one picture, and says how far it is."""
    found = Pictures({}, [])
    for done, name in enumerate(deck.pictures):
        yield done / len(deck.pictures)
        try:
            found.pngs[name] = read(name)
        except ContentError:
            found.unfit.append(name)
    return found


def zipped(deck: DeckFile, pictures: Pictures) -> bytes:
    """A card whose picture is unfit goes without."""
    # Every copy is a PNG, so the number keeps `owl.jpg` apart from `owl.png`.
    stems = enumerate((PurePosixPath(name).stem[:40] for name in pictures.pngs), 1)
    names = dict(zip(pictures.pngs, (f"{stem}-{at}.png" for at, stem in stems), strict=True))
    names |= dict.fromkeys(pictures.unfit, "")
    text = deck_text(deck.with_pictures_renamed(names))
    with ZipFile(file := io.BytesIO(), "w") as archive:
        pack(archive, f"{portable(deck.name)}.toml", text.encode())
        for name, png in pictures.pngs.items():
            pack(archive, names[name], png)
    return file.getvalue()


def write_document(name: str, data: bytes) -> Path:
    """Write a new file in Documents, with a number if the name is taken."""
    try:
        path = free_path(paths.documents() / portable(name))
        with replacing(path) as file:
            file.write(data)
    except OSError as error:
        raise ContentError(tr("it cannot be written ({cause})", cause=cause_of(error))) from error
    return path
