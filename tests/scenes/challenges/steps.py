"""Steps that the tests of challenges share."""

from game.challenges import codes
from game.challenges.kind import Challenge, Score
from game.rivals.thinking import finish
from game.scenes.duel.results.round_result import RoundResultScreen
from tests.scenes.bandada.playing import click_on
from tests.scenes.duel.steps import go, reach
from tools.duel_players import by_keyboard, plan_for


def click(driver, *targets):
    for target in targets:
        driver.settle()
        driver.click(target)


def play_bandada(driver):
    table = driver.app.scene
    while driver.app.scene is table:
        driver.until(lambda: driver.app.scene is not table or table.turn or table.main_button())
        if driver.app.scene is table:
            click_on(driver)
    driver.wait(1)


def play_duel_hand(driver):
    """Returns the hand that was dealt."""
    driver.wait()
    driver.click("Ready")
    return make_grid(driver)


def make_grid(driver, go_on=True):
    builder = go(driver).builders[0]
    hand = builder.board.cubes
    for _ in by_keyboard(driver, builder, plan_for(builder)):
        driver.wait(0.1)
    driver.press("return")
    reach(driver, RoundResultScreen)
    if go_on:
        driver.click("next")
        driver.wait(1)
    return hand


def play_daily(driver, game):
    if game == "bandada":
        play_bandada(driver)
        return
    click(driver, "Ready")
    for _ in range(3):
        make_grid(driver)


def paste_code_of(driver, clipboard, match):
    challenge = Challenge(match.rules.name, match.setup, match.seed)
    mark = finish(codes.fingerprint(challenge))
    clipboard.append(codes.write(codes.Dare(challenge, Score(3, 600), mark)))
    driver.press("ctrl+v")
    driver.settle()
