"""The Cards screen, the deck editor and its test."""

from dataclasses import replace
from functools import partial

from game.rivals.thinking import finish
from game.scenes.app import App
from game.scenes.bandada.editor.screen import Editor
from game.scenes.bandada.editor.trial_chart import TrialChart
from game.scenes.bandada.editor.workbench import NEW_BIRD
from game.scenes.bandada.gallery import Gallery
from game.scenes.bandada.offered_deck import OfferedDeck
from game.self_test.sights import Sight
from game.self_test.sights.bandada import wordy_deck
from game.speech import tr
from game.storage.content.kinds import parse_content
from game.storage.content.offer import Offer
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, shipped_deck
from game.storage.own_deck import OwnDeck

_LONG_FACT = "It nests on the highest shelf in the house, and sings whenever the kettle boils. " * 3


def _own(app: App) -> OwnDeck:
    """The longest that cards can say, and more of them than fit on a page."""
    for filed in app.profile.content.current.deck_files.values():
        app.profile.content.change().remove(filed.file_name)
    wordy = wordy_deck()
    birds = [replace(bird, fact=_LONG_FACT[:200].strip()) for bird in wordy.birds]
    deck = OwnDeck.new(app.profile, DeckFile("", (*birds, NEW_BIRD), wordy.bonuses))
    deck.rename("Birds of our wonderful back lane")
    return deck


def _draft(app: App) -> OwnDeck:
    return OwnDeck.new(app.profile, DeckFile("", (NEW_BIRD,), ()))


def _gallery(key: str, index: int, app: App) -> None:
    gallery = Gallery(app)
    gallery.show_deck(key, index)
    app.push(gallery)


def _own_in_gallery(app: App) -> None:
    own = _own(app)
    _draft(app)
    _draft(app)
    _gallery(own.title, 0, app)


def _editor(index: int, tab: int, app: App) -> None:
    editor = Editor(app, _own(app), index)
    editor.tab = tab
    app.push(editor)


def _asking(key: str, deck: OwnDeck, app: App) -> None:
    app.push(Editor(app, deck))
    app.draw()
    if press := app.scene.controls.all[key].press:
        press()


def _offered(app: App) -> None:
    wordy = wordy_deck()
    birds = [replace(b, fact=_LONG_FACT[:200].strip(), picture=f"{b.id}.png") for b in wordy.birds]
    deck = DeckFile(wordy.name, (*birds, NEW_BIRD), wordy.bonuses)
    name, text = "Birds of our wonderful back lane.toml", deck_text(deck)
    unfit = dict.fromkeys(deck.pictures, tr("it is not a PNG, JPEG or WebP, or it is damaged"))
    offer = Offer(name, text.encode(), parse_content(text, name), {}, unfit)
    app.push(OfferedDeck(app, offer, lambda: None))


def _trial(app: App) -> None:
    chart = TrialChart(app, shipped_deck("savanna"), lambda _: None)
    app.push(chart)
    chart.stop()
    for _ in range(4):
        finish(chart.trial.play(1))


SIGHTS: dict[str, Sight] = {
    "gallery": partial(_gallery, "standard", 9),
    "gallery-bonus": partial(_gallery, "all", 40),
    "gallery-own": _own_in_gallery,
    "gallery-draft": lambda app: _gallery(_draft(app).title, 0, app),
    "look": partial(_editor, 0, 0),
    "action": partial(_editor, 0, 1),
    "score": partial(_editor, 12, 2),
    "bonus-look": partial(_editor, 13, 0),
    "bonus-score": partial(_editor, 18, 2),
    "fact": lambda app: _asking("fact", _own(app), app),
    "lack": lambda app: _asking("play", _draft(app), app),
    "offered": _offered,
    "trial": _trial,
}
