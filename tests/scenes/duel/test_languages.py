"""Duel's screens, with the words in Spanish or French."""

from datetime import date

import pygame
import pytest

from game.rivals.duel import pecking_order
from game.rules.duel import to_rows
from game.scenes.duel.daily import daily, daily_summary
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.pecking_order.screen import match_against
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.duel.set_up.choices import Choices
from game.scenes.duel.table.hints import clue_to
from game.scenes.menus.look_up import LookUp
from game.words import language_of
from tests.scenes.duel.steps import go, reach
from tests.scenes.duel.test_learning import make_child
from tools.duel_players import by_keyboard, plan_for

both = pytest.mark.parametrize("language", ["es", "fr"])
DEAD_KEY = 0x40000000


def practise_in(driver, language):
    driver.app.remember(word_language=language, duel_company="practice")
    driver.app.play(Choices(driver.app).new_sitting(3))
    return go(driver).builders[0]


def spelt(builder):
    return "".join(to_rows({**builder.pencil.gaps, **builder.board.grid}))


def test_the_words_follow_the_screens_until_they_are_chosen_under_more(driver):
    app = driver.app
    app.speak("fr")
    assert Choices(app).new_sitting(1).match.setup.language == "fr"
    app.speak("en")
    driver.click("duel")
    driver.click("More")
    app.scene.controls.focus = "word_language"
    driver.press("right", "right")
    assert (app.language, Choices(app).new_sitting(1).match.setup.language) == ("en", "es")


@both
def test_every_way_in_deals_in_the_language(driver, language):
    app = driver.app
    app.remember(word_language=language, duel_company="climb")
    sittings = [
        Choices(app).new_sitting(1),
        *(daily(app, date(2027, 1, day)) for day in (1, 2, 3)),
        *(match_against(app, bird, 1) for bird in pecking_order()),
    ]
    assert {sitting.match.setup.language for sitting in sittings} == {language}


def test_a_dailys_copied_result_names_its_language(driver):
    driver.app.remember(word_language="fr")
    assert daily_summary(daily(driver.app, date(2027, 1, 1))).startswith("Classic, Français, ")


@pytest.mark.parametrize(("words", "start"), [("fr", "Classique, 0"), ("en", "Classique, English")])
def test_a_language_is_named_only_if_it_is_not_that_of_the_screens(driver, words, start):
    driver.app.speak("fr")
    driver.app.remember(word_language=words)
    assert daily_summary(daily(driver.app, date(2027, 1, 1))).startswith(start)


def test_a_saved_match_names_its_bird_in_the_language_of_the_screens(driver):
    driver.app.play(match_against(driver.app, pecking_order()[0], 1))
    driver.press(go(driver).builders[0].board.cubes[0].top)
    driver.app.speak("fr")
    (save,) = driver.app.profile.matches.unfinished()
    assert save.names == ("Joueur 1", "Macareux")


def test_a_match_keeps_its_language_when_the_choice_changes(launch):
    driver = launch()
    practise_in(driver, "es")
    driver.press(*"sol")
    driver.app.remember(word_language="fr")
    driver = launch()
    driver.app.resume(*driver.app.profile.matches.unfinished())
    driver.until(lambda: hasattr(driver.app.table, "live"))
    assert not driver.app.table.live.referee.refusal("niño")


@pytest.mark.parametrize(
    "keys",
    [
        [(ord("ñ"), pygame.KSCAN_SEMICOLON, 0)],
        [(ord(";"), pygame.KSCAN_SEMICOLON, 0)],
        [(DEAD_KEY, pygame.KSCAN_GRAVE, pygame.KMOD_LSHIFT), (ord("n"), pygame.KSCAN_N, 0)],
    ],
    ids=["its own key", "the semicolon", "a dead tilde"],
)
def test_an_enye_can_be_typed(driver, keys):
    builder = practise_in(driver, "es")
    driver.press("a")
    assert "The ; key types Ñ." in driver.text
    for key, scancode, mod in keys:
        driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    driver.post(pygame.KEYDOWN, key=DEAD_KEY, scancode=pygame.KSCAN_APOSTROPHE, mod=0)
    driver.press("o")
    assert spelt(builder) == "año"


@pytest.mark.parametrize(
    ("language", "mod", "letters", "held"),
    [
        ("fr", 0, "eeca", None),
        ("fr", pygame.KMOD_NUM, "eeca", None),
        ("fr", pygame.KMOD_LSHIFT, "", 9),
        ("fr", pygame.KMOD_CAPS, "", 9),
        ("en", 0, "", 9),
    ],
)
def test_azertys_accented_keys_are_letters_and_its_digits_are_cubes(
    driver, monkeypatch, language, mod, letters, held
):
    monkeypatch.setattr("game.ui.keyboard._is_azerty", lambda: True)
    builder = practise_in(driver, language)
    for digit in "2790":  # SDL names the keys of É, È, Ç and À by their digits.
        scancode = getattr(pygame, f"KSCAN_{digit}")
        driver.post(pygame.KEYDOWN, key=ord(digit), scancode=scancode, mod=mod)
    driver.wait()
    assert (spelt(builder), driver.app.table.race.seats[0].held) == (letters, held)
    assert ("press Shift and the number" in driver.text) == bool(letters)
    assert ("Shift+0 again" in driver.text) == (language == "fr" and held is not None)


def test_shift_between_two_presses_of_a_cubes_key_still_turns_it(driver):
    builder = practise_in(driver, "fr")
    top = builder.board.cubes[0].top
    driver.press(0, top, 0, "left shift", 0)
    assert builder.board.cubes[0].top != top


def test_an_enye_can_be_picked_by_pointer_and_by_pad(driver, plug_pad):
    driver.app.remember(word_language="es", duel_company="practice")
    for seed in range(20):
        driver.app.show(driver.app.scenes[0])
        driver.app.play(Choices(driver.app).new_sitting(seed))
        builder = go(driver).builders[0]
        if any("ñ" in cube.faces for cube in builder.board.cubes):
            break
    place = builder.layout.strip[builder.tray.strip.index("ñ")].centre
    driver.down(place)
    driver.up(place)
    driver.settle()
    assert spelt(builder) == "ñ"
    pad = plug_pad()
    pad.press("b")
    assert spelt(builder) == ""
    seat = driver.app.table.race.seats[0]
    while seat.pad.letter < "o":
        pad.press("rt")
    pad.press("a")
    assert spelt(builder) == "ñ"


@both
@pytest.mark.parametrize("child", [None, *range(6, 13)])
def test_the_lesson_can_be_typed_to_its_end(driver, language, child):
    driver.app.remember(word_language=language)
    if child:
        make_child(driver, seat=0, hand=child)
    driver.app.push(Lesson(driver.app))
    builder = go(driver).builders[0]
    for _ in builder.board.cubes:
        driver.press(builder.pencilled)
    words = builder.verdict.words
    assert all(language_of(language).lexicon.is_familiar(word.text) for word in words)
    driver.press("return")
    driver.until(lambda: "You win a banana card!" in driver.text, seconds=10)


def test_looking_up_follows_the_words_language(driver):
    driver.app.remember(word_language="es")
    driver.app.push(LookUp(driver.app))
    driver.wait()
    for text in "ara;á":
        driver.type(text)
    assert "ARAÑA counts" in driver.text
    assert "Español" in driver.text


def test_a_clue_hides_its_word_whatever_its_accents(monkeypatch):
    monkeypatch.setattr("game.scenes.duel.table.hints.meaning", lambda *_: "grano de Café")
    assert clue_to("cafe", language_of("es")) == "grano de \N{HORIZONTAL ELLIPSIS}"


@pytest.mark.parametrize("known", [True, False])
def test_the_three_star_grid_lists_only_the_meanings_that_we_have(driver, act, monkeypatch, known):
    monkeypatch.setattr("game.scenes.duel.results.three_stars.meaning", lambda *_: known)
    monkeypatch.setattr("game.scenes.duel.results.three_stars.explanation", lambda *_: "A sense.")
    driver.app.play(daily(driver.app, date(2027, 1, 1)))
    driver.wait(1)
    driver.click("Ready")
    builder = go(driver).builders[0]
    act(by_keyboard(driver, builder, plan_for(builder)))
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.settle()
    assert "Three stars from the same cubes" in driver.text
    assert ("A sense." in driver.text) == known
