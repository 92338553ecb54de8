"""The screens around the table."""

import tomllib

import pytest

from game.paths import ASSETS
from game.rivals.bandada import review
from game.rivals.thinking import finish
from game.rules.bandada import Outcome, Setup
from game.scenes.bandada.gallery import Gallery
from game.scenes.bandada.model.challenges import challenges
from game.scenes.bandada.screens import SCREENS
from game.self_test.sights.bandada import SIGHTS
from game.storage.content.offer import read_offer
from game.storage.decks import standard_deck
from tests.scenes.bandada.playing import await_person, click_on, sit


def set_up(driver, *clicks):
    driver.app.push(SCREENS.set_up(driver.app))
    driver.settle()
    for target in (*clicks, "Start"):
        driver.click(target)
    return driver.app.scene.sitting


def finished(driver, **options):
    match = sit(driver, until=lambda table: table.is_over, **options)
    driver.wait(1)
    return match


def test_set_up_deals_what_was_chosen_and_remembers_it(driver, launch):
    hard = challenges("standard", bonus=False, pawn=True)["8"].head_start
    chosen = Setup(standard_deck(), solo=True, pawns=True, head_start=hard)
    assert set_up(driver, "Solo", "Difficulty", "Pawns").match.setup == chosen
    assert set_up(launch()).match.setup == chosen


def test_set_up_seats_the_computer_or_a_second_person(driver):
    assert set_up(driver, "Computer").players[1].level == "greedy"
    assert [player.name for player in set_up(driver, "Two people").players] == [
        "Player 1",
        "Player 2",
    ]


def test_beginner_is_never_combined_with_extras_or_solo(driver):
    deck = standard_deck()
    assert set_up(driver, "Pawns", "Beginner").match.setup == Setup(deck, beginner=True)
    assert set_up(driver, "Solo").match.setup == Setup(deck, solo=True)
    assert set_up(driver, "Two people", "Bonus cards").match.setup == Setup(deck, bonus=True)


def test_a_players_deck_can_be_chosen(driver, tmp_path):
    text = (ASSETS / "decks" / "standard.toml").read_text(encoding="utf-8")
    file = tmp_path / "mine.toml"
    file.write_text(text.replace("Barn Owl", "Tawny Owl"), encoding="utf-8")
    driver.app.profile.content.add(read_offer(file))
    deck = set_up(driver, *["Deck"] * 4).match.setup.deck
    assert (deck.name, deck.birds[10].name) == ("Mine", "Tawny Owl")


@pytest.mark.parametrize("act", [click_on, lambda d: d.press("return")], ids=["pointer", "keys"])
def test_the_lesson_is_two_rounds_and_leaves_no_trace(driver, act):
    driver.app.change_settings(reduced_motion=True)
    driver.app.teach(driver.app.games["bandada"])
    lesson = driver.app.scene
    driver.settle()
    said = ""
    for _ in range(40):
        said += driver.text
        act(driver)
        if driver.app.scene is not lesson:
            break
        await_person(driver)
    assert lesson not in driver.app.scenes
    for tip in ("Twelve shared dice", "Take a bird", "Change the dice", "That is all of it"):
        assert tip in said
    assert [len(flock) for flock in lesson.match.state.table.flocks] == [2, 2]
    assert driver.app.profile.matches.unfinished() == []
    assert driver.app.profile.records.results() == []


def test_the_lesson_holds_play_while_it_talks_and_can_be_skipped(driver):
    title = driver.app.scene
    driver.app.teach(driver.app.games["bandada"])
    driver.settle()
    match = driver.app.scene.match
    driver.click(match.state.table.row[0])
    assert not match.moves
    driver.click("Skip the lesson")
    assert driver.app.scene is title


def test_the_tie_break_is_explained_when_it_decides(driver):
    SIGHTS["results-tie"](driver.app)
    driver.wait()
    assert "so the birds' corner values decide" in driver.text


def test_a_rematch_keeps_the_rules_and_the_players(driver):
    old = finished(driver, pawns=True)
    driver.click("Rematch")
    new = driver.app.scene.match
    assert (new.setup, new.moves) == (old.setup, ())
    assert driver.app.scene.names == ("Player 1", "Player 2")


def test_a_finished_match_is_stepped_through(driver):
    match = finished(driver, bonus=True)
    driver.click("Step through")
    assert f"take the {match.state.table.flocks[0][0].name}." in driver.text
    driver.press("return")
    assert f"Step 2 of {len(match.moves) + 1}" in driver.text
    driver.click("last")
    assert Outcome.of(match.state.table).explain(("Player 1", "Player 2")) in driver.text


def test_the_review_lists_the_costliest_slip_first_and_opens_it_on_the_table(driver):
    match = finished(driver, solo=True)
    slips = [slip for turn in finish(review(match, 0)) for slip in turn.slips]
    worst = max(slips, key=lambda slip: slip.cost)
    driver.click("Review")
    driver.settle()
    assert worst.text in driver.text
    driver.click(("slip", 1))
    assert worst.better.text in driver.text
    assert f"Round {worst.table.round} of 4" in driver.text


def test_the_gallery_has_every_card_and_each_birds_fact_and_call(driver, monkeypatch):
    heard, deck = [], standard_deck()
    facts = tomllib.loads((ASSETS / "bird-facts.toml").read_text("utf-8"))
    monkeypatch.setattr(driver.app.speaker, "play", heard.append)
    driver.app.push(Gallery(driver.app))
    driver.wait()
    for card in (*deck.birds, *deck.bonuses):
        driver.click(card)
        assert driver.text.split(" | ").count(card.name) == 2
        assert card in deck.bonuses or f"| {facts[card.id]} |" in driver.text
    assert heard[:12] == [f"bird-{bird.id}" for bird in deck.birds]
