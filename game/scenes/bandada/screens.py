"""Bandada's ways in."""

from game.scenes.app import GameScreens
from game.scenes.bandada.challenges import CHALLENGES
from game.scenes.bandada.daily import daily, daily_summary, setup_on
from game.scenes.bandada.lesson import lesson_for
from game.scenes.bandada.model.decks import setup_again
from game.scenes.bandada.offered_deck import OfferedDeck
from game.scenes.bandada.records import bests, feats
from game.scenes.bandada.results.replay import BandadaReplay
from game.scenes.bandada.rules_pages import PAGES
from game.scenes.bandada.set_up import BandadaSetUp
from game.scenes.bandada.table.variants import table_for

SCREENS = GameScreens(
    BandadaSetUp,
    table_for,
    lesson_for,
    BandadaReplay,
    daily,
    daily_summary,
    PAGES,
    bests,
    CHALLENGES,
    feats=feats,
    prepare_daily=setup_on,
    offered_deck=OfferedDeck,
    setup_again=setup_again,
)
