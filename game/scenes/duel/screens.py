"""Duel's ways in."""

from game.scenes.app import GameScreens
from game.scenes.duel.challenges import CHALLENGES
from game.scenes.duel.daily import daily, daily_summary
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.practise import practise
from game.scenes.duel.records import bests, feats, headline
from game.scenes.duel.results.replay import DuelReplay
from game.scenes.duel.rules_pages import PAGES
from game.scenes.duel.set_up.screen import DuelSetUp
from game.scenes.duel.table.tables import table_for

SCREENS = GameScreens(
    DuelSetUp,
    table_for,
    Lesson,
    DuelReplay,
    daily,
    daily_summary,
    PAGES,
    bests,
    CHALLENGES,
    headline,
    feats=feats,
    practise=practise,
    setup_again=lambda app, match: match.state.setup,
)
