"""The rulebook, and the rulings on a round and on each mode."""

from dataclasses import replace

import pytest

from game.rules.core import IllegalMoveError, Match, SetupError
from game.rules.duel import (
    MODES,
    ROLL_MS,
    RULES,
    STUCK_AFTER_MS,
    AskDeal,
    Contest,
    Ending,
    GiveUp,
    Handicap,
    NotYetError,
    Overrule,
    Place,
    Question,
    Roll,
    Settle,
    Setup,
    Status,
    Stuck,
    TakeBack,
    TakeHint,
    Turn,
    Undo,
    Wait,
    play,
    propose_deal,
    view,
)
from game.rules.duel.round import GRACE_MS
from game.storage import standard_cubes
from tests.rules.duel.rounds import (
    BLUE_SHOE,
    FOUR_RHYMES,
    GOOD,
    MISSPELT,
    WORDS,
    build,
    dealt,
    finish,
    setup_and_deal,
    shout,
)


def after(match, *moves):
    for move in moves:
        play(match, move, WORDS)
    return match.state.current.result


def accept(*words):
    return [Overrule(Question.WORD, (word,)) for word in words]


def strike(word):
    return Overrule(Question.WORD, (word,), allowed=False)


class TestClassic:
    def test_every_round_mixes_all_the_cubes_and_deals_twelve_each(self):
        match = Match(RULES, Setup(standard_cubes()), 5)
        first = propose_deal(match.state)
        for move in (first, AskDeal(0), AskDeal(1)):
            match.play(move)
        second = propose_deal(match.state)
        assert set(first.cubes[0]) != set(second.cubes[0])
        assert [len(hand) for hand in second.cubes] == [12, 12]
        assert sorted(second.cubes[0] + second.cubes[1]) == sorted(standard_cubes())

    def test_the_first_to_ten_cards_wins_once_the_table_has_settled(self):
        setup, deal = setup_and_deal()
        match = Match(RULES, setup, 1)
        for seat in [0, 1] * 9 + [1]:
            match.play(deal)
            finish(match, seat)
            assert not match.is_over
            match.play(Settle())
        assert (match.is_over, match.state.cards, match.state.winner) == (True, (9, 10), 1)
        with pytest.raises(IllegalMoveError, match="match is over"):
            match.play(deal)

    def test_an_early_call_costs_nothing(self):
        match = dealt(MISSPELT)
        build(match, 0, MISSPELT, cubes=11)
        before = match.state
        with pytest.raises(NotYetError, match="1 cube is still"):
            shout(match, 0)
        assert match.state == before

    def test_a_short_word_is_checked_before_a_bad_one(self):
        match = dealt(MISSPELT, lengths=(5, 2))
        with pytest.raises(NotYetError, match="too short"):
            finish(match, 0, MISSPELT)
        assert finish(match, 1).cards == (0, 1)

    def test_a_bad_word_gives_the_card_to_the_opponent(self):
        result = finish(dealt(MISSPELT), 0, MISSPELT)
        assert (result.ending, result.caller, result.cards) == (Ending.BAD_WORD, 0, (0, 1))

    def test_the_first_call_ends_the_round(self):
        match = dealt()
        build(match, 0, GOOD)
        finish(match, 1)
        with pytest.raises(IllegalMoveError, match="round is over"):
            shout(match, 0)

    def test_the_card_follows_an_overrule_both_ways(self):
        match = dealt(MISSPELT)
        finish(match, 0, MISSPELT)
        assert after(match, *accept("birt")).cards == (0, 1)
        assert after(match, *accept("nesd")).cards == (1, 0)
        assert after(match, strike("banana")).cards == (0, 1)
        assert match.play(Settle()).overruled

    def test_a_fresh_deal_needs_both_and_gives_no_card(self):
        match = dealt()
        for move in (AskDeal(0), AskDeal(0, wanted=False), AskDeal(1)):
            match.play(move)
        assert view(match.state, 0).rival_wants_deal
        state = match.play(AskDeal(0))
        assert (state.round, state.rounds) == (None, ())

    @pytest.mark.parametrize(
        "move", [Roll(0, 0), Stuck(0), GiveUp(0), TakeHint(0), Turn(0, 0, "e"), Turn(0, 12, "q")]
    )
    def test_what_belongs_to_another_mode_is_refused(self, move):
        with pytest.raises(IllegalMoveError):
            dealt().play(move)

    @pytest.mark.parametrize(
        "change",
        [
            {"cubes": ("abcdef",)},
            {"cubes": ("aabcde",) * 24},
            {"cards": 0},
            {"mode": MODES["themed"]},
        ],
    )
    def test_a_set_up_that_cannot_be_played_is_refused(self, change):
        with pytest.raises(SetupError):
            replace(Setup(standard_cubes()), **change)

    def test_a_rare_word_costs_a_familiar_only_seat_nothing(self):
        rare = "qintar ..e..o ..s..a ..t..d"
        match = dealt(rare, rare, handicaps=(Handicap(familiar_only=True), Handicap()))
        with pytest.raises(NotYetError, match="too rare"):
            finish(match, 0, rare)
        assert finish(match, 1, rare).cards == (0, 1)


class TestThemed:
    def test_no_card_repeats_until_the_pack_is_used_up(self):
        setup, deal = setup_and_deal(mode="themed", theme="birds")
        match = Match(RULES, replace(setup, themes=("birds", "food", "animals", "nature")), 3)
        turned = []
        for _ in range(8):
            turned.append(propose_deal(match.state).theme)
            match.play(deal)
            finish(match, 0)
            match.play(Settle())
        assert sorted(turned[:4]) == sorted(turned[4:]) == sorted(match.setup.themes)

    def test_a_word_must_fit_unless_the_table_agrees_that_it_does(self):
        match = dealt(mode="themed", theme="money")
        with pytest.raises(NotYetError, match="No word fits"):
            finish(match, 0)
        match.play(Overrule(Question.THEME, ("nest",)))
        assert shout(match, 0).cards == (1, 0)


class TestAsRolled:
    def test_faces_are_fixed(self):
        for move in (Turn(0, 0, "q"), Place(0, 0, (0, 0), "q"), Roll(0, 0)):
            with pytest.raises(IllegalMoveError):
                dealt(mode="as-rolled").play(move)

    def test_a_complete_grid_wins_at_once(self):
        match = dealt(mode="as-rolled")
        build(match, 1, GOOD)
        assert (after(match).ending, after(match).cards) == (Ending.BANANAS, (0, 1))

    def test_nobody_is_stuck_in_the_first_minute(self):
        with pytest.raises(IllegalMoveError, match="first minute"):
            after(dealt(mode="as-rolled"), Wait(STUCK_AFTER_MS - 1), Stuck(0))

    def test_being_stuck_freezes_a_board_and_leaves_the_other_a_minute(self):
        match = dealt(mode="as-rolled")
        build(match, 0, "bird")
        assert not after(match, Wait(STUCK_AFTER_MS), Stuck(0), Wait(GRACE_MS - 1))
        with pytest.raises(IllegalMoveError):
            match.play(TakeBack(0, (0,)))
        build(match, 1, "banana")
        result = after(match, Wait(1))
        assert (result.ending, result.cards) == (Ending.COUNT, (0, 1))

    def test_the_count_is_the_best_valid_grid_at_any_moment(self):
        match = dealt(mode="as-rolled")
        build(match, 0, "bananad")
        build(match, 1, "birds ..... nan..")
        after(match, TakeBack(0, tuple(range(12))), Wait(STUCK_AFTER_MS), Stuck(0), Stuck(1))
        assert [board.best for board in match.state.current.boards] == [("banana",), ("birds",)]
        assert after(match).cards == (1, 0)
        assert after(match, strike("banana")).cards == (0, 1)
        assert after(match, *accept("bananad")).cards == (1, 0)

    def test_equal_counts_give_no_card(self):
        match = dealt(mode="as-rolled")
        build(match, 0, "bird")
        build(match, 1, "nest")
        assert after(match, Wait(STUCK_AFTER_MS), Stuck(1), Stuck(0)).cards == (0, 0)

    def test_the_handicap_holds_for_the_count(self):
        match = dealt(mode="as-rolled", lengths=(5, 2))
        build(match, 0, "bird")
        build(match, 1, "an")
        assert after(match, Wait(STUCK_AFTER_MS), Stuck(1), Stuck(0)).cards == (0, 1)


class TestRollin:
    def test_there_is_no_turning(self):
        with pytest.raises(IllegalMoveError, match="roll the cube"):
            dealt(mode="rollin").play(Turn(0, 0, "q"))

    def test_any_cube_rolls_any_number_of_times(self):
        match, seen = dealt(mode="rollin"), set()
        match.play(Place(0, 0, (3, 3)))
        for _ in range(60):
            after(match, Roll(0, 0), Wait(ROLL_MS))
            seen.add(match.state.current.boards[0].grid[3, 3])
        assert seen == set(match.state.current.boards[0].cubes[0].faces)

    @pytest.mark.parametrize("move", [Roll(0, 0), Place(0, 0, (9, 0)), Place(0, 1, (0, 0))])
    def test_a_rolling_cube_cannot_be_used(self, move):
        match = dealt(mode="rollin")
        build(match, 0, GOOD)
        after(match, Roll(0, 0), Wait(ROLL_MS - 1))
        for attempt in (lambda: match.play(move), lambda: shout(match, 0)):
            with pytest.raises(IllegalMoveError, match="stop rolling"):
                attempt()
        assert not after(match, Wait(1), move)

    def test_neither_undo_nor_the_order_of_rolls_gives_a_fresh_one(self):
        direct, roundabout = dealt(mode="rollin"), dealt(mode="rollin")
        after(direct, *(Roll(0, cube) for cube in range(12)), Wait(ROLL_MS))
        after(roundabout, Place(0, 0, (0, 0)), Roll(1, 3))
        after(roundabout, *(Roll(0, cube) for cube in range(11, -1, -1)), Wait(ROLL_MS), Undo(0))
        assert direct.state.current.boards[0].cubes == roundabout.state.current.boards[0].cubes


class TestRhymeTime:
    def test_each_pair_earns_a_card(self):
        assert finish(dealt(BLUE_SHOE, mode="rhyme"), 0, BLUE_SHOE).cards == (2, 0)
        assert finish(dealt(FOUR_RHYMES, mode="rhyme"), 0, FOUR_RHYMES).cards == (3, 0)
        assert finish(dealt(FOUR_RHYMES), 0, FOUR_RHYMES).cards == (1, 0)

    def test_a_house_rule_counts_every_pair(self):
        mode = replace(MODES["rhyme"], every_pair=True)
        assert finish(dealt(FOUR_RHYMES, mode=mode), 0, FOUR_RHYMES).cards == (7, 0)

    def test_a_card_from_a_bad_word_earns_no_bonus(self):
        match = dealt(FOUR_RHYMES, BLUE_SHOE, mode="rhyme")
        build(match, 1, BLUE_SHOE)
        finish(match, 0, FOUR_RHYMES)
        assert after(match, strike("ten")).cards == (0, 1)

    def test_the_table_rules_on_rhymes(self):
        match = dealt(mode="rhyme")
        finish(match, 0)
        assert after(match, Overrule(Question.RHYME, ("nest", "bird"))).cards == (2, 0)
        assert after(match, Overrule(Question.RHYME, ("bird", "nest"), False)).cards == (1, 0)


class TestTakingTurns:
    def first_finishes(self, rows=GOOD, **options):
        match = dealt(rows, contest=Contest.TURNS, **options)
        match.play(Wait(30_000))
        finish(match, 0, rows) if "mode" not in options else build(match, 0, rows)
        return match

    def test_the_second_waits_and_they_alternate_who_starts(self):
        setup, deal = setup_and_deal(contest=Contest.TURNS)
        match = Match(RULES, setup, 1, [deal])
        with pytest.raises(IllegalMoveError, match="must wait"):
            match.play(Place(1, 0, (0, 0)))
        assert after(match, GiveUp(0), GiveUp(1)).cards == (0, 0)
        after(match, Settle(), deal)
        assert match.state.current.building == (1,)

    def test_the_faster_grid_takes_the_card(self):
        match = self.first_finishes()
        assert not after(match, Wait(29_999))
        assert finish(match, 1).cards == (0, 1)

    @pytest.mark.parametrize("options", [{}, {"mode": "as-rolled"}])
    def test_the_second_is_stopped_at_the_firsts_time(self, options):
        match = self.first_finishes(**options)
        assert after(match, Wait(45_000)).cards == (1, 0)
        second = match.state.current.boards[1]
        assert (second.status, second.ms) == (Status.OUT_OF_TIME, 30_000)

    def test_a_bad_word_gives_the_card_away_but_if_accepted_the_second_still_plays(self):
        match = self.first_finishes(MISSPELT)
        assert after(match).cards == (0, 1)
        assert not after(match, *accept("birt", "nesd"))
        assert match.state.current.building == (1,)

    def test_after_a_player_gives_up_any_time_will_do(self):
        match = dealt(contest=Contest.TURNS)
        after(match, Wait(1000), GiveUp(0), Wait(900_000))
        assert finish(match, 1).cards == (0, 1)


def test_in_practice_a_bad_word_is_only_pointed_out():
    match = dealt(MISSPELT, contest=Contest.PRACTICE)
    with pytest.raises(NotYetError, match="BIRT is not in the word list"):
        finish(match, 0, MISSPELT)
    assert match.play(AskDeal(0)).round is None
