"""The decks that a player can choose from."""

import re
import tomllib
from dataclasses import replace
from functools import cache

from game.paths import ASSETS
from game.rules.bandada import BandadaMatch, Bird, Bonus, Deck, Setup
from game.scenes.app import App
from game.storage.decks import ALL_THE_BIRDS, SHIPPED, shipped_deck, titled

DECK_CHOICE = "bandada deck"
"""Where the settings remember the deck that was last chosen."""


def decks_on_offer(app: App) -> dict[str, Deck]:
    """Ours by id, then the player's by their files' titles, which never start in lower case."""
    own = {title: titled(deck, title) for title, deck in app.profile.content.current.decks.items()}
    return {deck_id: shipped_deck(deck_id) for deck_id in SHIPPED} | own


def setup_again(app: App, match: BandadaMatch) -> Setup:
    """A match keeps only the cards that it drew, but a rematch draws from the whole deck."""
    drawn = match.setup.deck
    whole = (deck for deck in decks_on_offer(app).values() if deck.drawn(match.seed) == drawn)
    return replace(match.setup, deck=next(whole, drawn))


def likeness(card: Bird | Bonus) -> str:
    """The id of the card whose drawing and call it has: "owl-2" looks and sounds like "owl"."""
    return re.sub(r"-\d+$", "", card.id)


def fact_of(bird: Bird) -> str:
    """A copy of one of our birds has our fact for as long as it has its name."""
    return bird.fact or _our_facts().get(bird.name, "")


@cache
def _our_facts() -> dict[str, str]:
    facts = tomllib.loads((ASSETS / "bird-facts.toml").read_text(encoding="utf-8"))
    return {bird.name: facts[bird.id] for bird in shipped_deck(ALL_THE_BIRDS).birds}
