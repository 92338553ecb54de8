"""Files to import, wherever they are: in a folder, in a zip, or in a copy of the database."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.speech import tr
from game.storage.carrying import layout
from game.storage.carrying.exporter import files_of
from game.storage.content.folder import FOLDER
from game.storage.database.connection import Database
from game.storage.database.file import FILE_NAME
from game.storage.files.archive import Archive
from game.storage.files.disk import SET_ASIDE, NoDisk, ReadOnlyDisk
from game.storage.store import Store
from game.storage.text import ContentError, read_whole

_FOLDERS = (layout.UNFINISHED, layout.FINISHED, SET_ASIDE, FOLDER)
_SIGNS = (
    *map(layout.file_of, (layout.SETTINGS, layout.HOUSE_WORDS, layout.RECORDS)),
    *(layout.UNFINISHED, layout.FINISHED, FILE_NAME),
)
"""Any one of these shows that a folder holds the game's progress."""


class NotABackupError(ContentError):
    def __init__(self) -> None:
        super().__init__(tr("it is not a backup of this game"))


class Bundle:
    """It is only ever read. Every method may raise `ContentError`."""

    is_exact = False
    """Whether every file must be sound. A home that has been lived in may hold damaged ones."""

    def __init__(self, path: Path, names: list[str]) -> None:
        self.path, self.names = path, sorted(names)

    def read(self, name: str, limit: int) -> bytes:
        raise NotImplementedError

    def prepare(self) -> Iterator[None]:
        """Do, in short steps, whatever must be done before it is read."""
        return iter(())

    def close(self) -> None:
        pass

    def names_in(self, folder: str) -> list[str]:
        """The files directly inside a folder, but for hidden ones."""
        inside = (name.split("/") for name in self.names if name.startswith(f"{folder}/"))
        return ["/".join(parts) for parts in inside if len(parts) == 2 and parts[1][0] != "."]


def open_bundle(path: Path) -> Bundle:
    """The caller closes it."""
    if path.suffix.lower() == ".sqlite" or (path / FILE_NAME).is_file():
        return _DatabaseBundle(path)
    bundle = FolderBundle(path) if path.is_dir() else _ZipBundle(path)
    if not any(name.split("/")[0] in _SIGNS for name in bundle.names):
        bundle.close()
        raise NotABackupError
    return bundle


def is_bundle(path: Path) -> bool:
    """Whether a dropped file is meant for the importer, as far as its name tells."""
    with suppress(OSError, ValueError):
        return path.suffix.lower() in (".zip", ".sqlite") or path.is_dir()
    return False


class FolderBundle(Bundle):
    def __init__(self, path: Path) -> None:
        names = []
        for folder in ("", *(f"{name}/" for name in _FOLDERS)):
            with suppress(OSError), os.scandir(path / folder) as entries:
                names += [folder + entry.name for entry in entries if entry.is_file()]
        super().__init__(path, names)

    def read(self, name: str, limit: int) -> bytes:
        return read_whole(self.path / name, limit)


class _ZipBundle(Bundle):
    def __init__(self, path: Path) -> None:
        self._archive = Archive(path)
        names = [name for name in self._archive.names if not name.startswith("__MACOSX/")]
        # A folder that a player has zipped usually stands inside the zip under its own name.
        tops = {name.split("/")[0] for name in names}
        self._top = f"{tops.pop()}/" if len(tops) == 1 and tops.isdisjoint(_SIGNS) else ""
        super().__init__(path, [name.removeprefix(self._top) for name in names])
        self.is_exact = layout.file_of(layout.PEOPLE) in self.names
        if FILE_NAME in self.names:
            self.close()
            raise ContentError(tr("it holds a whole home folder: unpack it, and use the folder"))

    def read(self, name: str, limit: int) -> bytes:
        return self._archive.read(self._top + name, limit)

    def prepare(self) -> Iterator[None]:
        return self._archive.verify()

    def close(self) -> None:
        self._archive.close()


class _DatabaseBundle(Bundle):
    """A home folder of today, or one of its automatic backups. It is exported into memory."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, [])
        self._files: dict[str, bytes] = {}

    def read(self, name: str, limit: int) -> bytes:
        return self._files[name]

    def prepare(self) -> Iterator[None]:
        is_home = self.path.is_dir()
        disk = ReadOnlyDisk(self.path) if is_home else NoDisk(self.path)
        database = Database.copy_of(self.path / FILE_NAME if is_home else self.path, disk.inbox)
        for item in files_of(Store(disk, database)):
            if isinstance(item, tuple):
                self._files[item[0]] = item[1]
            yield
        self.names = sorted(self._files)
