"""From a deck straight to a match with it."""

from dataclasses import replace

from game.rules.bandada import RULES, Bird, Bonus, State
from game.rules.core import Match
from game.scenes.app import App
from game.scenes.bandada.model.decks import DECK_CHOICE, decks_on_offer
from game.scenes.bandada.set_up import BandadaSetUp
from game.speech import tr
from game.storage.sitting import new_seed


def play_deck(app: App, key: str, card: Bird | Bonus) -> None:
    """As Bandada was last set up, on a deal that brings this card to the player at once."""
    if not (deck := decks_on_offer(app).get(key)):
        app.notices.add(
            tr("{deck} is not being used. Settings, Your own content says why.", deck=key)
        )
        return
    app.remember(**{DECK_CHOICE: key})
    sitting = BandadaSetUp(app).new_sitting(new_seed())
    setup = replace(sitting.match.setup, deck=deck)
    if isinstance(card, Bonus):
        setup = replace(setup, bonus=True, beginner=False)
    while card in (*deck.birds, *deck.bonuses) and not _brings(sitting.match.state, card):
        sitting.match = Match(RULES, setup, new_seed())
    app.play(sitting)


def _brings(state: State, card: Bird | Bonus) -> bool:
    if isinstance(card, Bonus):
        return state.table.setup.bonus and state.bonuses[0] == card
    return state.table.first == 0 and card in state.table.row
