"""The one folder that holds a player's own content."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.speech import to_tr, tr
from game.storage.content.contents import Content
from game.storage.content.names import folded, numbered
from game.storage.files.disk import SET_ASIDE, Disk, cause_of
from game.storage.pictures import SUFFIXES, picture_beside, small_copy
from game.storage.text import ContentError, decode, read_bytes, read_whole

if TYPE_CHECKING:
    from game.storage.content.offer import Offer

FOLDER = "content"
MAX_FILES = 200
LONG_READ = 20_000
"""Reading more bytes than this may take longer than a frame."""

_RETRY_SECONDS = 3
_README = "README.txt"
_ORIGINAL = ".original"
_NOT_CONTENT = (_README.lower(), "desktop.ini", "thumbs.db")
_ADVICE = to_tr("""\
Your own content for Birds & Bananas

Put plain text files here, or drop them on the game's window. A file's name is its title.

A theme       A word a line, as in pets.txt.
House words   A word a line, in allow.txt or refuse.txt.
A cube set    24 lines of six different letters, as in my-cubes.txt.
A deck        Make one in the game, under Cards. Its pictures go here too.

If a file cannot be used, the game says which line is wrong, and why.
""")


class ContentFolder:
    def __init__(self, disk: Disk, unfiled: Iterable[Content] = ()) -> None:
        self._disk = disk
        self._read: dict[str, tuple[bytes | None, Content]] = {}
        self._unfiled = list(unfiled)
        self._unsaved: dict[str, bytes] = {}
        """Files that the disk would not take. They are tried again until the game closes."""
        self._under: dict[str, bytes | None] = {}
        """For each unsaved file, the bytes on the disk that it was meant to replace."""
        self._next_try = 0.0
        self.elsewhere: dict[str, Path] = {}
        """The folder of each picture of a deck that is played from outside this one."""
        self.on_offer: Mapping[str, bytes] = {}
        """The pictures of a deck that is being shown, and has not been kept yet."""

    def open(self) -> Path:
        """The folder, made ready for a player to look into."""
        name = f"{FOLDER}/{_README}"
        with suppress(OSError):
            if self._disk.read(name) is None:
                self._disk.write(name, tr(_ADVICE).encode())
        return self._disk.root / FOLDER

    def scan(self) -> Content:
        """Read every file. One that cannot be used stays where it is, for the player to mend."""
        folder, names = self._disk.root / FOLDER, self._content_names()
        if len(names) > MAX_FILES:
            news = tr(
                "Only the first {most} files in {folder} are read.", most=MAX_FILES, folder=folder
            )
            self._disk.inbox.add_once(news)
        self._read = {name: self._understood(name) for name in names[:MAX_FILES]}
        unusable = dict(item for _, each in self._read.values() for item in each.unusable.items())
        for name, cause in unusable.items():
            self._disk.inbox.add_once(
                tr("{file} is not being used: {cause}.", file=name, cause=cause)
            )
        too_many = tr("only the first {most} files are read", most=MAX_FILES)
        unusable |= dict.fromkeys(names[MAX_FILES:], too_many)
        for name, (_, content) in self._read.items():
            for filed in content.deck_files.values():
                if filed.cards.lack:
                    unusable[name] = tr("it needs {cards}", cards=filed.cards.lack)
        parts = [*(content for _, content in self._read.values()), *self._unfiled]
        remarked = {name: content for name, (_, content) in self._read.items() if content.remarks}
        for name, content in remarked.items():
            if content.doubts:
                news = tr("{file} needs mending: {cause}.", file=name, cause=content.doubts[0])
                self._disk.inbox.add_once(news)
        remarks = tuple(f"{name}, {said}" for name in remarked for said in remarked[name].remarks)
        return replace(Content.merged(parts), remarks=remarks, unusable=unusable, remarked=remarked)

    def unread_bytes(self) -> int:
        """The total size of the files that are new or have changed since the last `scan`."""
        unread = 0
        for name in self._content_names()[:MAX_FILES]:
            with suppress(ContentError):
                data = self.read(name)
                if name not in self._read or self._read[name][0] != data:
                    unread += len(data)
        return unread

    def add(self, offer: "Offer") -> Content:
        """Copy a file in, and a deck's pictures. Gives what it holds."""
        data, names = offer.data_to_keep, {}
        if not self._holds(offer.name, data):
            self.check_room()
        for name, copy in offer.pictures.items():
            has_suffix = name.lower().endswith(SUFFIXES)
            names[name] = self.write(name, copy) if has_suffix else self.add_picture(name, copy)
        if offer.content.deck_files:
            data = _with_pictures_renamed(data, names)
        return _parse(data, self.write(offer.name, data))

    def check_room(self) -> None:
        """Raises `ContentError` if one more file would be too many to be read."""
        if len(self._content_names()) >= MAX_FILES:
            raise ContentError(tr("the content folder is full, with {most} files", most=MAX_FILES))

    def files(self, limit: int) -> Iterator[tuple[str, bytes]]:
        """Every file that a player has put here, for a backup. Raises `ContentError`."""
        for name in self._names():
            is_litter = name.startswith((".", "~")) or name.lower() in _NOT_CONTENT
            path = self._disk.root / FOLDER / name
            if name in self._unsaved:
                yield name, self._unsaved[name]
            elif not is_litter and path.is_file():
                try:
                    yield name, read_whole(path, limit)
                except ContentError as error:
                    raise ContentError(f"{FOLDER}/{name}: {error}") from error

    def take_in(self, files: Mapping[str, bytes], wanted: Iterable[str]) -> int:
        """Add some of the files of another computer's folder. Gives how many are new here.

        A name that is taken gets a number, and a deck follows its pictures to their new names.
        """
        before, wanted = len(self._names()), set(wanted)
        pictures = {name: files[name] for name in files if name.lower().endswith(SUFFIXES)}
        for name in sorted(wanted & pictures.keys()):
            self.write(name, pictures[name])
        places = {name: self._place_for(name, data) for name, data in pictures.items()}
        for name in sorted(wanted - pictures.keys()):
            data = files[name]
            if name.lower().endswith(".toml"):
                with suppress(ContentError):
                    data = _with_pictures_renamed(data, places)
            self.write(name, data)
        return len(self._names()) - before

    def add_picture(self, stem: str, png: bytes) -> str:
        """File a picture. Returns the name by which a card can refer to it."""
        plain = "".join(char if char.isalnum() else " " for char in stem[:40])
        return self.write(f"{'-'.join(plain.split()) or 'picture'}.png", png)

    def picture(self, name: str) -> bytes:
        """A small copy of a card's picture. Raises `ContentError` if it cannot be shown."""
        if data := self._unsaved.get(name) or self.on_offer.get(name):
            return small_copy(data)
        return picture_beside(self.elsewhere.get(name, self._disk.root / FOLDER), name)

    def read(self, name: str) -> bytes:
        return self._unsaved.get(name) or read_bytes(self._disk.root / FOLDER / name)

    def is_filed(self, name: str) -> bool:
        return name not in self._unsaved

    @property
    def is_all_filed(self) -> bool:
        return not self._unsaved

    def write(self, name: str, data: bytes, over: bytes | None = None) -> str:
        """Returns the name that the file took. It replaces another only if that holds `over`."""
        place = self._place_for(name, data, over)
        self._unsaved[place] = data
        self._under.setdefault(place, over)
        self.flush()
        return place

    def retry(self) -> None:
        """Now and then, try again to write what the disk has refused."""
        if self._unsaved and time.monotonic() >= self._next_try:
            self.flush()

    def flush(self) -> None:
        """Files are written in order, so a deck is never rewritten before its original is kept."""
        self._next_try = time.monotonic() + _RETRY_SECONDS
        for name, data in list(self._unsaved.items()) if self._disk.keeps else ():
            try:
                self._write_now(name, data)
            except OSError as error:
                news = tr(
                    "{file} is not saved ({cause}). You can use it, and the game will keep trying.",
                    file=name,
                    cause=cause_of(error),
                )
                self._disk.inbox.add_once(news)
                if name.endswith(_ORIGINAL):
                    return
            else:
                del self._unsaved[name], self._under[name]

    def _write_now(self, name: str, data: bytes) -> None:
        """Something else may have put a file there while this one was waiting."""
        is_there = folded(name) in map(folded, self._disk.names(FOLDER))
        if is_there and not (self._holds(name, self._under[name]) or self._holds(name, data)):
            name = self._place_for(name, data, self._under[name] or data)
        self._disk.write(f"{FOLDER}/{name}", data)

    def free_name(self, name: str) -> str:
        return self._place_for(name)

    def keep_original(self, name: str, data: bytes) -> None:
        """Keep a copy of what a person typed, since rewriting it loses comments and layout."""
        copy = self.write(f"{name}{_ORIGINAL}", data)
        if self._disk.keeps:
            news = tr("The file as it was before is kept beside it, as {file}.", file=copy)
            self._disk.inbox.add(news)

    def rename(self, name: str, new: str) -> None:
        """Raises `ContentError` if the name is taken, or the file cannot be moved."""
        if any(folded(each) == folded(new) for each in self._names() if each != name):
            raise ContentError(tr("Another file has that name."))
        self._move(name, f"{FOLDER}/{new}")

    def remove(self, name: str) -> None:
        """Set a file aside, with the pictures that only it uses. Raises `ContentError`."""
        self.scan()
        pictures = {each: _pictures_in(content) for each, (_, content) in self._read.items()}
        unused = pictures.pop(name, set()).difference(*pictures.values())
        for each in (name, *(each for each in self._names() if folded(each) in unused)):
            taken = set(map(folded, self._disk.names(SET_ASIDE)))
            free = next(place for place in numbered(each) if folded(place) not in taken)
            self._move(each, f"{SET_ASIDE}/{free}")

    def _understood(self, name: str) -> tuple[bytes | None, Content]:
        data = None
        try:
            data = self.read(name)
            if name in self._read and self._read[name][0] == data:
                return self._read[name]
            return data, _parse(data, name, lenient=True)
        except ContentError as error:
            return data, Content(unusable={name: str(error)})

    def _content_names(self) -> list[str]:
        return [name for name in self._names() if _is_content(self._disk.root / FOLDER / name)]

    def _move(self, name: str, place: str) -> None:
        if folded(name) in map(folded, self._disk.names(FOLDER)):
            try:
                self._disk.move(f"{FOLDER}/{name}", place)
            except OSError as error:
                cause = tr("{file} cannot be moved ({cause}).", file=name, cause=cause_of(error))
                raise ContentError(cause) from error
        self._unsaved.pop(name, None)
        self._under.pop(name, None)

    def _place_for(self, name: str, data: bytes | None = None, over: bytes | None = None) -> str:
        """This name, or a numbered one if a different file has it."""
        taken = {folded(each) for each in (*self._names(), *_NOT_CONTENT)}
        if over and (folded(name) not in taken or self._holds(name, over)):
            return name
        if over and self._holds(name, self._under.get(name)):
            return name
        free = (n for n in numbered(name) if folded(n) not in taken or self._holds(n, data))
        place = next(free)
        if over and place != name:
            news = tr(
                "{file} was changed by something else, so your work goes on in {copy}.",
                file=name,
                copy=place,
            )
            self._disk.inbox.add(news)
        return place

    def _holds(self, name: str, data: bytes | None) -> bool:
        """Whether the file has exactly these bytes. One that cannot be read does not."""
        with suppress(OSError):
            held = self._disk.read(f"{FOLDER}/{name}", len(data or b""))
            return data is not None and data == (self._unsaved.get(name) if held is None else held)
        return False

    def _names(self) -> list[str]:
        return sorted({*self._disk.names(FOLDER), *self._unsaved})


def _pictures_in(content: Content) -> set[str]:
    return {folded(name) for name in content.pictures if name.lower().endswith(SUFFIXES)}


def _with_pictures_renamed(data: bytes, names: Mapping[str, str]) -> bytes:
    """A deck's file, which is written afresh only if one of its pictures has another name."""
    # These load Bandada's rules, which the title screen does not wait for.
    from game.storage.deck_writer import deck_text
    from game.storage.decks import parse_deck_file

    deck = parse_deck_file(decode(data))
    renamed = deck.with_pictures_renamed(names)
    return data if renamed == deck else deck_text(renamed).encode()


def _parse(data: bytes, name: str, lenient: bool = False) -> Content:
    # Most folders are empty, so the title screen does not wait for the readers.
    from game.storage.content.kinds import parse_content

    return parse_content(decode(data), name, lenient)


def _is_content(path: Path) -> bool:
    """Whether to read a file: not a picture, nor what editors and file managers leave behind."""
    name = path.name.lower()
    litter = name.startswith((".", "~")) or name.endswith(("~", _ORIGINAL, *SUFFIXES))
    with suppress(OSError):
        return not litter and name not in _NOT_CONTENT and (path.is_file() or not path.exists())
    return True  # Trying to read it will tell the player why it cannot be seen.
