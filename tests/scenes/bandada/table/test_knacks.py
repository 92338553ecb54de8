from game.rules.bandada import Op, Phase, Step, UseKnack
from game.rules.bandada.gifts import Companion, Knack
from tests.scenes.bandada.playing import in_phase, sit

FLIP, SIX = Knack(Step(Op.FLIP, None)), Knack(Step(Op.SET, None, 6), golden=True)


def at_the_knacks(driver):
    gifts = Companion("owl"), FLIP, SIX
    return sit(driver, until=in_phase(Phase.KNACK), solo=True, gifts=gifts)


def test_a_knack_is_played_by_choosing_it_and_then_a_die(driver):
    match = at_the_knacks(driver)
    face = match.state.table.dice[5]
    driver.click(UseKnack(FLIP))
    driver.click(5)
    table = match.state.table
    assert (table.dice[5], table.knacks) == (7 - face, (SIX,))
    assert table.totals[0] > 0


def test_a_knack_that_was_chosen_can_be_put_back(driver):
    match = at_the_knacks(driver)
    driver.click(UseKnack(SIX))
    driver.click("undo")
    assert match.state.table.knacks == (FLIP, SIX)
