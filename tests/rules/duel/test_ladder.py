"""Small and pinned hands, and what is made of them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.core import IllegalMoveError, Match, SetupError
from game.rules.duel import (
    MODES,
    RULES,
    Adjust,
    Arrange,
    AskDeal,
    Concede,
    Contest,
    Course,
    Ending,
    Faces,
    Handicap,
    NotYetError,
    Place,
    Roll,
    Settle,
    Setup,
    Stuck,
    TakeHint,
    Turn,
    Wait,
    climb_bonus,
    closer_handicaps,
    findable,
    propose_deal,
)
from game.rules.duel.lookup import Lookup
from game.rules.duel.moves import Call
from game.storage import standard_cubes
from tests.rules.duel.rounds import GOOD, MISSPELT, build, dealt, finish, setup_and_deal

SEEDS = st.integers(0, 10**6)
RUNGS = st.integers(6, 12).flatmap(
    lambda hand: st.builds(Handicap, hand=st.just(hand), pins=st.integers(0, hand - 4))
)


def new_match(seed=1, *handicaps, **options):
    match = Match(
        RULES,
        Setup(standard_cubes(), handicaps=(*handicaps, Handicap(), Handicap())[:2], **options),
        seed,
    )
    match.play(propose_deal(match.state))
    return match


def win(match, seat=0, ms=0, lookup=Lookup()):  # noqa: B008
    """With a dictionary that refuses nothing."""
    cubes = match.state.current.boards[seat].cubes
    row = tuple((x, 0) for x in range(len(cubes)))
    for move in (
        Wait(ms),
        Arrange(seat, "".join(c.top for c in cubes), row),
        Call(seat, lookup),
        Settle(),
    ):
        match.play(move)
    if not match.is_over:
        match.play(propose_deal(match.state))


def rungs(match):
    return [(len(b.cubes), sum(c.pinned for c in b.cubes)) for b in match.state.current.boards]


@given(SEEDS, RUNGS, RUNGS)
def test_a_hand_is_the_rulebooks_deal_cut_short_with_pins_on_awkward_faces(seed, first, second):
    plain, match = new_match(seed).state.current, new_match(seed, first, second)
    assert rungs(match) == [(first.hand, first.pins), (second.hand, second.pins)]
    for board, whole in zip(match.state.current.boards, plain.boards, strict=True):
        for cube, as_dealt in zip(board.cubes, whole.cubes, strict=False):
            assert cube.faces == as_dealt.faces
            assert cube.top in "bcdfghklmpvwy" if cube.pinned else cube.top == as_dealt.top


def test_a_cube_with_no_awkward_face_is_pinned_on_a_consonant():
    setup = Setup(("aeiost",) * 24, handicaps=(Handicap(pins=8), Handicap()))
    deal = propose_deal(Match(RULES, setup, 1).state)
    assert {deal.rolled[0][cube] for cube in deal.pinned[0]} == {"s", "t"}


@pytest.mark.parametrize("mode", ["classic", "rollin"])
def test_a_pinned_cube_moves_but_neither_turns_nor_rolls(mode):
    match = new_match(1, Handicap(hand=6, pins=2), mode=MODES[mode])
    index = match.state.current.deal.pinned[0][0]
    cube = match.state.current.boards[0].cubes[index]
    face = cube.faces.replace(cube.top, "")[0]
    for move in (
        Roll(0, index) if mode == "rollin" else Turn(0, index, face),
        Place(0, index, (0, 0), face),
    ):
        with pytest.raises(IllegalMoveError, match="is pinned"):
            match.play(move)
    board = match.play(Place(0, index, (0, 0))).current.boards[0]
    loose = {letter for each in board.cubes if each.cell is None for letter in each.options}
    assert (board.grid, set(findable(board, (1, 0)))) == ({(0, 0): cube.top}, loose)


@pytest.mark.parametrize("pinned", [(0, 0), (12,), (-1,), (0, 1, 2)])
def test_a_deal_cannot_pin_what_the_rung_does_not(pinned):
    setup, deal = setup_and_deal("bbbbbbbbbbbb", handicaps=(Handicap(pins=2), Handicap()))
    with pytest.raises(IllegalMoveError, match="pins no more"):
        Match(RULES, setup, 1, [replace(deal, pinned=(pinned, ()))])


def test_pins_need_four_free_cubes_that_can_change():
    with pytest.raises(SetupError, match="fewer than 4"):
        Handicap(hand=6, pins=3)
    with pytest.raises(SetupError, match="fixed faces"):
        new_match(1, Handicap(pins=1), mode=MODES["as-rolled"])


def test_the_ladder_has_fifteen_rungs_and_stops_at_twelve_with_fixed_faces():
    bottom = Handicap(hand=6)
    ladder = [bottom.raised(n) for n in range(20)]
    assert (len(set(ladder)), ladder[6], ladder[14]) == (15, Handicap(), Handicap(pins=8))
    assert [ladder[14].raised(-n) for n in range(16)] == [*ladder[14::-1], bottom]
    assert bottom.raised(9, Faces.FIXED) == Handicap()


@pytest.mark.parametrize(
    ("small", "big", "winner"), [(3, 6, 0), (3, 9, None), (3, 12, 1), (0, 3, 1)]
)
def test_between_unequal_hands_the_fewest_cubes_left_wins_the_count(small, big, winner):
    words = {3: "ban", 6: "banana", 9: "banana i..... r..... d.....", 12: GOOD, 0: ""}
    setup, deal = setup_and_deal(mode="as-rolled", handicaps=(Handicap(hand=6), Handicap()))
    deal = replace(
        deal, cubes=(deal.cubes[0][:6], deal.cubes[1]), rolled=("banana", deal.rolled[1])
    )
    match = Match(RULES, setup, 1, [deal, Wait(60_000)])
    for seat, cubes in enumerate((small, big)):
        build(match, seat, words[cubes])
    for seat in match.state.current.building:
        match.play(Stuck(seat))
    assert match.state.current.result.winner == winner


def test_a_forgiven_seat_keeps_the_card_and_only_a_seat_given_hints_has_them():
    match = dealt(MISSPELT, MISSPELT, handicaps=(Handicap(hints=True, forgiven=True), Handicap()))
    with pytest.raises(NotYetError, match="not in the word list"):
        finish(match, 0, MISSPELT)
    match.play(TakeHint(0))
    with pytest.raises(IllegalMoveError, match="Hints"):
        match.play(TakeHint(1))
    assert finish(match, 1, MISSPELT).ending is Ending.BAD_WORD


def test_catch_up_follows_the_lead_in_rounds():
    match, seen = new_match(1, Handicap(hand=11), Handicap(pins=7), catch_up=True), []
    for seat in (0, 0, 1, 1, 1, 1):
        win(match, seat)
        seen.append(rungs(match))
    assert [first for first, _ in seen] == [(12, 0), (12, 1), (12, 0), (11, 0), (11, 0), (11, 0)]
    assert [pins for _, (_, pins) in seen] == [7, 7, 7, 7, 8, 8]


def test_a_rung_changes_only_between_rounds():
    match = new_match()
    with pytest.raises(IllegalMoveError, match="between rounds"):
        match.play(Adjust(0, Handicap(hand=6)))
    for move in (Concede(0), Adjust(0, Handicap(hand=6)), Settle()):
        match.play(move)
    match.play(propose_deal(match.state))
    assert (match.state.cards, rungs(match)) == ((0, 1), [(6, 0), (12, 0)])


@pytest.mark.parametrize(
    ("wins", "mode", "names"),
    [
        ((5, 0), "classic", ["2 pins", "10 cubes"]),
        ((1, 3), "classic", ["11 cubes", "1 pin"]),
        ((5, 0), "as-rolled", ["12 cubes", "8 cubes"]),
        ((3, 2), "classic", []),
        ((1, 0), "classic", []),
    ],
)
def test_only_a_lopsided_match_is_offered_closer_rungs(wins, mode, names):
    match = new_match(mode=MODES[mode])
    for seat in (0,) * wins[0] + (1,) * wins[1]:
        match.play(Concede(1 - seat))
        match.play(propose_deal(match.play(Settle())))
    assert [
        each.rung_name for each in closer_handicaps(match.setup, match.state.rounds) or ()
    ] == names


def test_the_climb_adds_a_cube_then_a_pin_and_ever_less_time():
    match, seen = new_match(contest=Contest.PRACTICE, course=Course.CLIMB), []
    assert match.state.current.deadline(0) == 60_000
    for _ in range(14):
        seen.append(rungs(match)[0])
        win(match, ms=1000)
    assert seen == [*((n, 2) for n in range(6, 13)), *((12, n) for n in (3, 4, 5, 6, 7, 8, 8))]
    left = 60_000 + sum(map(climb_bonus, range(14))) - 14_000
    assert not match.play(Wait(left - 1)).current.result
    for move in (Wait(1), Settle()):
        match.play(move)
    assert (match.is_over, match.state.cards, climb_bonus(60)) == (True, (14, 0), 0)


def test_the_daily_is_three_rounds_and_none_is_dealt_again():
    match, seen = new_match(contest=Contest.PRACTICE, course=Course.DAILY, cards=3), []
    with pytest.raises(IllegalMoveError):
        match.play(AskDeal(0))
    while not match.is_over:
        seen.append(rungs(match)[0])
        win(match)
    assert seen == [(12, 3), (12, 4), (12, 5)]
