from dataclasses import replace
from statistics import pstdev

from game.rivals.bandada import play_out
from game.rivals.bandada.fitting import fit, par
from game.rivals.thinking import finish
from game.rules.bandada import Op, Setup, Step
from game.rules.bandada.gifts import Companion, Knack, Training
from game.storage.routes import shipped_route
from tests.rules.bandada.tables import deck

ROUTE = shipped_route("standard")
STOP = Setup(ROUTE.deck, solo=True, place=ROUTE.stops[2].place)


def margin(setup, seed):
    own, rivals = play_out(setup, ["normal"], seed).state.table.totals
    return own - rivals


def test_a_fitted_target_takes_most_of_the_luck_out_of_a_deal():
    plain = [margin(STOP, seed) for seed in range(25)]
    fitted = [margin(finish(fit(STOP, seed)), seed) for seed in range(25)]
    assert pstdev(fitted) < 0.6 * pstdev(plain)


def test_the_demand_is_added_to_par_and_the_rivals_card_is_shown():
    fitted = finish(fit(replace(STOP, head_start=-300), 4))
    assert (fitted.head_start, fitted.fitted) == (finish(par(STOP, 4)) - 300, True)


def test_par_ignores_training_and_knacks():
    plain = replace(STOP, gifts=(Companion("owl"),))
    built = replace(
        STOP, gifts=(Companion("owl", 3), Training("owl", 9), Knack(Step(Op.FLIP, None)))
    )
    assert all(finish(par(plain, seed)) == finish(par(built, seed)) for seed in range(3))


def test_a_companion_scores_nothing_towards_par():
    alike = Setup(deck(corner=10), solo=True, place=ROUTE.stops[0].place)
    joined = replace(alike, gifts=(Companion("b1"),))
    assert all(finish(par(joined, seed)) == margin(alike, seed) for seed in range(5))
