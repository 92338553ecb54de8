"""Everything that the players have, from the game's start to its end."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game import paths
from game.storage import house_words
from game.storage.carrying.upgrade import bring_old_files, bring_old_house_words
from game.storage.content.contents import Content
from game.storage.database.connection import Database, copy_table
from game.storage.files.disk import Disk, NoDisk, ReadOnlyDisk
from game.storage.store import Store

_STEPS_BEFORE_THE_WINDOW = 30


class Profile(Store):
    """It has `matches`, `records`, `sightings`, `people`, `settings` and `content`."""

    arriving: Iterator[float] | None = None
    """What is left to do of bringing over an earlier release's files. Each step says how far."""

    @classmethod
    def open(cls, home: Path | None = None) -> "Profile":
        """The players' own, which must be closed. A long upgrade is left in `arriving`."""
        disk = Disk(home or paths.home())
        profile = cls(disk, Database(disk.root, disk.inbox))
        steps = bring_old_files(profile)
        if len(list(islice(steps, _STEPS_BEFORE_THE_WINDOW))) == _STEPS_BEFORE_THE_WINDOW:
            profile.arriving = steps
        return profile

    @classmethod
    def read_only(cls) -> "Profile":
        """The players' content and house words. Nothing is written, and it needs no `close`."""
        disk = ReadOnlyDisk(paths.home())
        profile = cls(disk, Database(None, disk.inbox))
        copy_table(disk.root, house_words.TABLE, profile.database)
        bring_old_house_words(profile)
        return profile

    @classmethod
    def temporary(cls, *content: Content) -> "Profile":
        """A new player's, which neither reads nor writes the home folder."""
        disk = NoDisk(paths.home())
        return cls(disk, Database(None, disk.inbox), *content)

    def finish_arriving(self) -> None:
        for _ in self.arriving or ():
            pass
        self.arriving = None

    def take_notices(self) -> list[str]:
        """What the player has not yet been told. It is cheap enough for every frame."""
        return self.disk.inbox.take()

    def retry(self) -> None:
        """Every few seconds, try again to write whatever the disk has refused."""
        self.database.file.retry()
        if not self.content.is_reading:
            self.content.folder.retry()

    def flush(self) -> None:
        """Write all that is unwritten, with one more try at whatever the disk has refused."""
        self.matches.flush()
        self.database.file.flush()
        self.content.folder.flush()

    def close(self) -> None:
        self.flush()
        self.database.file.close()
