from dataclasses import replace

import pytest

from game.rivals.bandada import play_out
from game.rivals.thinking import finish
from game.rules.bandada import Count, Outcome, Score, Setup, tally_bonus
from game.scenes.bandada.editor.trial import DeckTest, Verdict, WinRate
from game.scenes.bandada.editor.trial_chart import answer_on
from game.storage.decks import standard_deck


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [
        (0, 0, Verdict.OPEN),
        (49, 49, Verdict.OPEN),
        (50, 50, Verdict.STRONG),
        (64, 100, Verdict.OPEN),
        (65, 100, Verdict.STRONG),
        (36, 100, Verdict.OPEN),
        (35, 100, Verdict.WEAK),
        (500, 1000, Verdict.FAIR),
        (530, 1000, Verdict.OPEN),
    ],
)
def test_a_bird_is_called_only_when_its_whole_margin_is_on_one_side(wins, games, verdict):
    assert WinRate(wins, games).verdict is verdict


def test_the_margin_is_wilsons():
    assert WinRate(50, 100).margin == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_its_games_are_the_simulators_and_find_a_bird_that_is_too_strong():
    deck = standard_deck()
    giant = replace(deck.birds[0], score=Score(Count.SUM, None, 20))
    trial, wins = DeckTest(deck := replace(deck, birds=(giant, *deck.birds[1:]))), 0
    for seed in range(50):
        finish(trial.play(1))
        table = play_out(Setup(deck), ["normal"] * 2, seed).state.table
        wins += deck.birds[1] in table.flocks[Outcome.of(table).winner]
    assert trial.rates[deck.birds[1].id].wins == wins
    assert trial.rates[giant.id].verdict is Verdict.STRONG


def test_the_card_in_hand_gets_an_answer_long_before_a_verdict_is_sure():
    test = DeckTest(deck := standard_deck())
    bird, bonus = deck.birds[0], deck.bonuses[0]
    answers = {}
    for wins in (80, 100, 120, 150):
        test.rates[bird.id] = WinRate(wins, 200)
        answers[wins] = answer_on(bird, test).removeprefix(f"The {bird.name} ")
    assert answers == {
        80: "looks a little weak: whoever takes it wins 40% of games.",
        100: "looks fair so far: whoever takes it wins 50% of games.",
        120: "looks a little strong: whoever takes it wins 60% of games.",
        150: "is too strong: whoever takes it wins 75% of games.",
    }
    finish(test.play(1))
    points = tally_bonus(bonus, play_out(Setup(deck), ["normal"] * 2, 0).state.table.dice).points
    assert answer_on(bonus, test).startswith(f"{bonus.name} would score {points} ")
