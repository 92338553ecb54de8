"""Zip files that players pass around, and the limits that make them safe to open.

Nothing is ever unpacked onto the disk: a member is read into memory by its name.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from time import localtime
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.speech import tr
from game.storage.files.disk import cause_of
from game.storage.text import ContentError, quoted, too_big

MAX_GROWTH = 100
"""A zip may unpack to so many times its own size. `pack` keeps to that, however much it packs."""
ALWAYS_ALLOWED_BYTES = 64_000_000

_CHUNK_BYTES = 1_000_000


class Archive:
    """An open zip that has passed the checks. Every method may raise `ContentError`."""

    def __init__(self, path: Path) -> None:
        with _reading_zip():
            size, self._zip = path.stat().st_size, ZipFile(path)
        try:
            self._members = _checked(self._zip.infolist(), size)
        except ContentError:
            self.close()
            raise

    @property
    def names(self) -> list[str]:
        """The paths of its files, with `/` between folders."""
        return list(self._members)

    def read(self, name: str, limit: int) -> bytes:
        if self._members[name].file_size > limit:
            raise too_big(limit)
        with _reading_zip(), self._zip.open(self._members[name]) as file:
            return file.read(self._members[name].file_size + 1)

    def verify(self) -> Iterator[None]:
        """Check every member against its checksum, in short steps."""
        for member in self._members.values():
            with _reading_zip(), self._zip.open(member) as file:
                while file.read(_CHUNK_BYTES):
                    yield

    def close(self) -> None:
        self._zip.close()


def pack(archive: ZipFile, name: str, data: bytes) -> None:
    """Add a file. One that would shrink by more than an `Archive` allows is not compressed."""
    member = ZipInfo(name, localtime()[:6])
    member.external_attr = 0o644 << 16  # These are its permissions on Linux and macOS.
    is_too_tight = len(zlib.compress(data)) * MAX_GROWTH < len(data) * 2
    archive.writestr(member, data, ZIP_STORED if is_too_tight else ZIP_DEFLATED)


def portable(name: str) -> str:
    """A file's name without the characters that some system takes for part of a path."""
    return re.sub(r"[/\\:\x00-\x1f\ud800-\udfff]", "_", name)


def _checked(members: list[ZipInfo], size: int) -> dict[str, ZipInfo]:
    """This goes by the zip's own list of contents, before anything is unpacked."""
    limit = max(ALWAYS_ALLOWED_BYTES, MAX_GROWTH * size)
    if sum(member.file_size for member in members) > limit:
        raise ContentError(
            tr(
                "it is too big: a zip may unpack to {size} MB, "
                "or to {times} times its own size if that is more",
                size=ALWAYS_ALLOWED_BYTES // 10**6,
                times=MAX_GROWTH,
            )
        )
    files = {}
    for member in members:
        path = PureWindowsPath(member.filename)  # It knows both kinds of slash, and drives.
        if path.anchor or ".." in path.parts:
            raise ContentError(
                tr("the path {filename} leaves its folder", filename=quoted(member.filename))
            )
        if member.flag_bits & 1:
            raise ContentError(tr("it is locked with a password"))
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ContentError(tr("it is packed in an unusual way: unpack it, and use the folder"))
        if path.parts and not member.is_dir():
            files[path.as_posix()] = member
    return files


@contextmanager
def _reading_zip() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, PermissionError) as error:
        raise ContentError(tr("cannot be read ({cause})", cause=cause_of(error))) from error
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError) as error:
        raise ContentError(tr("it is damaged, or is not a zip")) from error
