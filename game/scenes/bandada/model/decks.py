"""The decks that a player can choose from."""

import re
import tomllib
from dataclasses import replace
from functools import cache, lru_cache

from game.paths import ASSETS
from game.rules.bandada import BandadaMatch, Bird, Bonus, Deck, Setup
from game.scenes.app import App
from game.storage.decks import ALL_THE_BIRDS, HABITATS, SHIPPED, shipped_deck, titled
from game.storage.routes import shipped_route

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


@lru_cache(maxsize=4)
def habitat_of(setup: Setup) -> str:
    """The land that a game is played in: its place's, or else the home of most of its birds."""
    for habitat in HABITATS:
        if setup.place and setup.place.id in (s.place.id for s in shipped_route(habitat).stops):
            return habitat
    birds = {likeness(bird) for bird in setup.deck.birds}
    return max(HABITATS, key=lambda each: len(birds & {b.id for b in shipped_deck(each).birds}))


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
