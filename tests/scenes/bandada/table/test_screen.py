"""What the table offers during a turn, and the faults that it must not have."""

from dataclasses import replace

import pygame
import pytest

from game.rivals.bandada import hint
from game.rivals.thinking import finish
from game.rules.bandada import (
    COLOURS,
    Change,
    Op,
    Phase,
    Step,
    UsePawn,
    dice_of,
    preview,
    tally,
    view,
)
from game.scenes.bandada.model.table_picture import BonusOf
from game.scenes.bandada.table import human_turn
from game.scenes.menus.pause import Pause
from game.storage.decks import standard_deck
from game.ui import KEYBOARD, Input, Kind
from tests.scenes.bandada.playing import about_to_score, in_phase, sit


def deck_that(*ops):
    """Every bird does these things to any die."""
    deck, action = standard_deck(), tuple(Step(op, None) for op in ops)
    return replace(deck, birds=tuple(replace(bird, action=action) for bird in deck.birds))


def point_at(driver, target):
    driver.move(driver.find(target))
    driver.wait()
    return driver.app.scene.picture()


def test_only_the_dice_that_can_be_chosen_light_up_and_others_say_why_not(driver):
    match = sit(driver, until=in_phase(Phase.PAWN), pawns=True)
    allowed = dice_of(match.state.table.step.colour)
    assert driver.app.scene.picture().offered == list(allowed)
    moves = match.moves
    driver.click((allowed[0] + 4) % 12)
    assert "That die cannot be chosen." in driver.text
    assert match.moves == moves


def test_pointing_at_a_bird_lights_the_dice_it_counts(driver):
    table = sit(driver).state.table
    for bird in table.row:
        assert point_at(driver, bird).counted == tally(bird.score, table.dice).dice


def test_pointing_at_a_die_shows_its_effect_on_both_flocks(driver):
    table = sit(driver, until=in_phase(Phase.ACTION, 4), deck=deck_that(Op.FLIP)).state.table
    seats = set()
    for die in range(12):
        effects = preview(table, die, Change.FLIP)
        assert point_at(driver, die).gains == {effect.bird: effect.gain for effect in effects}
        assert f"{table.dice[die]} to {7 - table.dice[die]}: " in driver.text
        seats |= {effect.seat for effect in effects if effect.gain}
    assert seats == {0, 1}


def test_a_finger_previews_with_its_first_tap_and_plays_with_its_second(driver):
    match = sit(driver, until=in_phase(Phase.ACTION), deck=deck_that(Op.FLIP))
    dice = match.state.table.dice
    for die in (0, 5):
        driver.click(die, touch=True)
        assert match.state.table.dice == dice
        assert "Tap again" in driver.text
    driver.click(5, touch=True)
    assert match.state.table.dice[5] == 7 - dice[5]


def test_a_die_that_may_go_either_way_asks_which(driver):
    match = sit(driver, until=in_phase(Phase.PAWN), pawns=True)
    die = dice_of(match.state.table.step.colour)[1]
    driver.click(die)
    assert "down or up?" in driver.text
    driver.press("escape")
    assert "down or up?" not in driver.text
    driver.press("return", "left", "return")
    assert match.moves[-1] == UsePawn(die, Change.DOWN)


def test_a_swap_is_confirmed_before_the_pawn_is_lost(driver):
    match = sit(driver, until=in_phase(Phase.SWAP), pawns=True)
    seat = match.state.table.seat
    (bird,) = match.state.table.flocks[seat]
    driver.click(bird)
    assert match.state.table.pawns[seat]
    driver.click("Undo")
    assert driver.app.scene.main_button()[0] == "Score the round"
    driver.click(bird)
    driver.click("Swap")
    assert match.state.table.discards == (bird,)
    assert "Pawn gone" in driver.text


def test_two_people_score_the_round_with_one_click_and_either_may_swap_first(driver):
    match = sit(driver, until=in_phase(Phase.SWAP), pawns=True)
    driver.click("Score the round")
    assert match.state.table.round == 2
    match = sit(driver, until=in_phase(Phase.SWAP), pawns=True)
    first, second = match.state.table.order
    (bird,) = match.state.table.flocks[second]
    driver.click(bird)
    assert f"Player {second + 1}: swap the {bird.name}" in driver.text
    driver.click("Swap")
    pawns = match.state.table.pawns
    assert (match.state.table.round, bool(pawns[first]), pawns[second]) == (2, True, None)


def test_scoring_the_round_does_not_pass_for_the_computer(driver):
    match = sit(driver, ("human", "computer:easy"), until=in_phase(Phase.SWAP), pawns=True)
    assert match.state.table.seat == 0
    driver.click(driver.app.scene.main_button()[0])
    assert (match.state.table.phase, match.state.table.seat) == (Phase.SWAP, 1)


def test_alone_the_pawn_and_the_swap_are_offered_together(driver):
    match = sit(driver, until=in_phase(Phase.PAWN), solo=True, pawns=True)
    table = match.state.table
    offered = driver.app.scene.picture().offered
    assert offered == [*dice_of(table.pawns[0]), *table.flocks[0]]
    driver.click("Score the round")
    assert match.state.table.round == 2


def test_undo_goes_back_past_a_step_that_played_itself(driver):
    deck, action = standard_deck(), (Step(Op.FLIP, COLOURS[0], every=True), Step(Op.UP, None))
    deck = replace(deck, birds=tuple(replace(bird, action=action) for bird in deck.birds))
    match = sit(driver, deck=deck)
    driver.click(match.state.table.row[0])
    driver.until(lambda: len(match.moves) == 2)
    driver.click("Undo")
    driver.wait(3)
    assert not match.moves


def test_undo_goes_back_through_a_turn_but_not_across_a_roll(driver):
    match = sit(driver, deck=deck_that(Op.FLIP, Op.REROLL, Op.FLIP))
    start = match.state
    driver.click(start.table.row[0])
    driver.click(3)
    driver.press("ctrl+z")
    driver.click("Undo")
    assert match.state == start
    for target in (start.table.row[0], 3, 3):
        driver.click(target)
    driver.press("ctrl+z")
    driver.click("Undo")
    assert len(match.moves) == 3


def test_the_computers_moves_cannot_be_undone_or_made_for_it(driver):
    match = sit(driver, ("computer:easy", "human"))
    assert driver.app.scene.picture().counted is None
    at = driver.find(match.state.table.row[0])
    driver.down(at)
    driver.up(at)
    driver.wait()
    assert not match.moves
    driver.until(lambda: match.moves)
    driver.press("ctrl+z")
    assert match.moves


def test_undo_and_hint_follow_their_rebound_keys(driver):
    driver.app.change_settings(keys={"undo": "f5", "hint": "f6"})
    match = sit(driver)
    driver.press("return", "ctrl+z")
    assert match.moves
    driver.press("f5", "f6")
    driver.settle()
    assert not match.moves
    assert "Hint. Take the" in driver.text


@pytest.mark.parametrize("rival", ["human", "computer:easy"])
def test_a_hint_is_the_experts_and_uses_the_bonus_card_only_in_private(driver, monkeypatch, rival):
    match = sit(driver, ("human", rival), bonus=True)
    asked = []
    monkeypatch.setattr(human_turn, "hint", lambda v: asked.append(v) or hint(v))
    driver.click("Hint")
    driver.settle()
    own = view(match.state, 0)
    assert asked == [own.without_bonus() if rival == "human" else own]
    advice = finish(hint(asked[0]))
    assert advice.text in driver.text
    driver.press("return")
    assert match.moves == (advice.move,)
    assert "Hint." not in driver.text


def test_a_bonus_card_shows_only_while_held_by_its_owner_after_a_warning(driver):
    mine, theirs = (card.name for card in sit(driver, bonus=True).state.bonuses[:2])

    def shown_by_holding(seat):
        at = driver.find(BonusOf(seat))
        driver.down(at)
        driver.wait(0.5)
        text = driver.text
        driver.up(at)
        driver.wait(0.5)
        assert mine not in driver.text
        return [name for name in (mine, theirs) if name in text]

    assert shown_by_holding(1) == shown_by_holding(1) == []
    for _ in range(2):
        assert shown_by_holding(0) == []
        assert "Player 2, look away!" in driver.text
        assert shown_by_holding(0) == [mine]


def test_a_held_key_only_warns_and_a_peek_ends_when_the_window_loses_focus(driver):
    mine = sit(driver, bonus=True).state.bonuses[0].name
    while driver.app.scene.controls.focus != BonusOf(0):
        driver.press("tab")
    for shown in (False, True):
        driver.key("return", (pygame.KEYUP, pygame.KEYDOWN))
        driver.wait(1)
        assert (mine in driver.text) == shown
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    assert mine not in driver.text


def test_previews_on_a_shared_screen_are_the_same_whatever_the_bonus_cards(driver):
    def previews(deck, rival):
        sit(driver, ("human", rival), until=in_phase(Phase.ACTION), deck=deck, bonus=True)
        return [(point_at(driver, die).gains, driver.text) for die in range(12)]

    deck = deck_that(Op.FLIP)
    other = replace(deck, bonuses=deck.bonuses[::-1])
    assert previews(deck, "human") == previews(other, "human")
    assert previews(deck, "computer:easy") != previews(other, "computer:easy")


def test_a_double_click_does_not_pass_for_the_other_player(driver):
    match = sit(driver, until=in_phase(Phase.PAWN), pawns=True)
    moves, at = len(match.moves), driver.find("Pass")
    for _ in range(2):
        driver.down(at)
        driver.up(at)
        driver.wait(0.12)
    assert len(match.moves) == moves + 1


def test_a_press_in_the_very_frame_that_its_button_goes_does_nothing(driver):
    match = sit(driver, until=lambda table: table.confirming, deck=deck_that(Op.FLIP))
    driver.key("ctrl+z")
    driver.down(driver.find("End turn"))
    driver.up(driver.find("End turn"))
    driver.wait()
    assert len(match.moves) == 1


def test_a_hint_for_a_die_that_may_go_either_way_shows_which(driver):
    match = sit(driver, until=in_phase(Phase.ACTION, 4), deck=deck_that(Op.UP_OR_DOWN))
    advice = finish(hint(view(match.state, match.state.table.seat)))
    driver.press("ctrl+h")
    driver.settle()
    driver.press("return")
    assert match.moves[-1] == advice.move


def test_a_press_begun_in_the_computers_turn_does_nothing_in_yours(driver):
    match = sit(driver, ("computer:easy", "human"))
    driver.until(lambda: len(match.moves) == 1)
    at = driver.find(match.state.table.row[0])
    driver.down(at)
    driver.until(lambda: driver.app.scene.turn)
    driver.up(at)
    driver.wait()
    assert match.state.table.flocks[1] == ()


def test_a_card_can_be_taken_while_it_is_still_being_dealt(driver):
    match = sit(driver, until=about_to_score, pawns=True)
    driver.click("Score the round")
    driver.key("return")
    driver.wait()
    assert driver.app.scene.motion.moving
    driver.click(match.state.table.row[2])
    assert match.state.table.phase is Phase.ACTION


def test_start_pauses_and_so_does_pulling_a_pad_out(driver, plug_pad):
    pad = plug_pad()
    match = sit(driver, ("computer:easy", "human"))
    pad.press("start")
    driver.wait(10)
    assert isinstance(driver.app.scene, Pause)
    assert not match.moves
    pad.press("start")
    pad.unplug()
    driver.wait()
    assert "A pad was pulled out" in driver.text


@pytest.mark.parametrize("phase", [Phase.DRAFT, Phase.ACTION, Phase.PAWN, Phase.SWAP])
@pytest.mark.parametrize("number", [1, 4])
def test_the_arrows_reach_every_control(driver, phase, number):
    sit(driver, until=in_phase(phase, number), bonus=True, pawns=True)
    controls = driver.app.scene.controls
    reached = [controls.focus]
    for start in reached:
        for arrow in ("up", "down", "left", "right"):
            controls.focus = start
            controls.handle(Input(Kind.PRESS, KEYBOARD, arrow))
            if controls.focus not in reached:
                reached.append(controls.focus)
    assert set(reached) == {key for key, control in controls.all.items() if control.focusable}


def test_nothing_is_drawn_while_a_person_thinks(driver, monkeypatch):
    driver.click(sit(driver).state.table.row[0])
    driver.settle()
    drawn = []
    monkeypatch.setattr(driver.app, "draw", lambda: drawn.append(driver.app.now))
    driver.wait(5)
    assert drawn == []


def test_each_seats_bird_calls_from_its_own_side(driver, monkeypatch):
    match = sit(driver, deck=deck_that(Op.REROLL))
    heard = {}
    monkeypatch.setattr(driver.app.speaker, "play", lambda name, pan=0: heard.update({name: pan}))
    for _ in range(2):
        driver.click(match.state.table.row[0])
        driver.click(0)
    left, right = (heard[f"bird-{flock[0].id}"] for flock in match.state.table.flocks)
    assert left < 0 < right
