"""The menus, in every state that is worth a look."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from game.paths import ASSETS
from game.rules import bandada, duel
from game.rules.core import MAX_SEED, Chance
from game.scenes.app import App, Game, Screen
from game.scenes.catalogue import GAMES
from game.scenes.common.dialog import Dialog
from game.scenes.common.people import ChangePerson, ChoosePerson
from game.scenes.common.text_entry import DIGITS, TextEntry
from game.scenes.common.working import Working
from game.scenes.menus.credits import Credits, Licences
from game.scenes.menus.daily import Daily
from game.scenes.menus.dropped_backup import show_contents
from game.scenes.menus.dropped_file import DroppedFile, practise
from game.scenes.menus.look_up import LookUp
from game.scenes.menus.pause import Pause
from game.scenes.menus.records.screen import RecordsScreen
from game.scenes.menus.rules_book import RulesBook
from game.scenes.menus.saved_matches import SavedMatches
from game.scenes.menus.settings.rebinding import KeyPrompt
from game.scenes.menus.settings.screen import SettingsScreen
from game.scenes.menus.title import Title
from game.self_test.sights import Sight
from game.speech import tr
from game.storage import AnySitting, Player, Result, standard_cubes
from game.storage.carrying.bundle import Bundle
from game.storage.carrying.survey import Survey
from game.storage.content.kinds import parse_content
from game.storage.content.offer import Offer, read_offer
from game.storage.matches.games.duel import CLIMB
from game.storage.sitting import Occasion, seated
from game.words import ENGLISH_WORDS, shipped_themes

_NAMES = ("Ann", "Ben", "Chloé", "Dev", "Grandma", "Ines", "Kofi", "Mei", "Omar", "Zoë")
_WORDS = ("heron", "plumage", "quetzal", "nest", "migration", "syrinx", "egg", "feathers", "auk")


def _opens(make: Callable[[App], Screen]) -> Sight:
    return lambda app: app.push(make(app))


def _players(app: App) -> tuple[Player, ...]:
    return seated(app.seated, ("mouse", "keyboard"))


def _unplayed(app: App, game: str, day: date | None = None) -> AnySitting:
    """Without a day it has an occasion of its own, as a plain match is not kept until a move."""
    sitting = app.games[game].screens().daily(app, day or date.today())
    return sitting if day else replace(sitting, daily=None, occasion=Occasion("sight"))


def _title_with_saves(days: tuple[date | None, ...], app: App) -> None:
    for day, game in product(days, app.games):
        app.profile.matches.keep(_unplayed(app, game, day))
    app.show(Title(app))


def _saved_matches(app: App) -> None:
    _title_with_saves((date(2030, 9, 30), None, None, None), app)
    app.push(SavedMatches(app))


def _daily_under_way(app: App) -> None:
    today = date.today()
    app.profile.matches.keep(_unplayed(app, "duel", today))
    for days_ago in (5, 2, 1, 0):
        sitting = _unplayed(app, "bandada", today - timedelta(days_ago))
        while moves := bandada.legal_moves(sitting.match.state.table):
            sitting.match.play(moves[0])
        app.profile.matches.finish(sitting)
    app.push(Daily(app))


def _history(app: App) -> None:
    """Made-up results, of every kind that the screen tells apart."""
    chance, (first, second) = Chance.of(1), _players(app)
    tables = [(first, second), (first,), (first, Player("Computer (hard)", "computer:hard"))]
    results = []
    for number in range(48):
        game, players = GAMES[1 - number % 2], tables[number % 3]
        if game.id == "duel":
            mode, lost_with = chance.pick(list(duel.MODES.values())).id, chance.pick(range(10))
            scores = chance.pick([(10, lost_with), (10, lost_with), (lost_with, 10)])
        else:
            mode = "solo,bonus,pawns" if len(players) == 1 else "standard"
            scores = chance.pick(range(98, 110)), chance.pick(range(98, 110))
        winner = None if scores[0] == scores[1] else scores.index(max(scores))
        when = datetime(2030, 9, 1).astimezone() + timedelta(number)
        results.append(
            Result(
                *(str(number), game.id, mode, players, scores, winner, when, MAX_SEED - number),
                overruled=number % 10 == 5,
                best_ms=(chance.pick(range(20_000, 90_000)), None),
                longest_words=("mockingbirds", "wren"),
                words=(_WORDS[number % 5 :: 5], ()) if game.id == "duel" else ((), ()),
            )
        )
    climb = replace(results[1], mode=CLIMB, winner=None, best_ms=(None, None), when=results[0].when)
    climbs = (
        replace(climb, id=f"c{n}", seed=n, scores=(chance.pick(range(3, 13)), 0)) for n in range(12)
    )
    dailies = (
        replace(
            climb, id=f"d{n}", mode="classic", daily=str(date.today() - timedelta(n)), medal=won
        )
        for n, won in enumerate(("gold", "silver", "gold", "gold"))
    )
    latest = replace(next(dailies), when=results[-1].when)
    for result in (*climbs, *dailies, *results, latest):
        app.profile.database.write(partial(app.profile.records.add, result))


def _records(tab: str, app: App) -> None:
    _history(app)
    app.push(RecordsScreen(app, tab))


def _choose_among(others: int, app: App) -> None:
    for number in range(others):
        app.profile.people.add(_NAMES[number])
    app.push(ChoosePerson(app, tr("Who is playing?"), lambda _: None, app.seated[0]))


def _working(app: App) -> None:
    """The job is taken away from the screen, which would otherwise close when that ends."""
    app.push(Working(app, tr("Backing up"), iter(())))
    app.scene.forget(app.scene)


def _dropped_backup(app: App) -> None:
    players = {name: name for name in (*_NAMES, *(person.name for person in app.seated))}
    found = Survey(set(map(str, range(1200))), {"a", "b"}, players, 14, 3)
    show_contents(app, Bundle(Path("backup.zip"), []), found)


def _settings_with_content(tab: str, app: App) -> None:
    words = sorted(shipped_themes()["birds"].base_words)
    files = {
        "allow.txt": words[::3],
        "refuse.txt": words[1::3] + words[2::3],
        "pets.txt": ["cat", "dog", "guinea pig"],
        "things that grandmother says.txt": ["fiddlesticks"],
        "garden-birds.txt": ["robin", "wren"],
        "my-cubes.txt": list(standard_cubes()),
    }
    with TemporaryDirectory() as folder:
        for name, lines in files.items():
            Path(folder, name).write_text("\n".join(lines), encoding="utf-8")
            app.profile.content.add(read_offer(Path(folder, name)))
    app.profile.content.add(read_offer(ASSETS / "decks" / "standard.toml"))
    app.push(SettingsScreen(app, tab))


def _dropped_file(app: App) -> None:
    birds = sorted(shipped_themes()["birds"].base_words)
    rows = [f"{word},{'yes' if at % 2 else 'no'},seen" for at, word in enumerate(birds)]
    text = "\n".join(("Word,Allowed,Note", *(f"{bird} egg,no" for bird in birds[:5]), *rows))
    _drop(app, "ours.csv", text)


def _dropped_table(app: App) -> None:
    birds = sorted(shipped_themes()["birds"].base_words)
    rows = [
        f"{at};Unit 7;Vogel {at};{word};one that we saw by the lake;x;y"
        for at, word in enumerate(birds)
    ]
    _drop(app, "birds of unit seven.csv", "\n".join(("No;Unit;Deutsch;Word;Sentence;A;B", *rows)))


def _drop(app: App, name: str, text: str) -> None:
    app.push(DroppedFile(app, Offer(name, text.encode(), parse_content(text, name))))


def _practise(app: App) -> None:
    practise(
        app,
        ["cat", "newt", "paris", "zorb", "xqz", "pizzazz", "mrs", "blorp", "wug"],
        ENGLISH_WORDS,
    )


def _look_up(word: str, app: App) -> None:
    app.push(screen := LookUp(app, word))
    screen.ponder(math.inf)  # The sight is of the whole answer.


def _rules(game: Game, at: int, app: App) -> None:
    book = RulesBook(app, game)
    book.at = at
    app.push(book)


SIGHTS: dict[str, Sight] = {
    "title": lambda app: None,
    "title-continue": partial(_title_with_saves, (None,)),
    "title-continue-four": partial(_title_with_saves, (date(2030, 9, 30), None)),
    "saved-matches": _saved_matches,
    "daily": _opens(Daily),
    "daily-under-way": _daily_under_way,
    "choose-person": partial(_choose_among, 0),
    "choose-among-many": partial(_choose_among, len(_NAMES)),
    "change-person": _opens(lambda app: ChangePerson(app, app.seated[0])),
    "working": _working,
    "dropped-backup": _dropped_backup,
    "settings-backup": _opens(partial(SettingsScreen, tab="backup")),
    "records-empty": _opens(RecordsScreen),
    "records-person": partial(_records, "person"),
    "records-duel": partial(_records, "duel"),
    "records-bandada": partial(_records, "bandada"),
    "records-recent": partial(_records, "recent"),
    "settings": _opens(SettingsScreen),
    "settings-keys": _opens(partial(SettingsScreen, tab="keys")),
    "settings-key-prompt": _opens(partial(KeyPrompt, action="take back")),
    "settings-words-empty": _opens(partial(SettingsScreen, tab="words")),
    "settings-words": partial(_settings_with_content, "words"),
    "settings-content-empty": _opens(partial(SettingsScreen, tab="content")),
    "settings-content": partial(_settings_with_content, "content"),
    "dropped-file": _dropped_file,
    "dropped-table": _dropped_table,
    "practise": _practise,
    "look-up-empty": _opens(LookUp),
    "look-up": partial(_look_up, "stars"),
    "look-up-refused": partial(_look_up, "w" * 16),
    "credits": _opens(Credits),
    "licences": _opens(Licences),
    "dialog": _opens(
        lambda app: Dialog(
            app, tr("Discard this match?"), app.seated[0].shown_name, {tr("OK"): None}
        )
    ),
    "name-entry": _opens(
        lambda app: TextEntry(app, tr("What is your name?"), app.seated[0].shown_name, str, 24)
    ),
    "seed-entry": _opens(
        lambda app: TextEntry(app, tr("Deal {number}", number=7), "", str, 10, DIGITS)
    ),
    "pause": _opens(
        lambda app: Pause(app, _unplayed(app, GAMES[0].id), extras={tr("Start again"): app.go_home})
    ),
    **{
        f"rules-{game.id}-{at + 1}": partial(_rules, game, at)
        for game in GAMES
        for at in range(len(game.screens().rules))
    },
}
