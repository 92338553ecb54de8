"""The screens of Duel."""

from game.scenes.duel.daily import boast, daily
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.modes import table_for
from game.scenes.duel.replay import DuelReplay
from game.scenes.duel.rules_pages import PAGES
from game.scenes.duel.set_up import DuelSetUp
from game.scenes.games import Game

GAME = Game(DuelSetUp, table_for, Lesson, DuelReplay, daily, boast, PAGES)

__all__ = ["GAME"]
