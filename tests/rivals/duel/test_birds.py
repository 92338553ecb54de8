from dataclasses import astuple

import pytest

from game.paths import ASSETS
from game.rivals.duel import LEVELS, open_birds, pecking_order, play_match, rival_bird
from game.rules.core import IllegalMoveError, Match
from game.rules.duel import HAND, MODES, RULES, Adjust, Faces, Handicap, Setup
from game.storage.cube_sets import standard_cubes

BIRDS = pecking_order()


def test_twelve_birds_teach_all_five_modes_and_end_with_the_hardest_match():
    assert len({bird.id for bird in BIRDS}) == 12
    assert {bird.mode for bird in BIRDS} == set(MODES.values())
    last = BIRDS[-1]
    assert (last.level, last.your_hand.pins, last.own_hand.pins) == ("expert", 8, 8)


def test_each_has_a_picture_a_call_and_lines_of_its_own():
    for bird in BIRDS:
        assert (ASSETS / "art" / "birds" / f"{bird.id}.svg").is_file()
        assert (ASSETS / "sounds" / f"bird-{bird.id}.wav").is_file()
    assert len({line for bird in BIRDS for line in astuple(bird.lines)}) == 4 * len(BIRDS)


def test_no_hand_of_twelve_can_be_learnt_by_heart():
    for bird in BIRDS:
        for hand in (bird.your_hand, bird.own_hand):
            assert hand.pins or hand.hand < HAND or bird.mode.faces is Faces.FIXED


def test_a_win_opens_the_next_three():
    assert open_birds([]) == BIRDS[:1]
    assert open_birds([BIRDS[0].id]) == BIRDS[:4]
    assert open_birds([BIRDS[3].id, BIRDS[0].id, "dodo"]) == BIRDS[:7]
    assert open_birds([BIRDS[10].id]) == BIRDS


@pytest.mark.parametrize("level", LEVELS)
def test_a_freely_chosen_level_borrows_a_bird_of_that_level(level):
    assert rival_bird(Setup(standard_cubes()), level).level == level


def test_the_hands_cannot_be_eased_between_rounds():
    match = Match(RULES, BIRDS[-1].setup(standard_cubes(), ()), 1)
    with pytest.raises(IllegalMoveError, match="the bird chooses"):
        match.play(Adjust(0, Handicap(hand=6)))


@pytest.mark.parametrize("bird", BIRDS, ids=lambda bird: bird.id)
def test_a_match_is_to_three_cards_and_nobody_wins_twice_with_a_word(bird, referee):
    setup = bird.setup(standard_cubes(), list(referee.themes))
    state = play_match(setup, 1, (bird.level, bird.level), referee).state
    assert rival_bird(setup, bird.level) == bird
    assert max(state.cards) >= 3
    for seat in (0, 1):
        words = [word for past in state.rounds for word in set(past.winning_words(seat))]
        assert len(words) == len(set(words))
