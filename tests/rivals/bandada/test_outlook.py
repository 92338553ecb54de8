from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean

import pytest

from game.rivals.bandada import play_out
from game.rivals.bandada.outlook import ceilings, expected_margins
from game.rivals.thinking import finish
from game.rules.bandada import (
    COLOURS,
    RULES,
    Change,
    Count,
    EndTurn,
    Op,
    Phase,
    Score,
    Setup,
    Step,
    dice_of,
    tally,
)
from game.rules.core import Match, with_item
from game.storage.decks import shipped_deck
from game.storage.routes import shipped_route
from tests.rules.bandada.tables import arranged, random_match
from tests.rules.bandada.tables import deck as plain_deck


def every_end(dice, steps):
    ends = {dice}
    for step in steps:
        before, ends = ends, set()
        for faces, change in product(before, step.changes):
            chosen = dice_of(step.colour)
            for group in [chosen] if step.every else [[die] for die in chosen]:
                for throw in product(*(change.outcomes(faces[die]) for die in group)):
                    after = faces
                    for die, face in zip(group, throw, strict=True):
                        after = with_item(after, die, face)
                    ends.add(
                        sum((tuple(sorted(after[d] for d in dice_of(c))) for c in COLOURS), ())
                    )
    return ends


@pytest.mark.parametrize("deck_id", ["standard", "shore", "savanna"])
def test_a_birds_ceiling_is_the_best_that_its_steps_can_reach(deck_id):
    deck = shipped_deck(deck_id)
    for seed in range(3):
        table = replace(Match(RULES, Setup(deck), seed).state.table, row=deck.birds)
        assert finish(ceilings(table)) == {
            bird: max(tally(bird.score, dice).points for dice in every_end(table.dice, bird.action))
            for bird in deck.birds
        }


def test_a_ceiling_counts_weather_that_is_still_to_come():
    route = shipped_route("savanna")
    place = next(stop.place for stop in route.stops if stop.place.weather)
    setup = Setup(route.deck, solo=True, place=place)
    table = replace(Match(RULES, setup, 1).state.table, row=route.deck.birds)
    calm = finish(ceilings(replace(table, phase=Phase.DRAFT)))
    assert finish(ceilings(table)) != calm
    for bird, most in finish(ceilings(table)).items():
        ends = every_end(table.dice, [table.step, *bird.action])
        assert most == max(tally(bird.score, dice).points for dice in ends)


@pytest.mark.parametrize("solo", [True, False])
def test_the_expected_margin_ends_at_the_real_one_and_has_no_sawtooth(solo):
    setup = Setup(shipped_deck("savanna"), solo=solo, bonus=True, head_start=20 if solo else 0)
    at_drafts = []
    for seed in range(4):
        match = play_out(setup, ["expert", "expert"], seed)
        margins = finish(expected_margins(match))
        first, second = match.state.table.totals
        assert margins[-1] == first - second
        steps = zip(match.replay(), pairwise(margins), strict=False)
        at_drafts += [abs(b - a) for state, (a, b) in steps if state.table.phase is Phase.DRAFT]
    assert fmean(at_drafts) < 2  # In solo, the lead itself moves by a corner of about 13.


def test_the_margin_expected_at_the_deal_is_what_the_expert_makes_on_average():
    setup, errors = Setup(shipped_deck("savanna"), solo=True), []
    for seed in range(1000, 1060):
        own, rivals = play_out(setup, ["expert"], seed).state.table.totals
        (expected,) = finish(expected_margins(Match(RULES, setup, seed)))
        errors.append(own - rivals - expected)
    assert abs(fmean(errors)) < 4  # Three standard errors.


@pytest.mark.parametrize(
    ("count", "most"), [(Count.GROUP, 12), (Count.MATCHES, 4), (Count.PAIRS, 6), (Count.RUN, 6)]
)
def test_the_ceiling_of_a_bird_that_rerolls_every_die_takes_little_work(count, most):
    storm = tuple(Step(Op.REROLL, colour, every=True) for colour in COLOURS)
    table = arranged(plain_deck(storm, Score(count, None, 1))).table
    assert set(finish(ceilings(table)).values()) == {most}
    assert len(list(ceilings(table))) < 25_000  # There are two million positions for each bird.


def test_the_expected_margin_rises_only_by_luck():
    match = random_match(Setup(shipped_deck("standard"), solo=True), 301357056)
    steps = zip(match.moves, pairwise(finish(expected_margins(match))), strict=True)
    rises = [
        after - before
        for move, (before, after) in steps
        if move != EndTurn() and getattr(move, "change", None) is not Change.REROLL
    ]
    assert max(rises) <= 0
    assert min(rises) < -1
