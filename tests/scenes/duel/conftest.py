import pytest

from game.rivals.solver import Placement
from game.rules.core import Match
from game.rules.duel import RULES
from game.scenes.duel.table.tables import table_for
from game.storage import Sitting
from game.storage.matches.new_duel import duel_players
from tests.rules.duel.rounds import GOOD, grid_of, setup_and_deal
from tools.duel_players import by_keyboard


@pytest.fixture
def sit(driver):
    """Go to a table with known cubes, and wait for Go. It takes `setup_and_deal`'s arguments."""

    def sit_down(*grids, seats=("mouse", "keyboard"), **options):
        setup, deal = setup_and_deal(*grids, **options)
        players = duel_players(driver.app.seated, seats)
        table = table_for(driver.app, Sitting(Match(RULES, setup, 1), players))
        table.live.play(deal)
        driver.app.push(table)
        driver.until(lambda: table.racing or table.covered)
        driver.settle()
        return table

    return sit_down


@pytest.fixture
def act(driver):
    """Run players' gestures to the end, a frame after each, taking them in turn."""

    def run(*players, seconds=0.12):
        players = list(players)
        while players:
            players = [player for player in players if next(player, "done") != "done"]
            driver.wait(seconds)

    return run


@pytest.fixture
def type_grid(driver, act):
    """Build by keyboard the grid that a seat's cubes were made for."""

    def build(builder, rows=GOOD, cubes=12):
        plan = [Placement(cube, *entry) for cube, entry in enumerate(grid_of(rows).items())]
        act(by_keyboard(driver, builder, plan[:cubes]))

    return build
