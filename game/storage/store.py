"""The parts of what the players have, put together over one database and one folder."""

from game.storage.content.contents import Content
from game.storage.content.folder import ContentFolder
from game.storage.database.connection import Database
from game.storage.files.disk import Disk
from game.storage.house_words import HouseWords
from game.storage.library import Library
from game.storage.matches.records import Records
from game.storage.matches.saves import Matches
from game.storage.matches.sightings import Sightings
from game.storage.people import People
from game.storage.settings import SettingsStore


class Store:
    """Use it from one thread. A fault of the disk becomes a notice, and never raises."""

    def __init__(self, disk: Disk, database: Database, *unfiled: Content) -> None:
        self.disk, self.database = disk, database
        self.people = People(database)
        self.settings = SettingsStore(database)
        self.sightings = Sightings(database, self.people)
        self.records = Records(database, self.people, self.sightings)
        self.matches = Matches(database, self.people, self.records, disk.inbox)
        self.content = Library(ContentFolder(disk, unfiled), HouseWords(database), self.settings)
