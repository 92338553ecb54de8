from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.rivals.duel import could_have_made, deal, three_star_grid
from game.rivals.thinking import finish
from game.rules.duel import (
    HANDS,
    MODES,
    Contest,
    Course,
    Duel,
    Faces,
    Handicap,
    Mode,
    Place,
    Settle,
    Setup,
    call,
    daily_pins,
    judge,
    propose_deal,
    stars_won,
    view,
)
from game.words import Referee, Theme, meaning

THEMED = MODES["themed"]


def with_theme(*words):
    return Referee(themes=[Theme("own", "Our own", frozenset(words))])


def test_without_a_theme_the_first_proposal_stands(dealt):
    match = dealt(7)
    assert match.moves[0] == propose_deal(Duel(match.setup, 7))


@given(seed=st.integers(0, 10**6), faces=st.sampled_from(Faces), min_length=st.integers(2, 5))
def test_both_hands_can_meet_the_theme(dealt, referee, seed, faces, min_length):
    handicaps = (Handicap(min_length, True), Handicap())
    match = dealt(seed, mode=Mode(faces, themed=True), handicaps=handicaps)
    assert match.moves[0].theme == propose_deal(Duel(match.setup, seed)).theme
    for seat in (0, 1):
        side = view(match.state, seat)
        verdict = judge(finish(could_have_made(side, referee)).grid, side.demands, referee)
        assert verdict.theme_words
        assert verdict.valid or faces is Faces.FIXED


def test_a_hard_theme_gets_hands_that_have_its_letters(dealt):
    for seed in range(8):
        match = dealt(seed, referee=with_theme("jab"), mode=THEMED, themes=("own",))
        assert all("j" in "".join(hand) for hand in match.moves[0].cubes)


def test_fixed_faces_land_kindly_for_a_theme_that_no_roll_would_spell(dealt):
    match = dealt(referee=with_theme("penguin"), mode=Mode(Faces.FIXED, True), themes=("own",))
    assert all(Counter("penguin") <= Counter(tops) for tops in match.moves[0].rolled)


def test_a_theme_that_the_cubes_cannot_spell_gives_way(dealt):
    for seed in range(4):
        match = dealt(seed, referee=with_theme("pizzazz"), mode=THEMED, themes=("own", "food"))
        assert match.moves[0].theme == "food"


def test_hopeless_cubes_are_dealt_all_the_same_in_bounded_work(referee, hopeless):
    state = Duel(Setup(hopeless, THEMED, themes=tuple(referee.themes)), 1)
    assert finish(deal(state, referee)) == propose_deal(state)
    assert sum(1 for _ in deal(state, referee)) < 3000


def win_round(match, referee, grid):
    for placement in grid.placements:
        match.play(Place(0, *placement))
    return match.play(call(view(match.state, 0), referee)).current


def test_spent_words_come_back_only_when_a_theme_has_no_others(dealt):
    referee = Referee(themes=[Theme("own", "Our own", frozenset({"owl"}), {"owl": ["noun"]})])
    match = dealt(referee=referee, mode=THEMED, themes=("own",), fresh_words=True)
    waived = []
    for _ in range(3):
        waived.append(match.state.current.deal.waives_spent)
        win_round(match, referee, finish(could_have_made(view(match.state, 0), referee)))
        match.play(Settle())
        match.play(finish(deal(match.state, referee)))
    assert waived == [False, False, True]  # OWL and OWLS each win once.


@given(
    seed=st.integers(0, 10**6),
    themed=st.booleans(),
    hand=st.sampled_from(HANDS),
    child=st.booleans(),
)
def test_three_stars_are_always_possible_in_familiar_words(
    dealt, referee, seed, themed, hand, child
):
    match = dealt(
        seed,
        mode=Mode(themed=themed),
        handicaps=(Handicap(hand=hand, hints=child, forgiven=child), Handicap()),
        contest=Contest.PRACTICE,
        course=Course.DAILY,
        by_stars=True,
    )
    for pins in daily_pins(hand):
        if not match.state.round:
            match.play(finish(deal(match.state, referee)))
        played = win_round(match, referee, finish(three_star_grid(view(match.state, 0), referee)))
        assert (stars_won(played), played.rung(0).pins) == (3, pins)
        assert all(referee.is_familiar(word) and meaning(word) for word in played.winning_words(0))
        match.play(Settle())
