"""A file that is offered to the game. It is read whole, so what is kept is what was shown."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath

from game.speech import tr
from game.storage.content.contents import Content
from game.storage.content.kinds import parse_content
from game.storage.content.list_language import with_language
from game.storage.content.theme_tables import with_choice
from game.storage.files.archive import Archive, portable
from game.storage.pictures import MAX_PICTURE_BYTES, SUFFIXES, picture_beside, small_copy
from game.storage.text import MAX_FILE_BYTES, ContentError, decode, read_bytes
from game.words import ENGLISH_WORDS, Language


@dataclass(frozen=True)
class Offer:
    name: str
    data: bytes
    content: Content
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """A small copy of each picture of a deck, by the name that the deck has for it."""
    unfit_pictures: Mapping[str, str] = field(default_factory=dict)
    """Why each of the others cannot be shown."""
    usual: Language = ENGLISH_WORDS
    """The language that is being played in."""

    def with_column(self, number: int) -> "Offer":
        """A theme's table, read by another column. Raises `ContentError` if that has no words."""
        text = with_choice(decode(self.data), number)
        content = parse_content(text, self.name, usual=self.usual)
        return replace(self, data=text.encode(), content=content)

    @property
    def data_to_keep(self) -> bytes:
        """The content folder is read as English, so a list that was not must name its language."""
        if self.content.house_lists and self.usual != ENGLISH_WORDS:
            return with_language(decode(self.data), self.content.language).encode()
        return self.data


def read_offer(path: Path, usual: Language = ENGLISH_WORDS) -> Offer:
    """A list, a cube set, a deck with its pictures beside it, or a deck that has been shared.

    `usual` is the language that is being played in, as for `parse_content`.
    """
    if path.suffix.lower() == ".zip":
        with closing(Archive(path)) as archive:
            if member := _deck_in(archive):
                return _shared_deck(archive, member)
    return _offer(path.name, read_bytes(path), partial(picture_beside, path.parent), usual)


def bytes_to_read(path: Path) -> int:
    """About how much work `read_offer` would be. A small deck may name big pictures."""
    with suppress(OSError, ValueError):
        size = path.stat().st_size
        if path.suffix.lower() in (".toml", ".zip") and b"picture" in read_bytes(path).lower():
            return size + MAX_PICTURE_BYTES
        return size
    return 0


def _shared_deck(archive: Archive, member: str) -> Offer:
    def read_picture(name: str, suffix: str) -> bytes:
        return small_copy(_picture_in(archive, member, name), suffix)

    for _ in archive.verify():
        pass
    name = portable(PurePosixPath(member).name)
    return _offer(name, archive.read(member, MAX_FILE_BYTES), read_picture)


def _offer(
    name: str,
    data: bytes,
    read_picture: Callable[[str, str], bytes],
    usual: Language = ENGLISH_WORDS,
) -> Offer:
    content, pictures, unfit = parse_content(decode(data), name, usual=usual), {}, {}
    for picture in content.pictures:
        suffix = PurePosixPath(picture).suffix.lower()
        try:
            pictures[picture] = read_picture(picture, suffix if suffix in SUFFIXES else ".png")
        except ContentError as error:
            unfit[picture] = str(error)
    return Offer(name, data, content, pictures, unfit, usual)


def _deck_in(archive: Archive) -> str | None:
    """The member that is a deck, in a zip of ours or in one that a player made of a folder."""
    members = [PurePosixPath(name) for name in archive.names]
    decks = [each for each in members if each.suffix.lower() == ".toml" and each.name[0] != "."]
    if len(decks) > 1:
        raise ContentError(tr("it holds more than one deck: unpack it, and drop each by itself"))
    return str(decks[0]) if decks else None


def _picture_in(archive: Archive, deck: str, name: str) -> bytes:
    """The picture that lies beside that member."""
    member = str(PurePosixPath(deck).with_name(name))
    if member not in archive.names:
        raise ContentError(tr("it is missing"))
    return archive.read(member, MAX_PICTURE_BYTES)
