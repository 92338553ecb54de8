from game.rules import duel
from game.rules.core import Match
from tests.storage.playing import deal, new_duel


def test_time_that_passes_in_many_steps_is_kept_as_one_move():
    deal(sitting := new_duel())
    for _ in range(100):
        sitting.match.play(duel.Wait(500))
    assert sitting.match.moves[1:] == (duel.Wait(50_000),)


def test_a_match_replays_the_same_when_time_runs_out_between_two_waits():
    deal(sitting := new_duel(mode=duel.MODES["as-rolled"]))
    match = sitting.match
    for move in (duel.Wait(duel.STUCK_AFTER_MS), duel.Stuck(1)):
        match.play(move)
    while not match.state.round.result:
        match.play(duel.Wait(7_000))
        assert Match(match.rules, match.setup, match.seed, match.moves).state == match.state
