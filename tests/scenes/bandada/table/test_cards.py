"""The newer steps, counts and decks at the table."""

import re
from dataclasses import replace
from functools import partial

import pygame
import pytest

from game.rules.bandada import Colour, Count, Op, Phase, Place, Score, Step
from game.scenes.app import Screen
from game.scenes.bandada.drawing.cards import CARD, draw_card
from game.scenes.bandada.drawing.layout import ROW_CARD
from game.scenes.bandada.drawing.perch import draw_label
from game.scenes.bandada.screens import SCREENS
from game.scenes.bandada.table.cards_in_play import CardsInPlay
from game.storage.decks import shipped_deck, standard_deck
from game.ui import Box, Canvas, Look, fonts
from game.ui.cache import Caches
from tests.scenes.bandada.playing import click_on, in_phase, play_to_the_end, sit
from tools.layout import SIZES, faults, visit

RED, BLUE, GREEN = Colour
SIXES = Score(Count.FACES, RED, 1, (6,))


def birds_that(*action):
    deck = standard_deck()
    return replace(deck, birds=tuple(replace(b, action=action, score=SIXES) for b in deck.birds))


def test_a_whole_colour_is_previewed_changed_and_told_as_one_step(driver):
    deck = birds_that(Step(Op.FLIP, RED, every=True), Step(Op.SET, BLUE, 6))
    match = sit(driver, deck=deck, solo=True, seed=3)
    driver.click(match.state.table.row[0])
    reds = match.state.table.dice[:4]
    gains = driver.app.scene.picture().gains
    assert list(gains.values()) == [reds.count(1) - reds.count(6)]
    assert "so it is done for you" in driver.text
    driver.until(lambda: match.state.table.steps_done)
    assert match.state.table.dice[:4] == tuple(7 - face for face in reds)
    assert "and flipped all the reds." in driver.text
    assert "step 2 of 2: set a blue die to 6." in driver.text


def test_all_the_birds_are_drawn_from_afresh_for_a_rematch(driver):
    driver.app.change_settings(reduced_motion=True)
    driver.app.remember(**{"bandada way": "solo"})
    driver.app.push(SCREENS.set_up(driver.app))
    driver.wait()
    driver.click(("bandada deck", -1))
    driver.click("start")
    first = driver.app.scene.match.setup.deck
    driver.click("cards")
    shown = [bird for bird in shipped_deck("all").birds if f"| {bird.name} |" in driver.text]
    assert (tuple(shown), driver.text.count("In the pile")) == (first.birds, 10)
    driver.click("close")
    play_to_the_end(driver, partial(click_on, driver))
    driver.settle()
    driver.click("again")
    again = driver.app.scene.match.setup.deck
    assert (again.name, again.birds == first.birds) == ("All the birds", False)


@pytest.mark.parametrize("size", SIZES[:2])
def test_every_shipped_card_and_the_wordiest_of_each_count_fit(size):
    deck = shipped_deck("all")
    wordy = replace(deck.birds[0], action=(Step(Op.REROLL, GREEN, every=True),) * 3)
    counts = (count for count in Count if count is not Count.FACES)
    birds = (*deck.birds, *(replace(wordy, score=Score(c, BLUE, 20, (), GREEN)) for c in counts))

    class Shown(Screen):
        card = None

        def draw(self, canvas):
            if self.card:
                draw_card(canvas, Box(0, 0, *CARD), self.card)
            for row, width in enumerate((128, 150, 216) if self.card in birds else ()):
                draw_label(canvas, Box(300, 200 * row, width, 200), self.card, 20)

    with visit(lambda app: app.push(Shown(app)), size, large_text=True) as app:
        for app.scene.card in (*birds, *deck.bonuses):
            app.scene.dirty = True
            app.draw()
            assert faults(app) == [], app.scene.card


def test_larger_text_makes_all_of_a_cards_text_a_quarter_larger(driver, monkeypatch):
    render, sizes = fonts.render, {}

    def note(lines, face, size, *rest):
        sizes[" ".join(lines)] = size
        return render(lines, face, size, *rest)

    def sizes_on(card, large):
        sizes.clear()
        canvas = Canvas((1280, 720), 1, Look(large_text=large), Caches.for_window((1280, 720)))
        draw_card(canvas, Box(0, 0, *ROW_CARD), card, ROW_CARD[0])
        return dict(sizes)

    monkeypatch.setattr(fonts, "render", note)
    deck, too_small = shipped_deck("all"), []
    for card in (*deck.birds, *deck.bonuses):
        usual, larger = sizes_on(card, False), sizes_on(card, True)
        assert {card.name, str(card.corner)} < usual.keys() & larger.keys()
        too_small += [text for text in usual if larger.get(text, 99) < 1.25 * usual[text]]
        too_small += [text for text in larger.keys() - usual.keys() if larger[text] < 21]
    assert too_small == []


@pytest.mark.parametrize("device", ["click", "right click", "touch", "keys", "pad"])
def test_a_bird_on_the_branch_is_seen_large_by_every_device(driver, plug_pad, device):
    match = sit(driver, until=in_phase(Phase.DRAFT, 2), solo=True)
    (bird,), moves = match.state.table.flocks[0], match.moves
    driver.app.scene.controls.focus = bird
    if device == "keys":
        driver.press("return")
    elif device == "pad":
        plug_pad().press("down", "up")
        driver.app.scene.controls.focus = bird
        plug_pad().press("rb")
    else:
        button = pygame.BUTTON_RIGHT if device == "right click" else pygame.BUTTON_LEFT
        driver.click(bird, button, touch=device == "touch")
    assert isinstance(driver.app.scene, CardsInPlay)
    assert max(box.h for text, box, _ in driver.app.writings if text == bird.name) > 36
    assert match.moves == moves


def test_each_new_piece_gets_its_note_once(driver):
    driver.app.change_settings(reduced_motion=True)
    place = Place("marsh", "Marsh", SIXES)
    met = []
    for _ in range(2):
        sit(driver, solo=True, bonus=True, pawns=True, place=place, companion="owl")
        met.append([])

        def act():
            met[-1].extend(re.findall(r"New: ([\w ]+) \|", driver.text))
            click_on(driver)

        play_to_the_end(driver, act)
    notes = [list(dict.fromkeys(each)) for each in met]
    assert notes == [["the place", "your pawn", "your companion"], ["your bonus card"]]
