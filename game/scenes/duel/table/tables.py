"""Which table a match is played at."""

from game.rules.duel import Course
from game.scenes.app import App
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.table.climb import ClimbTable
from game.scenes.duel.table.daily import DailyTable, StarsTable
from game.scenes.duel.table.modes import RULEBOOK_TABLES, HouseRulesTable
from game.scenes.duel.table.screen import DuelTable
from game.scenes.duel.table.word_practice import WordPracticeTable
from game.words.themes import word_on


def table_for(app: App, sitting: DuelSitting) -> DuelTable:
    setup = sitting.match.setup
    if setup.course is Course.CLIMB:
        return ClimbTable(app, sitting)
    if setup.course is Course.DAILY:
        return (StarsTable if setup.by_stars else DailyTable)(app, sitting)
    if any(map(word_on, setup.themes)):
        return WordPracticeTable(app, sitting)
    return RULEBOOK_TABLES.get(setup.mode.id, HouseRulesTable)(app, sitting)
