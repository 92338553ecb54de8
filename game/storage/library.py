"""The players' own content as the game uses it: what the folder holds, and the house words."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread, current_thread
from typing import TYPE_CHECKING

from game.speech import figure, tr
from game.storage.content.contents import Content, HouseList
from game.storage.content.folder import LONG_READ, ContentFolder
from game.storage.house_words import HouseWords
from game.storage.settings import SettingsStore
from game.storage.text import ContentError, quoted
from game.words import ENGLISH_WORDS, LONGEST, SHORTEST, Language, Referee

if TYPE_CHECKING:
    from game.storage.content.offer import Offer


class Library:
    def __init__(self, folder: ContentFolder, words: HouseWords, settings: SettingsStore) -> None:
        self._folder, self.house_words, self._settings = folder, words, settings
        self._content: Content | None = None
        self._referees: dict[Language, Referee] = {}
        self._referees_are_for: object = None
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
        self._content, self._referees = None, {}
        return self.folder

    def rescan(self) -> Content:
        self.change()
        return self.current

    def add(self, offer: "Offer") -> str:
        """Copy a file in. Gives a sentence on what it holds, or raises `ContentError`."""
        added = self.change().add(offer)
        self.rescan()
        news = tr("Added {content}.", content=added.describe())
        if len(added.remarks) > 1:
            more = figure(len(added.remarks) - 1)
            remark = tr("At {remark} (and {count} more).", remark=added.remarks[0], count=more)
            return f"{news} {remark}"
        if added.remarks:
            return " ".join((news, tr("At {remark}.", remark=added.remarks[0])))
        return news

    def house_lists(self, language: Language = ENGLISH_WORDS) -> HouseList:
        """The house words that are allowed, and those that are refused."""
        filed, rulings = self._filed(language), self.house_words.rulings_in(language)

        def ruled(listed: frozenset[str], side: bool) -> frozenset[str]:
            changed = {word for word in rulings if (rulings[word] is side) != (word in listed)}
            # A list can be a whole dictionary, so it is copied only if a ruling changes it.
            return frozenset(changed ^ listed) if changed else listed

        return HouseList(ruled(filed.allowed, True), ruled(filed.refused, False))

    def ruling_on(self, word: str, language: Language = ENGLISH_WORDS) -> bool | None:
        """Whether the house allows a word, or None if it has no say."""
        filed = self._filed(language)
        listed = False if word in filed.refused else word in filed.allowed or None
        return self.house_words.rulings_in(language).get(word, listed)

    def rule_word(
        self, word: str, allowed: bool | None, language: Language = ENGLISH_WORDS
    ) -> None:
        """Allow a word, refuse it, or with None forget it. Raises `ContentError` for a non-word."""
        word = language.plain_spelling(word.strip())
        if allowed is not None and not language.is_spellable(word):
            raise ContentError(
                tr(
                    "{word} is not one word of {shortest} to {longest} letters",
                    word=quoted(word),
                    shortest=SHORTEST,
                    longest=LONGEST,
                )
            )
        filed = self._filed(language)
        if allowed is not None or word in filed.allowed or word in filed.refused:
            self.house_words.rule(word, allowed, language)
        else:
            self.house_words.forget(word, language)

    def referee(self, language: Language = ENGLISH_WORDS) -> Referee:
        """Ask each time: it is a new one once the house words, themes or dictionary change."""
        dictionary = self._settings.current.dictionary
        is_for = self.house_words.rulings, dictionary
        if is_for != self._referees_are_for:
            self._referees, self._referees_are_for = {}, is_for
        if language not in self._referees:
            lists, themes = self.house_lists(language), self.current.themes
            self._referees[language] = Referee(*lists, themes, dictionary, language)
        return self._referees[language]

    def _filed(self, language: Language) -> HouseList:
        return self.current.house_lists.get(language, HouseList())

    def _wait_for_reader(self) -> None:
        if self._reader and self._reader is not current_thread():
            self._reader.join()
