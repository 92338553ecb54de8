"""From the Cards screen, as a player would."""

from random import Random

import pygame
import pytest

from game.rules.bandada import Colour, Count, Op, Score, Step
from game.scenes.bandada.editor.screen import Editor
from game.scenes.bandada.editor.trial_chart import TrialChart
from game.scenes.bandada.gallery import Gallery
from game.storage.decks import SHIPPED, parse_deck_file, shipped_deck, standard_deck
from tests.storage.playing import play_on
from tests.storage.test_pictures import PINK, PNG, deck_with, encoded, held


def click(driver, *targets):
    for target in targets:
        driver.click(target)


def enter(driver, field, text):
    driver.click(field)
    driver.type(text)
    driver.press("return")


def drop(driver, path, data):
    path.write_bytes(data)
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def filed(home, name="My deck"):
    return parse_deck_file((home / "content" / f"{name}.toml").read_text("utf-8"))


def pink(driver):
    driver.settle()
    return pygame.mask.from_threshold(driver.app.window.surface, PINK, (20, 20, 20))


@pytest.fixture
def editor(driver):
    driver.app.change_settings(reduced_motion=True)
    click(driver, "Cards", "Copy deck")
    return driver.app.scene


def test_cards_shows_every_card_of_every_deck(driver):
    driver.click("Cards")
    for deck in map(shipped_deck, SHIPPED):
        driver.click(deck.name)
        seen = set(driver.text.split(" | "))
        for _ in range(len(deck.birds) // 18):
            driver.press("page down")
            seen |= set(driver.text.split(" | "))
        assert seen >= {card.name for card in (*deck.birds, *deck.bonuses)}


def test_a_newcomer_copies_a_deck_changes_a_bird_and_plays_it(driver, editor, home):
    enter(driver, "name", 'Sir "Tweets" \\o/')
    click(driver, ("drawing", "owl"), "Action", "Set", ("face", 2), "Blue", "Score", "Sum", "Green")
    click(driver, ("points", 1), "Play it")
    bird = driver.app.scene.sitting.match.setup.deck.birds[0]
    assert bird == filed(home).birds[0]
    table = driver.app.scene.match.state.table
    assert (bird in table.row, table.seat) == (True, 0)
    assert (bird.name, bird.id) == ('Sir "Tweets" \\o/', "owl-2")
    assert bird.action[0] == Step(Op.SET, Colour.BLUE, 2)
    assert bird.score == Score(Count.SUM, Colour.RED, 3, second=Colour.GREEN)


def test_our_decks_are_edited_only_as_copies(driver, home):
    click(driver, "Cards", "Savanna", "Hoopoe", "Edit", "Edit a copy")
    assert driver.app.scene.bench.card.name == "Hoopoe"
    assert filed(home).birds == shipped_deck("savanna").birds


def test_adding_copying_and_removing_are_saved_and_undone(driver, editor, home):
    click(driver, "New bird", "Copy", "New bonus", ("cards", -1), ("cards", -1), "Remove")
    assert [bird.name for bird in filed(home).birds[-2:]] == ["New bird", "New bird 2"]
    assert (len(filed(home).birds), len(filed(home).bonuses)) == (13, 7)
    click(driver, "Undo", "Undo")
    driver.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert filed(home).deck().birds == standard_deck().birds
    assert filed(home).bonuses == standard_deck().bonuses


def test_whatever_is_pressed_the_file_holds_the_cards_that_are_shown(driver, editor, home):
    random, leaving = Random(1), {"corner", "rules", "title", "name", "fact", "test", "play"}
    for _ in range(120):
        keys = [key for key in editor.controls.all if key not in leaving]
        rare = [k for k in keys if not (isinstance(k, tuple) and k[0] in ("card", "drawing"))]
        driver.click(random.choice(random.choice((keys, rare, rare, rare))))
        assert filed(home) == editor.bench.deck.cards


def test_the_last_colour_stays_and_the_player_is_told_why(driver, editor):
    click(driver, "Score", "Red")
    assert editor.bench.card == standard_deck().birds[0]
    assert "one colour at least" in driver.app.notices.waiting[0]


def test_the_dice_show_the_cards_score_and_roll_again(driver, editor):
    click(driver, "Score", "Sum")
    throws = set()
    for _ in range(3):
        throws.add(dice := editor.try_out.dice)
        assert f"{2 * sum(dice[:4])} points" in driver.text.split(" | ")
        driver.click("Roll again")
    assert len(throws) == 3


def test_a_draft_says_what_it_lacks_waits_for_next_time_and_can_be_filled(launch):
    driver = launch()
    click(driver, "Cards", "New deck")
    enter(driver, "fact", "It hums.")
    enter(driver, "title", "Ours")
    assert "It needs 11 more birds." in driver.text
    driver = launch()
    click(driver, "Cards", "Ours")
    assert "needs 11 more birds" in driver.text
    assert "It hums." in driver.text
    click(driver, "Edit", "Play it", "Add some of ours")
    deck = driver.app.scene.sitting.match.setup.deck
    assert (deck.name, deck.birds[0].fact) == ("Ours", "It hums.")


def test_play_it_deals_from_a_big_deck_the_card_in_hand(driver):
    for _ in range(4):
        driver.app.go_home()
        driver.wait()
        click(driver, "Cards", "All the birds", ("page", -1), "Waterhole", "Play it")
        match = driver.app.scene.match
        assert (match.setup.bonus, match.state.bonuses[0].name) == (True, "Waterhole")


@pytest.mark.parametrize("device", ["pad", "keys"])
def test_a_pad_or_the_keys_alone_change_a_bird_and_play_it(driver, editor, plug_pad, home, device):
    press, onward, yes = driver.press, "page down", "return"
    if device == "pad":
        press, onward, yes = plug_pad().press, "rb", "a"
    press(onward, "right", "right", yes, "down", yes)
    bird = filed(home).birds[1]
    assert bird.score.count is Count.LOWEST is not standard_deck().birds[1].score.count
    press(*["down"] * 4, "right", "right", yes)
    assert bird in driver.app.scene.match.state.table.row


def test_fingers_change_a_bird_and_type_its_name(driver, editor, home):
    for target in ("name", "B", "O", "ok", "Action", "Flip", "every"):
        driver.click(target, touch=True)
    bird = filed(home).birds[0]
    assert (bird.name, bird.action[0]) == ("Bo", Step(Op.FLIP, Colour.RED, every=True))


def test_the_test_opens_at_the_bird_in_hand(driver, editor):
    click(driver, "New bird", "Test this deck")
    assert "| New bird |" in driver.text


def test_the_test_runs_while_the_window_answers_and_can_be_stopped(driver, editor):
    driver.click("Test this deck")
    chart = driver.app.scene
    driver.until(lambda: chart.trial.games >= 3)
    driver.click("Stop")
    games = chart.trial.games
    driver.wait(2)
    assert f"{games} games played" in driver.text
    driver.click("Go on")
    driver.until(lambda: chart.trial.games > games)
    assert isinstance(driver.app.scene, TrialChart)
    driver.click("Toucan")
    assert (driver.app.scene, editor.bench.card.name) == (editor, "Toucan")


def test_a_dropped_photo_is_kept_small_and_upright(driver, editor, home, tmp_path):
    drop(driver, tmp_path / "My robin!.JPG", held(encoded("jpg", (2000, 1000)), 6))
    assert filed(home).birds[0].picture == "My-robin.png"
    kept = pygame.image.load(home / "content" / "My-robin.png")
    assert kept.size == (256, 512)
    assert kept.get_at((128, 10)).r > 240 > 15 > kept.get_at((128, 500)).r
    assert pink(driver).count() > 4_000
    assert driver.app.profile.content.current.unusable == {}
    driver.click("Undo")
    assert pink(driver).count() == 0


@pytest.mark.parametrize("data", [PNG[:60], b"GIF89a"])
def test_an_unfit_dropped_picture_changes_nothing(driver, editor, tmp_path, data):
    drop(driver, tmp_path / "robin.png", data)
    assert "robin.png cannot be a card's picture: it is" in driver.app.notices.waiting[0]
    assert not editor.bench.can_undo


def test_of_several_pictures_dropped_at_once_the_unused_are_named(driver, editor, home, tmp_path):
    for name in ("first.png", "second.png", "third.png"):
        (tmp_path / name).write_bytes(PNG)
        driver.post(pygame.DROPFILE, file=str(tmp_path / name))
    driver.settle()
    assert filed(home).birds[0].picture == "first.png"
    assert [text for text in driver.app.notices.waiting if "not used" in text] == [
        f"A card has one picture, so {name}.png was not used." for name in ("second", "third")
    ]


def test_a_picture_dropped_elsewhere_is_shown_the_way(driver, tmp_path):
    drop(driver, tmp_path / "robin.png", PNG)
    assert "edit in Cards" in driver.app.notices.waiting[0]


def test_a_match_shows_its_pictures_and_still_opens_when_they_are_gone(launch):
    driver = launch()
    folder = driver.app.profile.content.folder.open()
    deck_with("bird.png", folder)
    (folder / "bird.png").write_bytes(PNG)
    click(driver, "Cards", "Robin", "Play it")
    driver.wait(3)
    assert pink(driver).count() > 5_000
    driver.app.profile.matches.keep(play_on(driver.app.scene.sitting, 8))
    (folder / "bird.png").unlink()
    driver = launch()
    assert driver.app.resume(driver.app.profile.matches.unfinished()[0])
    driver.until(lambda: driver.app.notices.waiting, 30)
    assert list(driver.app.notices.waiting) == [
        "The picture bird.png cannot be shown: it is missing."
    ]
    assert driver.app.scene.sitting.match.setup.deck.name == "Robin"


def test_a_deck_damaged_since_it_was_shown_is_left_alone(driver, editor, home):
    driver.press("escape")
    (path := home / "content" / "My deck.toml").write_text("[[bird")
    driver.click("Edit")
    assert isinstance(driver.app.scene, Gallery)
    assert "left as it is" in driver.app.notices.waiting[0]
    assert path.read_text() == "[[bird"


def test_deleting_a_deck_asks_first(driver, editor):
    driver.press("escape")
    click(driver, "Delete", "Keep it", "Edit")
    assert isinstance(driver.app.scene, Editor)
    driver.press("escape")
    click(driver, "Delete", "Delete it")
    assert "My deck" not in driver.text
