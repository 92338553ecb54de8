from dataclasses import replace

import pytest

from game.rivals.bandada import describe, hint, play_out, review
from game.rivals.bandada.advice import Gap, gap_to_expert
from game.rivals.thinking import finish
from game.rules.bandada import (
    RULES,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Op,
    Phase,
    Setup,
    Step,
    UsePawn,
    legal_moves,
    view,
)
from game.rules.core import Match, with_item
from game.storage.decks import standard_deck
from tests.rules.bandada.tables import (
    PER_BLUE_ONE,
    RED,
    arranged,
    deck,
    match_from,
    play,
    random_match,
    to_phase,
)


def full_game():
    return Setup(standard_deck(), bonus=True, pawns=True)


@pytest.mark.parametrize("solo", [False, True])
def test_there_is_a_legal_hint_of_one_line_at_every_point_of_a_game(solo):
    match = random_match(replace(full_game(), solo=solo), 3)
    for state in list(match.replay())[:-1]:
        advice = finish(hint(view(state, state.table.seat)))
        assert advice.move in legal_moves(state.table)
        assert advice.text.startswith(f"{describe(state.table, advice.move)}: ")
        assert len(advice.text) < 120


def test_a_hint_says_what_to_do_and_why():
    state = arranged(deck((Step(Op.FLIP, RED),)), faces="6612 1234 1234")
    state = play(state, Draft(state.table.row[0].id))
    assert finish(hint(view(state, 0))).text == "Flip a red 1 to 6: your Bird 1 gains 3."


def test_a_hint_for_a_shared_screen_gives_nothing_away_about_a_bonus_card():
    state = to_phase(arranged(bonus=True, pawns=True, faces="3333 4424 1234"), Phase.PAWN, 4)
    private, shared = finish(hint(view(state, 1))), finish(hint(view(state, 1).without_bonus()))
    assert (private.move, private.why) == (UsePawn(6, Change.DOWN), "your bonus card gains 5")
    assert shared.text == "Pass: no change of a die would help you."


def test_a_review_finds_no_fault_in_the_experts_own_play_and_charts_the_lead():
    match = play_out(full_game(), ["expert", "easy"], 4)
    own, other = finish(review(match, 0)), finish(review(match, 1))
    totals = match.state.table.totals
    assert not any(turn.slips for turn in own)
    assert {turn.seat for turn in other if turn.slips} == {1}
    assert own[-1].lead == totals[0] - totals[1]
    assert [turn.lead for turn in own] == [-turn.lead for turn in other]
    assert [turn.round for turn in own if turn.phase is Phase.DRAFT] == [1, 1, 2, 2, 3, 3, 4, 4]


def test_a_review_says_what_was_better_and_how_many_points_it_mattered():
    state = to_phase(arranged(faces="6612 1134 1234"), Phase.DRAFT, 4)
    state = play(state, Draft(state.table.row[0].id), ChangeDie(8, Change.UP), EndTurn())
    taken, better, _ = state.table.row
    match = match_from(
        state.then(row=with_item(state.table.row, 1, replace(better, score=PER_BLUE_ONE)))
    )
    for move in Draft(taken.id), ChangeDie(8, Change.UP), EndTurn():
        match.play(move)
    (turn,) = finish(review(match, 0))
    assert turn.cost == pytest.approx(2 * (10 - 6))  # Once on the draft, and once in the round.
    assert turn.slips[0].text == f"Take the {better.name}, rather than take the {taken.name}."


def test_a_review_judges_a_move_on_what_could_be_seen_and_not_on_what_followed():
    whole = random_match(full_game(), 8)
    opening = Match(RULES, whole.setup, whole.seed, whole.moves[:20])
    early = finish(review(opening, 0))
    assert any(turn.slips for turn in early)
    assert finish(review(whole, 0))[: len(early)] == early


def test_a_shared_review_faults_neither_the_hints_nor_play_for_ones_own_card():
    for secretly in (False, True):
        match = Match(RULES, full_game(), 559646024)
        while not match.is_over:
            seen = view(match.state, match.state.table.seat)
            match.play(finish(hint(seen if secretly else seen.without_bonus())).move)
        assert not any(t.slips for seat in (0, 1) for t in finish(review(match, seat, shared=True)))
        faulted = any(turn.slips for seat in (0, 1) for turn in finish(review(match, seat)))
        assert faulted != secretly


@pytest.mark.parametrize(
    ("experts", "given_away", "gap"),
    [
        ((66, 58), 0, Gap(0, 9)),
        ((66, 58), 4, Gap(4, 5)),
        ((66, 58), 20, Gap(9, 0)),
        ((60, 61), 3, None),
    ],
)
def test_the_gap_to_the_expert_is_shared_between_choices_and_luck(experts, given_away, gap):
    assert gap_to_expert((54, 55), experts, given_away) == gap
