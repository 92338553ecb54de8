"""The running program, the base of its screens, and what it knows of a game."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.scenes import screen_language
from game.speech import tr
from game.storage import AnySitting, Person, Player, Profile, Result, Settings, Summary
from game.storage.files import codec
from game.ui import KEYBOARD, Action, Box, Canvas, Input, Kind, Look, Scene, Stage, Window
from game.ui.photos import Photos
from game.words import ENGLISH_WORDS, Language, Referee, word_languages

if TYPE_CHECKING:
    from game.storage.content.offer import Offer

WORD_LANGUAGE = "word_language"
"""The key of the choice of a language for Duel's words."""
NAME = "Birds & Bananas"  # English: names are the same in every language.


class Page(NamedTuple):
    """One page of the illustrated rules."""

    title: str
    text: str
    """Both are in English here, and are translated when they are shown."""
    illustrate: Callable[[Canvas, Box], object]
    """Draws on felt, in a box of at least 500 by 400."""


class Bests(NamedTuple):
    """One person's bests in one game, for Records."""

    label: str
    figure: str
    """The one best that stands beside the wins and losses, under its `label`."""
    title: str
    icon: str
    when_empty: str
    rows: Sequence[tuple[str, str]]
    """The list of bests under that `title`, each with its name."""
    climbs: Sequence[int] = ()
    best_climb: int = 0


class Feat(NamedTuple):
    """Something that a person is working through, for their own page in Records."""

    bird: str
    title: str
    note: str
    earned: int
    out_of: int
    icon: str = "star"


class ChallengeScreens(NamedTuple):
    table_choices: Callable[["App"], Mapping[str, Any]]
    """What can be chosen for a challenge round the table: a `Choice` under each label."""
    table_setup: Callable[["App"], Any]
    own_setup: Callable[["App", Person, Any], Any]
    """That set-up for one person. A child keeps her own hand size."""
    players: Callable[["App", Person], tuple[Player, ...]]
    draw_go: Callable[[Canvas, Box, AnySitting, int], object]
    """Draws a finished go's flock, or the grid of one of its hands, on felt."""
    result: Callable[["App", AnySitting], Scene]
    """The screen that an ordinary match ends on."""
    daily_seed: Callable[[date], int]
    hands_in: Callable[[AnySitting], int] = lambda sitting: 1
    draw_help: Callable[["App", Canvas, Box, Person], object] | None = None
    """Draws the control that gives one person round the table an easier game."""


class GameScreens(NamedTuple):
    set_up: Callable[["App"], Scene]
    table: Callable[["App", AnySitting], Scene]
    """The table for a new match, or for one that is continued."""
    lesson: Callable[["App"], Scene]
    replay: Callable[["App", AnySitting], Scene]
    daily: Callable[["App", date], AnySitting]
    """The day's challenge, the same on every computer."""
    daily_summary: Callable[[AnySitting], str]
    """How a finished challenge went, in a few words that give nothing away."""
    rules: tuple[Page, ...]
    bests: Callable[["App", Person], Bests]
    challenges: ChallengeScreens
    headline: Callable[[Result], str] = lambda result: ""
    """How a match went, for Records, if there is more to say than who beat whom."""
    feats: Callable[["App", Person], Sequence[Feat]] = lambda app, person: ()
    setup_again: Callable[["App", Any], Any] = lambda app, match: match.setup
    """The set-up for a rematch."""
    prepare_daily: Callable[[date], Generator[None, None, object]] | None = None
    """A thought that does ahead of time whatever would make `daily` slow."""
    offered_deck: Callable[["App", "Offer", Action], Scene] | None = None
    """Shows a deck that has been dropped. The action keeps it, and closes the screen."""
    practise: Callable[["App", Sequence[str], Language], None] | None = None
    """Offers a game in which these words come up in turn."""


class Game(NamedTuple):
    """All that the menus show of a game without loading it."""

    id: str
    title: str
    blurb: str
    daily_task: str
    """This and the blurb are translated when they are shown."""
    cover: Callable[[Canvas, Box, float], object]
    """Draws the game's pieces. As the number goes from 0 to 1, they fan out."""
    emblem: str
    screens: Callable[[], GameScreens]
    gallery: Callable[["App"], Scene] | None = None
    has_words: bool = False


class App(Stage):
    """The title screen is always at the bottom of its stack."""

    def __init__(
        self,
        window: Window,
        profile: Profile,
        games: Iterable[Game],
        rules_book: Callable[["App", Game], Scene],
        offer_file: Callable[["App", Path], None],
    ) -> None:
        super().__init__(window, Photos(profile.content.folder.picture, self._picture_is_unfit))
        self.profile, self._rules_book, self._offer_file = profile, rules_book, offer_file
        self.games = {game.id: game for game in games}
        self.table: Scene | None = None
        """The latest match or lesson. It is under way for as long as it is on the stack."""
        self.speak(screen_language.chosen_or_computers(self.settings.language))
        self.change_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.current

    @property
    def seated(self) -> tuple[Person, Person]:
        """Who has each seat. One who plays alone has the first."""
        return self.profile.people.seated

    @property
    def in_play(self) -> bool:
        return self.scene is self.table

    @property
    def language(self) -> str:
        """The id of the language that the screens are in."""
        return self.look.language

    @property
    def word_language(self) -> Language:
        """The language of a new match's words: the one that was chosen, or else the screens'."""
        ours, chosen = word_languages(), self.settings.choices.get(WORD_LANGUAGE, "")
        return ours.get(chosen) or ours.get(self.language, ENGLISH_WORDS)

    @property
    def referee(self) -> Referee:
        return self.profile.content.referee(self.word_language)

    def naming(self, title: str, language: Language) -> str:
        """A title, with the language of the words if that is not the screens' own."""
        is_plain = language == word_languages().get(self.language, ENGLISH_WORDS)
        return title if is_plain else f"{title} ({language.name})"

    def speak(self, language: str) -> None:
        """Show the screens in a language from now on. That alone stores no choice."""
        screen_language.speak(language)
        self.look = self.look._replace(language=language)

    def change_settings(self, **changes: Any) -> None:
        """With no changes, it only puts the stored settings into effect."""
        self.profile.settings.change(**changes)
        settings = self.settings
        self.look = Look(
            settings.large_text, settings.high_contrast, settings.reduced_motion, self.language
        )
        self.speaker.volume = 0 if settings.muted else (settings.volume / 100) ** 1.5
        self.window.fullscreen = settings.fullscreen

    def remember(self, **choices: object) -> None:
        """Keep a set-up screen's choices for next time."""
        kept = {name: str(choice) for name, choice in choices.items()}
        self.change_settings(choices={**self.settings.choices, **kept})

    def game_of(self, sitting: AnySitting) -> Game:
        return self.games[sitting.match.rules.name]

    def play(self, sitting: AnySitting) -> None:
        """Go to a match's table."""
        self.profile.finish_arriving()  # The command line can come here without the title.
        self.profile.sightings.sit_down(sitting)
        codec.load()  # If it has not been loaded early, the first move should not wait for it.
        if sitting.has_one_try:  # The try begins with the first sight of the deal.
            self.profile.matches.keep(sitting)
        self.table = self.game_of(sitting).screens().table(self, sitting)
        self.show(self.scenes[0], self.table)

    def resume(self, save: Summary) -> bool:
        """Gives False, with a notice, if the match cannot be opened after all."""
        if sitting := self.profile.matches.resume(save):
            self.play(sitting)
        return sitting is not None

    def teach(self, game: Game) -> None:
        self.change_settings(taught=self.settings.taught | {game.id})
        self.table = game.screens().lesson(self)
        self.push(self.table)

    def open_rules(self) -> None:
        """Open the rules of the game that the nearest screen is about."""
        about = (scene.game for scene in reversed(self.scenes) if isinstance(scene, Screen))
        self.push(self._rules_book(self, self.games[next(filter(None, (*about, *self.games)))]))

    def go_home(self) -> None:
        self.show(self.scenes[0])

    def frame(self, seconds: float) -> None:
        self.profile.retry()
        for notice in self.profile.take_notices():
            self.notices.add(notice)
        super().frame(seconds)

    def handle(self, event: Input) -> bool:
        key = event.button if (event.kind, event.device) == (Kind.PRESS, KEYBOARD) else ""
        if event.kind is Kind.DROP:
            self._take_file(event.text)
            return True
        if key == "f11":
            self.change_settings(fullscreen=not self.settings.fullscreen)
            return True
        if key == "f1" and isinstance(self.scene, Screen) and self.scene.offers_rules:
            self.open_rules()
            return True
        return False

    def _take_file(self, name: str) -> None:
        if not name:
            self.notices.add(
                tr(
                    "That file's name, or its folder's, has a letter in an old encoding. "
                    "Rename it, and drop it again."
                )
            )
        elif not (isinstance(self.scene, Screen) and self.scene.take_file(Path(name))):
            self._offer_file(self, Path(name))

    def _picture_is_unfit(self, name: str, fault: ValueError) -> None:
        self.notices.add(tr("The picture {name} cannot be shown: {fault}.", name=name, fault=fault))


class Screen(Scene):
    game: str | None = None
    """The id of the game that it is about. Screens above it are about that game too."""
    offers_rules = True

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def back(self) -> None:
        self.app.pop()

    def take_file(self, path: Path) -> bool:
        """First look at a dropped file. Unless this returns True, it is offered as content."""
        return False
