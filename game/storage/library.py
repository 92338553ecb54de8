"""The players' own content as the game uses it: what the folder holds, and the house words."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread, current_thread

from game.speech import figure, tr
from game.storage.content.folder import LONG_READ, ContentFolder
from game.storage.content.kinds import Content
from game.storage.content.offer import Offer, read_offer
from game.storage.house_words import HouseWords
from game.storage.settings import SettingsStore
from game.storage.text import ContentError, quoted
from game.words import LONGEST, SHORTEST, Referee, is_spellable, plain_spelling


class Library:
    def __init__(self, folder: ContentFolder, words: HouseWords, settings: SettingsStore) -> None:
        self._folder, self.house_words, self._settings = folder, words, settings
        self._content: Content | None = None
        self._referee: Referee | None = None
        self._referee_is_for: object = None
        self._reader: Thread | None = None

    def read_ahead(self, first: Callable[[], object] = lambda: None) -> None:
        """Read the folder on another thread. Whoever asks for it meanwhile waits.

        `first` is done before that, on the same thread, and may add content.
        """

        def read() -> None:
            first()
            with suppress(Exception):  # Whoever asks for the content will meet the same fault.
                _ = [theme.words for theme in self._folder.scan().themes]

        self._wait_for_reader()
        self._reader = Thread(target=read, name="reading", daemon=True)
        self._reader.start()

    @property
    def is_reading(self) -> bool:
        return self._reader is not None and self._reader.is_alive()

    @property
    def has_much_to_read(self) -> bool:
        """Whether so much is new in the folder that to read it would be a pause."""
        return self.folder.unread_bytes() > LONG_READ

    @property
    def current(self) -> Content:
        if (content := self._content) is None:
            content = self._content = self.folder.scan()
        return content

    @property
    def folder(self) -> ContentFolder:
        """The folder, to look at. To write in it, ask for `change`."""
        self._wait_for_reader()
        return self._folder

    def change(self) -> ContentFolder:
        """The folder, to write in. What it holds is read afresh when that is next asked."""
        self._content = self._referee = None
        return self.folder

    def rescan(self) -> Content:
        self.change()
        return self.current

    def add(self, file: Offer | Path | str) -> str:
        """Copy a file in. Gives a sentence on what it holds, or raises `ContentError`."""
        added = self.change().add(file if isinstance(file, Offer) else read_offer(Path(file)))
        self.rescan()
        news = tr("Added {content}.", content=added.describe())
        if len(added.remarks) > 1:
            more = figure(len(added.remarks) - 1)
            remark = tr("At {remark} (and {count} more).", remark=added.remarks[0], count=more)
            return f"{news} {remark}"
        if added.remarks:
            return " ".join((news, tr("At {remark}.", remark=added.remarks[0])))
        return news

    @property
    def house_lists(self) -> tuple[frozenset[str], frozenset[str]]:
        """The house words that are allowed, and those that are refused."""
        content, rulings = self.current, self.house_words.rulings

        def ruled(listed: frozenset[str], side: bool) -> frozenset[str]:
            changed = {word for word in rulings if (rulings[word] is side) != (word in listed)}
            # A list can be a whole dictionary, so it is copied only if a ruling changes it.
            return frozenset(changed ^ listed) if changed else listed

        return ruled(content.allowed, True), ruled(content.refused, False)

    def ruling_on(self, word: str) -> bool | None:
        """Whether the house allows a word, or None if it has no say."""
        content = self.current
        listed = False if word in content.refused else word in content.allowed or None
        return self.house_words.rulings.get(word, listed)

    def rule_word(self, word: str, allowed: bool | None) -> None:
        """Allow a word, refuse it, or with None forget it. Raises `ContentError` for a non-word."""
        word = plain_spelling(word.strip())
        if allowed is not None and not is_spellable(word):
            raise ContentError(
                tr(
                    "{word} is not one word of {shortest} to {longest} letters",
                    word=quoted(word),
                    shortest=SHORTEST,
                    longest=LONGEST,
                )
            )
        if allowed is not None or word in self.current.allowed or word in self.current.refused:
            self.house_words.rule(word, allowed)
        else:
            self.house_words.forget(word)

    @property
    def referee(self) -> Referee:
        """Ask each time: it is a new one once the house words, themes or dictionary change."""
        dictionary = self._settings.current.dictionary
        is_for = self.house_words.rulings, dictionary
        if self._referee is None or is_for != self._referee_is_for:
            self._referee = Referee(*self.house_lists, self.current.themes, dictionary)
            self._referee_is_for = is_for
        return self._referee

    def _wait_for_reader(self) -> None:
        if self._reader and self._reader is not current_thread():
            self._reader.join()
