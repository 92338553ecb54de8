"""What someone who has read nothing needs from the table, and the pace at which it moves."""

from dataclasses import replace

import pytest

from game.rivals.bandada import Slip, hint, play_out
from game.rivals.thinking import finish
from game.rules.bandada import RIVAL, Op, Phase, view, wording
from game.scenes.bandada.drawing.pieces import SUITS, draw_example
from game.scenes.bandada.model.descriptions import signed
from game.scenes.bandada.model.table_picture import BonusOf
from game.scenes.bandada.results.replay import BandadaReplay
from game.scenes.bandada.rules_pages import PAGES
from game.scenes.bandada.set_up import BandadaSetUp
from game.scenes.common.key_bindings import rebound
from game.storage.decks import standard_deck
from game.ui import Box, Canvas, Look
from game.ui.cache import Caches
from tests.scenes.bandada.playing import about_to_score, in_phase, sit
from tests.scenes.bandada.table.test_screen import deck_that, point_at
from tools.driver import FRAME
from tools.layout import faults

AGAINST_THE_COMPUTER = ("computer:easy", "human")


@pytest.mark.parametrize(
    "press",
    [
        lambda driver: driver.press("return"),
        lambda driver: driver.click("Hurry"),
        lambda driver: driver.click(0),
        lambda driver: driver.click(Box(0, 0, 8, 8), touch=True),
    ],
    ids=["key", "button", "die", "felt"],
)
def test_a_press_hurries_the_computers_turn_without_changing_it(driver, press):
    def watch(act):
        match = sit(driver, AGAINST_THE_COMPUTER)
        began = driver.app.now
        act(driver)
        driver.until(lambda: driver.app.scene.turn)
        return match.moves, driver.app.now - began

    (moves, slow), (hurried, quick) = watch(lambda _: None), watch(press)
    assert hurried == moves
    assert quick < slow / 2


def test_hurrying_lasts_for_one_turn(driver):
    sit(driver, AGAINST_THE_COMPUTER, pawns=True)
    driver.click("Hurry")
    scene = driver.app.scene
    driver.until(lambda: scene.turn)
    while scene.turn:
        driver.press("return")
    assert scene.main_button()[0] == "Hurry"


def test_the_computers_moves_do_not_take_away_a_press_on_a_button(driver):
    match = sit(driver, AGAINST_THE_COMPUTER)
    at = driver.find("scores")
    driver.down(at)
    driver.until(lambda: match.moves)
    driver.up(at)
    driver.wait()
    assert "The scores so far" in driver.text


@pytest.mark.parametrize("pawns", [False, True], ids=["roomy", "narrow"])
@pytest.mark.parametrize(("op", "note"), [(Op.FLIP, ""), (Op.REROLL, " average")])
def test_a_preview_stands_beside_the_points_and_owns_up_to_an_average(driver, pawns, op, note):
    sit(driver, until=in_phase(Phase.ACTION, 4), deck=deck_that(op), pawns=pawns)
    checked = 0
    for die in range(12):
        gains = point_at(driver, die).gains
        assert faults(driver.app) == []
        for bird in (bird for bird, gain in gains.items() if round(gain, 1)):
            strip = driver.app.scene.controls.all[bird].box
            on_it = {text: box for text, box, _ in driver.app.writings if strip.holds(box.centre)}
            tag = on_it[signed(gains[bird]) + note]
            (points,) = (box for text, box in on_it.items() if text.isdigit())
            assert 0 < points.y - tag.bottom < 20
            assert tag.x < points.centre[0] < tag.right + 20
            checked += 1
    assert checked


def test_small_dice_carry_the_mark_of_each_colour(driver, monkeypatch):
    deck, marks = standard_deck(), []
    monkeypatch.setattr(Canvas, "icon", lambda _, name, box, colour: marks.append(name))
    canvas = Canvas((200, 30), 1, Look(), Caches.for_window((200, 30)))
    either = [score for card in deck.bonuses for score in card.either]
    for score in [bird.score for bird in deck.birds] + either:
        marks.clear()
        draw_example(canvas, Box(0, 0, 180, 24), score)
        colours = {die.colour for die in wording.example(score)} - {None}
        assert set(marks) == {SUITS[colour].icon for colour in colours}


def test_the_solo_rivals_last_card_is_no_surprise(driver):
    deck = standard_deck()
    corners = [card.corner for card in deck.bonuses]
    assert any(f"{min(corners)} to {max(corners)}" in page.text for page in PAGES)
    bonuses = tuple(replace(card, corner=30 + n) for n, card in enumerate(deck.bonuses))
    sit(driver, until=in_phase(Phase.DRAFT, 2), deck=replace(deck, bonuses=bonuses), solo=True)
    assert "adds 30 to 35" in driver.text
    assert "30 to 35 more at the end" in driver.text
    point_at(driver, BonusOf(RIVAL))
    assert "adds its corner: 30 to 35" in driver.text


def test_a_hint_is_read_out_wherever_the_pointer_rests(driver):
    match = sit(driver)
    for target in (*match.state.table.row, 0):
        point_at(driver, target)
        driver.press("ctrl+h")
        driver.settle()
        assert "Hint. Take the" in driver.text


def test_a_replay_gives_the_experts_choice_wherever_the_pointer_rests_and_offers_no_peek(driver):
    match = sit(driver, until=in_phase(Phase.DRAFT, 2), bonus=True)
    table = match.state.table
    better = finish(hint(view(match.state, table.seat)))
    slip = Slip(table, better.move, better, 1)
    driver.app.push(BandadaReplay(driver.app, driver.app.scene.sitting, slip))
    driver.settle()
    driver.move(driver.find(table.row[0]))
    driver.wait()
    assert better.text in driver.text
    assert "peek" not in driver.text


@pytest.mark.parametrize("extra", ["bonus", "pawns"])
def test_set_up_starts_even_if_it_remembers_choices_that_clash(driver, extra):
    driver.app.remember(**{"bandada beginner": True, f"bandada {extra}": True})
    driver.app.push(BandadaSetUp(driver.app))
    driver.settle()
    driver.click("Start")
    setup = driver.app.scene.match.setup
    assert (setup.beginner, getattr(setup, extra)) == (False, True)


def test_holding_a_bonus_card_warns_without_waiting_for_the_release(driver):
    mine = sit(driver, bonus=True).state.bonuses[0].name
    driver.down(driver.find(BonusOf(0)))
    driver.wait(1)
    assert "look away!" in driver.text
    assert mine not in driver.text


def test_a_round_that_is_half_counted_is_not_given_as_its_score(driver):
    sit(driver, until=about_to_score, pawns=True)
    driver.click("Score the round")
    driver.until(lambda: "Round 1 so far:" in driver.text, 1)
    driver.until(lambda: driver.app.scene.turn)
    assert "Round 1 scored" in driver.text


def test_the_first_cards_are_dealt_one_by_one(driver):
    driver.click("bandada")
    driver.down(at := driver.find("Start"))
    driver.up(at)
    driver.wait()
    row, arrivals = driver.app.scene.match.state.table.row, {}
    while not driver.app.settled:
        driver.wait(FRAME)
        for bird in row:
            if bird.name in driver.text.split(" | "):
                arrivals.setdefault(bird, driver.app.now)
    assert list(arrivals) == list(row)
    assert len(set(arrivals.values())) == 3


def test_enter_chooses_whatever_duels_keys_are_bound_to(driver):
    driver.app.change_settings(keys=rebound(driver.app.settings, "bananas", "ctrl+h"))
    match = sit(driver)
    driver.press("ctrl+h")
    driver.settle()
    assert "Hint. " in driver.text
    driver.press("return")
    assert len(match.moves) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_watched_game_is_the_one_that_its_seed_simulates(driver, seed):
    driver.app.change_settings(reduced_motion=True)
    match = sit(driver, ("computer:easy", "computer:easy"), seed)
    assert driver.app.scene.names == ("Computer (easy)", "Computer (easy) 2")
    while not match.is_over:
        driver.wait(2, step=2)
    assert match.moves == play_out(match.setup, ("easy", "easy"), seed).moves
