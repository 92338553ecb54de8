"""Sitting down at a table, and playing it by what the screen offers."""

from game.rules.bandada import RULES, Phase, Setup, legal_moves
from game.rules.core import Match
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.model.table_picture import DieMove
from game.scenes.bandada.results.screen import Results
from game.storage import Sitting
from game.storage.decks import standard_deck
from game.storage.sitting import seated


def sit(driver, seats=("human", "human"), seed=15, until=None, deck=None, **options):
    """Open a table. With `until`, first legal moves are made until the table is like that."""
    match = Match(RULES, Setup(deck or standard_deck(), **options), seed)
    while until and not until(match.state.table):
        match.play(legal_moves(match.state.table)[0])
    players = seated(driver.app.seated, seats[: len(match.setup.players)])
    driver.app.play(Sitting(match, players))
    driver.settle()
    return match


def in_phase(phase, number=1):
    return lambda table: (table.phase, table.round) == (phase, number)


def about_to_score(table):
    """With pawns, the last decision of a round."""
    return table.phase is Phase.SWAP and table.seat == table.order[-1]


def is_over(driver):
    return isinstance(driver.app.scene, Results | StopResult)


def await_person(driver):
    scene = driver.app.scene
    driver.until(lambda: is_over(driver) or scene.turn or scene.main_button())


def click_on(driver, touch=False):
    """Press something yellow, as a newcomer would."""
    scene = driver.app.scene
    offered = list(scene.picture().offered)
    tabs = [target for target in offered if isinstance(target, DieMove)]
    if scene.main_button() and not tabs:
        driver.click(scene.main_button()[0], touch=touch)
    else:
        driver.click((tabs or offered)[0], touch=touch)


def play_to_the_end(driver, act):
    for _ in range(200):
        await_person(driver)
        if is_over(driver):
            return
        act()
    raise AssertionError(f"The game did not end. The screen says: {driver.text}")
