"""A deck in the player's folder, open for changing."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePath

from game.speech import tr
from game.storage.content.names import folded, title_of
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, id_of, parse_deck_file
from game.storage.profile import Profile
from game.storage.sitting import new_id
from game.storage.text import ContentError, decode

_NOT_IN_A_NAME = '\\/:*?"<>|'
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
"""Windows keeps these names for devices, so no file can have one."""


@dataclass
class OwnDeck:
    _profile: Profile
    file_name: str
    cards: DeckFile
    _id: str
    _data: bytes | None = None
    """What the file held when it was last read or written. Nothing else is written over."""

    @classmethod
    def open(cls, profile: Profile, file_name: str) -> "OwnDeck":
        """Raises `ContentError` if the file can no longer be read."""
        data = profile.content.change().read(file_name)
        cards = parse_deck_file(decode(data))
        return cls(profile, file_name, cards, id_of(cards, title_of(PurePath(file_name))), data)

    @classmethod
    def new(cls, profile: Profile, cards: DeckFile) -> "OwnDeck":
        """Raises `ContentError` if the folder has no room for it."""
        folder = profile.content.change()
        folder.check_room()
        deck = cls(profile, folder.free_name(tr("My deck") + ".toml"), cards, new_id())
        deck.save(cards)
        return deck

    @property
    def title(self) -> str:
        """The deck's key in `Content.decks`, once it has enough cards to be there."""
        files = self._profile.content.current.deck_files
        titles = (title for title in files if files[title].file_name == self.file_name)
        return next(titles, title_of(PurePath(self.file_name)))

    @property
    def is_saved(self) -> bool:
        return self._profile.content.folder.is_filed(self.file_name)

    def save(self, cards: DeckFile) -> None:
        """If something else has changed the file, the cards go to a new one, with a notice."""
        folder = self._profile.content.change()
        if self._data and self._data != deck_text(self.cards).encode():
            folder.keep_original(self.file_name, self._data)
        name = title_of(PurePath(self.file_name))
        self.cards = replace(cards, name=name, remarks=(), id=self._id)
        data = deck_text(self.cards).encode()
        self.file_name, self._data = folder.write(self.file_name, data, over=self._data), data

    def rename(self, title: str) -> None:
        """Raises `ContentError` for a name that the file cannot have."""
        title = title.strip(" .~")
        if set(title) & set(_NOT_IN_A_NAME):
            raise ContentError(
                tr("It names a file too, so it cannot hold {marks}", marks=" ".join(_NOT_IN_A_NAME))
            )
        if not title or _DEVICE.fullmatch(title):
            raise ContentError(tr("A file cannot have that name."))
        name = f"{title}.toml"
        taken = {
            folded(each) for each in self._profile.content.current.deck_files if each != self.title
        }
        if folded(title_of(PurePath(name))) in taken:
            raise ContentError(tr("Another deck has that name."))
        self._profile.content.change().rename(self.file_name, name)
        self.file_name = name
        self.save(self.cards)
